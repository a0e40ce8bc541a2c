"""Boards, drawn."""

from pnp.compose.board.face import BoardFace, compose_boards

__all__ = ["BoardFace", "compose_boards"]
