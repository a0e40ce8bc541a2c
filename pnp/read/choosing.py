"""Which of a table's rows are meant: by their names, by their values, or by a condition."""

from collections.abc import Mapping, Sequence
from typing import Any

from pnp.expr import Scope, Template, shown
from pnp.findings import Refusal, quoted, suggest
from pnp.model.spec import Spec
from pnp.model.table import Row, Table


def listed_rows(
    table: Table, wanted: Sequence[str] | Mapping[str, Sequence[str]], spec: Spec, key: str
) -> Sequence[Row]:
    """The rows with these names, or with one of these values in each of these columns. `wanted` is `spec`'s `key`."""
    if not isinstance(wanted, Mapping):
        named = {}
        for index, name in enumerate(wanted):
            if (row := table.row(name)) is None:
                message = f"{table.name} has no row called {quoted(name)}"
                hint = suggest(name, (row.name for row in table.rows))
                raise Refusal("unknown-reference", spec.place(key, index), message, hint)
            named[id(row)] = row
        return list(named.values())
    rows: Sequence[Row] = table.rows
    for name, values in wanted.items():
        if (column := table.column(name)) is None:
            message = f"the table {table.name} has no column {quoted(name)}"
            raise Refusal("missing-column", spec.place(key, name), message, suggest(name, table.columns))
        words = {value.casefold() for value in values}
        rows = [row for row in rows if not words.isdisjoint(_words(row.cells[column.key]))]
    return rows


def _words(cell: Any) -> list[str]:
    if isinstance(cell, bool):
        return ["true", "yes"] if cell else ["false", "no"]
    return [shown(one).casefold() for one in (cell if isinstance(cell, tuple) else (cell,))]


def bare_columns(condition: Template, scope: Scope, row: Row | None) -> dict[str, Any]:
    """The values of the columns that a condition names without `row.`, as in `cost > 1`."""
    if row is None:
        return {}
    return {name: row.cells[name] for name in condition.names if name not in scope and name in row.cells}
