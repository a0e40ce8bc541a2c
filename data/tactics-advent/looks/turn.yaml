# A pointer, as tall as a line of the record sheet.
em: 9pt
face:
  fill: "{{ colour }}"
  padding: [1.2mm, 2mm]
  row:
    - {text: "{{ title }}", grow: 1, font: condensed, bold: true, caps: true, tracking: 0.08, size: 1.1em, leading: 1, valign: middle}
    - {icon: mark-arrow, rotate: 90, width: 4.6mm}
