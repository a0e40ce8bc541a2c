"""Gives each frame its box: rows, columns, stacks and grids."""

import math
from collections.abc import Sequence

from pnp.compose.layout.frames import Frame, Interview
from pnp.compose.layout.lettering import SHARES, Letterer, lettering_of
from pnp.draw.geometry import Box

PIP_GAP = 0.18
"""Between pips and between tick boxes, as a share of their size."""


def share_of(alignment: str | None, otherwise: float = 0.0) -> float:
    return SHARES[alignment] if alignment else otherwise


def inner(frame: Frame, box: Box) -> Box:
    top, right, bottom, left = frame.padding
    return Box(box.x + left, box.y + top, max(box.width - left - right, 0.0), max(box.height - top - bottom, 0.0))


class Arranger:
    def __init__(self, interview: Interview, letterer: Letterer) -> None:
        self.interview, self.letterer = interview, letterer
        self.measured: set[tuple[Frame, float]] = set()
        """The texts that were set to learn their height, and at which width."""
        self._sizes: dict[tuple[Frame, float | None], float] = {}

    def boxes(self, frame: Frame, box: Box) -> list[Box]:
        """Where its children go, in the box inside its padding. Those that get less than they need are dropped."""
        if not frame.children:
            return []
        if frame.kind == "stack":
            return [self._stacked(child, frame, box) for child in frame.children]
        if frame.kind == "grid":
            return self._grid(frame, box)
        across = frame.kind == "row"
        line_up, room = (self._row, box.width) if across else (self._column, box.height)
        boxes = line_up(frame, box)
        kept = [
            child
            for child, given in zip(frame.children, boxes, strict=True)
            if (given.width if across else given.height) >= (self._given(child, "needs", room) or 0)
        ]
        if len(kept) == len(boxes):
            return boxes
        frame.children = kept
        return line_up(frame, box)

    def repeats(self, frame: Frame) -> int:
        """How many pips or tick boxes."""
        template = frame.part.boxes or frame.part.count
        count = max(int(self.interview.number(template, frame.at)), 0) if template else 1
        self.interview.step(frame.part, count)
        return count

    def _given(self, frame: Frame, key: str, whole: float) -> float | None:
        if (template := getattr(frame.part, key)) is None:
            return None
        length = self.interview.length(template, frame.at, whole)
        return length if length is None or key in ("x", "y", "right", "bottom") else max(length, 0.0)

    def _width(self, frame: Frame, room: float, height: float | None = None) -> float | None:
        """Its width, if that does not depend on what it holds."""
        width = self._given(frame, "width", room)
        if width is None and frame.part.ratio:
            tall = self._given(frame, "height", height or 0.0) or height
            return tall * frame.part.ratio if tall else None
        return width

    def _height(self, frame: Frame, width: float, room: float) -> float:
        height = self._given(frame, "height", room)
        if height is None:
            height = width / frame.part.ratio if frame.part.ratio else self._content(frame, width)
        return self._bounded(frame, height, room)

    def _bounded(self, frame: Frame, height: float, room: float) -> float:
        return min(max(height, self._given(frame, "min_height", room) or 0), self._most(frame, room))

    def _most(self, frame: Frame, room: float) -> float:
        return self._given(frame, "max_height", room) or math.inf

    def _wanted(self, frame: Frame, room: float = 0.0, height: float | None = None) -> float:
        width = self._width(frame, room, height)
        return max(self._content(frame, None) if width is None else width, self._given(frame, "min_width", room) or 0)

    def _content(self, frame: Frame, width: float | None) -> float:
        """The height that its content needs at a width; with no width, the width that it needs."""
        if (frame, width) not in self._sizes:
            self.interview.step(frame.part)
            top, right, bottom, left = frame.padding
            if width is None:
                size = self._content_width(frame) + left + right
            else:
                size = self._content_height(frame, max(width - left - right, 0.0)) + top + bottom
            self._sizes[frame, width] = size
        return self._sizes[frame, width]

    def _content_width(self, frame: Frame) -> float:
        if frame.kind == "text":
            return self._text(frame, None)
        if frame.kind in ("icon", "boxes"):
            return max(self.repeats(frame) * (1 + PIP_GAP) - PIP_GAP, 0) * frame.voice.size
        widths = [self._wanted(child) for child in frame.children]
        if frame.kind in ("row", "grid"):
            return sum(widths) + frame.gap * max(len(widths) - 1, 0)
        return max(widths, default=0.0)

    def _content_height(self, frame: Frame, width: float) -> float:
        size, children = frame.voice.size, frame.children
        if frame.kind == "text":
            return self._text(frame, width)
        if frame.kind in ("icon", "boxes"):
            across = max(int((width / size + PIP_GAP + 1e-6) / (1 + PIP_GAP)), 1)
            return max(math.ceil(self.repeats(frame) / across) * (1 + PIP_GAP) - PIP_GAP, 0) * size
        if not children:
            return {"bands": 3.1 * size, "lines": 2 * size, "map": width * 0.75}.get(frame.kind or "", 0.0)
        if frame.kind == "row":
            widths = self._row_widths(frame, width, None)
            return max(self._height(child, wide, 0.0) for child, wide in zip(children, widths, strict=True))
        if frame.kind == "grid":
            heights = [self._line_height(line, wide) for line, wide in self._grid_lines(frame, width)]
        else:
            heights = [self._height(child, self._across(child, frame, width), 0.0) for child in children]
        return max(heights) if frame.kind == "stack" else sum(heights) + frame.gap * (len(heights) - 1)

    def _text(self, frame: Frame, width: float | None) -> float:
        template, at, letterer = frame.part.text, frame.at, self.letterer
        assert template is not None
        lettering = lettering_of(frame, frame.voice.ground)
        if width is not None and not frame.part.wrap:
            return frame.voice.size * frame.voice.leading + 0.01
        if width is None:
            return self.interview.about(template, at, lambda sitting: letterer.width(sitting, template, at, lettering))
        wide = round(width, 4)
        self.measured.add((frame, wide))
        return self.interview.about(
            template, at, lambda sitting: letterer.height(sitting, template, at, lettering, wide)
        )

    def _across(self, child: Frame, frame: Frame, room: float) -> float:
        """A child's width in a column."""
        width = self._given(child, "width", room)
        if width is None and child.part.height:
            width = self._width(child, room)
        if width is None:
            return min(self._wanted(child, room), room) if frame.part.align and frame.kind == "column" else room
        return width

    def _row_widths(self, frame: Frame, room: float, height: float | None) -> list[float]:
        least = [self._given(child, "min_width", room) or 0.0 for child in frame.children]
        sizes = [
            low if child.grow and not child.part.width else self._wanted(child, room, height)
            for child, low in zip(frame.children, least, strict=True)
        ]
        fixed = [bool(child.part.width or child.part.ratio) for child in frame.children]
        return _flexed(frame, sizes, least, [math.inf] * len(sizes), fixed, room)

    def _row(self, frame: Frame, box: Box) -> list[Box]:
        widths = self._row_widths(frame, box.width, box.height)
        boxes = []
        starts = _starts(widths, frame.gap, box.x, box.width, frame.part.align)
        for child, x, width in zip(frame.children, starts, widths, strict=True):
            height = box.height
            if child.part.height or child.part.ratio:
                height = self._height(child, width, box.height)
            elif frame.part.valign:
                height = min(self._height(child, width, box.height) or height, height)
            boxes.append(Box(x, box.y + (box.height - height) * share_of(frame.part.valign), width, height))
        return boxes

    def _column(self, frame: Frame, box: Box) -> list[Box]:
        children, room = frame.children, box.height
        widths = [self._across(child, frame, box.width) for child in children]
        least = [self._given(child, "min_height", room) or 0.0 for child in children]
        sizes = [
            low if _starts_empty(child) else self._height(child, width, room)
            for child, width, low in zip(children, widths, least, strict=True)
        ]
        fixed = [bool(child.part.height or child.part.ratio) for child in children]
        heights = _flexed(frame, sizes, least, [self._most(child, room) for child in children], fixed, room)
        starts = _starts(heights, frame.gap, box.y, room, frame.part.valign)
        return [
            Box(box.x + (box.width - width) * share_of(frame.part.align), y, width, height)
            for y, width, height in zip(starts, widths, heights, strict=True)
        ]

    def _stacked(self, child: Frame, frame: Frame, box: Box) -> Box:
        left, right = self._given(child, "x", box.width), self._given(child, "right", box.width)
        top, bottom = self._given(child, "y", box.height), self._given(child, "bottom", box.height)
        across = max(box.width - (left or 0) - (right or 0), 0.0)
        down = max(box.height - (top or 0) - (bottom or 0), 0.0)
        width, height = self._given(child, "width", box.width), self._given(child, "height", box.height)
        if ratio := child.part.ratio:
            if width is None:
                width = (
                    min(across, self._bounded(child, down, box.height) * ratio) if height is None else height * ratio
                )
            height = width / ratio if height is None else height
        # A part that is pinned to one edge is as large as its content; one with no content fills the room.
        if width is None:
            width = (
                min(self._wanted(child, box.width) or across, across) if (left is None) != (right is None) else across
            )
        if height is None:
            height = (
                min(self._height(child, width, box.height) or down, down) if (top is None) != (bottom is None) else down
            )
        x = _pinned(left, right, box.width - width, share_of(frame.part.align, 0.5))
        y = _pinned(top, bottom, box.height - height, share_of(frame.part.valign, 0.5))
        return Box(box.x + x, box.y + y, width, height)

    def _grid_lines(self, frame: Frame, room: float) -> list[tuple[list[Frame], float]]:
        """Each row's frames, and the width of its cells."""
        children, gap = frame.children, frame.gap
        if (across := int(self.interview.number(frame.part.columns, frame.at))) > 0:
            width = max((room - gap * (across - 1)) / across, 0.0)
            return [(children[start : start + across], width) for start in range(0, len(children), across)]
        cell = self._given(frame, "cell", room) or 4 * self.interview.em
        count = math.ceil(len(children) / max(int((room + gap + 1e-6) / max(cell + gap, 1.0)), 1))
        cuts = [math.ceil(len(children) * line / count) for line in range(count + 1)]
        lines = [children[cuts[line] : cuts[line + 1]] for line in range(count)]
        return [(line, max((room - gap * (len(line) - 1)) / len(line), 0.0)) for line in lines]

    def _line_height(self, line: Sequence[Frame], width: float) -> float:
        return max(self._height(child, width, 0.0) for child in line)

    def _grid(self, frame: Frame, box: Box) -> list[Box]:
        lines = self._grid_lines(frame, box.width)
        heights = [self._line_height(line, width) for line, width in lines]
        room = max(box.height - frame.gap * (len(lines) - 1), 0.0)
        if sum(heights) > room:
            heights = [height * room / sum(heights) for height in heights]
        elif not frame.part.valign:
            spare = (room - sum(heights)) / len(lines)
            heights = [height + spare for height in heights]
        boxes = []
        tops = _starts(heights, frame.gap, box.y, box.height, frame.part.valign)
        for (line, width), y, height in zip(lines, tops, heights, strict=True):
            lefts = _starts([width] * len(line), frame.gap, box.x, box.width, frame.part.align)
            boxes += [Box(x, y, width, height) for x in lefts]
        return boxes


