// Lays the zine's pages on sheets, by the plan that typeset.py works out.
#let plan = json("plan.json")
#set document(title: plan.title, date: none)
#set page(paper: (A4: "a4", letter: "us-letter").at(plan.sheet), flipped: true, margin: 0pt)

#let leaf(number) = block(width: 100%, height: 100%, {
  if number > 0 { image("pages.pdf", page: number, width: 100%, height: 100%, fit: "contain") }
  // Inside the front cover.
  if number == 2 { place(bottom + center, pad(x: 24mm, y: 14mm, text(size: 7.5pt, plan.advice))) }
})

#for side in plan.sides { page(grid(columns: (1fr, 1fr), ..side.map(leaf))) }
