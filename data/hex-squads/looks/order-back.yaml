# A pale back, to spare ink.
face:
  fill: "{{ deck.colour }} 8%"
  colour: "{{ deck.colour }}"
  padding: 16%
  gap: 0.8em
  valign: middle
  font: condensed
  bold: true
  caps: true
  column:
    - {icon: walkie-talkie, height: 40%}
    - {text: Orders, size: 2.6em, tracking: 0.1, align: centre}
    - {text: "{{ game.title }}", tracking: 0.2, align: centre}
