// The book's data, its look, and the parts that the zine and the e-book's cover share.
#let book = json("book.json")
#import "looks/" + book.look + ".typ" as look

#let picture(it, ..size) = image(it.file, alt: it.alt, fit: "contain", ..size)

#let setup(body) = {
  set document(title: book.title, author: if book.byline == "" { () } else { book.byline }, date: none)
  set page(width: book.size.first() * 1mm, height: book.size.last() * 1mm)
  set text(lang: "en", ..look.body)
  body
}

// As large as will fit the room that it is given.
#let fitted(size, body) = layout(room => {
  let at(size) = block(width: room.width, text(size: size, body))
  let size = size
  while size > 5pt and measure(at(size)).height > room.height { size *= 0.92 }
  at(size)
})

// As narrow as it can be without taking another line, so that its lines are of a length.
#let balanced(body) = layout(room => {
  let height(width) = measure(block(width: width, body)).height
  let (width, full) = (room.width, height(room.width))
  if measure(body).width > width {
    while width > room.width / 2 and height(width * 0.96) <= full { width *= 0.96 }
  }
  block(width: width, body)
})

#let lettering(gap) = {
  set par(leading: 0.36em, spacing: gap, justify: false)
  set text(hyphenate: false)
  balanced(par(look.display(book.title)))
  set par(leading: 0.6em, spacing: gap * 0.6)
  block(above: gap, {
    if book.issue != "" { par(text(size: 0.42em, look.display(book.issue))) }
    if book.byline != "" { par(text(size: 0.46em, book.byline)) }
    if book.subtitle != "" { par(text(size: 0.33em, look.caption(book.subtitle))) }
  })
}

// It keeps a white border, since home printers cannot print to the edge.
#let cover = page(margin: 8mm, header: none, footer: none, {
  let words = block(height: 100%, inset: (x: 7mm, y: 4mm), align(horizon + look.side, fitted(34pt, lettering(0.55em))))
  if look.dark-cover {
    set text(fill: white)
    let art = layout(room => picture(book.cover, width: 100%, height: room.width * 1.1))
    block(fill: black, height: 100%, grid(columns: 100%, rows: (1fr, auto), pad(top: 4mm, words), art))
  } else {
    grid(columns: 100%, rows: (75%, 25%), picture(book.cover, width: 100%, height: 100%), words)
  }
})
