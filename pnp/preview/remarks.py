"""Findings, each with the tiles that it concerns."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from pnp.findings import Finding
from pnp.model.game import Game
from pnp.model.spec import Node, slug
from pnp.preview.shelves import Shelf


class Remark(Struct, frozen=True):
    severity: str
    code: str
    place: str
    message: str
    hint: str = ""
    tiles: tuple[str, ...] = ()


def remarks_of(findings: Iterable[Finding], game: Game, shelves: Iterable[Shelf]) -> tuple[Remark, ...]:
    """By the game as it now stands, so that a finding finds an old picture even if its row has moved."""
    owners: dict[tuple[str, int | None], list[str]] = {}
    for pieces in game.sets():
        for entry in pieces.entries:
            owners.setdefault((entry.place.file, entry.place.line), []).append(entry.id)
    faces = [tile for shelf in shelves if shelf.kind == "boards" for tile in shelf.tiles.values()]
    for name, board in game.boards.items():
        ids = [tile.id for tile in faces if tile.place == str(board.place) or tile.id == f"boards/{slug(name)}"]
        lines = set(_lines(board.spec.at))
        for line in range(min(lines, default=1), max(lines, default=0) + 1):
            owners.setdefault((board.place.file, line), []).extend(ids)
    return tuple(
        Remark(
            found.severity.value,
            found.code,
            str(found.place),
            found.message,
            found.hint,
            (found.piece,) if found.piece else tuple(owners.get((found.file, found.line), ())),
        )
        for found in findings
    )


def _lines(node: Node) -> Iterator[int]:
    if first := node.place.line:
        yield (node.key and node.key.line) or first
        yield first
    if node.first_line and isinstance(node.value, str):
        yield node.first_line + node.value.rstrip().count("\n")
    if isinstance(node.value, dict | list):
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _lines(child)
