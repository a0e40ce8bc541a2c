"""Rectangles onto sheets, in blocks of rows that a straight blade can cut apart."""

from collections.abc import Sequence

from msgspec import Struct

from pnp.draw.geometry import Box
from pnp.impose.sheet import SLACK
from pnp.model.length import MM

GUTTER = 4 * MM
"""Between two blocks, for the marks of both."""


class Lot(Struct, frozen=True):
    """So many cells of one size. A cell is a piece with its bleed."""

    width: float
    height: float
    gap: float
    count: int


class Block(Struct, frozen=True):
    """Cells of one lot in a grid, filled row by row."""

    lot: int
    first: int
    count: int
    columns: int
    turned: bool
    box: Box


def capacity(lot: Lot, width: float, height: float) -> int:
    """The most cells that one area holds, upright or turned."""
    return max(columns * rows for columns, rows in (_grid(lot, width, height, turned) for turned in (False, True)))


def pack(lots: Sequence[Lot], width: float, height: float, *, tight: bool) -> list[list[Block]]:
    """The blocks of each sheet. Every lot must fit the area.

    A lot starts in an earlier sheet's spare room only if all of it fits there, unless `tight`.
    """
    sheets: list[list[Block]] = []
    spare: list[tuple[int, Box]] = []
    whole = Box(0.0, 0.0, width, height)
    least = min(min(lot.width, lot.height) for lot in lots) - SLACK
    for index in sorted(range(len(lots)), key=lambda n: -lots[n].width * lots[n].height):
        lot, done = lots[index], 0
        still: list[tuple[int, Box]] = []
        for sheet, room in spare:
            left = lot.count - done
            holds = capacity(lot, room.width, room.height) if left else 0
            if holds and (tight or holds >= left):
                block, rest = _fill(lot, index, done, room, _turns(lot, room, min(left, holds)))
                sheets[sheet].append(block)
                done += block.count
                still += [(sheet, box) for box in rest if min(box.width, box.height) >= least]
            else:
                still.append((sheet, room))
        spare = still
        turned = done < lot.count and _turns(lot, whole, lot.count - done)
        while done < lot.count:
            block, rest = _fill(lot, index, done, whole, turned)
            done += block.count
            spare += [(len(sheets), box) for box in rest if min(box.width, box.height) >= least]
            sheets.append([block])
    return sheets


def _grid(lot: Lot, width: float, height: float, turned: bool) -> tuple[int, int]:
    across, down = (lot.height, lot.width) if turned else (lot.width, lot.height)
    reach = lot.gap + SLACK
    return max(int((width + reach) / (across + lot.gap)), 0), max(int((height + reach) / (down + lot.gap)), 0)


def _turns(lot: Lot, room: Box, count: int) -> bool:
    """Whether turning the cells gets more of them in."""
    upright, turned = (a * b for a, b in (_grid(lot, room.width, room.height, turn) for turn in (False, True)))
    return min(turned, count) > upright


def _fill(lot: Lot, index: int, done: int, room: Box, turned: bool) -> tuple[Block, list[Box]]:
    """A block in the room's top left corner, and the rooms that straight cuts leave beside and below it."""
    columns, rows = _grid(lot, room.width, room.height, turned)
    count = min(columns * rows, lot.count - done)
    columns = min(columns, count)
    rows = -(-count // columns)
    across, down = (lot.height, lot.width) if turned else (lot.width, lot.height)
    box = Box(room.x, room.y, columns * (across + lot.gap) - lot.gap, rows * (down + lot.gap) - lot.gap)
    rest = [
        Box(box.right + GUTTER, box.y, room.width - box.width - GUTTER, box.height),
        Box(room.x, box.bottom + GUTTER, room.width, room.height - box.height - GUTTER),
    ]
    if last := count % columns:
        x, y = box.x + last * (across + lot.gap) - lot.gap + GUTTER, box.bottom - down - lot.gap + GUTTER
        rest.append(Box(x, y, box.right - x, box.bottom - y))
    return Block(index, done, count, columns, turned, box), rest
