"""Each promised code, through the whole pipeline: one edit to a sound game raises it, and a near edit does not."""

import pytest
from PIL import Image

from tests.kit import findings_of

GAME = """\
title: Squall
sides: [Red, Blue]
tables:
  crews: {key: name, rows: [{name: Green}, {name: Veteran}]}
  ships:
    file: ships.csv
    key: name
    columns:
      cost: {type: integer, better: lower}
      guns: {type: integer, better: higher}
      short: range
      long: range
      crew: {type: ref, table: crews}
    bands: [short, long]
cards:
  ships: {table: ships, size: poker, look: card.yaml}
tokens:
  ships: {table: ships, size: 19mm, copies: 2, per_side: true}
boards:
  bay:
    grid: {shape: square, columns: 4, rows: 5, cell: 22mm}
    terrain: {".": {name: Water}, "#": {name: Rock, blocked: true}}
    map: |
      ....
      .#..
      ....
      ..#.
      ....
    zones:
      north: {cells: "A1:D1", role: start, side: Red}
      south: {cells: "A5:D5", role: start, side: Blue}
      dock: {cells: "A3:D3", role: objective}
rolls:
  wind: {dice: 1d6, results: {1-3: Calm, 4-6: Gale}}
contests:
  volley: {table: ships, attack: "1d6+{{ attacker.guns }}", defence: 1d8, tie: defender}
forces:
  fleet:
    table: ships
    cost: cost
    budget: 7
    lists: {Starter: {Sloop: 1, Brig: 2}}
checks: [{each: ships, require: row.guns < 9}]
glossary: {dock: The middle row.}
"""
FILES = {
    "game.yaml": GAME,
    "ships.csv": "Name,Cost,Guns,Short,Long,Crew\nSloop,1,1,1-2,3-4,Green\nBrig,3,3,1-3,4-6,Veteran\n",
    "card.yaml": "face:\n  padding: 8mm\n  column:\n    - {text: '{{ row.name }}', height: 8mm, colour: black}\n",
    "rules.md": "# Components\nShips.\n# Set-up\nPlace them.\n# A turn\nSail {{ players }}on.\n"
    "# Winning\nHold the dock.\n",
}
# The code, where it is reported, and what is replaced by what to raise it and to stay just short of it.
EDITS = [
    ("unreadable-file", "game.yaml:1", "Squall", "Squall: Two", "'Squall: Two'"),
    ("missing-file", "game.yaml:6", "ships.csv", "boats.csv", "./ships.csv"),
    ("unknown-key", "game.yaml:36", "defence:", "defends:", "defense:"),
    ("limit-exceeded", "game.yaml:34", "dice: 1d6", "dice: 900d6", "dice: 9d6"),
    ("outside-game-folder", "game.yaml:6", "ships.csv", "../ships.csv", "./ships.csv"),
    ("template-error", "rules.md:6", "{{ players }}", "{{ payers }}", "{{ title }} "),
    ("missing-column", "ships.csv:1", ",Crew", ",Hands", ", CREW "),
    ("missing-value", "ships.csv:3", "Brig,3", "Brig,-", "Brig,0"),
    ("bad-value", "ships.csv:3", "Brig,3", "Brig,three", "Brig, 3"),
    ("duplicate-key", "ships.csv:3", "Brig,3", "sloop,3", "Sloop II,3"),
    ("unknown-reference", "ships.csv:3", ",Veteran", ",Vetran", ",veteran"),
    ("failed-check", "ships.csv:3", "Brig,3,3", "Brig,3,9", "Brig,3,8"),
    ("roll-gap", "game.yaml:34", "4-6: Gale", "5-6: Gale", "4+: Gale"),
    ("roll-overlap", "game.yaml:34", "4-6: Gale", "3-6: Gale", "4-7: Gale"),
    ("band-overlap", "ships.csv:2", "3-4,Green", "2-4,Green", "3+,Green"),
    ("band-gap", "ships.csv:2", "3-4,Green", "4-5,Green", "3,Green"),
    ("endless-reroll", "game.yaml:34", "1-3: Calm, 4-6: Gale", "1-6: Roll again", "1-5: Roll again, 6: Gale"),
    ("undefined-tie", "game.yaml:36", "1d8, tie: defender", "1d8", "1d8+0.5"),
    ("certain-outcome", "game.yaml:36", "defence: 1d8", "defence: 3", "defence: 4"),
    ("hopeless-attack", "game.yaml:36", "defence: 1d8", "defence: 7", "defence: 6"),
    ("over-budget", "game.yaml:42", "Sloop: 1", "Sloop: 2", "Sloop: 0"),
    ("illegal-force", "game.yaml:42", "budget: 7", "slots: [{count: 3, of: Brig}]", "slots: [{count: 3}]"),
    ("too-few-pieces", "game.yaml:42", "Sloop: 1, Brig: 2", "Sloop: 3", "Sloop: 2"),
    ("dominated-unit", "ships.csv:3", "Brig,3,3", "Brig,3,1", "Brig,3,2"),
    ("off-board", "game.yaml:31", "A5:D5", "A5:E5", "B5:D5"),
    ("ragged-map", "game.yaml:25", ".#..", ".#.", ".#..  "),
    ("unknown-terrain", "game.yaml:25", ".#..", ".~..", ".##."),
    ("unreachable-zone", "game.yaml:30", ".#..", "####", "###."),
    ("unfair-start", "game.yaml:31", "A3:D3", "A2", "A3"),
    ("crowded-start", "game.yaml:31", "A5:D5", "A5:B5", "A5:C5"),
    ("token-too-big", "game.yaml:18", "19mm", "23mm", "22mm"),
    ("placeholder", "rules.md:4", "Place them.", "Map to come.", "Save gold for the turns to come."),
    ("undefined-term", "rules.md:8", "the dock", "the [[quay]]", "the [[docks]]"),
    ("misspelt-term", "rules.md:4", "Place them.", "Place a Slooop.", "Place a slope."),
    ("stat-mismatch", "rules.md:4", "Place them.", "The Brig has 2 guns.", "The Brig has 3 guns."),
    ("unfinished-sentence", "rules.md:4", "Place them.", "Place them on the", "Place them on the bay."),
    ("missing-section", "rules.md:1", "# Set-up", "# History", "# Getting ready"),
    ("unused-term", "game.yaml:44", "the dock", "the bay", "both docks"),
    ("text-overflow", "ships.csv:3", "Brig,3", "Brig" + " of war" * 60 + ",3", "Brig of war,3"),
    ("piece-too-big", "game.yaml:16", "poker", "220x300mm", "190x270mm"),
    ("missing-glyph", "rules.md:4", "Place them.", "Place \U0010fffd.", "Place é."),
    (
        "low-resolution",
        "card.yaml:5",
        "black}",
        "black}\n    - {image: 20.png, grow: 1}",
        "black}\n    - {image: 900.png, grow: 1}",
    ),
    ("low-contrast", "card.yaml:4", "colour: black", "colour: '#eeeeee'", "colour: '#777777'"),
    ("outside-safe-area", "card.yaml:4", "padding: 8mm", "padding: 1mm", "padding: 4mm"),
    (
        "sides-alike",
        "game.yaml:18",
        "[Red, Blue]",
        "[{name: Red, colour: '#cc0000', icon: anchor}, {name: Blue, colour: '#cc0001', icon: anchor}]",
        "[{name: Red, colour: '#cc0000'}, {name: Blue, colour: '#cc0001'}]",
    ),
]


def test_the_game_is_sound(write):
    assert list(findings_of(write(FILES))) == []


@pytest.mark.parametrize(("code", "place", "old", "wrong", "near"), EDITS, ids=[edit[0] for edit in EDITS])
def test_a_mistake_is_found_at_its_line_and_a_near_case_is_not(write, code, place, old, wrong, near):
    def places(new):
        name = next(name for name, text in FILES.items() if old in text)
        folder = write({**FILES, name: FILES[name].replace(old, new, 1)})
        for pixels in (20, 900) if ".png" in new else ():
            Image.new("L", (pixels, pixels), 250).save(folder / f"{pixels}.png")
        return {f"{finding.file}:{finding.line}" for finding in findings_of(folder) if finding.code == code}

    assert (places(wrong), places(near)) == ({place}, set())
