"""The parts of a game that dice and shuffles decide."""

from typing import Literal

from pnp.dice import Dice
from pnp.expr import Condition, Template
from pnp.model.span import Span
from pnp.model.spec import Spec


class Roll(Spec, frozen=True, kw_only=True):
    dice: Dice
    results: dict[Span, str]
    label: str | None = None


class Situation(Spec, frozen=True, kw_only=True):
    label: str | None = None
    attack: Template | None = None
    defence: Template | None = None


class Contest(Spec, frozen=True, kw_only=True):
    attack: Template
    """The attacker's roll, which may use `attacker` and `defender`."""
    defence: Template
    """The defender's roll."""
    table: str | None = None
    label: str | None = None
    attackers: Condition | None = None
    """Which rows attack."""
    defenders: Condition | None = None
    """Which rows defend."""
    tie: Literal["attacker", "defender", "reroll"] | None = None
    situations: dict[str, Situation] = {}


class Draw(Spec, frozen=True, kw_only=True):
    cards: str
    """The set of cards that is shuffled."""
    hand: int
    """How many are drawn."""
    label: str | None = None
    count: Template | None = None
    """What one card adds to the total: a column, or a condition that counts 1."""
    at_least: int = 1
