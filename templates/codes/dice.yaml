roll-gap:
  severity: error
  reason: >-
    The dice can give a total that has no result, so play would stop there. In a table typed into the rules it is a
    note.
  example: |
    rolls:
      wind: {dice: 1d6, results: {1-3: Calm, 5-6: Gale}}
  fix: >-
    Widen a result's range, or add one.

roll-overlap:
  severity: error
  reason: >-
    One total has two results, and players cannot tell which applies. In a table typed into the rules it is a note.
  example: |
    rolls:
      wind: {dice: 1d6, results: {1-4: Calm, 4-6: Gale}}
  fix: >-
    Narrow one of the ranges.

band-overlap:
  severity: error
  reason: >-
    In one row, a distance lies in two of the table's bands.
  example: |
    Name,Short,Long
    Brig,1-3,3-4
  fix: >-
    Narrow one of the bands.

endless-reroll:
  severity: error
  reason: >-
    A roll can never end: every face is rerolled or explodes, every result is to roll again, or a contest that rerolls
    ties always ties.
  example: |
    contests:
      duel: {attack: 3, defence: 3, tie: reroll}
  fix: >-
    Leave a result that stands.

band-gap:
  severity: warning
  reason: >-
    In one row, a distance between two bands lies in neither, so the unit can fire nearer and further but not there.
  example: |
    Name,Short,Long
    Brig,1-2,4-6
  fix: >-
    Widen one of the bands.

undefined-tie:
  severity: warning
  reason: >-
    Both sides can get the same score, and nothing says who wins then.
  example: |
    contests:
      duel: {attack: 2d6, defence: 2d6}
  fix: >-
    Add tie: attacker, tie: defender or tie: reroll. In a draft, add a sentence.

unreachable-result:
  severity: note
  reason: >-
    The dice never give this result, though a modifier in the rules may.
  example: |
    rolls:
      wind: {dice: 2d6, results: {1: Calm, 2-12: Gale}}
  fix: >-
    Change the range or the dice.

certain-outcome:
  severity: note
  reason: >-
    An attacker wins whatever the dice show, so the roll decides nothing.
  example: |
    contests:
      strike: {attack: 1d6+3, defence: 3, tie: defender}
  fix: >-
    Change the numbers, or say in the rules that no roll is needed.

hopeless-attack:
  severity: note
  reason: >-
    An attacker wins less than 1 time in 50, so a player who tries it wastes the action.
  example: |
    contests:
      strike: {attack: 1d6>=4, defence: 10d6>=4, tie: defender}
  fix: >-
    Change the numbers, or warn players in the rules.

not-checked:
  severity: note
  reason: >-
    A contest or a table is too large for a built-in check to cover, so that check's silence proves nothing.
  example: |
    A contest between 60 attackers and 60 defenders that all roll differently.
  fix: >-
    Narrow the contest with attackers and defenders, or split the table.
