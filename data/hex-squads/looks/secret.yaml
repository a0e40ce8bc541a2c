# The back of a marker, the same for the real thing and for its dummies.
fields: {kind: , sign: }
face:
  fill: "{{ colour }}"
  padding: [1em, 0.6em]
  stack:
    - gap: 0.3em
      column:
        - {icon: "{{ fields.sign }}", grow: 1}
        - {text: "{{ fields.kind }}", height: 1.8em, font: condensed, bold: true, size: 1.75em, leading: 1, align: centre, valign: middle}
    - {if: side, icon: "{{ side.icon }}", x: 0.2em, y: 0, width: 1.4em, height: 1.4em}
