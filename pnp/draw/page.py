"""A page of a PDF."""

from msgspec import Struct

from pnp.draw.drawing import Drawing
from pnp.draw.geometry import Box


class Bookmark(Struct, frozen=True):
    title: str
    level: int = 0
    y: float = 0.0


class Page(Struct, frozen=True):
    drawing: Drawing
    """As large as the paper."""
    bookmarks: tuple[Bookmark, ...] = ()
    trim: Box | None = None
    bleed: Box | None = None
