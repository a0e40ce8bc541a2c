"""Runs and icons made into paragraphs: tokens that each have one font, one style and one direction."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from msgspec import Struct

from pnp.draw.drawing import Drawing
from pnp.draw.font import Font
from pnp.draw.fontbook import FontBook, box_font
from pnp.draw.text.breaks import ICON, LONGEST_TOKEN, clusters, is_invisible, may_break, tokens_of
from pnp.draw.text.direction import levels_of
from pnp.draw.text.shaping import Boxes, Gaps, Lexicon
from pnp.draw.text.style import Icons, Inline, InlineIcon, Style

_RETYPED = {
    ord("\t"): " ",
    **dict.fromkeys(map(ord, "\r\v\f\x85\u2028\u2029"), "\n"),
    # Emoji print in one colour, so a skin tone changes nothing.
    **dict.fromkeys([ord(ICON), *range(0x1F3FB, 0x1F400)]),
}
_DROPPED = re.compile(f"[{''.join(chr(code) for code, instead in _RETYPED.items() if instead is None)}]")


class Voice(Struct, frozen=True, eq=False):
    """How a stretch of text is set."""

    style: Style
    words: Lexicon
    em: float
    """Points to a thousandth of an em."""
    cap_height: float
    """In ems, of the family asked for, so that a fallback does not move the line."""
    level: int = 0
    icon: Drawing | None = None


class Paragraph(Struct, frozen=True):
    """Text between two line breaks. Its measures are in points, at the sizes of its styles."""

    tokens: list[str]
    voices: list[Voice]
    """One for each token."""
    edges: list[float]
    """Where each token starts, and the last one ends, if all are on one line."""
    glued: set[int]
    """The tokens that may not start a line."""
    backwards: bool = False


class Flaws(Struct):
    """What could not be printed as typed."""

    missing: dict[str, None] = {}
    controls: str = ""
    family: str | None = None


class Compositor:
    """Makes paragraphs, and keeps what it has looked up and shaped for the next."""

    def __init__(self, fonts: FontBook, icons: Icons, language: str) -> None:
        self._fonts, self._icons = fonts, icons
        self._language = re.sub(r"[^A-Za-z0-9]", "-", language[:35]) or "en"
        self._lexicons: dict[tuple[type[Lexicon], Font, float, bool], Lexicon] = {}
        self._voices: dict[Style, Voice] = {}
        self._covered: dict[Font, set[str]] = {}
        self._chosen: dict[tuple[Font, bool, bool], dict[str, Font | None]] = {}

    def paragraphs(self, inlines: Sequence[Inline], flaws: Flaws) -> list[Paragraph]:
        done: list[Paragraph] = []
        runs: list[tuple[str, Voice]] = []
        for inline in inlines:
            voice = self._voices.get(inline.style) or self._voice(inline.style, flaws)
            if isinstance(inline, InlineIcon):
                icon = self._icons.icon(inline.name, inline.style.colour)
                text = ICON if icon else _clean(f":{inline.name}:", flaws)
                voice = self._variant(voice, Gaps, voice.words.font, 0, icon) if icon else voice
            else:
                text = _clean(inline.text, flaws)
            if "\n" in text:
                *whole, text = text.split("\n")
                for line in whole:
                    done.append(self._paragraph([*runs, (line, voice)], flaws))
                    runs = []
            runs.append((text, voice))
        # A line break at the very end starts no new line.
        if len(runs) > 1 or (runs and runs[0][0]):
            done.append(self._paragraph(runs, flaws))
        return done

    def _voice(self, style: Style, flaws: Flaws) -> Voice:
        if style.family.casefold() not in self._fonts.families:
            flaws.family = style.family
        font = self._fonts.font(style.family, style.bold, style.italic)
        self._covered.setdefault(font, set())
        words = self._lexicon(Lexicon, font, style.tracking, False)
        voice = Voice(style, words, style.size / 1000, font.cap_height / 1000)
        if flaws.family is None:
            self._voices[style] = voice
        return voice

    def _lexicon(self, kind: type[Lexicon], font: Font, tracking: float, backwards: bool) -> Lexicon:
        key = (kind, font, tracking, backwards)
        if key not in self._lexicons:
            self._lexicons[key] = kind(font, self._language, tracking, backwards)
        return self._lexicons[key]

    def _variant(self, voice: Voice, kind: type[Lexicon], font: Font, level: int, icon: Drawing | None = None) -> Voice:
        words = self._lexicon(kind, font, voice.style.tracking if kind is Lexicon else 0.0, level % 2 == 1)
        return Voice(voice.style, words, voice.em, voice.cap_height, level, icon)

    def _paragraph(self, runs: list[tuple[str, Voice]], flaws: Flaws) -> Paragraph:
        whole = runs[0][0] if len(runs) == 1 else "".join([text for text, _ in runs])
        if not whole:
            return Paragraph([""], [runs[0][1]], [0.0, 0.0], set())
        base, levels = levels_of(whole) or (0, None)
        tokens: list[str] = []
        voices: list[Voice] = []
        widths: list[float] = []
        glued: set[int] = set()
        at = 0
        for run in runs:
            plain = levels is None and (run[1].icon or self._covered[run[1].words.font].issuperset(run[0]))
            for text, voice in (
                (run,) if plain else self._by_font(*run, levels and levels[at : at + len(run[0])], flaws)
            ):
                if not text:
                    continue
                if at and not may_break(whole, at):
                    glued.add(len(tokens))
                cut = tokens_of(text)
                if len(text) > LONGEST_TOKEN and max(map(len, cut)) > LONGEST_TOKEN:
                    cut = _shortened(cut, len(tokens), glued)
                words, em = voice.words, voice.em
                tokens += cut
                voices += [voice] * len(cut)
                widths += [words[token].width * em for token in cut]
                at += len(text)
        return Paragraph(tokens, voices, list(accumulate(widths, initial=0.0)), glued, base == 1)

    def _by_font(self, text: str, voice: Voice, levels: list[int] | None, flaws: Flaws) -> Iterator[tuple[str, Voice]]:
        """A run, cut wherever its font or its direction changes."""
        if voice.icon:
            yield text, self._variant(voice, Gaps, voice.words.font, levels[0] if levels else 0, voice.icon)
            return
        chosen: list[tuple[Font | None, int, str]] = []
        known = self._chosen.setdefault((voice.words.font, voice.style.bold, voice.style.italic), {})
        at = 0
        for cluster in clusters(text):
            font = known.get(cluster) or known.setdefault(cluster, self._font_for(cluster, voice))
            if font is None:
                flaws.missing[cluster] = None
            # The space after a word stays in that word's font.
            if cluster == " " and chosen and chosen[-1][2][0].isalpha() and (last := chosen[-1][0]) and last.glyph(" "):
                font = last
            chosen.append((font, levels[at] if levels else 0, cluster))
            at += len(cluster)
        for (font, level), group in groupby(chosen, lambda choice: choice[:2]):
            same = font is voice.words.font and not level
            variant = voice if same else self._variant(voice, Lexicon if font else Boxes, font or box_font(), level)
            yield "".join([choice[2] for choice in group]), variant

    def _font_for(self, cluster: str, voice: Voice) -> Font | None:
        own, style = voice.words.font, voice.style
        # HarfBuzz makes any kind of space from the plain one.
        letters = [" " if letter.isspace() else letter for letter in cluster if not is_invisible(letter)]
        if all(map(own.draws, letters)):
            if len(cluster) == 1 and unicodedata.category(cluster)[0] != "M":
                self._covered[own].add(cluster)
            return own
        fonts = (self._fonts.fallback(letter, style.bold, style.italic) for letter in letters)
        return next((font for font in fonts if font and all(map(font.draws, letters))), None)


def _clean(text: str, flaws: Flaws) -> str:
    if text.replace("\n", " ").isprintable() and (text.isascii() or not _DROPPED.search(text)):
        return unicodedata.normalize("NFC", text)
    letters = set(text)
    if not _RETYPED.keys().isdisjoint(map(ord, letters)):
        text = text.replace("\r\n", "\n").translate(_RETYPED)
        letters = set(text)
    if controls := [letter for letter in letters if letter != "\n" and unicodedata.category(letter) in ("Cc", "Cs")]:
        flaws.controls += "".join(sorted(controls))
        text = text.translate(dict.fromkeys(map(ord, controls)))
    return unicodedata.normalize("NFC", text)


def _shortened(tokens: list[str], first: int, glued: set[int]) -> list[str]:
    short: list[str] = []
    for token in tokens:
        short.append("")
        for cluster in clusters(token):
            if len(short[-1]) + len(cluster) > LONGEST_TOKEN:
                glued.add(first + len(short))
                short.append("")
            short[-1] += cluster
    return short
