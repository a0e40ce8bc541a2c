"""Everything that a game has to cut out or lay on the table."""

from typing import TYPE_CHECKING

from msgspec import Struct

from pnp.compose.piece import Piece

if TYPE_CHECKING:
    from pnp.compose.board import BoardFace


class Parts(Struct, frozen=True, eq=False):
    cards: tuple[Piece, ...] = ()
    tokens: tuple[Piece, ...] = ()
    forms: tuple[Piece, ...] = ()
    boards: "tuple[BoardFace, ...]" = ()

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return self.cards + self.tokens + self.forms
