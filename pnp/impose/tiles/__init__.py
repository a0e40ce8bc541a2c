"""Boards onto paper: on one sheet if they fit, and otherwise in tiles."""

from pnp.impose.tiles.sheets import joining, one_room, tile_board

__all__ = ["joining", "one_room", "tile_board"]
