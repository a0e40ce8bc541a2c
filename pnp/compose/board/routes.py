"""Roads, rivers and walls, a few cells at a time."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pnp.draw.drawing import Item, Shape, Stroke
from pnp.draw.geometry import Path, Point, joined, polyline
from pnp.model.board import Board, LineKind
from pnp.model.colour import INK, WHITE, Colour
from pnp.model.grid import Cell, Grid

Look = tuple[LineKind, Colour]
_ORDER: tuple[LineKind, ...] = ("river", "wall", "road")


def strokes(kind: LineKind, colour: Colour, cell: float) -> list[Stroke]:
    """Lowest first. The three differ in build as well as colour."""
    layers = {
        "road": [(colour.mix(INK, 0.55), 0.15), (colour, 0.11)],
        "river": [(colour.mix(WHITE, 0.55), 0.15), (colour, 0.085)],
        "wall": [(colour, 0.11)],
    }[kind]
    return [Stroke(ink, cell * width, cap="round", join="round") for ink, width in layers]


class Routes:
    def __init__(self, board: Board, grid: Grid) -> None:
        self._grid = grid
        self._stretches: dict[Cell, list[tuple[Look, Path]]] = {}
        self._looks = sorted(dict.fromkeys((line.kind, line.colour) for line in board.lines), key=_height)
        crossings: dict[Cell, list[Point]] = {}
        gates = {line: list(zip(line.through, _gates(grid, line.through), strict=True)) for line in board.lines}
        # A branch ends on the curve of the road that it meets, which may miss the cell's middle.
        junctions = {
            (line.kind, cell): _apex(start, grid.centre(cell), end)
            for line, passes in gates.items()
            for cell, (start, end) in passes
            if grid.centre(cell) not in (start, end)
        }
        for line in board.lines:
            look = (line.kind, line.colour)
            for edge in line.edges:
                path = polyline([grid.point(end) for end in grid.ends(edge)])
                for cell in edge:
                    self._stretches.setdefault(cell, []).append((look, path))
            for cell, (start, end) in gates[line]:
                middle = grid.centre(cell)
                stop = junctions.get((line.kind, cell), middle)
                points = [stop if point == middle else point for point in (start, middle, end)]
                path = polyline(points) if middle in (start, end) else _bend(start, middle, end)
                self._stretches.setdefault(cell, []).append((look, path))
                crossings.setdefault(cell, []).extend((start, end))
        self.clearings = {cell: _clearing(grid, cell, ends) for cell, ends in crossings.items()}
        """For each cell that is crossed, how far from its middle an icon is out of the way."""

    def items(self, cells: Sequence[Cell]) -> Iterator[Item]:
        paths: dict[Look, dict[Path, None]] = {}
        for cell in cells:
            for look, path in self._stretches.get(cell, ()):
                paths.setdefault(look, {})[path] = None
        for look in self._looks:
            if look in paths:
                path = joined(paths[look])
                yield from (Shape(path, stroke=stroke) for stroke in strokes(*look, self._grid.cell))


def _height(look: Look) -> int:
    return _ORDER.index(look[0])


def _gates(grid: Grid, cells: Sequence[Cell]) -> Iterator[tuple[Point, Point]]:
    """Where a route enters and leaves each of its cells. One that ends at the rim runs off the board."""
    if len(cells) < 2:
        return ((grid.centre(cell), grid.centre(cell)) for cell in cells)
    closed = cells[0] == cells[-1]
    before = cells[-2] if closed else _beyond(grid, cells[1], cells[0])
    after = cells[1] if closed else _beyond(grid, cells[-2], cells[-1])
    centres = map(grid.centre, [before, *cells, after])
    return pairwise((x + (to_x - x) / 2, y + (to_y - y) / 2) for (x, y), (to_x, to_y) in pairwise(centres))


def _beyond(grid: Grid, before: Cell, last: Cell) -> Cell:
    around = grid.around(last)
    ahead = around[(around.index(before) + len(around) // 2) % len(around)]
    return last if ahead in grid else ahead


def _bend(start: Point, middle: Point, end: Point) -> Path:
    handles = (point[axis] + (middle[axis] - point[axis]) * 0.75 for point in (start, end) for axis in (0, 1))
    return Path("MC", (*start, *handles, *end))


def _apex(start: Point, middle: Point, end: Point) -> Point:
    x, y = ((start[axis] + end[axis]) * 7 / 32 + middle[axis] * 9 / 16 for axis in (0, 1))
    return x, y


def _clearing(grid: Grid, cell: Cell, gates: list[Point]) -> Point:
    x, y = grid.centre(cell)
    # The top of a cell is kept for its name.
    spots = [(dx * 0.52, dy * 0.52) for dx, dy in grid.outline if dy >= 0]
    return max(spots, key=lambda spot: round(min(math.dist((x + spot[0], y + spot[1]), gate) for gate in gates), 3))
