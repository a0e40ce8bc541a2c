# The control track: a start space, then one space for each round that the centre must be held.
extends: unit
parts:
  body:
    columns: 3
    gap: 0.4em
    grid:
      - fill: white
        stroke: "{{ colour }} 40%"
        radius: 0.4em
        text: Start
        font: condensed
        bold: true
        caps: true
        size: 1.3em
        align: centre
        valign: middle
      - each: "{{ values.rounds_to_hold }}"
        as: round
        fill: "{{ colour }} {{ 100 if loop.last else 7 * round }}%"
        stroke: "{{ colour }} 40%"
        radius: 0.4em
        valign: middle
        align: centre
        font: condensed
        bold: true
        column:
          - {text: "{{ round }}", size: 3em, leading: 1}
          - {if: loop.last, text: You win, caps: true, tracking: 0.05}
