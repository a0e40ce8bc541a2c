"""Missions: scenarios that are kept as JSON files beside a game."""

from collections.abc import Mapping

from msgspec import Struct

from pnp.model.board import Board, PlacementSpec, ZoneSpec
from pnp.model.rules import Action
from pnp.model.spec import Spec


class MissionForce(Spec, frozen=True, kw_only=True):
    force: str
    """One of the game's `forces`."""
    name: str | None = None
    """What the mission calls it, such as "Squad A"."""
    list: str | None = None
    """One of that force's ready-made lists."""
    units: dict[str, int] = {}
    """How many of each row. With neither `list` nor `units`, the player chooses."""


class MissionSide(Spec, frozen=True, kw_only=True):
    briefing: str | None = None
    forces: tuple[MissionForce, ...] = ()


class Objective(Spec, frozen=True, kw_only=True):
    text: str
    side: str | None = None
    """The side that it is for. The default is every side."""
    zone: str | None = None


class MissionSpec(Spec, frozen=True, kw_only=True):
    id: str
    """Letters, digits, dashes and underscores. A mission that is added replaces the one with the same id."""
    name: str
    format: int = 1
    briefing: str = ""
    board: str | None = None
    """One of the game's boards. It may be left out if there is only one."""
    sides: dict[str, MissionSide] = {}
    zones: dict[str, ZoneSpec] = {}
    setup: tuple[PlacementSpec, ...] = ()
    objectives: tuple[Objective | str, ...] = ()
    actions: tuple[Action, ...] = ()
    """Actions that only this mission has."""
    rules_off: tuple[str, ...] = ()
    """Rolls, phases, actions or glossary terms of the game that do not apply."""
    special_rules: tuple[str, ...] = ()
    round_limit: int | None = None


class Mission(Struct, frozen=True, eq=False):
    spec: MissionSpec
    board: Board | None
    """The game's board, with the mission's zones and set-up added."""
    sides: Mapping[str, MissionSide]
    """By the side's name, each force's `units` filled in from its `list`."""
    objectives: tuple[Objective, ...]
