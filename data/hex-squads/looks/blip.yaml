# The back of a squad and of its dummy. Nothing here may tell them apart.
face:
  fill: "{{ colour }} 14%"
  font: condensed
  bold: true
  leading: 1
  colour: "{{ colour }} readable"
  stack:
    - {shape: circle, width: 84%, height: 84%, stroke: "{{ colour }}", thickness: 0.25em, dashed: true}
    - {icon: "{{ side.icon }}", y: 1.6em, width: 1.5em, height: 1.5em}
    - {text: "{{ row.letter }}?", y: 3.2em, height: 4.4em, size: 4.2em, align: centre, valign: middle}
