// For a game that has no look of its own.
#let side = center
#let dark-cover = false
#let body = (font: "Libertinus Serif", size: 10.5pt)
#let typefaces = "Libertinus Serif"
#let die-size = 7mm
#let leading = 0.64em
#let display(it) = it
#let caption(it) = text(tracking: 0.08em, smallcaps(all: true, it))
#let small(it) = text(size: 8.3pt, it)
#let scene-title(it) = text(size: 13pt, it)
#let ornament = "* * *"
