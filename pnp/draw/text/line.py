"""Rows made into the items of a Drawing."""

from itertools import groupby
from math import inf
from operator import attrgetter

from msgspec import Struct

from pnp.draw.drawing import Glyphs, Item, Link, Shape, Word
from pnp.draw.geometry import Box, rectangle
from pnp.draw.text.direction import visual_order
from pnp.draw.text.paragraph import Voice
from pnp.draw.text.shaping import ICON_WIDTH
from pnp.draw.text.style import Align
from pnp.draw.text.wrap import Row

_ICON_SIZE = 1.06
"""In ems, as is the next."""
_MOST_STRETCH = 1.0


class Line(Struct, frozen=True):
    width: float
    """Of its text, without the room that aligning it leaves."""
    height: float
    baseline: float
    """From its top."""
    indent: float
    """From the left of its column to its text."""
    row: Row
    stretch: float

    @property
    def text(self) -> str:
        return "".join(self.row.tokens)

    def items(self, x: float, top: float) -> list[Item]:
        """With the top left of its column at that point."""
        items: list[Item] = []
        add_row(items, self.row, x + self.indent, top + self.baseline, stretch=self.stretch)
        return items


class Block(Struct, frozen=True):
    items: list[Item]
    width: float
    height: float
    size: float
    """The size that the text was set at."""
    fits: bool


def line_of(row: Row, room: float, align: Align, leading: float) -> Line:
    tallest = max(row.voices, key=attrgetter("em"))
    indent, stretch, width = aligned(row, room, align)
    return Line(width, tallest.style.size * leading, baseline_of(tallest, leading), indent, row, stretch)


def baseline_of(voice: Voice, leading: float) -> float:
    """From the top of a line, such that capitals are centred in it."""
    return voice.style.size * (leading + voice.cap_height) / 2


def aligned(row: Row, room: float, align: Align, scale: float = 1.0) -> tuple[float, float, float]:
    """Its indent, what is added to each space, and its width then. Right-to-left text starts on the right."""
    width = row.width * scale
    if (align == "left" and not row.backwards) or not width < room < inf:
        return 0.0, 0.0, width
    if align == "centre":
        return (room - width) / 2, 0.0, width
    stretch = 0.0
    if align == "justify" and not row.last and (gaps := sum(token.endswith(" ") for token in row.tokens)):
        stretch = min((room - width) / gaps, _MOST_STRETCH * row.voices[0].style.size * scale)
        width += stretch * gaps
    return room - width if align == "right" or row.backwards else 0.0, stretch, width


def add_row(items: list[Item], row: Row, x: float, baseline: float, scale: float = 1.0, stretch: float = 0.0) -> None:
    tokens, voices = row.tokens, row.voices
    if voices.count(voices[0]) == len(voices):
        _add(items, tokens, voices[0], x, baseline, scale, stretch)
        return
    parts: list[tuple[list[str], Voice]] = []
    start = 0
    for voice, same in groupby(voices):
        end = start + len(list(same))
        parts.append((tokens[start:end], voice))
        start = end
    if any(levels := [voice.level for _, voice in parts]):
        parts = [parts[at] for at in visual_order(levels)]
    for part, voice in parts:
        _add(items, part, voice, x, baseline, scale, stretch)
        x += _width(part, voice, scale, stretch)


def _width(tokens: list[str], voice: Voice, scale: float, stretch: float) -> float:
    words = voice.words
    width = sum([words[token].width for token in tokens]) * voice.em * scale
    return width + stretch * sum(token.endswith(" ") for token in tokens) if stretch else width


def _add(items: list[Item], tokens: list[str], voice: Voice, x: float, y: float, scale: float, stretch: float) -> None:
    style, lexicon = voice.style, voice.words
    size = style.size * scale
    y -= style.rise * scale
    if not tokens[0] and len(tokens) == 1:
        return
    if voice.icon:
        side = size * _ICON_SIZE
        box = Box(x + (size * ICON_WIDTH / 1000 - side) / 2, y - (size * voice.cap_height + side) / 2, side, side)
        items.append(voice.icon.fitted(box))
    else:
        words = _backwards(tokens, voice) if lexicon.backwards else tuple(map(lexicon.__getitem__, tokens))
        items.append(Glyphs(x, y, lexicon.font, size, style.colour, words, stretch))
    if style.underline:
        rule = Box(x, y + size * 0.11, _width(tokens, voice, scale, stretch), size * 0.055)
        items.append(Shape(rectangle(rule), style.colour, meaningful=True))
    if style.link:
        items.append(Link(Box(x, y - size * 0.9, _width(tokens, voice, scale, stretch), size * 1.15), style.link))


def _backwards(tokens: list[str], voice: Voice) -> tuple[Word, ...]:
    """The spaces that follow a word are on its left."""
    texts: list[str] = []
    for token in reversed(tokens):
        letters = token.rstrip(" ")
        texts += (token[len(letters) :], letters)
    return tuple(voice.words[text] for text in texts if text)
