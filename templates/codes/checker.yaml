failed-check:
  family: tables
  severity: error
  reason: "One of the game's own checks does not hold for a row, a pair of rows or the game. The check can lower this to a warning or a note."
  example: |
    checks:
      - {each: ships, require: row.speed < 4}
  fix: "Change the value, or the check."
roll-gap:
  family: dice
  severity: error
  reason: "The dice can give a total that has no result, so play would stop there. In a table typed into the rules it is a note."
  example: |
    rolls:
      wind: {dice: 1d6, results: {1-3: Calm, 5-6: Gale}}
  fix: "Widen a result's range, or add one."
roll-overlap:
  family: dice
  severity: error
  reason: "One total has two results, and players cannot tell which applies."
  example: |
    rolls:
      wind: {dice: 1d6, results: {1-4: Calm, 4-6: Gale}}
  fix: "Narrow one of the ranges."
unreachable-result:
  family: dice
  severity: note
  reason: "The dice never give this result, though a modifier in the rules may."
  example: |
    rolls:
      wind: {dice: 2d6, results: {1: Calm, 2-12: Gale}}
  fix: "Change the range or the dice."
band-overlap:
  family: dice
  severity: error
  reason: "In one row, a distance lies in two of the table's bands."
  example: |
    Name,Short,Long
    Brig,1-3,3-4
  fix: "Narrow one of the bands."
band-gap:
  family: dice
  severity: warning
  reason: "In one row, a distance between two bands lies in neither, so the unit can fire nearer and further but not there."
  example: |
    Name,Short,Long
    Brig,1-2,4-6
  fix: "Widen one of the bands."
endless-reroll:
  family: dice
  severity: error
  reason: "A roll can never end: every face is rerolled or explodes, every result is to roll again, or a contest that rerolls ties always ties."
  example: |
    contests:
      duel: {attack: 3, defence: 3, tie: reroll}
  fix: "Leave a result that stands."
undefined-tie:
  family: dice
  severity: warning
  reason: "Both sides can get the same score, and nothing says who wins then."
  example: |
    contests:
      duel: {attack: 2d6, defence: 2d6}
  fix: "Add tie: attacker, tie: defender or tie: reroll. In a draft, add a sentence."
certain-outcome:
  family: dice
  severity: note
  reason: "An attacker wins whatever the dice show, so the roll decides nothing."
  example: |
    contests:
      strike: {attack: 1d6+3, defence: 3, tie: defender}
  fix: "Change the numbers, or say in the rules that no roll is needed."
hopeless-attack:
  family: dice
  severity: note
  reason: "An attacker wins less than 1 time in 50, so a player who tries it wastes the action."
  example: |
    contests:
      strike: {attack: 1d6>=4, defence: 10d6>=4, tie: defender}
  fix: "Change the numbers, or warn players in the rules."
not-checked:
  family: dice
  severity: note
  reason: "A contest or a table is too large for a built-in check to cover, so that check's silence proves nothing."
  example: "A contest between 60 attackers and 60 defenders that all roll differently."
  fix: "Narrow the contest with attackers and defenders, or split the table."
over-budget:
  family: forces
  severity: error
  reason: "A ready-made list, or a mission's force, costs more than its budget."
  example: |
    forces:
      fleet: {table: ships, cost: cost, budget: 8, lists: {Heavy: {Frigate: 2}}}
  fix: "Cut the list, or raise the budget."
illegal-force:
  family: forces
  severity: error
  reason: "A list cannot be shared out among its force's slots, or has a unit with no cost; or no list could fill a slot."
  example: |
    forces:
      patrol: {table: ships, slots: [{count: 3}], lists: {Short: {Sloop: 2}}}
  fix: "Change the list, or the slots."
too-few-pieces:
  family: forces
  severity: warning
  reason: "A list or a mission needs more tokens of a unit than the kit prints, so it cannot be put on the table."
  example: |
    tokens:
      ships: {table: ships, copies: 2, per_side: true}
    forces:
      fleet: {table: ships, lists: {Swarm: {Sloop: 6}}}
  fix: "Raise the tokens' copies, or cut the list."
dominated-unit:
  family: forces
  severity: warning
  reason: "A unit is worse than another in cost or a ranked stat and better in none, with no ability that the other lacks. Nobody would buy it."
  example: |
    Name,Cost,Guns,Hull
    Brig,3,3,2
    Hulk,3,2,2
  fix: "Lower its cost or raise a stat. If a column makes up for it, mark that column ability: true."
placeholder:
  family: rules text
  severity: warning
  reason: "The text marks something that is still to be written, and the mark would print. A heading with nothing under it is a note."
  example: "Place the walls as shown (diagram to come)."
  fix: "Write it, or take the mark out."
misspelt-term:
  family: rules text
  severity: warning
  reason: "A word is one slip away from a name in the data, a glossary term or a word that the text uses. A reader may take it for something else."
  example: "Each soldier moves. A Solider may then fire."
  fix: "Correct it. If it is a word of your own, add it to the glossary."
stat-mismatch:
  family: rules text
  severity: warning
  reason: "Prose or a typed table gives a unit another number than the data does, so the rules and the cards disagree."
  example: "The Frigate has 4 guns."
  fix: "Correct one of them, or quote the table, as in {{ tables.ships.Frigate.guns }}."
unfinished-sentence:
  family: rules text
  severity: warning
  reason: "A sentence stops on a word that cannot end one, so part of a rule may be lost."
  example: "A unit may leap a gap if the"
  fix: "Finish the sentence."
missing-section:
  family: rules text
  severity: warning
  reason: "The rules have no section on the components, the set-up, a turn or winning. It is a note if the text touches on the subject without a heading."
  example: "Rules with the headings Components, A turn and Winning, and no set-up."
  fix: "Add the section, under a heading."
unused-term:
  family: rules text
  severity: note
  reason: "The glossary explains a term that no rule or card uses. It may be left over from an earlier version."
  example: |
    glossary:
      grapple: Tie two ships together.
  fix: "Use the term, or remove the entry."
empty-cell:
  family: rules text
  severity: note
  reason: "In a table typed into the rules, one row has a blank where every other has a number."
  example: |
    | Ship  | Guns |
    |-------|------|
    | Sloop |      |
    | Brig  | 3    |
    | Tug   | 1    |
  fix: "Fill it in, or write a dash if the row has none."
unused-silencer:
  family: files
  severity: warning
  reason: "An entry under silence matches no warning or note. Left in place, it could hide a later mistake."
  example: |
    silence:
      - {code: band-gap, line: 99, reason: The mortar has a blind ring.}
  fix: "Correct its code or place, or remove it."
