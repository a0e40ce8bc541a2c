"""What a designer writes to get a diagram of play."""

from pnp.model.board import BoardSpec, Facing, GridSpec, LabelSpec
from pnp.model.colour import Colour
from pnp.model.span import Span
from pnp.model.spec import Spec


class DiagramPiece(Spec, frozen=True, kw_only=True):
    token: str | None = None
    """One of the game's sets of tokens. Without it or `piece`, a plain disc in the side's colour."""
    piece: str | None = None
    side: str | None = None
    cells: tuple[str, ...] = ()
    edges: tuple[str, ...] = ()
    facing: Facing | None = None
    label: str | None = None
    back: bool = False
    """Face down: its back is shown."""
    faded: bool = False
    """Drawn faintly: where it was, or one that is out of play."""


class Arrow(Spec, frozen=True, kw_only=True):
    """A move."""

    from_: str
    to: str
    through: tuple[str, ...] = ()
    """Cells at which it bends."""
    label: str | None = None
    colour: Colour | None = None
    blocked: bool = False
    """Crossed out."""


class Shade(Spec, frozen=True, kw_only=True):
    cells: tuple[str, ...] = ()
    around: str | None = None
    """The cell that `range` is counted from."""
    range: Span = Span(1, 1)
    """Steps from `around`: `2-4`, or `3` for up to 3."""
    label: str | None = None
    """Its entry in the key under the diagram."""
    text: str | None = None
    """Written in each of its cells."""
    colour: Colour | None = None


class Diagram(Spec, frozen=True, kw_only=True):
    board: BoardSpec | str | None = None
    """One of the game's boards, or a small one written in place."""
    grid: GridSpec | None = None
    """A blank grid, instead of a board."""
    area: str | None = None
    """A span of cells. The default is what is drawn on, with a cell to spare."""
    setup: bool = False
    """Whether the board's own set-up is shown too."""
    pieces: tuple[DiagramPiece, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    fire: tuple[Arrow, ...] = ()
    """Lines of fire."""
    shade: tuple[Shade, ...] = ()
    labels: tuple[LabelSpec, ...] = ()
    caption: str | None = None
