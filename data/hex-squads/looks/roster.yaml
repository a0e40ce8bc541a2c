# One side's three squads, its points and its bomb.
extends: sheet
size: 186x92mm
parts:
  band: {height: 3.4em}
  emblem: {width: 2.4em, height: 2.4em}
  body:
    gap: 0.8em
    column:
      - grow: 1
        gap: 0.8em
        row:
          - each: "{{ tables.squads }}"
            as: squad
            grow: 1
            stroke: "{{ colour }}"
            thickness: 0.8pt
            radius: 0.5em
            clip: true
            column:
              - height: 2.3em
                fill: "{{ colour }} 16%"
                padding: [0, 0.7em]
                valign: middle
                font: condensed
                bold: true
                colour: "{{ colour }} readable"
                row:
                  - {text: "Squad {{ squad.letter }}", grow: 1, size: 1.5em}
                  - {text: Hits, caps: true, size: 0.9em, align: right}
              - each: 3
                grow: 1
                padding: [0, 0.7em]
                gap: 0.6em
                row:
                  - {text: "Role {{ item }}", grow: 1, stroke: "{{ colour }} 55%", edges: bottom, padding: [0, 0, 0.2em], size: 0.75em, valign: bottom, colour: "{{ colour }} readable"}
                  - {boxes: "{{ values.hits }}", size: 1.6em, align: right, valign: bottom}
              - {text: ":full-folder: Keep carried intel here", height: 4.6em, size: 0.8em, italic: true, align: centre, valign: middle, colour: "{{ colour }} readable"}
      - height: 2em
        gap: 0.6em
        valign: middle
        row:
          - {text: "**Points**", colour: "{{ colour }} readable"}
          - {boxes: 24, size: 1.15em, grow: 1}
          - {text: "**Bomb planted in round**", colour: "{{ colour }} readable"}
          - {width: 3em, height: 1.6em, stroke: "{{ colour }}", edges: bottom}
