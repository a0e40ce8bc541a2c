"""The layout language: what a look's file may say."""

import re
from functools import lru_cache
from typing import Literal, Self

from msgspec import Struct

from pnp.expr import Condition, Template
from pnp.findings import BadValue
from pnp.model.colour import BLACK, WHITE, Colour
from pnp.model.length import Length, Size
from pnp.model.spec import Node, Spec

_TERM = re.compile(r"\s*([-+]?)\s*([^-+]+)")
_RELATIVE = re.compile(r"(\d{1,5}(?:\.\d{1,20})?|\.\d{1,20})\s*(em|%)")
_PAINT = re.compile(r"([^+]+?)(?: \+ (\S+))?(?: (\d{1,3})%)?( readable)?")
READABLE = 4.5


class Measure(Struct, frozen=True):
    """A length that may depend on the piece: `3mm`, `1.5em`, `40%`, or a sum such as `100% - 2em`."""

    points: float = 0.0
    ems: float = 0.0
    share: float = 0.0

    @classmethod
    def parse(cls, text: str) -> Self:
        points = ems = share = 0.0
        hint = "write a number and a unit, as in 3mm, 1.5em, 40% or 100% - 2em"
        terms = _TERM.findall(text.lower()) if len(text) < 100 else []
        if not terms or text.rstrip().endswith(("+", "-")):
            raise BadValue("is not a length", hint)
        for sign, term in terms:
            way = -1 if sign == "-" else 1
            if not (relative := _RELATIVE.fullmatch(term.strip())):
                try:
                    points += way * Length.parse(term)
                except BadValue as bad:
                    raise BadValue(bad.message, hint, bad.code) from None
            elif relative[2] == "em":
                ems += way * float(relative[1])
            else:
                share += way * float(relative[1]) / 100
        return cls(points, ems, share)

    def of(self, whole: float, em: float) -> float:
        return self.points + self.ems * em + self.share * whole


class Paint(Struct, frozen=True):
    """`teal`; a tint, `teal 20%`; a mix, `teal + black 30%`; any of them followed by `readable`; `auto`; `none`."""

    colour: Colour | None
    readable: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        words = " ".join(text.lower().split())
        if words in ("", "none", "auto"):
            return cls(None, words == "auto")
        match = _PAINT.fullmatch(words) if len(words) < 100 else None
        if not match or int(match[3] or 0) > 100:
            raise BadValue("is not a colour", 'write it as teal, "#1f6f8b", teal 20% or teal + black 30%')
        colour, share = Colour.parse(match[1]), int(match[3] or 50) / 100
        if match[2]:
            colour = colour.mix(Colour.parse(match[2]), share)
        elif match[3]:
            colour = colour.mix(WHITE, 1 - share)
        return cls(colour, bool(match[4]))

    def on(self, ground: Colour) -> Colour | None:
        if self.colour is None:
            return ground.ink if self.readable else None
        return _readable(self.colour, ground) if self.readable else self.colour


@lru_cache(maxsize=1024)
def _readable(colour: Colour, ground: Colour) -> Colour:
    towards = WHITE if ground.ink == WHITE else BLACK
    steps = (colour.mix(towards, step / 20) for step in range(21))
    return next((step for step in steps if step.contrast(ground) >= READABLE), towards)


def number_of(text: str) -> float:
    """A count or an angle. Nothing is 0."""
    if not re.fullmatch(r"(?:[-+]?\d{1,9}(?:\.\d{1,20})?)?", plain := text.strip().replace("−", "-")):
        raise BadValue("is not a number", "write it in digits, as in 3")
    return float(plain or 0)


Figure = Literal["rectangle", "circle", "hex", "diamond", "triangle", "shield", "banner", "piece"]
Edge = Literal["top", "right", "bottom", "left"]


