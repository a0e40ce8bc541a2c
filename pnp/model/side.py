"""The sides that play."""

from msgspec import Struct

from pnp.findings import Place
from pnp.model.colour import Colour
from pnp.model.spec import Spec


class SideSpec(Spec, frozen=True, kw_only=True):
    name: str
    colour: Colour | None = None
    """The default comes from the name, if that is a colour."""
    icon: str | None = None
    """The mark that tells this side from the others without colour."""


class Side(Struct, frozen=True):
    name: str
    colour: Colour
    icon: str
    number: int
    """Its place among the sides, from 1."""
    place: Place

    def __str__(self) -> str:
        return self.name
