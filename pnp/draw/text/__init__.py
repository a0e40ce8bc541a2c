"""The one text engine: markup, shaping, line breaking and shrinking to fit."""

from pnp.draw.text.line import Block, Line
from pnp.draw.text.style import Align, Icons, Inline, InlineIcon, Run, Style, VerticalAlign
from pnp.draw.text.typesetter import Typesetter

__all__ = ["Align", "Block", "Icons", "Inline", "InlineIcon", "Line", "Run", "Style", "Typesetter", "VerticalAlign"]
