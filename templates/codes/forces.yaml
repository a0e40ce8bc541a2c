over-budget:
  severity: error
  reason: >-
    A ready-made list, or a mission's force, costs more than its budget.
  example: |
    forces:
      fleet: {table: ships, cost: cost, budget: 8, lists: {Heavy: {Frigate: 2}}}
  fix: >-
    Cut the list, or raise the budget.

illegal-force:
  severity: error
  reason: >-
    A list cannot be shared out among its force's slots, or has a unit with no cost; or no list could fill a slot.
  example: |
    forces:
      patrol: {table: ships, slots: [{count: 3}], lists: {Short: {Sloop: 2}}}
  fix: >-
    Change the list, or the slots.

too-few-pieces:
  severity: warning
  reason: >-
    A list or a mission needs more tokens of a unit than the kit prints, so it cannot be put on the table.
  example: |
    tokens:
      ships: {table: ships, copies: 2, per_side: true}
    forces:
      fleet: {table: ships, lists: {Swarm: {Sloop: 6}}}
  fix: >-
    Raise the tokens' copies, or cut the list.

dominated-unit:
  severity: warning
  reason: >-
    A unit is worse than another in cost or a ranked stat and better in none, with no ability that the other lacks.
    Nobody would buy it.
  example: |
    Name,Cost,Guns,Hull
    Brig,3,3,2
    Hulk,3,2,2
  fix: >-
    Lower its cost or raise a stat. If a column makes up for it, mark that column ability: true.
