extends: reference.yaml
parts:
  diagram:
    stack:
      - ratio: 1
        columns: 5
        bold: true
        grid:
          - each: "{{ '..2.. .212. 21*12 .212. ..2..' | replace(' ', '') | list }}"
            height: 7mm
            fill: white
            stroke: "{{ colour }} 60%"
            stack:
              - {if: "item in '12'", text: "{{ item }}", fill: "#e0a94e", align: centre, valign: middle}
              - {if: "item == '*'", icon: crosshair, fill: "{{ colour }}", padding: 0.2em}
  rule:
    text: |-
      **Burst N** reaches all squares within N of the target, at any height.
      *The picture shows Burst 2.*
      With no range, count from the caster, who is then spared. Friends in a burst are struck too.
