# A standee with room to draw a figure and write its name and number.
extends: standee
parts:
  badge: {if: true, text: ""}
  balance: {if: false}
  picture: {stack: [{fill: white, radius: 0.5em}]}
  title: {text: "", fill: white, radius: 0.5em}
