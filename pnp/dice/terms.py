"""The parts that a roll is made of."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from msgspec import Struct

Score = int | Fraction

EXPLOSIONS = 9
"""How many extra dice one exploding die may add. The last is read as it falls."""

SIGNS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
    "=": operator.eq,
}


class Target(Struct, frozen=True):
    """The faces that a reroll, an explosion or a count of successes looks for."""

    sign: str
    number: Score

    def met_by(self, face: Score) -> bool:
        return bool(SIGNS[self.sign](face, self.number))


class Pool(Struct, frozen=True):
    """Dice of one kind that are rolled together."""

    count: int
    faces: range | tuple[int, ...]
    reroll: Target | None = None
    reroll_once: bool = False
    explode: Target | None = None
    keep: int | None = None
    keep_lowest: bool = False
    success: Target | None = None


class Sum(Struct, frozen=True):
    """Two terms, and the sign between them."""

    sign: str
    left: "Term"
    right: "Term"


Term = Score | Pool | Sum


def worked_out(sign: str, left: Score, right: Score) -> Score:
    """A comparison counts as 1 or 0."""
    result: Score = SIGNS[sign](left, right)
    return int(result) if result.denominator == 1 else result
