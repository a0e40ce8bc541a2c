"""Boards that cannot be played as drawn, or not fairly."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from pnp.checks.rule import Problem, rule
from pnp.checks.walking import Paths, Spot
from pnp.findings import Place, Severity, listed
from pnp.model.board import Board
from pnp.model.game import Game
from pnp.model.length import MM, millimetres
from pnp.model.mission import Mission, MissionForce
from pnp.model.pieces import DEFAULT_SIZES, PieceSet, TokenSetSpec
from pnp.model.spec import label_of

MOST_STARTS = 12
"""Paths are followed from this many sides' starts on a board."""
_SLACK = 0.05 * MM


class Area(Struct, frozen=True, eq=False):
    """A zone, or a space."""

    label: str
    spots: tuple[Spot, ...]
    role: str | None
    side: str | None
    place: Place


class Field(Struct, frozen=True):
    """A board as it is played on: alone, or in a mission."""

    game: Game
    board: Board
    mission: Mission | None
    areas: list[Area]
    starts: list[Area]
    """One for each side."""
    paths: Paths


def _on_every_field(game: Game, problems: Callable[[Field], Iterable[Problem]]) -> Iterator[Problem]:
    """A mission is not blamed again for a fault of its board."""
    blocking = {name for name, tokens in game.tokens.items() if getattr(tokens.spec, "blocked", False)}
    seen: set[Problem] = set()
    played: list[tuple[Board | None, Mission | None]] = [(board, None) for board in game.boards.values()]
    for board, mission in [*played, *((mission.board, mission) for mission in game.missions.values())]:
        if board is None or not (areas := _areas(game, board)):
            continue
        for problem in problems(Field(game, board, mission, areas, _starts(areas, mission), Paths(board, blocking))):
            if mission is None:
                seen.add(problem)
                yield problem
            elif problem not in seen:
                yield Problem(problem.place, f"in {mission.spec.name}, {problem.message}", problem.hint)


def _areas(game: Game, board: Board) -> list[Area]:
    areas = [
        Area(zone.label, zone.cells, zone.role, zone.side, zone.place) for zone in board.zones.values() if zone.cells
    ]
    if not board.grid and any(space.links for space in board.spec.spaces.values()):
        for name, space in board.spec.spaces.items():
            side = game.side(space.side) if space.side else None
            if space.role or space.links:
                role = space.role.casefold() if space.role else None
                areas.append(
                    Area(space.label or label_of(name), (name,), role, side.name if side else None, space.place())
                )
    return areas


def _starts(areas: list[Area], mission: Mission | None) -> list[Area]:
    """A side's start zones count as one. Those that a mission gives it replace the board's."""
    by_side: dict[object, list[Area]] = {}
    for area in areas:
        if area.role == "start":
            by_side.setdefault(area.side or area, []).append(area)
    starts = []
    for zones in list(by_side.values())[:MOST_STARTS]:
        own = [zone for zone in zones if mission and zone.place.file == mission.spec.place().file] or zones
        spots = tuple(dict.fromkeys(spot for zone in own for spot in zone.spots))
        starts.append(Area(listed((zone.label for zone in own), most=3), spots, "start", own[0].side, own[0].place))
    return starts


def _steps(distances: dict[Spot, int], area: Area) -> int | None:
    return min((distances[spot] for spot in area.spots if spot in distances), default=None)


@rule("unreachable-zone", Severity.ERROR)
def every_zone_can_be_reached(game: Game) -> Iterator[Problem]:
    return _on_every_field(game, _unreachable)


