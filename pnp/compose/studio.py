"""What every stage that draws has at hand."""

from collections.abc import Callable

from msgspec import Struct

from pnp.draw.text import Typesetter
from pnp.findings import Findings, quoted
from pnp.model.game import Game
from pnp.read.assets import Assets
from pnp.read.door import Door

Progress = Callable[[str, int, int], None]
"""Told what is being done, how much of it is done, and how much there is."""


def unwatched(task: str, done: int, total: int) -> None:
    """The Progress of a run that nobody watches."""


class Studio(Struct, frozen=True, eq=False):
    game: Game
    door: Door
    assets: Assets
    type: Typesetter
    findings: Findings
    progress: Progress = unwatched


def open_studio(game: Game, door: Door, findings: Findings, progress: Progress = unwatched) -> Studio:
    from pnp.read.fonts import read_fonts

    assets = Assets(game.spec, door, findings)
    typesetter = Typesetter(read_fonts(game.spec, door, findings), assets, findings, game.spec.language)
    return Studio(game, door, assets, typesetter, findings, progress)


def icon_hint(assets: Assets, name: str) -> str:
    close = assets.nearest_icon(name)
    return f"did you mean {quoted(close)}?" if close else "use a name from game-icons.net, or add it under icons"
