"""Reading a board: its grid, its map, and what is marked on it."""

from pnp.read.boards.board import read_board, with_additions

__all__ = ["read_board", "with_additions"]
