import pytest

from pnp.checks.silence import silenced
from pnp.findings import Finding, Place, Severity

WARNING = Finding("dominated-unit", Severity.WARNING, Place("ships.csv", 3), "Hulk is worse than Brig", "")
ERROR = Finding("roll-gap", Severity.ERROR, Place("game.yaml", 9), "wind has no result", "")


def left(ships, silencer, findings, complete=True):
    game = ships(f"silence:\n- {{reason: meant, {silencer}}}")
    return [(finding.code, finding.line) for finding in silenced(game, findings, complete=complete)]


@pytest.mark.parametrize("place", ["", ", file: ships.csv, line: 3", ", about: hulk"])
def test_a_silencer_drops_what_it_matches(ships, place):
    assert left(ships, "code: dominated-unit" + place, [WARNING]) == []


@pytest.mark.parametrize("place", ["file: crews.csv", "line: 4", "about: Sloop"])
def test_a_silencer_that_silences_nothing_is_reported(ships, place):
    assert left(ships, f"code: dominated-unit, {place}", [WARNING]) == [("dominated-unit", 3), ("unused-silencer", 2)]


def test_it_is_not_reported_when_some_stage_did_not_run(ships):
    assert left(ships, "code: low-contrast", [], complete=False) == []


def test_an_error_cannot_be_silenced(ships):
    assert left(ships, "code: roll-gap", [ERROR]) == [("roll-gap", 9), ("unused-silencer", 2)]
