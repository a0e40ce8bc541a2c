extends: reference.yaml
parts:
  diagram:
    gap: 0.25em
    font: condensed
    row:
      - width: 20%
        column:
          - {text: "With Jump {{ tables.classes.Squire.jump }}", grow: 1, bold: true, size: 0.8em, align: centre, valign: middle}
          - {text: Safe on, height: 1.3em, size: 0.72em, valign: middle}
          - {text: Else take, height: 1.3em, size: 0.72em, valign: middle}
      - each: "{{ tables.drops }}"
        as: drop
        grow: 1
        column:
          - grow: 1
            valign: bottom
            column:
              - {icon: falling, height: 1.5em, colour: "{{ colour }}"}
              - {each: "{{ drop.levels - 1 }}", height: 1em, fill: "#c9b083", stroke: white}
              - {text: "Drop {{ drop.levels }}", height: 1.1em, fill: "{{ colour }}", bold: true, size: 0.75em, align: centre, valign: middle}
          - {text: "{{ drop.levels // tables.classes.Squire.jump + 1 }}+", height: 1.3em, bold: true, size: 0.9em, align: centre, valign: middle}
          - {text: "{{ drop.levels - tables.classes.Squire.jump }} × 1d6", height: 1.3em, bold: true, size: 0.8em, align: centre, valign: middle}
  rule:
    text: |-
      A drop of more than Jump is a fall, and ends the move.
      **Fall value** = drop ÷ Jump.
      Roll **1d6**. Above the fall value, no harm. Otherwise take **(drop − Jump) × one d6**.
