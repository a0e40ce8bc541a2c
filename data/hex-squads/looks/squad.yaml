# A revealed squad.
face:
  fill: "{{ colour }}"
  padding: 1em
  stack:
    - {icon: "{{ side.icon }}", x: 0, y: 0, width: 1.6em, height: 1.6em}
    - column:
        - {text: "{{ row.letter }}", grow: 1, font: condensed, bold: true, size: 6em, leading: 0.9, align: centre, valign: middle}
        - {text: Squad, height: 1.8em, font: condensed, bold: true, size: 1.75em, leading: 1, align: centre, valign: middle}
