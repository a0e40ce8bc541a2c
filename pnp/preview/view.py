"""What the page shows at one moment, and what a browser must be told to get from one such view to the next."""

from collections.abc import Iterator
from threading import Condition
from typing import Any

from msgspec import Struct

from pnp.preview.odds import OddsTable
from pnp.preview.pictures import Face
from pnp.preview.remarks import Remark
from pnp.preview.shelves import Shelf

_PULSE = 10.0
"""Seconds. A browser that has left is noticed only by writing to it."""


class View(Struct, frozen=True, eq=False):
    title: str = ""
    sides: tuple[tuple[str, str], ...] = ()
    """Each side's name and colour."""
    working: bool = True
    broken: bool = False
    """It has an error that `--rough` would not print through."""
    remarks: tuple[Remark, ...] = ()
    odds: tuple[OddsTable, ...] = ()
    shelves: tuple[Shelf, ...] = ()

    def face(self, key: str) -> Face | None:
        return next((shelf.faces[key] for shelf in self.shelves if key in shelf.faces), None)


def changes(before: View | None, after: View) -> dict[str, Any]:
    """The fields that differ, and of the tiles only those that do."""
    fields = [name for name in View.__struct_fields__ if name != "shelves"]
    told = {
        name: getattr(after, name) for name in fields if not before or getattr(before, name) != getattr(after, name)
    }
    if not before or _outline(before) != _outline(after):
        told["shelves"] = _outline(after)
    known = {id: tile for shelf in (before.shelves if before else ()) for id, tile in shelf.tiles.items()}
    if tiles := [tile for shelf in after.shelves for id, tile in shelf.tiles.items() if known.get(id) != tile]:
        told["tiles"] = tiles
    return told


def _outline(view: View) -> list[dict[str, Any]]:
    return [
        {"id": shelf.id, "kind": shelf.kind, "label": shelf.label, "old": shelf.old, "ids": list(shelf.tiles)}
        for shelf in view.shelves
    ]


class Window:
    """The latest view. One thread shows views, and any number follow them."""

    def __init__(self) -> None:
        self.view = View()
        self._news = Condition()
        self._closed = False

    def show(self, view: View) -> None:
        with self._news:
            self.view = view
            self._news.notify_all()

    def close(self) -> None:
        with self._news:
            self._closed = True
            self._news.notify_all()

    def follow(self) -> Iterator[dict[str, Any]]:
        """Everything, and then each change until the window closes. A slow follower skips views."""
        before: View | None = None
        while True:
            with self._news:
                if self.view is before and not self._closed:
                    self._news.wait(_PULSE)
                if self._closed:
                    return
                after = self.view
            told = {} if after is before else changes(before, after)
            before = after
            yield told
