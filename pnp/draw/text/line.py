"""Rows made into the items of a Drawing."""

from itertools import groupby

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
    stretch: float = 0.0
    scale: float = 1.0

    @property
    def text(self) -> str:
        return "".join(self.row.tokens)

    def items(self, x: float, top: float) -> list[Item]:
        """With the top left of its column at that point."""
        return row_items(self.row, x + self.indent, top + self.baseline, self.scale, self.stretch)


class Block(Struct, frozen=True):
    items: list[Item]
    width: float
    height: float
    size: float
    """The size that the text was set at."""
    fits: bool


def tallest(row: Row) -> Voice:
    voices = row.voices
    return voices[0] if voices.count(voices[0]) == len(voices) else max(voices, key=lambda voice: voice.em)


def line_of(row: Row, room: float, align: Align, leading: float, scale: float = 1.0) -> Line:
    """Capitals are centred in the line's height. Text that runs right to left starts on the right."""
    voice = tallest(row)
    size, width = voice.style.size * scale, row.width * scale
    stretch = indent = 0.0
    if (align != "left" or row.backwards) and width < room < float("inf"):
        if align == "justify" and not row.last and (gaps := sum(token.endswith(" ") for token in row.tokens)):
            stretch = min((room - width) / gaps, _MOST_STRETCH * size)
            width += stretch * gaps
        if align == "centre":
            indent = (room - width) / 2
        elif align == "right" or row.backwards:
            indent = room - width
    return Line(width, size * leading, size * (leading + voice.cap_height) / 2, indent, row, stretch, scale)


def row_items(row: Row, x: float, baseline: float, scale: float = 1.0, stretch: float = 0.0) -> list[Item]:
    tokens, voices = row.tokens, row.voices
    items: list[Item] = []
    if voices.count(voices[0]) == len(voices):
        _add(items, tokens, voices[0], x, baseline, scale, stretch)
        return items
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
    return items


def _width(tokens: list[str], voice: Voice, scale: float, stretch: float) -> float:
    words = voice.words
    width = sum([words[token].width for token in tokens]) * voice.em * scale
    return width + stretch * sum(token.endswith(" ") for token in tokens) if stretch else width


def _add(items: list[Item], tokens: list[str], voice: Voice, x: float, y: float, scale: float, stretch: float) -> None:
    style, lexicon = voice.style, voice.words
    size = style.size * scale
    y -= style.rise * scale
    if tokens == [""]:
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
