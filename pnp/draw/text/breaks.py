"""Where a line may break: after spaces and dashes, and between Chinese and Japanese characters by kinsoku."""

import re
import unicodedata
from functools import cache

SOFT_HYPHEN = "\xad"
LONGEST_TOKEN = 100
"""A longer word is shaped in parts, so that splitting it over many lines takes time in step with its length."""

_UNSPACED = r"\u2e80-\u30ff\u3100-\u312f\u3190-\u9fff\uf900-\ufaff\uff01-\uff9f\U00020000-\U0003ffff"
_NEVER_FIRST = (
    r"!%),.:;?\]}»’”…‥‼、。〃々〉》」』】〕〗〙〛〜〞〟〻ぁぃぅぇぉっゃゅょゎゕゖ゛゜ゝゞ゠ァィゥェォッャュョヮヵヶ・ーヽヾ"
    r"\u31f0-\u31ff！％），．：；？］｝～｠｡｣-ｰﾞﾟ\xa0\u3000\u0300-\u036f\u200b-\u200d\u2060\u3099\u309a\ufe00-\ufe0f"
    r"\U000e0100-\U000e01ef"
)
_NEVER_LAST = r"(\[{«‘“$£¥€#+〈《「『【〔〖〘〚〝（［｛｟｢＄＋\xa0\u2060"
# French sets a space before these. A dash breaks only between words, so -1 and 1-3 stay whole.
_WESTERN = r"(?<=[^ «] )(?=[^ !?;:»])|(?<=  )(?=[^ ])|(?<=[^\W\d]{2}[-‐–/])(?=[^\W\d]{2})|(?<=\w—)(?=\w)|(?<=[\xad\u200b])(?=[^ ])"
_EASTERN = (
    rf"(?<=[{_UNSPACED}])(?<![{_NEVER_LAST}])(?=[^ {_NEVER_FIRST}])"
    rf"|(?<=[^ {_NEVER_LAST}])(?=[{_UNSPACED}])(?![{_NEVER_FIRST}])"
    # Thai and Lao words cannot be found without a dictionary, but these vowels always start or end a syllable.
    r"|(?<=[\u0e01-\u0eff])(?<![เ-ไເ-ໄ])(?=[เ-ไເ-ໄ])|(?<=[ะำๆະຳໆ])(?=[ก-ฮກ-ຮ])(?!.[์໌])"
)
_NOT_JUST_SPACES = re.compile(r"[-‐–/—«\xad\u0e00-\u0eff\u200b\u2e80-\U0010ffff]| [ !?;:»]")
_EAST = re.compile("[\u0e00-\u0eff\u2e80-\ufffb\U00020000-\U0003ffff]")


@cache
def _rule(eastern: bool) -> re.Pattern[str]:
    # The eastern rule takes milliseconds to compile.
    return re.compile(f"{_WESTERN}|{_EASTERN}" if eastern else _WESTERN)


def tokens_of(text: str) -> list[str]:
    """The text, cut wherever a line may break. Spaces stay with the word before them."""
    if _NOT_JUST_SPACES.search(text):
        return _rule(_EAST.search(text) is not None).split(text)
    tokens = text.replace(" ", " \0").split("\0")
    if not tokens[-1]:
        tokens.pop()
    return tokens


def may_break(text: str, at: int) -> bool:
    return _rule(_EAST.search(text, at - 1, at + 1) is not None).match(text, at) is not None


def at_line_end(token: str) -> str:
    """What a token prints as when the line breaks after it."""
    return token[:-1] + "-" if token[-1:] == SOFT_HYPHEN else token.rstrip(" ")


def is_invisible(letter: str) -> bool:
    """Whether it only steers its neighbours, and needs no glyph."""
    if unicodedata.category(letter) == "Cf":
        return not "\u0600" <= letter <= "\u08ff" or letter == "\u061c"
    return "\ufe00" <= letter <= "\ufe0f" or "\U000e0100" <= letter <= "\U000e01ef"


def clusters(text: str) -> list[str]:
    """Its characters, each with the marks that sit on it."""
    found: list[str] = []
    for letter in text:
        if found and len(found[-1]) < LONGEST_TOKEN and letter > "~" and _clings(letter):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def _clings(letter: str) -> bool:
    return unicodedata.category(letter)[0] == "M" or is_invisible(letter)