class Part(Spec, frozen=True, kw_only=True):
    """A box. It holds one kind of content, or none, and may be filled and outlined."""

    name: str | None = None
    """Lets a layout that extends this one change the part."""
    if_: tuple[Condition, ...] = ()
    """The part is left out unless this holds, or all of these."""
    each: Template | None = None
    """Repeats the part for each item of a list, row of a table, cell of a row or number of a range."""
    as_: str = "item"
    """The name of the item in a repeated part."""
    keys: dict[str, Node] | None = None
    """The keys that each item may have, with their defaults. An item that is a plain value fills the first."""
    pick: Template | None = None
    """The columns to take, when `each` is a row."""

    row: "tuple[Part, ...] | None" = None
    """Parts from left to right."""
    column: "tuple[Part, ...] | None" = None
    """Parts from top to bottom."""
    stack: "tuple[Part, ...] | None" = None
    """Parts on top of each other, each placed by its own `x`, `y`, `right` and `bottom`."""
    grid: "tuple[Part, ...] | None" = None
    """Parts in equal cells, row by row."""
    text: Template | None = None
    icon: Template | None = None
    image: Template | None = None
    """A picture's file."""
    boxes: Template | None = None
    """That many tick boxes."""
    lines: Template | None = None
    """Ruled lines, this far apart."""
    bands: Template | None = None
    """Stats that are ranges, drawn as one bar."""
    map: Template | None = None
    """The name of a board, drawn small."""
    add: "tuple[Part, ...]" = ()
    """Under `parts`: more parts, after those that the named part holds."""

    width: Template | None = None
    height: Template | None = None
    min_width: Template | None = None
    min_height: Template | None = None
    max_height: Template | None = None
    ratio: float | None = None
    """Its width divided by its height."""
    grow: Template | None = None
    """Its share of the room that is left in a row or column."""
    shrink: bool = False
    """Gives way first when its row or column is too full."""
    needs: Template | None = None
    """It is left out if its column would give it less height than this, or its row less width."""
    x: Template | None = None
    y: Template | None = None
    right: Template | None = None
    bottom: Template | None = None
    padding: tuple[Template, ...] = ()
    """One length; or upright and sideways; or top, sideways and bottom; or top, right, bottom and left."""
    gap: Template | None = None
    align: Literal["left", "centre", "right", "justify"] | None = None
    valign: Literal["top", "middle", "bottom"] | None = None
    columns: Template | None = None
    """How many cells a grid has across."""
    cell: Template | None = None
    """The least width of a grid's cells, which are then spread evenly over as few rows as will do."""

    shape: Figure = "rectangle"
    fill: tuple[Template, ...] = ()
    """A colour, or several for a gradient."""
    gradient: Literal["down", "across", "diagonal", "radial"] = "down"
    stroke: Template | None = None
    """The colour of the outline."""
    thickness: Template | None = None
    """Of the outline."""
    edges: tuple[Edge, ...] = ()
    """Outlines only these edges. `bottom` makes a blank to write on."""
    dashed: bool = False
    radius: Template | None = None
    bleed: bool = False
    """Its fill or image runs past those edges of the piece that it touches."""
    clip: bool = False
    """Cuts what it holds to its shape."""
    rotate: Template | None = None
    """Degrees clockwise. With a quarter turn, what it holds is laid out along the turned box."""
    opacity: float = 1.0
    decoration: bool = False
    """Nobody needs to read it, so it may be faint or near the edge."""

    font: Template | None = None
    size: Template | None = None
    """Of text, and of icons and tick boxes that nothing else gives a size."""
    least: Template | None = None
    """The size down to which text may shrink."""
    colour: Template | None = None
    """Of text and icons. The default is white or near-black, whichever reads on what is behind."""
    bold: bool | None = None
    italic: bool | None = None
    caps: bool | None = None
    tracking: float | None = None
    """Room added between letters, in ems of the text."""
    leading: float | None = None
    """From line to line, in ems of the text."""
    wrap: bool = True
    otherwise: Template | None = None
    """What is printed in place of text that does not fit."""
    count: Template | None = None
    """Repeats an icon, as pips."""
    fit: Literal["cover", "contain"] = "cover"
    """Whether an image fills its box and is cropped, or shows whole."""

    @property
    def kind(self) -> str | None:
        return next((key for key in CONTENTS if getattr(self, key) is not None), None)

    @property
    def children(self) -> "tuple[Part, ...]":
        return self.row or self.column or self.stack or self.grid or ()


HOLDERS = ("row", "column", "stack", "grid")
CONTENTS = (*HOLDERS, "text", "icon", "image", "boxes", "lines", "bands", "map")
MEASURES = (
    *("width", "height", "min_width", "min_height", "max_height", "needs", "x", "y", "right", "bottom"),
    *("padding", "gap", "cell", "thickness", "radius", "size", "least", "lines"),
)
PAINTS = ("fill", "stroke", "colour")
NUMBERS = ("grow", "columns", "rotate", "count", "boxes")


class Layout(Spec, frozen=True, kw_only=True):
    """A look's file."""

    extends: str | None = None
    """A built-in look or another layout file, whose keys hold unless this one has them too."""
    size: Size | None = None
    """For sets that give none."""
    em: Measure | None = None
    """What `1em` is. A percentage is of the piece's shorter side."""
    safe: Measure | None = None
    """How far inside the cut text and icons should stay."""
    fields: dict[str, Node] = {}
    """What a set may give under `fields`, with defaults."""
    face: Part | None = None
    back: Part | None = None
    """For sets that name no `back`."""
    foot: Part | None = None
    """Makes the piece a standee: the face twice, head to head, with this at each end."""
    parts: dict[str, Part] = {}
    """Changes to the named parts of the layout that this one extends."""
