from textwrap import dedent

import pytest

from pnp.checks import check_game
from pnp.checks.prose import check_prose
from pnp.findings import Findings
from tests.kit import game_of

SHIPS = """\
Name,Cost,Guns,Hull,Notes
Sloop,1,1,1,
Brig,3,3,2,
Frigate,5,5,4,Fires to both sides.
"""
TABLES = """\
tables:
  ships:
    file: ships.csv
    key: name
    columns:
      cost: integer
      guns: {type: integer, better: higher, optional: true}
      hull: {type: integer, better: higher}
"""


@pytest.fixture
def ships(write):
    """A game of that YAML, which starts at line 1, and a table of ships."""

    def ships(yaml="", csv=SHIPS, **files):
        yaml = dedent(yaml).lstrip("\n")
        yaml += "" if "tables:" in yaml else "\n" + TABLES
        game, findings = game_of(write({"game.yaml": yaml, "ships.csv": csv, **files}))
        assert findings == []
        return game

    return ships


@pytest.fixture
def checked(ships):
    def checked(*arguments, **files):
        findings = Findings()
        check_game(ships(*arguments, **files), findings)
        return list(findings)

    return checked


@pytest.fixture
def read(ships, write):
    """The findings of one code on a text: a lone draft, or with `yaml` the rules of a game."""

    def read(text, code, yaml=None, **options):
        text = dedent(text).lstrip("\n")
        if yaml is None:
            game = game_of(write({"draft.md": text}) / "draft.md")[0]
        else:
            game = ships(dedent(yaml) + "\nrulebook: rules.md\n", **options, **{"rules.md": text})
        findings = Findings()
        check_prose(game, [(line, number) for number, line in enumerate(text.split("\n"), 1)], findings)
        return [finding for finding in findings if finding.code == code]

    return read
