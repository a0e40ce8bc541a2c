extends: unit
parts:
  title: {font: serif}
  main:
    add: [{text: First edition, size: 0.7em, align: centre}]
