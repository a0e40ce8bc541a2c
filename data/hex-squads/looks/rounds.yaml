# The round track, with the side that activates first in each round.
extends: sheet
size: 186x62mm
parts:
  band: {height: 3.4em}
  emblem: {width: 2.4em, height: 2.4em}
  body:
    columns: 6
    gap: 0.4em
    grid:
      - each: 12
        fill: "{{ sides[1 if loop.even else 0].colour }} 10%"
        stroke: "{{ colour }}"
        radius: 0.5em
        padding: 0.4em
        colour: "{{ sides[1 if loop.even else 0].colour }} readable"
        column:
          - {text: "{{ item }}", grow: 1, font: condensed, bold: true, size: 2.8em, leading: 1, align: centre, valign: middle}
          - {text: ":{{ sides[1 if loop.even else 0].icon }}: {{ sides[1 if loop.even else 0].name }} first", size: 0.9em, align: centre}
