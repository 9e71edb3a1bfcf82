// A chapbook: centred, in italics and small capitals.
#let side = center
#let dark-cover = false
#let body = (font: "Libertinus Serif", size: 10.5pt, number-type: "old-style")
#let typefaces = "Libertinus Serif and EB Garamond"
#let die-size = 6.6mm
#let leading = 0.64em
#let display(it) = text(font: "EB Garamond 12", style: "italic", it)
#let caption(it) = text(tracking: 0.08em, smallcaps(all: true, it))
#let small(it) = text(size: 8.3pt, number-type: "lining", it)
#let scene-title(it) = display(text(size: 14.5pt, it))
#let ornament = text(font: "EB Garamond 12", size: 13pt, "❦")
