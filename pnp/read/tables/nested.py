"""Rows that are written as YAML or JSON."""

from collections.abc import Sequence

from pnp.findings import Findings
from pnp.model.spec import Node
from pnp.read.tables.raw import RawRow, RawTable


def table_of_nodes(rows: Sequence[Node], file: str, findings: Findings) -> RawTable:
    records = [(row.place.line or 1, row.value) for row in rows if isinstance(row.value, dict)]
    headers = tuple(dict.fromkeys(key for _, record in records for key in record))
    made = (RawRow(line, tuple(_text(record.get(key)) for key in headers)) for line, record in records)
    return RawTable(file, headers, None, tuple(made))


def _text(node: Node | None) -> str:
    if node is None or node.value is None:
        return ""
    if isinstance(node.value, list):
        return ", ".join(map(_text, node.value))
    if isinstance(node.value, dict):
        return ", ".join(f"{key}: {_text(value)}" for key, value in node.value.items())
    return node.value.strip()
