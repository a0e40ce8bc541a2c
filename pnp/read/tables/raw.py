"""A table as its designer sees it: headers, and rows of text."""

from msgspec import Struct


class RawRow(Struct, frozen=True):
    line: int
    cells: tuple[str, ...]
    """Trimmed text, one for each header."""


class RawTable(Struct, frozen=True):
    file: str
    headers: tuple[str, ...]
    """No two have the same `column_key`."""
    header_line: int | None
    rows: tuple[RawRow, ...]
    sheet: str | None = None
    """The sheet or list that was read, if the file has others."""
    encoding: str | None = None
    """The encoding that was asked for or, if the file does not settle it, assumed."""
    has_header: bool = True
    """False if the first row is data, and the headers are the columns' letters."""