def _starts_empty(frame: Frame) -> bool:
    """Whether it is only as tall as its share. A grid, and a part that may shrink, start from what they hold."""
    return bool(frame.grow) and not (frame.part.height or frame.part.shrink or frame.kind == "grid")


def _pinned(before: float | None, after: float | None, spare: float, share: float) -> float:
    if before is not None and after is not None:
        return before + (spare - before - after) * share
    if before is not None:
        return before
    return spare * share if after is None else spare - after


def _starts(sizes: Sequence[float], gap: float, start: float, room: float, alignment: str | None) -> list[float]:
    spare = room - sum(sizes) - gap * (len(sizes) - 1)
    if alignment == "justify" and len(sizes) > 1:
        gap += max(spare, 0.0) / (len(sizes) - 1)
    start += spare * share_of(alignment)
    starts = []
    for size in sizes:
        starts.append(start)
        start += size + gap
    return starts


def _flexed(
    frame: Frame, sizes: list[float], least: list[float], most: list[float], fixed: list[bool], room: float
) -> list[float]:
    """Sizes along a row or column, grown into the room that is left or shrunk until they fit."""
    children = frame.children
    room -= frame.gap * (len(sizes) - 1)
    # A few rounds pass on what a part at its `max_height` cannot take.
    for _ in range(4):
        shares = [child.grow * (size < top) for child, size, top in zip(children, sizes, most, strict=True)]
        spare, total = room - sum(sizes), sum(shares)
        if spare < 1e-6 or not total:
            break
        sizes = [min(size + spare * share / total, top) for size, share, top in zip(sizes, shares, most, strict=True)]
    for giving in ([child.part.shrink for child in children], [not rigid for rigid in fixed]):
        slack = [max(size - low, 0.0) * gives for size, low, gives in zip(sizes, least, giving, strict=True)]
        over, total = sum(sizes) - room, sum(slack)
        if over > 1e-6 and total:
            sizes = [size - some * min(over / total, 1.0) for size, some in zip(sizes, slack, strict=True)]
    return sizes
