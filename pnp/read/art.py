"""A game's images and SVG files, checked before anything is drawn from them."""

from pnp.draw.picture import Picture
from pnp.findings import BadValue, Place, Refusal, quoted
from pnp.read.door import Door

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".svg")


def read_art(door: Door, name: str, asked_at: Place) -> Picture:
    data = door.read(name, asked_at)
    try:
        return Picture.open(data)
    except BadValue as fault:
        raise Refusal(fault.code, asked_at, f"{quoted(name)} {fault.message}", fault.hint) from None
