"""Words turned into glyphs by HarfBuzz, each once."""

import uharfbuzz as hb

from pnp.draw.drawing import Word
from pnp.draw.font import FINE, Font
from pnp.draw.fontbook import BOX
from pnp.draw.text.breaks import ICON, SOFT_HYPHEN, clusters

ICON_WIDTH = 1160.0
_NO_WORD = Word((), (), (), 0.0)
_MOST_WORDS = 100_000


class Lexicon(dict[str, Word]):
    """The words of one font, shaped when first looked up. A word may end in spaces."""

    def __init__(self, font: Font, language: str, tracking: float = 0.0, backwards: bool = False) -> None:
        self.font, self.backwards = font, backwards
        # Spacing out would break the joins of Arabic.
        self.tracking = 0.0 if backwards else tracking * 1000
        self._language = language
        self._features = {"liga": False, "clig": False} if self.tracking else {}
        self._space = self._shape(" ")

    def __missing__(self, text: str) -> Word:
        if len(self) > _MOST_WORDS:
            self.clear()
        if not text.endswith(" "):
            word = self._shape(text.replace(SOFT_HYPHEN, ""))
        else:
            # A space is never kerned, so a word is as wide at the end of a line as anywhere else.
            letters, space = self[text.rstrip(" ")], self._space
            count = len(text) - len(text.rstrip(" "))
            word = Word(
                letters.glyphs + space.glyphs * count,
                letters.advances + space.advances * count,
                letters.letters + space.letters * count,
                letters.width + space.width * count,
                letters.offsets and letters.offsets + ((0.0, 0.0),) * len(space.glyphs) * count,
            )
        self[text] = word
        return word

    def _shape(self, text: str) -> Word:
        if not text:
            return _NO_WORD
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction = "rtl" if self.backwards else "ltr"
        buffer.language = self._language
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(self.font.shaper, buffer, self._features)
        infos, positions = buffer.glyph_infos, buffer.glyph_positions
        if not infos:
            return _NO_WORD
        starts = [info.cluster for info in infos]
        advances = [float(round(position.x_advance / FINE)) for position in positions]
        offsets = tuple((round(position.x_offset / FINE), round(position.y_offset / FINE)) for position in positions)
        if self.tracking:
            for at, start in enumerate(starts):
                if starts[at + 1 : at + 2] != [start]:
                    advances[at] += self.tracking
        return Word(
            tuple([info.codepoint for info in infos]),
            tuple(advances),
            _letters(text.replace("\xa0", " "), starts, advances),
            sum(advances),
            offsets if any(map(any, offsets)) else (),
        )


def _letters(text: str, starts: list[int], advances: list[float]) -> tuple[str, ...]:
    """Each cluster's text goes to its widest glyph, which is the letter and not a mark on it."""
    if starts == list(range(len(text))):
        return tuple(text)
    bearers: dict[int, int] = {}
    for at, start in enumerate(starts):
        if start not in bearers or advances[at] > advances[bearers[start]]:
            bearers[start] = at
    letters = [""] * len(starts)
    order = sorted(bearers)
    for start, end in zip(order, [*order[1:], len(text)], strict=True):
        letters[bearers[start]] = text[start:end]
    return tuple(letters)


class Boxes(Lexicon):
    """A crossed box for each character that no font has. A search of the PDF still finds the character."""

    def _shape(self, text: str) -> Word:
        if text in ("", " "):
            return super()._shape(text)
        glyph, letters = self.font.glyph(BOX), tuple(clusters(text))
        advance, count = self.font.advance(glyph), len(letters)
        return Word((glyph,) * count, (advance,) * count, letters[:: -1 if self.backwards else 1], advance * count)


class Gaps(Lexicon):
    """The room that an icon takes."""

    def _shape(self, text: str) -> Word:
        return Word((), (), (), ICON_WIDTH * text.count(ICON))
