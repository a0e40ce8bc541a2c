"""Boards onto paper: on one sheet if they fit, and otherwise in tiles."""

from pnp.impose.tiles.sheets import joining, tile_board

__all__ = ["joining", "tile_board"]
