"""Forces: what a player may field, and ready-made lists."""

from pnp.model.span import Span
from pnp.model.spec import Spec


class Slot(Spec, frozen=True, kw_only=True):
    count: Span = Span(1, 1)
    """How many units fill it."""
    of: tuple[str, ...] = ()
    """The rows that may. The default is any row."""
    repeats: bool = True
    """Whether one row may be taken more than once."""


class Force(Spec, frozen=True, kw_only=True):
    table: str
    label: str | None = None
    cost: str | None = None
    """The column that holds a unit's cost."""
    budget: float | None = None
    slots: tuple[Slot, ...] = ()
    lists: dict[str, dict[str, int]] = {}
    """Ready-made lists: how many of each row."""
