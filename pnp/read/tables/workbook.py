"""Telling a workbook's kind by its contents, and unpacking it within the limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, iterparse

from pnp import limits
from pnp.findings import Findings, Place, Refusal
from pnp.read.tables.raw import Line, check_size
from pnp.read.tables.sheets import choose_sheet

_DAMAGE = (zipfile.BadZipFile, zlib.error, ParseError, EOFError, LookupError, ValueError, OSError, RuntimeError)


class Archive:
    """The XML parts of a zipped workbook. Its pictures are never unpacked."""

    def __init__(self, data: bytes, file: str) -> None:
        self.file = file
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()}
        self._unpacked = 0
        self._check(sum(part.file_size for name, part in self._parts.items() if name.endswith(".xml")))

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def elements(self, name: str, *tags: str) -> Iterator[Element]:
        """Each element with one of these tags, as it ends. Tags lose their namespaces, and attributes keep theirs."""
        part = self._parts[name.lower()]
        self._unpacked += part.file_size
        self._check(self._unpacked)
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("no spreadsheet packs its files this way")
        with self._zip.open(part) as stream:
            # With a size given, no more is unpacked than the archive owns up to.
            data = stream.read(part.file_size)
        check_size(data.count(b"<") - data.count(b"</"), Place(self.file))
        if b"<!ENTITY" in data.replace(b"\0", b""):
            raise ValueError("no spreadsheet declares entities")
        for _, element in iterparse(io.BytesIO(data)):
            element.tag = element.tag.rpartition("}")[2]
            if element.tag in tags:
                yield element
                element.clear()

    def _check(self, size: int) -> None:
        if size > limits.TABLE_BYTES:
            message = f"unpacked, the workbook is over the limit of {limits.TABLE_BYTES / 1e6:g} MB"
            raise Refusal("limit-exceeded", Place(self.file), message, "delete the sheets that the game does not use")


def read_workbook(data: bytes, file: str, findings: Findings, sheet: str | None) -> tuple[str | None, list[Line]]:
    """A sheet's name, if the workbook has others, and its rows."""
    try:
        if not data.startswith(b"PK"):
            from pnp.read.tables.xls import xls_sheets

            sheets = xls_sheets(data, file)
        elif "content.xml" in (archive := Archive(data, file)):
            from pnp.read.tables.ods import ods_sheets

            sheets = ods_sheets(archive)
        else:
            from pnp.read.tables.xlsx import xlsx_sheets

            sheets = xlsx_sheets(archive)
        name, cells = choose_sheet(sheets, sheet, file, findings)
    except _DAMAGE:
        message = "this is not a workbook that can be read: it is damaged, has a password, or is of another kind"
        raise Refusal("unreadable-file", Place(file), message, "save it again as xlsx, ods or CSV") from None
    return name, cells.lines(findings)
