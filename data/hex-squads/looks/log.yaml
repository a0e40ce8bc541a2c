# The built-in log, with Map A and a column for each squad.
extends: log
fields:
  board: map-a
  rows: 0-12
  columns: [Bonus, {label: Squad A's hex, width: 2}, {label: Squad B's hex, width: 2}, {label: Squad C's hex, width: 2}, {label: Enemy seen, width: 3}]
parts:
  map: {grow: 1.5}
