// A field journal: heavy, black and flush left.
#let side = left
#let dark-cover = true
#let body = (font: "Vollkorn", size: 10pt, number-type: "old-style")
#let typefaces = "Vollkorn and League Spartan"
#let die-size = 8.6mm
#let leading = 0.7em
#let display(it) = text(font: "League Spartan", weight: "bold", tracking: -0.012em, it)
#let caption(it) = text(font: "League Spartan", weight: "bold", size: 0.8em, tracking: 0.13em, upper(it))
#let small(it) = text(font: "League Spartan", weight: "medium", size: 8.3pt, number-type: "lining", it)
#let scene-title(it) = display(text(size: 14pt, it))
#let ornament = range(3).map(_ => box(circle(radius: 1.6pt, fill: black))).join(h(7pt))
