// Blocks and spans, as book.py describes them.
#import "parts.typ": look, picture

#let styled(span) = {
  let it = if span.code { raw(span.text) } else { span.text }
  if span.italic { it = emph(it) }
  if span.bold { it = strong(it) }
  it
}

#let inline(spans) = spans.map(styled).sum(default: [])

// A chapter's first few words are in small capitals.
#let opening(spans) = {
  let (first, ..rest) = spans
  let lead = first.text.match(regex("^\S+( \S+){0,2}"))
  if lead == none { return par(inline(spans)) }
  let after = (first + (text: first.text.slice(lead.end)), ..rest)
  par(text(tracking: 0.03em, smallcaps(styled(first + (text: lead.text)))) + inline(after))
}

#let tokens(pictures, height) = {
  let sized(it) = box(picture(it, height: if it.alt.starts-with("A die") { height } else { height * 1.45 }))
  pictures.map(sized).join(h(2pt))
}

#let scene(it) = block(sticky: true, breakable: false, width: 100%, above: 2.1em, below: 1.1em, {
  set par(justify: false, first-line-indent: 0pt, leading: 0.45em)
  set text(hyphenate: false)
  let rules = if it.mechanics != "" { block(above: 0.7em, look.small(it.mechanics)) }
  // The rules' line goes under a sign, and otherwise beside the dice.
  let words = {
    if it.label != "" { block(below: 0.55em, look.caption(it.label)) }
    if it.spans != () { heading(level: 2, outlined: false, bookmarked: true, inline(it.spans)) }
    if it.sign == none { rules }
  }
  if words == none {
    align(center, look.ornament)
  } else {
    let sign = if it.sign != none { pad(right: 3mm, picture(it.sign, width: 10mm)) }
    let thrown = if it.tokens != () { pad(left: 4mm, tokens(it.tokens, look.die-size)) }
    block(below: 0pt, grid(columns: (auto, 1fr, auto), align: horizon, sign, words, thrown))
    if it.sign != none { rules }
  }
})

#let entry(it) = block(breakable: false, spacing: 0.8em, {
  set par(justify: false, first-line-indent: 0pt, leading: 0.45em)
  grid(
    columns: (21mm, 1fr, auto),
    column-gutter: 2mm,
    text(size: 0.9em, look.caption(it.label)),
    text(size: 0.9em, emph(inline(it.spans))) + linebreak() + look.small(it.mechanics),
    tokens(it.tokens, look.die-size * 0.68),
  )
})

#let blocks(all, opens: false) = {
  let first = if opens { all.position(it => it.kind == "paragraph") }
  for (index, it) in all.enumerate() {
    let items() = it.children.map(item => blocks(item.children))
    if it.kind == "paragraph" {
      // Weighing every break of a paragraph that runs for pages takes too much memory.
      set par(linebreaks: "simple") if it.spans.map(span => span.text.len()).sum(default: 0) > 4000
      if index == first { opening(it.spans) } else { par(inline(it.spans)) }
    } else if it.kind == "scene" {
      scene(it)
    } else if it.kind == "entry" {
      entry(it)
    } else if it.kind == "heading" {
      heading(level: 3, outlined: false, inline(it.spans))
    } else if it.kind == "quote" {
      block(inset: (x: 1.4em), spacing: 1.2em, blocks(it.children))
    } else if it.kind == "bullets" {
      block(spacing: 1.2em, list(..items()))
    } else if it.kind == "numbers" {
      block(spacing: 1.2em, enum(start: it.number, ..items()))
    } else if it.kind == "code" {
      block(spacing: 1.2em, raw(block: true, it.spans.first().text))
    } else {
      block(width: 100%, spacing: 1.4em, sticky: true, align(center, look.ornament))
    }
  }
}
