// The least that a card can be: a title, four stats and wrapped text in a frame.
#set page(paper: "a4", margin: (x: 9.75mm, y: 15mm))
#set text(font: "Fira Sans", size: 8.5pt)

#let card(row) = box(width: 2.5in, height: 3.5in, inset: 4mm, stroke: 0.3pt)[
  #text(size: 14pt, weight: "semibold", row.Name)

  Cost #row.Cost · Attack #row.Attack · Defence #row.Defence · Speed #row.Speed

  #row.Rules
]

#for sheet in csv("deck.csv", row-type: dictionary).chunks(9) {
  page(grid(columns: 3, ..sheet.map(card)))
}
