"""The marks that show where to cut and fold a block of pieces."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from pnp.draw.drawing import Shape, Stroke
from pnp.draw.geometry import Box, Point, joined, polyline
from pnp.impose.options import Guides
from pnp.impose.packing import GUTTER
from pnp.impose.sheet import SLACK
from pnp.model.colour import INK, Colour
from pnp.model.length import MM

# A middle grey shows on a white piece and on a black one.
_GREY = Colour(135, 135, 135)
CUT_LINE = Stroke(_GREY, 0.3)
FOLD_LINE = Stroke(_GREY, 0.5, dash=(3.0, 2.0))
_MARK = Stroke(INK, 0.35)
_TICK = Stroke(_GREY, 0.55)
_CLEAR = 0.5 * MM
_LONGEST = 4 * MM
_SHORTEST = 1 * MM
_ARM = 1.2 * MM

Line = tuple[Point, Point]


class Patch(Struct, frozen=True):
    """A block where it lies on the page."""

    trims: tuple[Box, ...]
    columns: int
    bleed: float
    """How far ink reaches past the outer trims."""
    round: bool
    ruled: bool
    """Small pieces that touch are cut with scissors, which need a line to follow."""

    @property
    def box(self) -> Box:
        first, last = self.trims[0], self.trims[-1]
        right = self.trims[self.columns - 1].right
        return Box(first.x, first.y, right - first.x, last.bottom - first.y).grown(self.bleed)


def guides_of(patches: Sequence[Patch], area: Box, guides: Guides, *, back: bool) -> list[Shape]:
    """Marks inside `area`. A back gets only those outside its pieces, where drift cannot bring them onto one."""
    if guides == "none":
        return []
    marks: list[Line] = []
    ticks: list[Line] = []
    lines: list[Line] = []
    for patch in patches:
        if patch.round:
            continue
        others = [other.box for other in patches if other is not patch]
        upright, level = (_crop_marks(patch, others, area, upright=way) for way in (True, False))
        marks += upright[0] + level[0]
        if back:
            continue
        if guides == "lines" or (guides == "marks" and patch.ruled):
            lines += _edges(patch.trims)
        elif guides == "crosses":
            ticks += _ticks(patch, area, upright=True, inside=True) + _ticks(patch, area, upright=False, inside=True)
        else:
            for way, (_, complete) in ((True, upright), (False, level)):
                if not complete:
                    ticks += _ticks(patch, area, upright=way, inside=patch.bleed < _SHORTEST)
    strokes = ((marks, _MARK), (ticks, _TICK), (lines, CUT_LINE))
    return [Shape(joined(map(polyline, some)), stroke=stroke) for some, stroke in strokes if some]


def _crop_marks(patch: Patch, others: Sequence[Box], area: Box, *, upright: bool) -> tuple[list[Line], bool]:
    """The marks at both ends of each cut that runs one way, and whether there was room for them all."""
    trims, boxes = list(patch.trims), [area, *others]
    if not upright:
        trims, boxes = [_swapped(box) for box in trims], [_swapped(box) for box in boxes]
    area, *near = boxes
    spans: dict[float, tuple[float, float]] = {}
    for trim in trims:
        for x in (round(trim.x, 3), round(trim.right, 3)):
            top, bottom = spans.get(x, (trim.y, trim.bottom))
            spans[x] = min(top, trim.y), max(bottom, trim.bottom)
    marks, complete = [], True
    for x, (top, bottom) in spans.items():
        top, bottom = top - patch.bleed, bottom + patch.bleed
        across = [box for box in near if box.x - _CLEAR < x < box.right + _CLEAR]
        above = [max(top - box.bottom - GUTTER / 2, 0) for box in across if box.y < top]
        below = [max(box.y - bottom - GUTTER / 2, 0) for box in across if box.bottom > bottom]
        for start, sign, room in (
            (top, -1, min([top - area.y, *above])),
            (bottom, 1, min([area.bottom - bottom, *below])),
        ):
            if room >= _CLEAR + _SHORTEST - SLACK:
                marks.append(((x, start + sign * _CLEAR), (x, start + sign * min(room - 0.3, _CLEAR + _LONGEST))))
            else:
                complete = False
    return (marks if upright else _swapped_lines(marks)), complete


def _ticks(patch: Patch, area: Box, *, upright: bool, inside: bool) -> list[Line]:
    """A short stroke along the cut at every corner: across the corner if `inside`, else only in the bleed."""
    trims = patch.trims if upright else [_swapped(box) for box in patch.trims]
    area = area if upright else _swapped(area)
    ticks: dict[Line, None] = {}
    for trim in trims:
        for x in (round(trim.x, 3), round(trim.right, 3)):
            for y, out in ((round(trim.y, 3), -1), (round(trim.bottom, 3), 1)):
                ends = (y - _ARM, y + _ARM) if inside else sorted((y + out * _CLEAR, y + out * patch.bleed))
                ticks[(x, max(ends[0], area.y + 0.3)), (x, min(ends[1], area.bottom - 0.3))] = None
    return list(ticks) if upright else _swapped_lines(ticks)


def _edges(trims: Iterable[Box]) -> list[Line]:
    edges: dict[Line, None] = {}
    for trim in trims:
        left, top, right, bottom = (round(value, 3) for value in (trim.x, trim.y, trim.right, trim.bottom))
        edges[(left, top), (right, top)] = edges[(left, bottom), (right, bottom)] = None
        edges[(left, top), (left, bottom)] = edges[(right, top), (right, bottom)] = None
    return list(edges)


def _swapped(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _swapped_lines(lines: Iterable[Line]) -> list[Line]:
    return [((y1, x1), (y2, x2)) for (x1, y1), (x2, y2) in lines]
