# A marker: an icon over a word.
face:
  name: ground
  fill: "{{ colour }} 14%"
  padding: [1em, 0.6em]
  colour: "{{ colour }} readable"
  stack:
    - gap: 0.3em
      column:
        - {name: picture, icon: "{{ icon }}", grow: 1}
        - {name: word, text: "{{ title }}", height: 1.8em, font: condensed, bold: true, size: 1.75em, least: 1.3em, leading: 1, wrap: false, align: centre, valign: middle}
    - {if: side, icon: "{{ side.icon }}", x: 0.2em, y: 0, width: 1.4em, height: 1.4em}
