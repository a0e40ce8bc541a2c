extends: reference.yaml
parts:
  diagram:
    stack:
      - ratio: 1
        columns: 5
        bold: true
        grid:
          - each: "{{ '..... ..3.. ..2.. ..1.. ..^..' | replace(' ', '') | list }}"
            height: 7mm
            fill: white
            stroke: "{{ colour }} 60%"
            stack:
              - {if: "item in '123'", text: "{{ item }}", fill: "#e0a94e", align: centre, valign: middle}
              - {if: "item == '^'", icon: mark-arrow, fill: "{{ colour }}", padding: 0.3em}
  rule:
    text: |-
      **Line N** reaches all units up to N squares in front of the caster, at any height.
      *The picture shows Line 3.*
      Face first, then cast. Friends in a line are struck too, and no unit shields another.
