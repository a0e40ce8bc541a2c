"""A card, token or form, drawn."""

from collections.abc import Mapping

from msgspec import Struct

from pnp.draw.drawing import Drawing
from pnp.draw.geometry import Box, Path, ellipse, hexagon, rectangle
from pnp.model.length import MM
from pnp.model.pieces import Entry, Outline, PieceSet

OVERHANG = 5 * MM
"""How far a face's background reaches past its trim, and so the most bleed that can be asked for."""


class Piece(Struct, frozen=True, eq=False):
    set: PieceSet
    entry: Entry
    front: Drawing
    """As large as the trim, and not clipped to it."""
    back: Drawing | None = None
    """Upright as one looks at it, the piece having been turned over like a page of a book."""
    shape: Outline = "rectangle"
    folds: tuple[float, ...] = ()
    """How far down a standee is folded."""
    figure: Drawing | None = None
    """What stands for it in a diagram or on a virtual table, where that is not its front: a standee's one panel."""
    parts: Mapping[str, Box] = {}
    """Where the named parts of its front are, for a figure that calls them out."""
    safe: float = 0.0
    """How far inside the cut its look keeps text and icons."""

    def outline(self, bleed: float = 0.0) -> Path:
        """The line that it is cut along, or that line moved outwards."""
        box = self.front.box
        if self.shape == "hex":
            across = min(box.width, box.height)
            dx, dy = bleed * box.width / across, bleed * box.height / across
            return hexagon(Box(-dx, -dy, box.width + 2 * dx, box.height + 2 * dy))
        return ellipse(box.grown(bleed)) if self.shape == "circle" else rectangle(box.grown(bleed))
