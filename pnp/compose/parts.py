"""Everything that a game has to cut out or lay on the table."""

from msgspec import Struct

from pnp.compose.board import BoardFace
from pnp.compose.piece import Piece


class Parts(Struct, frozen=True, eq=False):
    cards: tuple[Piece, ...] = ()
    tokens: tuple[Piece, ...] = ()
    forms: tuple[Piece, ...] = ()
    boards: tuple[BoardFace, ...] = ()

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return self.cards + self.tokens + self.forms
