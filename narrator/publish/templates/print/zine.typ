// The whole zine, from cover to cover.
#import "parts.typ": balanced, book, cover, fitted, lettering, look, picture, setup
#import "prose.typ": blocks, inline

#let clipped(words) = {
  let letters = words.clusters()
  if letters.len() > 52 { letters.slice(0, 50).join() + "…" } else { words }
}

// The book's title on the left, the chapter's on the right, and nothing over an opening.
#let running-head(title, opening) = context {
  let page = here().page()
  if locate(opening).page() < page {
    let words = if calc.even(page) or title == "" { book.title } else { title }
    let side = if look.side == center { center } else if calc.even(page) { left } else { right }
    align(side, text(size: 8.5pt, look.caption(clipped(words))))
  }
}

#let folio = context {
  let side = if look.side == center { center } else if calc.even(here().page()) { left } else { right }
  align(side, text(size: 9.5pt, look.caption(str(here().page()))))
}

#let section-head(it) = block(width: 100%, sticky: true, breakable: false, below: 2.2em, {
  set align(look.side)
  set par(justify: false, first-line-indent: 0pt, leading: 0.4em)
  set text(hyphenate: false)
  if it.role == "chapter" and it.picture != none {
    block(below: 7mm, picture(it.picture, width: if look.side == center { 62% } else { 100% }))
  } else if it.role != "plate" {
    v(12mm)
  }
  if it.label != "" { block(below: 1em, text(size: 1.1em, look.caption(it.label))) }
  heading(level: 1, supplement: it.label, inline(it.spans))
})

// "**Name**, who they are" becomes a name over a description. Whatever else the user has written stays as it is.
#let member(item) = {
  let spans = if item.children.len() == 1 { item.children.first().spans } else { () }
  if spans.len() < 2 or not spans.first().bold or not spans.at(1).text.starts-with(", ") {
    return blocks(item.children)
  }
  let (name, about, ..rest) = spans
  block(sticky: true, text(size: 1.1em, look.caption(name.text)))
  balanced(emph(inline((about + (text: about.text.slice(2)), ..rest))))
}

#let cast(it) = {
  set par(justify: false, first-line-indent: 0pt, leading: 0.45em, spacing: 0.5em)
  set align(look.side)
  for part in it.blocks {
    let pieces = if part.kind == "bullets" { part.children.map(member) } else { (blocks((part,)),) }
    for piece in pieces { block(width: 100%, spacing: 1.15em, piece) }
  }
}

#let small-print(body) = {
  set align(look.side)
  set par(justify: false, first-line-indent: 0pt, spacing: 1.1em)
  set text(size: 9pt, hyphenate: false)
  body
}

#let section((number, it)) = {
  let opening = label("opening-" + str(number))
  set page(header: running-head(it.spans.map(span => span.text).sum(default: ""), opening))
  pagebreak(weak: true)
  [#metadata(none)#opening]
  if it.spans != () { section-head(it) }
  if it.role == "plate" {
    block(height: 1fr, below: 1.4em, picture(it.picture, width: 100%, height: 100%))
    small-print(blocks(it.blocks))
  } else if it.role == "cast" {
    cast(it)
  } else if it.role == "colophon" {
    small-print(blocks(it.blocks) + par[Set in #look.typefaces.])
  } else {
    blocks(it.blocks, opens: it.role == "chapter")
    // A tailpiece, where the page has room for one.
    block(height: 1fr, width: 100%, spacing: 0pt, layout(room => if room.height > 22mm {
      align(center, pad(top: 9mm, look.ornament))
    }))
  }
}

#let contents = context {
  block(width: 100%, inset: (top: 12mm), below: 2.4em, align(look.side, text(size: 23pt, look.display[Contents])))
  for it in query(heading.where(level: 1)) {
    let label = if it.supplement.text != "" { text(size: 0.9em, look.caption(it.supplement)) + h(0.7em) }
    let leader = box(width: 1fr, inset: (x: 0.4em), repeat(gap: 0.35em)[.])
    block(spacing: 1.05em, link(it.location(), label + it.body + leader + str(it.location().page())))
  }
}

#show: setup
#set page(margin: (inside: 18mm, outside: 16mm, top: 20mm, bottom: 20mm))
#show heading: set text(size: look.body.size, weight: "regular")
#show heading: set block(spacing: 0pt)
#show heading.where(level: 1): it => block(text(size: 23pt, look.display(it.body)))
#show heading.where(level: 2): it => block(look.scene-title(it.body))
#show heading.where(level: 3): it => block(above: 1.5em, below: 0.9em, sticky: true, look.caption(it.body))
#show raw: set text(size: 8pt)

#cover
#page(align(center + horizon, pad(x: 10mm, bottom: 45mm, emph(book.dedication))))
#page(align(look.side, {
  block(height: 58%, inset: (top: 16mm), align(horizon, fitted(30pt, lettering(0.9em))))
  v(1fr)
  picture(book.emblem, width: 45%)
  v(12mm)
}))
#page(footer: folio, contents)
#{
  set page(footer: folio)
  set par(justify: true, leading: look.leading, spacing: look.leading, first-line-indent: 1.2em)
  set par(justification-limits: (spacing: (min: 85%, max: 150%), tracking: (min: -0.004em, max: 0.008em)))
  set text(costs: (hyphenation: 50%))
  book.sections.enumerate().map(section).join()
}
#pagebreak(to: "even", weak: true)
#align(center + horizon, {
  picture(book.emblem, width: 36%)
  text(size: 9pt, look.caption[Made with Moonlit Narrator])
})
