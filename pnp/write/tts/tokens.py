"""Tokens and forms as tiles, and standees as figurines; loose, in stacks or in bags."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from pnp.compose.piece import Piece
from pnp.draw.drawing import Drawing, Group
from pnp.draw.geometry import moved, then, turned
from pnp.draw.ink import inked
from pnp.impose.options import Ink
from pnp.model.colour import MUTED
from pnp.model.length import MM
from pnp.write.faces import turned_in
from pnp.write.tts.album import Album
from pnp.write.tts.objects import Spot, State, Thing, state, tint

THICKNESS = 0.1
TILE_DEPTH = 2.0
"""Of a tile at scale 1, in the table's units. Its width follows its image."""
MOST_STACKS = 12
"""One side's tokens of one set go in a bag if there are more kinds than this."""
_TILE_TYPES = {"square": 0, "rectangle": 0, "hex": 1, "circle": 2}
_FIGURINE_WIDTH = 1.2
_BAG, _BAG_WIDTH = 50 * MM, 3.0
_LEAST_PIXELS = 384


class Token(Struct, frozen=True, eq=False):
    piece: Piece
    image: State
    width: float
    height: float
    """With the width, the room that it takes on the table."""
    size: float
    turn: float = 0.0
    """What undoes the turn of its image."""

    @property
    def name(self) -> str:
        entry = self.piece.entry
        return f"{entry.name} ({entry.side.name})" if entry.side else entry.name

    def at(self, spot: Spot) -> State:
        spot, side = replace(spot, turn=spot.turn + self.turn), self.piece.entry.side
        stands = self.piece.figure is not None
        found = state("Figurine_Custom" if stands else "Custom_Tile", self.name, spot, self.size, flat=not stands)
        # The tint colours a tile's rim and a figurine's base, and leaves the image alone.
        rim = tint(side.colour.red, side.colour.green, side.colour.blue) if side else {}
        return found | rim | {"CustomImage": self.image}


def token_of(piece: Piece, ink: Ink, album: Album) -> Token:
    def url(face: Drawing, suffix: str = "") -> str:
        return album.add(piece.entry.id + suffix, [face], least=_LEAST_PIXELS)

    if figure := piece.figure:
        front, back = inked(figure, ink), inked(_rear(piece, figure), ink)
        image = _image(url(front), url(back, "/back"))
        return Token(piece, image, figure.width, figure.width, figure.width / _FIGURINE_WIDTH)
    width, height = piece.front.width, piece.front.height
    faces = [inked(face, ink, piece.outline()) for face in (piece.front, piece.back or piece.front)]
    turn = 30 if piece.shape == "hex" and height > width else 0
    if piece.shape == "hex":
        # The game cuts a flat-topped hex from a square image.
        span = max(width, height)
        faces = [turned_in(face, way, span, span) for face, way in zip(faces, (-turn, turn), strict=True)]
    image = tile_image(url(faces[0]), url(faces[1], "/back"), _TILE_TYPES[piece.shape])
    return Token(piece, image, width, height, faces[0].height / TILE_DEPTH, turn)


def tile_image(front: str, back: str, type: int = 0) -> State:
    # Stackable tiles merge when they meet, which would hide a unit that shares a cell with its like.
    tile = {"Type": type, "Thickness": THICKNESS, "Stackable": False, "Stretch": True}
    return _image(front, back) | {"CustomTile": tile}


def supply(tokens: Sequence[Token], spare: Mapping[str, int]) -> Iterator[Thing]:
    """The tokens that no set-up places, of which `spare` has the number by id."""
    groups: dict[tuple[str, str, str], list[tuple[Token, int]]] = {}
    for token in tokens:
        piece, side = token.piece, token.piece.entry.side
        if copies := spare[piece.entry.id]:
            groups.setdefault((piece.set.kind, piece.set.name, side.name if side else ""), []).append((token, copies))
    for (_, _, owner), some in groups.items():
        if len(some) > MOST_STACKS:
            label = some[0][0].piece.set.label
            yield Thing(_BAG, _BAG, partial(_bag, f"{label} ({owner})" if owner else label, some))
            continue
        for token, copies in some:
            if token.piece.figure and copies > 1:
                yield Thing(_BAG, _BAG, partial(_bag, token.name, [(token, copies)]))
            else:
                yield Thing(token.width, token.height, partial(_stack, token, copies))


def _image(front: str, back: str) -> State:
    return {"ImageURL": front, "ImageSecondaryURL": back, "ImageScalar": 1.0, "WidthScale": 0.0}


def _rear(piece: Piece, figure: Drawing) -> Drawing:
    """A standee's other panel, which its strip has upside down above the middle fold."""
    middle = piece.front.height / 2
    upright = then(turned(180, figure.width / 2, middle), moved(0, -middle))
    return Drawing(figure.width, figure.height, [Group(piece.front.items, upright)])


def _stack(token: Token, copies: int, spot: Spot) -> list[State]:
    if copies == 1:
        return [token.at(spot)]
    spot = replace(spot, lift=spot.lift + copies * THICKNESS / 2)
    image = token.image | {"CustomTile": token.image["CustomTile"] | {"Stackable": True}}
    return [token.at(spot) | {"Name": "Custom_Tile_Stack", "Number": copies, "CustomImage": image}]


def _bag(name: str, tokens: Sequence[tuple[Token, int]], spot: Spot) -> list[State]:
    side = tokens[0][0].piece.entry.side
    colour = side.colour if side else MUTED
    inside = [token.at(spot) for token, copies in tokens for _ in range(copies)]
    bag = state("Bag", name, spot, _BAG / _BAG_WIDTH, flat=False) | tint(colour.red, colour.green, colour.blue)
    return [bag | {"ContainedObjects": inside}]
