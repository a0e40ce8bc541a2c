"""A paragraph broken into rows of a width."""

from bisect import bisect_right
from collections.abc import Iterator

from msgspec import Struct

from pnp.draw.text.breaks import at_line_end, clusters
from pnp.draw.text.hyphens import hyphen_points
from pnp.draw.text.paragraph import Paragraph, Voice

SLACK = 0.001
"""Points by which text may pass its room, so that text measured for a box fits that box."""
_MOST_HYPHENS_IN_A_ROW = 2
_GAP_WORTH_A_HYPHEN = 2.0
"""In ems."""


class Row(Struct, frozen=True, gc=False):
    """The tokens of one line, in reading order, before any shrinking."""

    tokens: list[str]
    voices: list[Voice]
    width: float
    backwards: bool
    last: bool
    """It ends its paragraph."""
    split: bool = False
    """It ends inside a word that is wider than a line."""


def ink_width(token: str, voice: Voice) -> float:
    """Of a token at the end of a line, where the tracking after its last letter does not show."""
    words = voice.words
    return (words[token].width - words.tracking) * voice.em if token else 0.0


def unwrapped(paragraph: Paragraph) -> Row:
    tokens, voices = paragraph.tokens, paragraph.voices
    end = tokens[-1].rstrip(" ")
    return Row([*tokens[:-1], end], voices, paragraph.edges[-2] + ink_width(end, voices[-1]), paragraph.backwards, True)


def longest_word(paragraph: Paragraph) -> float:
    longest = start = 0.0
    for at, (token, voice) in enumerate(zip(paragraph.tokens, paragraph.voices, strict=True)):
        if at not in paragraph.glued:
            start = paragraph.edges[at]
        longest = max(longest, paragraph.edges[at] - start + ink_width(at_line_end(token), voice))
    return longest


def wrapped(paragraph: Paragraph, width: float, language: str | None = None) -> Iterator[Row]:
    """Each row takes all that it can. With a language, words are hyphenated."""
    # The rest of a broken word takes its token's place, so these are copies.
    tokens, edges = paragraph.tokens[:], paragraph.edges[:]
    voices, glued, count = paragraph.voices, paragraph.glued, len(tokens)
    start = hyphens = 0
    while start < count:
        limit = edges[start] + width + SLACK
        end = reach = bisect_right(edges, limit, start + 1, count)
        while end > start:
            if end not in glued:
                last = at_line_end(tokens[end - 1]) if end < count else tokens[-1].rstrip(" ")
                right = edges[end - 1] + ink_width(last, voices[end - 1])
                if right <= limit:
                    break
            end -= 1

        cut = 0
        if language and end < count and (end == start or hyphens < _MOST_HYPHENS_IN_A_ROW):
            # Not a paragraph's last word, whose end would stand alone on a line.
            worth = end == start or (end < count - 1 and limit - right > _GAP_WORTH_A_HYPHEN * voices[end].style.size)
            cut = _hyphen(tokens[end], voices[end], limit - edges[end], language) if worth else 0
        hyphens = hyphens + 1 if cut else 0
        split = end == start and not cut
        if split:
            # No break is allowed that would fit, so the row is filled to its last letter.
            end = reach - 1
            cut = _most_letters(tokens[end], voices[end], limit - edges[end])
            if not cut and end == start:
                cut = len(clusters(tokens[end] or " ")[0])
            if not cut or not tokens[end][cut:].strip(" "):
                end, cut = end + bool(cut), 0
                last = at_line_end(tokens[end - 1])
                right = edges[end - 1] + ink_width(last, voices[end - 1])
        if cut:
            token, voice = tokens[end], voices[end]
            last = token[:cut] if split else token[:cut] + "-"
            right = edges[end] + ink_width(last, voice)
            yield Row(
                [*tokens[start:end], last],
                voices[start : end + 1],
                right - edges[start],
                paragraph.backwards,
                False,
                split,
            )
            tokens[end] = token[cut:]
            edges[end] = edges[end + 1] - voice.words[token[cut:]].width * voice.em
        else:
            row = tokens[start:end]
            row[-1] = last
            yield Row(row, voices[start:end], right - edges[start], paragraph.backwards, end == count, split)
        start = end


def ellipsised(row: Row, width: float, dots: Paragraph) -> Row:
    """As much of a row as leaves room for the dots, and then the dots."""
    room = width - dots.edges[-1]
    tokens: list[str] = []
    used = 0.0
    for token, voice in zip(row.tokens, row.voices, strict=True):
        whole = used + voice.words[token].width * voice.em <= room
        tokens.append(token if whole else token[: _most_letters(token, voice, room - used)])
        used += voice.words[tokens[-1]].width * voice.em
        if not whole:
            break
    voices = row.voices[: len(tokens)] + dots.voices
    return Row(tokens + dots.tokens, voices, used + dots.edges[-1], row.backwards, True)


def _hyphen(token: str, voice: Voice, room: float, language: str) -> int:
    if voice.style.family == "mono":
        return 0
    return next((cut for cut in hyphen_points(token, language) if ink_width(token[:cut] + "-", voice) <= room), 0)


def _most_letters(token: str, voice: Voice, room: float) -> int:
    """The length of the longest start of a token that fits."""
    letters = clusters(token)
    count = bisect_right(range(1, len(letters) + 1), room, key=lambda n: ink_width("".join(letters[:n]), voice))
    return sum(map(len, letters[:count]))
