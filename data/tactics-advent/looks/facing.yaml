extends: reference.yaml
parts:
  diagram:
    stack:
      - ratio: 1
        columns: 5
        font: condensed
        bold: true
        size: 0.62em
        grid:
          - each: "{{ 'SFFFS SSFSS SS^SS SSBSS SBBBS' | replace(' ', '') | list }}"
            height: 7mm
            stroke: "{{ colour }} 60%"
            stack:
              - {if: "item == 'F'", text: Front, fill: "#e4ebcf", align: centre, valign: middle}
              - {if: "item == 'S'", text: Side, fill: white, align: centre, valign: middle}
              - {if: "item == 'B'", text: Behind, fill: "#e0a94e", align: centre, valign: middle}
              - {if: "item == '^'", icon: mark-arrow, fill: "{{ colour }}", padding: 0.3em}
  rule:
    text: |-
      Roll **1d6 + Attack**. It hits if above the defence.
      **Front:** Def, damage ×1.
      **Side:** ½ Def, damage ×{{ values.side_damage }}.
      **Behind:** always hit, damage ×{{ values.rear_damage }}.
      Round damage down. Spells ignore facing, but a gaze has no effect from behind.
