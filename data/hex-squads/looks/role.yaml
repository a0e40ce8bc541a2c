# A role: its picture, its ATTACK as a bar, and its other actions.
extends: unit
parts:
  main:
    gap: 0.45em
    column:
      - name: picture
        grow: 1
        fill: ["{{ colour }} 14%", "{{ colour }} 42%"]
        gradient: radial
        radius: 0.45em
        padding: 0.6em
        stack: [{icon: "{{ icon }}", colour: "{{ colour }} + black 30%"}]
      - name: attack
        fill: white
        stroke: "{{ colour }} 40%"
        radius: 0.35em
        padding: [0.45em, 0.55em]
        gap: 0.3em
        column:
          - {text: ":bullets: **ATTACK** by range + defence", size: 0.9em}
          - {name: bands, bands: "{{ bands }}", height: 3em, size: 1em, colour: "{{ colour }}"}
      - name: actions
        if: row.actions
        fill: white
        stroke: "{{ colour }} 40%"
        radius: 0.35em
        padding: [0.45em, 0.55em]
        gap: 0.3em
        column:
          - {each: "{{ row.actions }}", text: ":{{ item.icon }}: **{{ item.action }}** {{ item.text }}", size: 0.9em}
      - {text: "Lost at {{ values.hits }} hits", size: 0.8em, italic: true, align: centre}
