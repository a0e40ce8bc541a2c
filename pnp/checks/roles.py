"""Who attacks and who defends in a contest, and what each rolls."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from pnp.checks.cells import NamePath, lacks_any, paths_from, value_at
from pnp.dice import Dice
from pnp.expr import Condition, Template
from pnp.findings import BadValue, Refusal, quoted, suggest
from pnp.model.game import Game
from pnp.model.spec import label_of
from pnp.model.table import Row, Table
from pnp.read.choosing import bare_columns, listed_rows

_Chosen = Condition | tuple[str, ...] | dict[str, tuple[str, ...]] | None


class Case(Struct, frozen=True):
    """A contest as it stands, or in one of its situations."""

    contest: str
    situation: str | None
    label: str
    attack: Template
    defence: Template

    def __str__(self) -> str:
        return self.contest if self.situation is None else f"{self.contest} ({self.situation})"


class Kind(Struct, frozen=True, eq=False):
    """Rows that are alike in every value that the rolls read, so that one can stand for all."""

    row: Row | None
    names: list[str]


class Role(Struct, frozen=True):
    names: tuple[str, ...]
    """In the table's order."""
    kinds: tuple[Kind, ...]


def cases_of(game: Game, name: str) -> Iterator[Case]:
    contest = game.spec.contests[name]
    yield Case(name, None, contest.label or label_of(name), contest.attack, contest.defence)
    for key, changed in contest.situations.items():
        attack, defence = changed.attack or contest.attack, changed.defence or contest.defence
        yield Case(name, key, changed.label or label_of(key), attack, defence)


def roles_of(game: Game, case: Case) -> tuple[Role, Role]:
    contest = game.spec.contests[case.contest]
    if contest.against is not None and contest.against not in {*game.tables, *game.unread}:
        message = f"there is no table called {quoted(contest.against)}"
        raise Refusal("unknown-reference", contest.place("against"), message, suggest(contest.against, game.tables))
    return (
        _role(game, case, "attacker", contest.table, contest.attackers),
        _role(game, case, "defender", contest.against or contest.table, contest.defenders),
    )


def _role(game: Game, case: Case, role: str, name: str | None, chosen: _Chosen) -> Role:
    rolls = (case.attack, case.defence)
    if name is None:
        place = next((roll.place for roll in rolls if role in roll.names), None)
        if place or chosen:
            place = place or game.spec.contests[case.contest].place(f"{role}s")
            message = f"{case.contest} has no table to take its {role}s from"
            raise Refusal("missing-value", place, message, "add `table`, with the name of the table whose rows fight")
        return Role((label_of(role),), (Kind(None, [label_of(role)]),))
    if (table := game.tables.get(name)) is None:
        return Role((), ())
    read = paths_from(role, rolls)
    needed = [path for path in read if not _has_fallback(role, path, rolls)]
    rows = [row for row in _chosen(game, case, role, table, chosen) if not lacks_any(row, needed)]
    kinds: dict[tuple[str, ...], Kind] = {}
    for row in rows:
        # A number prints as it was typed, so "+3" and "3" make different rolls.
        likeness = tuple(str(value_at(row, path)) for path in read)
        kinds.setdefault(likeness, Kind(row, [])).names.append(row.name)
    return Role(tuple(row.name for row in rows), tuple(kinds.values()))


def _has_fallback(role: str, path: NamePath, rolls: Sequence[Template]) -> bool:
    """Whether the designer has said what an empty value counts as, as in `attacker.bonus or 0`."""
    name = re.escape(".".join((role, *path)))
    tested = re.compile(rf"\b{name}\s*(?:or\b|\|\s*(?:default|d)\b)|\bif\s+(?:not\s+)?{name}\b(?!\s*[-+*/<>])")
    return any(tested.search(roll.source) for roll in rolls)


def _chosen(game: Game, case: Case, role: str, table: Table, chosen: _Chosen) -> Sequence[Row]:
    if chosen is None:
        return table.rows
    if isinstance(chosen, Condition):
        if row := table.row(chosen.source):
            return [row]
        return [row for row in table.rows if holds_for(chosen, game, {"row": row, role: row})]
    return listed_rows(table, chosen, game.spec.contests[case.contest], f"{role}s")


def holds_for(condition: Condition, game: Game, rows: dict[str, Row]) -> bool | None:
    """None if it cannot be worked out because a row lacks a value that it reads."""
    scope = {**game.scope, **rows}
    bare = bare_columns(condition, scope, rows.get("row"))
    try:
        return condition.holds(scope | bare)
    except Refusal as refusal:
        lacking = None in bare.values() or any(
            lacks_any(row, paths_from(name, [condition])) for name, row in rows.items()
        )
        if lacking and refusal.finding.code == "template-error":
            return None
        raise


def rolls_of(
    game: Game, case: Case, attackers: Sequence[Kind], defenders: Sequence[Kind]
) -> dict[tuple[Kind, Kind], tuple[Dice, Dice]]:
    """The two rolls of each pairing. A roll that reads only one role is worked out once for each of its kinds."""
    known: dict[tuple[str, Kind | None, Kind | None], Dice] = {}

    def roll(what: str, template: Template, attacker: Kind, defender: Kind) -> Dice:
        one = attacker if "attacker" in template.names else None
        other = defender if "defender" in template.names else None
        if (what, one, other) not in known:
            scope: dict[str, Any] = {**game.scope, "attacker": attacker.row, "defender": defender.row}
            text = template.text(scope)
            try:
                known[what, one, other] = Dice.parse(text)
            except BadValue as error:
                who = " against ".join(kind.names[0] for kind in (one, other) if kind)
                subject = f"the {what} roll of {case}" + (f" for {who}" if who else "")
                message = error.at(template.place, subject, text).message
                raise Refusal(error.code, template.place, message, error.hint) from None
        return known[what, one, other]

    return {
        (attacker, defender): (
            roll("attack", case.attack, attacker, defender),
            roll("defence", case.defence, attacker, defender),
        )
        for attacker in attackers
        for defender in defenders
    }
