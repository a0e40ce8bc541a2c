"""A game's icons and art, each read when it is first asked for."""

from pnp.draw.drawing import Drawing, Image, Shape
from pnp.draw.geometry import Box
from pnp.draw.picture import Picture
from pnp.findings import Findings, Place, nearest
from pnp.model.colour import INK, Colour
from pnp.model.game import GameSpec
from pnp.read.art import read_art
from pnp.read.door import Door
from pnp.read.icons import game_icon, game_icon_names, plain_icons


class Assets:
    def __init__(self, spec: GameSpec, door: Door, findings: Findings) -> None:
        self._door = door
        self._icons: dict[tuple[str, Colour], Drawing | None] = {}

    def icon(self, name: str, colour: Colour) -> Drawing | None:
        if (name, colour) not in self._icons:
            plain = plain_icons().get(name)
            path = plain or game_icon(name)
            self._icons[name, colour] = path and Drawing(1, 1, [Shape(path, colour, None, bool(plain), True)])
        return self._icons[name, colour]

    def has_icon(self, name: str) -> bool:
        return self.icon(name, INK) is not None

    def nearest_icon(self, name: str) -> str | None:
        return nearest(name, [*plain_icons(), *game_icon_names()], 80)

    def art(self, name: str, asked_at: Place, colour: Colour = INK) -> Drawing:
        picture = read_art(self._door, name, asked_at)
        return Drawing(picture.width, picture.height, [Image(picture, Box(0, 0, picture.width, picture.height))])

    def picture(self, name: str, asked_at: Place) -> Picture | None:
        return read_art(self._door, name, asked_at)

    def credits(self) -> list[str]:
        return ["Icons from game-icons.net, under CC BY 3.0."]
