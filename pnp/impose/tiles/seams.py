"""Where to cut a board so that each part fits a sheet."""

import math
from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from pnp.draw.geometry import Box
from pnp.impose.options import MARGIN
from pnp.impose.sheet import FURNITURE, SLACK
from pnp.model.grid import Grid
from pnp.model.length import MM, Size

LEAD = 3.5 * MM
"""Before a cut edge, for the name of the neighbour there."""
FLAP = 8 * MM
OVERLAP = 6 * MM
LEAST_ROOM = 45 * MM
# So that half of a stroke along the edge is still inside the margin.
_EDGE = MARGIN + 0.25 * MM


class Ruling(Struct, frozen=True):
    """The places along one side of a board where it may be cut: `first`, and each `pitch` from there to `last`."""

    length: float
    first: float
    pitch: float
    last: float


class Tiling(Struct, frozen=True):
    paper: Size
    room: Box
    """The part of the paper that tiles may use."""
    across: tuple[float, ...]
    """The board's two edges and the seams between them."""
    down: tuple[float, ...]
    flaps: bool
    """Whether the tiles are joined by flaps, or overlap."""
    ruled: bool
    """Whether its seams follow the grid."""
    flaw: int
    """Of tilings that are otherwise as good, the one with the least is the best."""

    @property
    def columns(self) -> int:
        return len(self.across) - 1

    @property
    def count(self) -> int:
        return self.columns * (len(self.down) - 1)

    def tile(self, index: int) -> Box:
        """Its own part of the board. Tiles are counted like words on a page."""
        row, column = divmod(index, self.columns)
        (left, right), (top, bottom) = self.across[column : column + 2], self.down[row : row + 2]
        return Box(left, top, right - left, bottom - top)

    def neighbours(self, index: int) -> tuple[int | None, int | None, int | None, int | None]:
        """To the left, above, to the right and below."""
        column, step = index % self.columns, self.columns
        return (
            index - 1 if column else None,
            index - step if index >= step else None,
            index + 1 if column < step - 1 else None,
            index + step if index + step < self.count else None,
        )

    def cuts(self, box: Box) -> bool:
        spans = ((self.across[1:-1], box.x, box.right), (self.down[1:-1], box.y, box.bottom))
        return any(bisect(seams, start) != bisect(seams, end) for seams, start, end in spans)

    def reach(self, index: int) -> Box:
        """All that is printed for a tile, from the tile's top left."""
        tile = self.tile(index)
        left, top, right, bottom = (near is not None for near in self.neighbours(index))
        tail = _tail(self.flaps)
        return Box(
            -LEAD * left, -LEAD * top, tile.width + LEAD * left + tail * right, tile.height + LEAD * top + tail * bottom
        )


def rooms(paper: Size) -> Iterator[tuple[Size, Box]]:
    """Each way up of the paper, with the ruler along the bottom or along the side."""
    for sheet in (paper, paper.turned()):
        width, height = sheet.width - 2 * _EDGE, sheet.height - 2 * _EDGE
        yield sheet, Box(_EDGE, _EDGE, width, height - FURNITURE)
        yield sheet, Box(_EDGE, _EDGE, width - FURNITURE, height)


def tilings(whole: Box, border: float, grid: Grid | None, paper: Size) -> list[Tiling]:
    """The ways to tile a board, the fewest tiles first."""
    anywhere = tuple(Ruling(length, 10 * MM, MM, length - 10 * MM) for length in (whole.width, whole.height))
    ruled = _rulings(whole, border, grid) if grid else anywhere
    square = grid is not None and grid.shape == "square"
    found = list(_tilings(ruled, paper, square, True))
    if grid and not (square and found):
        found += _tilings(anywhere, paper, False, False)
    return sorted(found, key=lambda tiling: (tiling.count, tiling.flaw))


def _rulings(whole: Box, border: float, grid: Grid) -> tuple[Ruling, ...]:
    """Squares are cut on their lines, and hexes where the cut misses their numbers."""
    across, down = grid.step
    starts_and_pitches = {
        "square": ((grid.cell, grid.cell), (grid.cell, grid.cell)),
        "hex-flat": ((3.5 * across, 3 * across), (2 * down, down)),
        "hex-pointy": ((1.5 * across, across), (3.5 * down, 3 * down)),
    }[grid.shape]
    return tuple(
        Ruling(length, border + start, pitch, length - border - grid.cell * 0.75)
        for length, (start, pitch) in zip((whole.width, whole.height), starts_and_pitches, strict=True)
    )


def _tilings(rulings: tuple[Ruling, ...], paper: Size, flaps: bool, ruled: bool) -> Iterator[Tiling]:
    tail = _tail(flaps)
    for sheet, room in rooms(paper):
        if min(room.width, room.height) < LEAST_ROOM:
            continue
        across, down = _seams(rulings[0], room.width, tail), _seams(rulings[1], room.height, tail)
        if across and down:
            even = _evened(rulings[0], room.width, tail, across), _evened(rulings[1], room.height, tail, down)
            turned = sheet.width != paper.width
            yield Tiling(sheet, room, *even, flaps, ruled, int(turned))
            # Full sheets first leave the most room on the last, for the legend.
            yield Tiling(sheet, room, across, down, flaps, ruled, 2 + turned)


def _tail(flaps: bool) -> float:
    return FLAP if flaps else OVERLAP + LEAD


def _seams(ruling: Ruling, room: float, tail: float) -> tuple[float, ...]:
    """Each part as long as can be; none if the ruling is too coarse."""
    seams = [0.0]
    while (limit := seams[-1] + room - (LEAD if len(seams) > 1 else 0)) < ruling.length - SLACK:
        steps = math.floor((min(limit - tail, ruling.last) - ruling.first + SLACK) / ruling.pitch)
        seam = ruling.first + steps * ruling.pitch
        if steps < 0 or seam <= seams[-1] + SLACK:
            return ()
        seams.append(seam)
    return (*seams, ruling.length)


def _evened(ruling: Ruling, room: float, tail: float, seams: tuple[float, ...]) -> tuple[float, ...]:
    """As many parts, as nearly equal as can be."""
    too_little = min(end - start for start, end in pairwise(seams))
    while room - too_little > MM / 2 and len(seams) > 2:
        middle = (room + too_little) / 2
        if len(tighter := _seams(ruling, middle, tail)) == len(seams):
            room, seams = middle, tighter
        else:
            too_little = middle
    return seams