def _unreachable(field: Field) -> Iterator[Problem]:
    paths = field.paths
    for area in field.areas:
        if area.role in ("start", "objective") and not paths.open(area.spots):
            yield Problem(
                area.place, f"{area.label} cannot be entered: all of it is blocked", "move it, or clear part of it"
            )
    starts = [start for start in field.starts if paths.open(start.spots)]
    starts = starts or [Area("the rest of the board", tuple(paths.mainland()), None, None, field.board.place)]
    goals = [area for area in field.areas if area.role != "start" and paths.open(area.spots)]
    reach = {start: paths.distances(start.spots) for start in starts}
    cut_off = {goal: [start for start in starts if _steps(reach[start], goal) is None] for goal in goals}
    shared = [goal for goal in goals if goal.role == "objective" and not goal.side]
    level: dict[Area, dict[Spot, int]] = {}

    def problem(place: Place, goal: Area, origins: list[Area]) -> Problem:
        message = f"{goal.label} cannot be reached from {listed((start.label for start in origins), 'or')}"
        if origins[0] not in level:
            level[origins[0]] = paths.distances(origins[0].spots, climbing=False)
        if _steps(level[origins[0]], goal) is not None:
            message += f": every way there has a step up of more than {field.board.spec.climb}"
            return Problem(place, message, "add cells of a height in between, or raise the board's climb")
        if not field.board.grid:
            return Problem(place, f"{message}: no links lead there", "link it to another space")
        return Problem(place, f"{message}: every way there is blocked", "open a gap in the walls or the terrain")

    for goal, origins in cut_off.items():
        if len(origins) == len(starts):
            yield problem(goal.place, goal, origins)
    for start in starts:
        missed = [goal for goal in shared if start in cut_off[goal] and len(cut_off[goal]) < len(starts)]
        if missed:
            yield problem(start.place, missed[0], [start])
    if len(starts) > 1 and not any(goal.role == "objective" for goal in goals):
        # With nothing else to fight over, the sides have to be able to meet. The one with most room is not to blame.
        home = max(starts, key=lambda start: len(reach[start]))
        yield from (
            problem(start.place, start, [home]) for start in starts if reach[start].keys().isdisjoint(reach[home])
        )


@rule("unfair-start", Severity.WARNING)
def every_side_starts_as_near(game: Game) -> Iterator[Problem]:
    return _on_every_field(game, _unfair)


def _unfair(field: Field) -> Iterator[Problem]:
    if len(field.starts) < 2 or (field.mission and _is_lopsided(field.mission, field.starts)):
        return
    objectives = [area for area in field.areas if area.role == "objective"]
    if not objectives:
        return
    reach = {start: field.paths.distances(start.spots) for start in field.starts}
    shared = {start: [goal for goal in objectives if not goal.side] for start in field.starts}
    own = {start: [goal for goal in objectives if goal.side and goal.side == start.side] for start in field.starts}
    for goals in (shared, own):
        found = {start: [(_steps(reach[start], goal), goal) for goal in goals[start]] for start in field.starts}
        # Sorted, so that it is fair for each side to be nearer to a different objective.
        walks = {
            start: sorted(((steps, goal.label) for steps, goal in pairs if steps is not None))
            for start, pairs in found.items()
        }
        lengths = {start: tuple(steps for steps, _ in walk) for start, walk in walks.items()}
        complete = all(len(walks[start]) == len(goals[start]) for start in walks)
        if complete and len({len(walk) for walk in walks.values()}) == 1 and len(set(lengths.values())) > 1:
            told = (f"{start.label} is {listed(map(_told, walk), most=4)}" for start, walk in walks.items())
            yield Problem(
                max(lengths, key=lambda start: sum(lengths[start])).place,
                f"the sides do not start equally near: {'; '.join(told)}",
                "move a zone or clear a way; if it is meant, silence this finding",
            )


def _told(walk: tuple[int, str]) -> str:
    steps, goal = walk
    return f"{steps} step{'' if steps == 1 else 's'} from {goal}"


def _is_lopsided(mission: Mission, starts: list[Area]) -> bool:
    """Whether the mission gives its sides different tasks or different forces."""

    def lot(side: str | None) -> object:
        tasks = (task for task in mission.objectives if task.side and task.side.casefold() == (side or "").casefold())
        forces = mission.sides[side].forces if side and side in mission.sides else ()
        return (
            frozenset(task.zone or task.text for task in tasks),
            tuple(sorted((force.force, *sorted(force.units.items())) for force in forces)),
        )

    return len({lot(start.side) for start in starts}) > 1


