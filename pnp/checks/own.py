"""Runs a designer's own checks: on each row, on pairs of rows, or on the whole game."""

from collections.abc import Sequence
from itertools import combinations

from pnp.checks.cells import paths_from
from pnp.checks.roles import holds_for
from pnp.findings import Finding, Findings, Refusal, Severity, listed, quoted
from pnp.model.checks import Check
from pnp.model.game import Game
from pnp.model.spec import column_key
from pnp.model.table import Row

MOST_PAIRS = 20_000
"""For all of a game's checks together: one check on 200 rows, or four on 100."""


def run_own_checks(game: Game, findings: Findings) -> None:
    pairs_left = MOST_PAIRS
    for check in game.spec.checks:
        try:
            if check.each is not None and check.pairs is not None:
                message = "a check cannot run both on each row and on pairs"
                findings.error("bad-value", check.place("pairs"), message, "keep `each` or `pairs`")
            elif check.each is not None:
                for row in _rows(game, check.each):
                    _run(game, check, {"row": row}, findings)
            elif check.pairs is not None:
                pairs_left -= _run_on_pairs(game, check, _rows(game, check.pairs), pairs_left, findings)
            else:
                _run(game, check, {}, findings)
        except Refusal as refusal:
            findings.add(refusal.finding)


def _rows(game: Game, table: str) -> Sequence[Row]:
    return game.tables[table].rows if table in game.tables else ()


def _run_on_pairs(game: Game, check: Check, rows: Sequence[Row], most: int, findings: Findings) -> int:
    """Tries each pair both ways round, and reports it once. Gives the number of pairs."""
    where = check.where
    picks_rows = where is not None and "row" in where.names
    if where and picks_rows:
        rows = [row for row in rows if holds_for(where, game, {"row": row})]
    pairs = len(rows) * (len(rows) - 1) // 2
    if pairs > most:
        message = f"{len(rows):,} rows make {pairs:,} pairs, and a game's checks may compare {MOST_PAIRS:,} in all"
        raise Refusal("limit-exceeded", check.place("pairs"), message, "pick fewer rows, with a `where` on `row`")
    for one, other in combinations(rows, 2):
        if _run(game, check, {"a": one, "b": other}, findings, picked=picks_rows):
            _run(game, check, {"a": other, "b": one}, findings, picked=picks_rows)
    return pairs


def _run(game: Game, check: Check, rows: dict[str, Row], findings: Findings, *, picked: bool = False) -> bool:
    """Whether it passed."""
    if check.where and not picked and not holds_for(check.where, game, rows):
        return True
    if holds_for(check.require, game, rows) is not False:
        return True
    place, requirement = check.require.place, quoted(check.require.source, 100)
    for name, row in list(rows.items())[:1]:
        columns = {column_key(path[0]) for path in paths_from(name, [check.require]) if path}
        place = row.place(columns.pop() if len(columns) == 1 else None)
    if check.message:
        message = " ".join(check.message.text({**game.scope, **rows}).split())[:500]
    else:
        message = f"{listed(rows.values()) or 'the game'} {'fail' if len(rows) > 1 else 'fails'} {requirement}"
    hint = f"the check at {check.require.place} requires {requirement}"
    if not check.message:
        hint = f"change the values, or the check at {check.require.place}"
    findings.add(Finding("failed-check", Severity(check.severity), place, message, hint))
    return False
