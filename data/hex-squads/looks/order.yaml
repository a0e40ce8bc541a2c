# One round of the Opponent's orders, read from the top down.
extends: unit
parts:
  main:
    gap: 0.3em
    column:
      - {text: Move, height: 1.2em, font: condensed, bold: true, caps: true, tracking: 0.08, size: 1em, colour: "{{ colour }}"}
      - name: moves
        height: 4.6em
        gap: 0.3em
        row:
          - each: "{{ row }}"
            pick: "{{ ['a', 'b', 'c'] }}"
            grow: 1
            fill: white
            stroke: "{{ colour }} 40%"
            radius: 0.35em
            padding: 0.35em
            column:
              - grow: 1
                gap: 0.2em
                valign: middle
                row:
                  - {text: "{{ item.label }}", grow: 1, font: condensed, bold: true, size: 2em, leading: 1, align: centre}
                  - {icon: "{{ {'Advance': 'flying-flag', 'Hunt': 'targeting', 'Cover': 'shield'}[item.text] }}", width: 2.2em, height: 2.2em}
              - {text: "{{ item.text }}", bold: true, size: 0.95em, align: centre}
      - {name: sequence, text: "Activate {{ row.sequence | replace(' ', ' › ') }}", height: 1.5em, valign: bottom, font: condensed, bold: true, caps: true, tracking: 0.08, size: 1em, colour: "{{ colour }}"}
      - name: actions
        grow: 1
        fill: white
        stroke: "{{ colour }} 40%"
        radius: 0.35em
        padding: [0.35em, 0.6em]
        column:
          - {text: "Mission orders first, or else the first that it can:", font: condensed, italic: true, size: 0.78em}
          - each: "{{ row.actions }}"
            grow: 1
            gap: 0.6em
            valign: middle
            row:
              - {text: "{{ loop.index }}", width: 0.8em, bold: true}
              - {icon: "{{ item.icon }}", width: 1.4em, height: 1.4em}
              - {text: "{{ item.action }}", grow: 1, bold: true, size: 1.05em}
      - name: choices
        height: 3em
        gap: 0.3em
        row:
          - {text: "Target\n**{{ row.target }}**", grow: 1, fill: "{{ colour }} 16%", radius: 0.35em, size: 0.95em, align: centre, valign: middle}
          - {text: "Tied hexes\n**{{ row.ties }} number**", grow: 1.3, fill: "{{ colour }} 16%", radius: 0.35em, size: 0.95em, align: centre, valign: middle}
