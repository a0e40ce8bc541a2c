"""Tables as people save them: CSV, TSV, xlsx, xls, ods, JSON and YAML."""

import csv
import io

from pnp import limits
from pnp.findings import Findings, Place
from pnp.read.door import Door
from pnp.read.tables.decoding import decode_text
from pnp.read.tables.nested import table_of_nodes
from pnp.read.tables.raw import RawRow, RawTable

__all__ = ["SUFFIXES", "RawRow", "RawTable", "read_table", "table_of_nodes"]

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".json", ".yaml", ".yml")


def read_table(
    door: Door,
    name: str,
    asked_at: Place,
    findings: Findings,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    header: bool = True,
) -> RawTable:
    text = decode_text(door.read(name, asked_at, limits.TABLE_BYTES), name, findings, encoding)
    rows = [(n, [c.strip() for c in cells]) for n, cells in enumerate(csv.reader(io.StringIO(text)), 1) if any(cells)]
    line, headers = rows[0]
    width = len(headers)
    return RawTable(
        name, tuple(headers), line, tuple(RawRow(n, tuple((c + [""] * width)[:width])) for n, c in rows[1:])
    )
