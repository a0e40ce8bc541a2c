# What the four reference cards share: a diagram over its rule.
extends: unit
parts:
  body:
    gap: 0.6em
    column:
      - {name: diagram, height: 35mm, stack: []}
      - {name: rule, text: "", grow: 1, fill: white, stroke: "{{ colour }} 40%", radius: 0.35em, padding: [0.4em, 0.6em], size: 0.92em, valign: middle}
