"""The order of right-to-left text and of what is mixed into it, by the Unicode bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby

from pnp.draw.text.breaks import ICON

_BACKWARDS = frozenset(("R", "AL", "RLE", "RLO", "RLI"))
# Anything but Latin, Greek and Cyrillic, their punctuation, and icons.
_MAYBE_BACKWARDS = re.compile(rf"[^\0-\u058f\u2010-\u2027{ICON}]")


def levels_of(text: str) -> tuple[int, list[int]] | None:
    """The level of a paragraph and of each character, odd for right to left; None if all runs left to right."""
    if text.isascii() or not _MAYBE_BACKWARDS.search(text):
        return None
    if _BACKWARDS.isdisjoint(map(unicodedata.bidirectional, set(text))):
        return None
    from bidi import get_display

    # python-bidi gives out levels only in its debugging text: one for each byte, and then the paragraph's.
    # Lines are broken between finding levels and reordering, so its reordered text is no use here.
    report = get_display(text, debug=True)
    levels = [int(level) for level in re.findall(r"Level\(\s*(\d+)", report[report.rindex("levels: [") :])]
    starts = accumulate((len(letter.encode()) for letter in text[:-1]), initial=0)
    return levels[-1], [levels[start] for start in starts]


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indexes of a line's parts, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels), 0, -1):
        is_deep = [each >= level for each in levels]
        groups = [(deep, list(group)) for deep, group in groupby(order, is_deep.__getitem__)]
        order = [at for deep, group in groups for at in (reversed(group) if deep else group)]
    return order
