"""A face with all its boxes settled: what never changes, drawn once, and slots for what does."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from pnp.compose.layout.arrange import Arranger, inner
from pnp.compose.layout.charts import bands_of, draw_bands, draw_map
from pnp.compose.layout.frames import Frame, Interview, ground_of
from pnp.compose.layout.lettering import Letterer, TextBox, fits, lettering_of
from pnp.compose.layout.pictures import draw_art, draw_icons, squares
from pnp.compose.layout.shapes import bled, border_of, fill_of, outline_of, ruled_lines, stroke_of
from pnp.compose.layout.sitting import Flaw, Sitting
from pnp.compose.layout.spot import Drawn, Face, Spot
from pnp.draw.drawing import Drawing, Group, Item, Placed, Shape
from pnp.draw.geometry import IDENTITY, Box, Matrix, Path, mapped, then, turned
from pnp.expr import Template
from pnp.model.colour import HAIRLINE, Colour

_STEADY_NAMES = frozenset(("deck", "game", "side", "loop", "values", "version"))
_STEADY_ENDS = frozenset(("label", "abbreviation", "icon"))
_MOST_OPEN_SLOTS = 48
_MAP_STEPS = 5_000
_KEPT = 1_024


class Wrap(Struct, frozen=True):
    """What a turned, clipped or see-through part does to all that is in it."""

    matrix: Matrix
    clip: Path | None
    opacity: float


def wrapped(items: list[Item], wraps: tuple[Wrap, ...]) -> list[Item]:
    for wrap in reversed(wraps):
        items = [Group(tuple(items), wrap.matrix, wrap.clip, wrap.opacity)] if items else []
    return items


class Slot(Struct, eq=False):
    template: Template
    at: int
    draw: Callable[[Sitting, str], Drawn]
    wraps: tuple[Wrap, ...]
    drawn: dict[str, Drawn]

    def filled(self, sitting: Sitting) -> Drawn:
        value = sitting.text(self.template, self.at)
        drawn = self.drawn.get(value)
        if drawn is None:
            drawn = self.draw(sitting, value)
            if self.wraps:
                drawn = wrapped(drawn[0], self.wraps), drawn[1]
            if len(self.drawn) < _KEPT:
                self.drawn[value] = drawn
        return drawn


class Plan(Struct, frozen=True, eq=False):
    layers: tuple[tuple[Placed | None, tuple[Slot, ...]], ...]
    flaws: tuple[Flaw, ...]
    parts: dict[str, Box]
    slots: int


def _is_steady(template: Template) -> bool:
    """Whether most pieces of a set will have the same value. Either answer draws the same; the right one is quicker."""
    return all(
        path[0] in _STEADY_NAMES or (len(path) > 1 and path[0] != "row" and path[-1] in _STEADY_ENDS)
        for path in template.paths
    )


class Planner:
    def __init__(self, interview: Interview, letterer: Letterer, face: Face) -> None:
        self._interview, self._letterer, self._face = interview, letterer, face
        self._arranger = Arranger(interview, letterer)
        self._layers: list[tuple[list[Item], list[Slot]]] = [([], [])]
        self._open: list[Box] = []
        """Where the slots of the last layer are. What overlaps none of them can still be drawn beneath them."""
        self._grounds: list[tuple[Box, Colour | None]] = []
        self._parts: dict[str, Box] = {}

    def plan(self, frames: list[Frame]) -> Plan:
        face = self._face
        for frame in frames:
            self._place(frame, Box(0.0, 0.0, face.width, face.height), (), IDENTITY, True)
        layers = tuple(
            (Placed(Drawing(face.width, face.height, items)) if items else None, tuple(slots))
            for items, slots in self._layers
        )
        return Plan(layers, tuple(self._interview.flaws), self._parts, sum(len(slots) for _, slots in layers))

    def _place(self, frame: Frame, box: Box, wraps: tuple[Wrap, ...], matrix: Matrix, root: bool = False) -> None:
        part, interview, face = frame.part, self._interview, self._face
        turn = IDENTITY
        if degrees := interview.number(part.rotate, frame.at):
            x, y = box.centre
            turn = turned(degrees, x, y)
            matrix = then(turn, matrix)
            if degrees % 180 == 90:
                box = Box(x - box.height / 2, y - box.width / 2, box.height, box.width)
        if degrees or part.opacity < 1:
            wraps = (*wraps, Wrap(turn, None, float(part.opacity)))
        bounds = mapped(box, matrix)
        if part.name:
            self._parts.setdefault(part.name, bounds)
        bleeds = part.bleed or root
        reach = (bled(box, face) if matrix == IDENTITY else box) if bleeds else box
        path = outline_of(frame, reach, face, interview)
        ground = self._ground_at(bounds, frame.beneath)
        if frame.fills:
            if ground is not None or min(fill.alpha for fill in frame.fills) * part.opacity > 0.8:
                ground = ground_of(frame.fills, ground or frame.beneath, part.opacity)
            self._grounds.append((bounds, ground))
            # An arrow or a pip says something, where a panel is only colour.
            mark = frame.kind is None and part.shape in ("triangle", "diamond") and not frame.voice.decoration
            self._add([Shape(path, fill_of(frame, box), meaningful=mark)], bounds, wraps)

        inside = (*wraps, Wrap(IDENTITY, path, 1.0)) if part.clip else wraps
        room = inner(frame, box)
        if frame.children:
            boxes = self._arranger.boxes(frame, room)
            for child, given in zip(frame.children, boxes, strict=True):
                self._place(child, given, inside, matrix)
        elif part.image is not None:
            area = reach if room == box else room
            colour = frame.voice.ink(ground or frame.voice.ground)
            draw = partial(draw_art, frame, room, area, outline_of(frame, area, face, interview), colour)
            self._content(part.image, frame, draw, bounds, inside)
            self._grounds.append((bounds, None))
        elif frame.kind:
            self._leaf(frame, Spot(room, matrix, face, ground, frame.voice.decoration, part.place()), inside)

        pen = interview.colour(part.stroke, frame.at, frame.voice.ground)
        if pen and frame.kind not in ("boxes", "lines"):
            # An outline runs round what the part holds, so only a picture can be in its way.
            border = border_of(frame, reach, path, stroke_of(frame, pen, interview))
            self._add([border], bounds if part.image or part.clip else None, wraps)

    def _leaf(self, frame: Frame, spot: Spot, wraps: tuple[Wrap, ...]) -> None:
        part, at, interview, box = frame.part, frame.at, self._interview, spot.box
        bounds, ground = mapped(box, spot.matrix), spot.ground or frame.voice.ground
        if part.text is not None:
            measured = self._letterer if (frame, round(box.width, 4)) in self._arranger.measured else None
            text, how = part.text, lettering_of(frame, ground)
            if part.otherwise is not None and not interview.about(text, at, partial(fits, text, at, how, box)):
                text = part.otherwise
            self._content(text, frame, TextBox(text, at, how, spot, measured), bounds, wraps)
        elif part.icon is not None:
            pips = squares(frame, box, self._arranger.repeats(frame))
            self._content(
                part.icon, frame, partial(draw_icons, frame, pips, frame.voice.ink(ground), spot), bounds, wraps
            )
        elif part.map is not None:
            interview.step(part, _MAP_STEPS)
            self._content(part.map, frame, partial(draw_map, frame, box), bounds, wraps)
        elif part.bands is not None:
            bands = interview.ask(object(), partial(bands_of, part.bands, at))
            self._add(draw_bands(bands, frame, box, frame.voice.ink(ground), interview.sitting), bounds, wraps)
        elif part.boxes is not None:
            pen = stroke_of(frame, interview.colour(part.stroke, at, ground) or frame.voice.ink(ground), interview)
            ticks = squares(frame, box, self._arranger.repeats(frame))
            self._add(
                [Shape(outline_of(frame, tick, self._face, interview), None, pen) for tick in ticks], bounds, wraps
            )
        elif part.lines is not None:
            count = max(int(box.height / max(interview.length(part.lines, at) or 0.0, 2.0) + 1e-6), 1)
            interview.step(part, count)
            pen = stroke_of(frame, interview.colour(part.stroke, at, ground) or HAIRLINE, interview)
            self._add(ruled_lines(box, count, pen), bounds, wraps)

    def _content(
        self, template: Template, frame: Frame, draw: Callable[[Sitting, str], Drawn], box: Box, wraps: tuple[Wrap, ...]
    ) -> None:
        interview = self._interview
        if _is_steady(template) or template.names <= interview.sitting.settled:
            items, flaws = draw(interview.sitting, interview.text(template, frame.at))
            interview.flaws += flaws
            self._add(items, box, wraps)
        else:
            self._layers[-1][1].append(Slot(template, frame.at, draw, wraps, {}))
            self._open.append(box)

    def _add(self, items: list[Item], box: Box | None, wraps: tuple[Wrap, ...]) -> None:
        if box and (len(self._open) > _MOST_OPEN_SLOTS or any(map(box.grown(-0.01).overlaps, self._open))):
            self._layers.append(([], []))
            self._open = []
        self._layers[-1][0].extend(wrapped(items, wraps))

    def _ground_at(self, box: Box, inherited: Colour) -> Colour | None:
        """The last fill laid under the middle of a box, or None for a picture."""
        x, y = box.centre
        for area, colour in self._grounds[:-_MOST_OPEN_SLOTS:-1]:
            if area.x <= x <= area.right and area.y <= y <= area.bottom:
                return colour
        return inherited
