"""What a deck holds, and the exact odds of a hand drawn from it."""

from collections import Counter
from collections.abc import Collection, Mapping
from fractions import Fraction
from math import comb
from typing import Any

from msgspec import Struct

from pnp.checks.cells import figure, is_empty, number_in
from pnp.checks.roles import holds_for
from pnp.checks.work import Work
from pnp.expr.values import shown
from pnp.findings import Findings, Refusal, quoted, suggest
from pnp.model.chance import Draw
from pnp.model.game import Game
from pnp.model.pieces import Entry, PieceSet
from pnp.model.spec import column_key, label_of
from pnp.model.table import Column

MOST_VALUES = 12
"""A column of words with more different values than this is tallied only when asked for."""

_MOST_NUMBERS = 30
_LONGEST_VALUE = 30


class Tally(Struct, frozen=True):
    column: Column
    counts: Mapping[str, int]
    """Cards by value: numbers in order, words commonest first, and last "" for no value."""
    mean: Fraction | None
    """Of the cards that have a value, if those are all numbers."""


class DrawOdds(Struct, frozen=True):
    label: str
    deck: int
    hand: int
    at_least: int
    chance: Fraction
    """Of a total of `at_least` or more."""
    totals: Mapping[int, Fraction]
    """The chance of each total, lowest first."""

    @property
    def mean(self) -> Fraction:
        return sum((total * chance for total, chance in self.totals.items()), Fraction())


def deck_of(cards: PieceSet) -> list[Entry]:
    """The cards that are shuffled together: of a set that each side has, one side's."""
    if cards.spec.per_side and cards.entries:
        return [entry for entry in cards.entries if entry.side == cards.entries[0].side]
    return list(cards.entries)


def tallies_of(cards: PieceSet, by: Collection[str] = ()) -> list[Tally]:
    """By the named columns, or else by each one that sorts the cards into a few kinds."""
    table, deck = cards.table, deck_of(cards)
    if table is None:
        return []
    if by:
        return [_tally(deck, column) for name in by if (column := table.column(name))]
    copies = cards.spec.copies
    counted = {column_key(copies.source), *(path[-1] for path in copies.paths)} if copies else set()
    columns = [
        column
        for column in table.columns.values()
        if column.key != table.key and column.key not in counted and column.spec.type != "image"
    ]
    return [tally for column in columns if _is_telling(tally := _tally(deck, column), len(deck))]


def _is_telling(tally: Tally, kinds: int) -> bool:
    values = [value for value in tally.counts if value]
    if tally.mean is not None:
        return len(values) <= _MOST_NUMBERS or len(values) < kinds // 2
    if tally.column.spec.type == "text" and len(values) >= kinds:
        return False
    return 0 < len(values) <= MOST_VALUES and max(map(len, values)) <= _LONGEST_VALUE


def _tally(deck: list[Entry], column: Column) -> Tally:
    counts: Counter[str] = Counter()
    for entry in deck:
        cell = entry.row.get(column.key) if entry.row else None
        for value in (cell or (None,)) if isinstance(cell, tuple) else (cell,):
            counts["" if is_empty(value) else shown(value)] += entry.copies
    empty = {"": counts.pop("")} if "" in counts else {}
    numbers: Counter[int | Fraction] = Counter()
    for text, count in counts.items():
        if (number := number_in(text)) is None:
            return Tally(column, dict(counts.most_common()) | empty, None)
        numbers[Fraction(number)] += count
    if not numbers:
        return Tally(column, empty, None)
    mean = Fraction(sum(number * count for number, count in numbers.items()), numbers.total())
    steps = sorted(numbers)
    if all(step.denominator == 1 for step in steps) and steps[-1] - steps[0] < MOST_VALUES:
        # A hole in a cost curve should show.
        steps = list(range(int(steps[0]), int(steps[-1]) + 1))
    return Tally(column, {figure(step): numbers[step] for step in steps} | empty, mean)


def check_draws(game: Game, findings: Findings) -> None:
    work = Work()
    for name in game.spec.draws:
        draw_odds(game, name, findings, work)


def draw_odds(game: Game, name: str, findings: Findings, work: Work | None = None) -> DrawOdds | None:
    """None, with a finding, if the draw cannot be worked out."""
    draw = game.spec.draws[name]
    if draw.cards not in game.cards:
        if draw.cards not in game.spec.cards and draw.cards not in game.unread:
            message = f"there is no set of cards called {quoted(draw.cards)}"
            findings.error("unknown-reference", draw.place("cards"), message, suggest(draw.cards, game.spec.cards))
        return None
    try:
        worths = _worths(game, draw, game.cards[draw.cards])
        totals = _totals(name, draw, worths, work or Work())
    except Refusal as refusal:
        findings.add(refusal.finding)
        return None
    chance = sum((chance for total, chance in totals.items() if total >= draw.at_least), Fraction())
    return DrawOdds(draw.label or label_of(name), worths.total(), draw.hand, draw.at_least, chance, totals)


def _worths(game: Game, draw: Draw, cards: PieceSet) -> Counter[int]:
    """How many cards add each number to the total."""
    column = cards.table.column(draw.count.source) if cards.table else None
    worths: Counter[int] = Counter()
    for entry in deck_of(cards):
        rows = {"row": entry.row} if entry.row else {}
        if draw.where and not holds_for(draw.where, game, rows):
            continue
        value: Any = None
        if column and entry.row:
            value = entry.row[column.key]
        elif holds_for(draw.count, game, rows):
            value = draw.count.value({**game.scope, **rows})
        worth = 0 if is_empty(value) else int(value) if isinstance(value, bool) else number_in(value)
        if not isinstance(worth, int):
            message = f"{entry.name} counts as {quoted(shown(value))}, which is not a whole number"
            hint = "count a column of whole numbers, or a condition such as row.kind == 'Coin'"
            raise Refusal("bad-value", draw.place("count"), message, hint)
        worths[worth] += entry.copies
    return worths


def _totals(name: str, draw: Draw, worths: Counter[int], work: Work) -> dict[int, Fraction]:
    deck, hand = worths.total(), draw.hand
    if not 1 <= hand <= deck:
        message = f"{name} draws {hand} from a deck of {deck}"
        raise Refusal("bad-value", draw.place("hand"), message, "draw at least one card, and no more than there are")
    if not work.affords(steps=_steps(worths, hand)):
        message = f"{name} has too many different hands to work out exactly"
        raise Refusal("limit-exceeded", draw.place("hand"), message, "draw fewer cards, or count something simpler")
    # icepool's Deck builds Pascal's triangle down to the number of copies, which a large deck cannot wait for.
    hands = Counter({(0, 0): 1})
    for worth, copies in worths.items():
        picks = [comb(copies, taken) for taken in range(min(copies, hand) + 1)]
        grown: Counter[tuple[int, int]] = Counter()
        for (held, total), ways in hands.items():
            for taken, choices in enumerate(picks[: hand - held + 1]):
                grown[held + taken, total + taken * worth] += ways * choices
        hands = grown
    every = comb(deck, hand)
    return {total: Fraction(ways, every) for (held, total), ways in sorted(hands.items()) if held == hand}


def _steps(worths: Counter[int], hand: int) -> int:
    most = (hand + 1) * (hand * (max(worths) - min(worths)) + 1)
    steps, hands = 0, 1
    for copies in worths.values():
        picks = min(copies, hand) + 1
        steps += hands * picks + picks * picks
        hands = min(hands * picks, most)
    return steps * (2 + hand // 50)
