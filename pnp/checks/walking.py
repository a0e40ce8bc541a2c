"""How far it is to walk from one part of a board to another."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from pnp.model.board import Board
from pnp.model.grid import Cell, Edge, edge_between

Spot = Cell | str
"""A cell, or the name of a space."""


class Paths:
    def __init__(self, board: Board, blocking: Collection[str]) -> None:
        """`blocking` names the sets of tokens that nothing can pass."""
        self._board = board
        roads = [line.through for line in board.lines if line.kind == "road" and not line.blocked]
        self._closed: set[Spot] = {cell for cell, terrain in board.ground.items() if terrain.blocked}
        self._barred: set[Edge] = set()
        self._block("river")
        # A road bridges water and rivers, but not what is built or placed across it.
        self._closed -= {cell for road in roads for cell in road}
        self._barred -= {edge_between(*step) for road in roads for step in pairwise(road)}
        self._block("wall", "road")
        placed = [at for at in board.setup if at.token in blocking]
        self._closed.update(spot for at in placed if (spot := at.cell or at.space))
        self._barred.update(at.edge for at in placed if at.edge)
        self._links: dict[str, list[str]] = {name: [] for name in board.spec.spaces}
        for name, space in board.spec.spaces.items():
            for link in filter(self._links.__contains__, space.links):
                self._links[name].append(link)
                self._links[link].append(name)
        self._steps: dict[Spot, list[Spot]] = {}

    def _block(self, *kinds: str) -> None:
        for line in self._board.lines:
            if line.blocked and line.kind in kinds:
                self._closed.update(line.through)
                self._barred.update(line.edges)

    def open(self, spots: Iterable[Spot]) -> list[Spot]:
        return [spot for spot in spots if spot not in self._closed]

    def distances(self, starts: Iterable[Spot], *, climbing: bool = True) -> dict[Spot, int]:
        """The fewest steps to each spot that can be reached. A piece may drop any distance."""
        climb = self._board.spec.climb if climbing else None
        found = dict.fromkeys(self.open(starts), 0)
        queue = list(found)
        for spot in queue:
            if spot not in self._steps:
                self._steps[spot] = self.open(self._links[spot] if isinstance(spot, str) else self._beside(spot))
            for other in self._steps[spot]:
                if other not in found and (climb is None or self._height(other) - self._height(spot) <= climb):
                    found[other] = found[spot] + 1
                    queue.append(other)
        return found

    def mainland(self) -> list[Spot]:
        """The largest part of the board that can be walked over from one place."""
        board = self._board
        spots = sorted(self.open(board.grid.cells() if board.grid else self._links), key=self._height)
        largest: list[Spot] = []
        closed = set(self._closed)
        for spot in spots:
            if spot not in self._closed:
                part = list(self.distances([spot]))
                largest = max(largest, part, key=len)
                self._closed.update(part)
                self._steps.clear()
        self._closed = closed
        return largest

    def _height(self, spot: Spot) -> int:
        return 0 if isinstance(spot, str) else self._board.heights.get(spot, 0)

    def _beside(self, cell: Cell) -> Iterator[Cell]:
        grid = self._board.grid
        if grid is None:
            return
        sides = [other for other in grid.neighbours(cell) if self._passes(cell, other)]
        yield from sides
        if self._board.spec.diagonals and grid.shape == "square":
            # A diagonal step needs one of the two ways round the corner to be clear.
            for side in sides:
                for way in (-1, 1):
                    corner = (side[0], side[1] + way) if side[1] == cell[1] else (side[0] + way, side[1])
                    if corner in grid and self._passes(side, corner):
                        yield corner

    def _passes(self, cell: Cell, other: Cell) -> bool:
        return other not in self._closed and not (self._barred and edge_between(cell, other) in self._barred)