@rule("crowded-start", Severity.WARNING)
def every_unit_has_a_start_cell(game: Game) -> Iterator[Problem]:
    return _on_every_field(game, _crowded)


def _crowded(field: Field) -> Iterator[Problem]:
    grid, stacking = field.board.grid, max(1, field.board.spec.stacking)
    for start in field.starts if grid else ():
        units, whose = _army(field, start.side)
        cells = len(field.paths.open(start.spots))
        if grid and 0 < cells * stacking < units:
            noun = grid.noun if cells == 1 else grid.nouns
            yield Problem(
                start.place,
                f"{start.label} has {cells} open {noun}, but {whose} has {units} units",
                "make the zone larger, or raise the board's stacking if units share cells",
            )


def _army(field: Field, side: str | None) -> tuple[int, str]:
    """The most units that a side has to set up, and where that number comes from."""
    game = field.game
    if field.mission and side and side in field.mission.sides and (forces := field.mission.sides[side].forces):
        return sum(_counters(game, force) for force in forces), str(side)
    if game.spec.forces:
        lists = (
            (sum(units.values()), f"the list {name}")
            for force in game.spec.forces.values()
            if _stands_on_the_board(game, force.table)
            for name, units in force.lists.items()
        )
        return max(lists, key=lambda pair: pair[0], default=(0, ""))
    entries = (
        entry for tokens in game.tokens.values() if tokens.table and tokens.spec.stats for entry in tokens.entries
    )
    return sum(entry.copies for entry in entries if entry.side and entry.side.name == side), str(side)


def _stands_on_the_board(game: Game, table: str) -> bool:
    """False if the game's tokens are of something else, as when one counter is a whole squad."""
    return not game.tokens or any(tokens.spec.table == table for tokens in game.tokens.values())


def _counters(game: Game, chosen: MissionForce) -> int:
    force = game.spec.forces.get(chosen.force)
    if force is None or not _stands_on_the_board(game, force.table):
        return 1
    return sum(chosen.units.values()) or sum(slot.count.low for slot in force.slots)


@rule("token-too-big", Severity.WARNING)
def every_token_fits_its_cell(game: Game) -> Iterator[Problem]:
    boards = [*game.boards.values(), *(mission.board for mission in game.missions.values() if mission.board)]
    placed: dict[str, list[Board]] = {}
    for board in boards:
        for name in dict.fromkeys(at.token for at in board.setup if not at.space):
            placed.setdefault(name, []).append(board)
    roomiest = max(
        (board for board in boards if board.grid), key=lambda board: board.grid.cell if board.grid else 0, default=None
    )
    for name, tokens in game.tokens.items():
        # A token that no set-up places may be a marker that stays off the board, unless it looks like a unit.
        unit = tokens.spec.stats or tokens.spec.per_side or tokens.spec.side or getattr(tokens.spec, "facing", None)
        on = placed.get(name) or ([roomiest] if roomiest and unit else [])
        yield from list(filter(None, (_oversize(tokens, board) for board in on)))[:1]


def _oversize(tokens: PieceSet, board: Board) -> Problem | None:
    spec, grid = tokens.spec, board.grid
    if grid is None or not isinstance(spec, TokenSetSpec):
        return None
    size = spec.size or DEFAULT_SIZES["tokens"]
    short, long = sorted((size.width, size.height))
    upright = spec.look is not None and "standee" in spec.look.source
    across = size.width if upright else short if spec.shape == "hex" else long
    spans_cells = short <= grid.cell + _SLACK and abs(long - round(long / grid.cell) * grid.cell) <= _SLACK
    if across <= grid.cell + _SLACK or spans_cells:
        return None
    return Problem(
        spec.place("size"),
        f"the {tokens.name} tokens are {millimetres(across)} mm across, "
        f"but {board.label}'s {grid.nouns} are only {millimetres(grid.cell)} mm",
        "make the tokens smaller, or the board's cell larger",
    )
