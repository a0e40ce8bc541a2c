# A black wall tile, with courses of brick.
face:
  fill: "{{ colour }}"
  padding: 1.2mm
  gap: 0.5mm
  column:
    - each: 4
      grow: 1
      gap: 0.5mm
      row:
        - {grow: 2, fill: "{{ colour }} + white 12%", radius: 0.3mm, if: not loop.even}
        - {grow: 1, fill: "{{ colour }} + white 12%", radius: 0.3mm, if: loop.even}
        - {grow: 2, fill: "{{ colour }} + white 12%", radius: 0.3mm}
        - {grow: 1, fill: "{{ colour }} + white 12%", radius: 0.3mm, if: loop.even}
