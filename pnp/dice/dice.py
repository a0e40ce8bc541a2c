"""A roll of dice: what was typed, and how it can fall."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from math import floor

from msgspec import Struct

from pnp.dice.effort import MOST, effort_of
from pnp.dice.notation import term_of
from pnp.dice.terms import Pool, Score, Sum, Term
from pnp.findings import BadValue


class Dice(Struct, frozen=True, dict=True):
    """It keeps the figures that a template can read, so no loop works them out twice."""

    text: str
    _term: Term
    breadth: int
    """At most how many scores it has."""
    effort: int
    """The work that its odds take, in the steps of `dice.effort`."""

    @classmethod
    def parse(cls, text: str) -> "Dice":
        return _parse(text.strip())

    def __str__(self) -> str:
        return self.text

    def ways(self) -> Mapping[Score, int]:
        """In how many equally likely ways each score comes up, lowest first. A score may be a fraction."""
        return _ways(self._term)

    def chances(self) -> Mapping[int, Fraction]:
        """The chance of each result, lowest first. A result is a score, rounded down."""
        return _chances(self._term)

    @cached_property
    def outcomes(self) -> frozenset[int]:
        return frozenset(map(floor, self.ways()))

    @property
    def is_fixed(self) -> bool:
        """A plain number: nothing is rolled."""
        return not isinstance(self._term, Pool | Sum)

    @cached_property
    def least(self) -> Score:
        return next(iter(self.ways()))

    @cached_property
    def most(self) -> Score:
        return max(self.ways())

    @cached_property
    def mean(self) -> Fraction:
        return _mean(self._term)


@lru_cache(maxsize=4096)
def _parse(text: str) -> Dice:
    term = term_of(text)
    breadth, effort = effort_of(term)
    if effort > MOST:
        raise BadValue(
            "has too many outcomes to work out exactly", "roll, keep, explode or multiply fewer dice", "limit-exceeded"
        )
    return Dice(text, term, breadth, effort)


@lru_cache(maxsize=4096)
def _ways(term: Term) -> Mapping[Score, int]:
    if not isinstance(term, Pool | Sum):
        return {term: 1}
    from pnp.dice.exact import ways_of

    return ways_of(term)


@lru_cache(maxsize=256)
def _chances(term: Term) -> Mapping[int, Fraction]:
    results: dict[int, int] = {}
    for score, ways in _ways(term).items():
        results[floor(score)] = results.get(floor(score), 0) + ways
    total = sum(results.values())
    return {result: Fraction(ways, total) for result, ways in results.items()}


@lru_cache(maxsize=4096)
def _mean(term: Term) -> Fraction:
    ways = _ways(term)
    return Fraction(sum(score * count for score, count in ways.items()), sum(ways.values()))
