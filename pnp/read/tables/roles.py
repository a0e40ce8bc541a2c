"""What each column of a table is for on a card, guessed from its name and its contents."""

import re
from collections.abc import Callable, Iterable

from msgspec import Struct

from pnp.findings import BadValue
from pnp.model.colour import Colour
from pnp.model.spec import column_key
from pnp.read.icons import game_icon, icon_key, plain_icons
from pnp.read.tables.raw import NO_VALUE, RawTable

COUNTS = ("copies", "count", "qty", "quantity")
_TITLES = (
    "name title card_name card_title nom nombre nome naam nazwa titel titre título имя название 名称 名稱 名前 card"
)
_SUBTITLES = "subtitle type card_type kind class category typ tipo faction suit role rarity 类型 類型"
_TEXTS = "text rules_text card_text rules effect ability abilities description desc body texte texto effet notes"
_FLAVOUR = re.compile(r"flavou?r|quote|lore|snark|fluff")
_ID = re.compile(r"(?:\w+_)?(?:id|uuid|sku|code|index|slug|no|nr|num|number)|#")
_ICON = re.compile(r"icon|avatar|symbol|emblem|glyph|^(?:art|image|img|picture)$")
_ART = re.compile(r"art|image|img|picture|illustration|portrait|photo|front")
_PICTURE = re.compile(r"(?!\w+://).+\.(?:png|jpe?g|webp|svg|gif|bmp)", re.IGNORECASE)
_NUMBER = re.compile(r"[-+−$€£]?\d[\d.,/ dD+–−%*\"-]*[^\W\d]{0,3}")
_SAMPLE = 60
_STAT_LETTERS, _STAT_LABEL = 9, 18
_TITLE_LETTERS, _SUBTITLE_LETTERS = 45, 40


class Field(Struct, frozen=True, eq=False):
    """A column, with the cells that have a value."""

    key: str
    header: str
    cells: tuple[str, ...]
    """One for each row; empty for no value."""
    values: tuple[str, ...]
    """Each once."""

    @property
    def label(self) -> str:
        """`stats.hit_points` is "hit points"."""
        return re.sub(r"^(?:\w+\.)+(?=[^\W\d]\w)", "", self.header).replace("_", " ")

    @property
    def longest(self) -> int:
        return max(map(len, self.values))

    @property
    def usual_length(self) -> float:
        return sum(map(len, self.values)) / len(self.values)

    @property
    def filled(self) -> float:
        return 1 - self.cells.count("") / len(self.cells)

    def share(self, test: Callable[[str], object]) -> float:
        sample = self.values[:: len(self.values) // _SAMPLE + 1]
        return sum(bool(test(value[:300])) for value in sample) / len(sample)

    @property
    def is_numbers(self) -> bool:
        return self.share(_NUMBER.fullmatch) > 0.6

    @property
    def is_flavour(self) -> bool:
        return bool(_FLAVOUR.search(self.key))


class Roles(Struct, frozen=True):
    single: dict[str, Field]
    """By the set's key that each fills: title, subtitle, text, art, icon, colour, copies."""
    stats: list[Field]
    others: list[Field]


def guess_roles(table: RawTable) -> Roles:
    left = _fields(table)
    single: dict[str, Field] = {}

    def take(role: str, *choices: Iterable[Field]) -> None:
        if found := next((field for choice in choices for field in choice), None):
            single[role] = found
            left.remove(found)

    def named(names: Iterable[str]) -> Iterable[Field]:
        return (field for name in names for field in left if field.key == name)

    take("copies", named(COUNTS))
    pictures = [field for field in left if field.share(_PICTURE.fullmatch) >= 0.5]
    take("art", (field for field in pictures if _ART.search(field.key) and "back" not in field.key), pictures)
    take("title", named(_TITLES.split()))
    take("icon", filter(_holds_icons, left))
    take("colour", filter(_holds_colours, left))
    take("text", (field for field in named(_TEXTS.split()) if not field.is_numbers))
    if "title" not in single:
        short = [field for field in left if field.usual_length <= _TITLE_LETTERS and field.filled > 0.8]
        words = [field for field in short if not field.is_numbers and not _ID.fullmatch(field.key)]
        varied = (field for field in words if len(field.values) * 2 > len(field.cells))
        take("title", (field for field in words if field.key.endswith(("name", "title"))), varied, words, short)
    if "text" not in single:
        prose = [field for field in left if field.usual_length > 25 and not field.is_flavour and field not in pictures]
        take("text", sorted(prose, key=lambda field: -sum(map(len, field.cells))))
    brief = [field for field in left if field.longest <= _SUBTITLE_LETTERS and not any("\n" in v for v in field.values)]
    take("subtitle", (field for field in named(_SUBTITLES.split()) if field in brief and not field.is_numbers))
    stats = [field for field in left if _is_stat(field)]
    others = sorted((field for field in left if field not in stats), key=lambda field: field.is_flavour)
    # A colour that has a name may be a suit, which must still show in grey.
    if "colour" in single and single["colour"].share(str.isalpha) > 0.5:
        others.insert(0, single["colour"])
    return Roles(single, stats, others)


def _fields(table: RawTable) -> list[Field]:
    fields = []
    for header, column in zip(table.headers, zip(*(row.cells for row in table.rows), strict=True), strict=False):
        cells = tuple(["" if cell in NO_VALUE else cell for cell in column])
        # A header of nothing but braces has no name that game.yaml could call it by.
        if (values := tuple(dict.fromkeys(filter(None, cells)))) and "{" not in column_key(header):
            fields.append(Field(column_key(header), header, cells, values))
    return fields


def is_icon(name: str) -> bool:
    key = icon_key(name)
    return key in plain_icons() or game_icon(key) is not None


def is_colour(text: str) -> bool:
    try:
        Colour.parse(text)
    except BadValue:
        return False
    return True


def _holds_icons(field: Field) -> bool:
    if _ICON.search(field.key):
        return field.share(is_icon) >= 0.5
    # Many plain words are icons too, so only names with dashes tell.
    return field.share(lambda name: re.fullmatch(r"[a-z]+(-[a-z]+)+", name)) > 0.3 and field.share(is_icon) > 0.8


def _holds_colours(field: Field) -> bool:
    if re.search("colou?r|couleur|farbe", field.key):
        return field.share(is_colour) >= 0.8
    return (
        field.share(re.compile("#[0-9a-fA-F]{6}").fullmatch) == 1 and field.share(lambda text: text[1:].isdigit()) < 1
    )


def _is_stat(field: Field) -> bool:
    if _ID.fullmatch(field.key) or len(field.label) > _STAT_LABEL or any("\n" in value for value in field.values):
        return False
    longest = max(len(re.sub(r":[\w-]+:", "xx", value[:100])) for value in field.values)
    return longest <= 4 or (longest <= _STAT_LETTERS and field.is_numbers)
