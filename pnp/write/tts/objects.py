"""What every object in a save has: a kind, a name, a place and a size."""

import re
from collections.abc import Callable
from typing import Any

from msgspec import Struct

State = dict[str, Any]
"""One object, as the save's JSON has it."""

FELT = 0.96
"""The height of the table's top."""
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
# BBCode and colours open with [, rich text and XML with <, and a translation with {.
_OPENERS = re.compile(r"\[|<(?=[A-Za-z/!?#])|\{(?=[A-Za-z-]+\})")
_HARMLESS = {"[": "［", "<": "＜", "{": "｛"}


class Spot(Struct, frozen=True):
    """A place on the table, in its units: x to the first seat's right, and z away from that seat."""

    x: float
    z: float
    scale: float
    """The table's units in one point. It is the same for every object."""
    lift: float = 0.1
    turn: float = 0.0
    """Degrees clockwise, from upright as the first seat sees it."""

    def moved(self, right: float, down: float) -> "Spot":
        """By so many points of a drawing that lies there."""
        return Spot(self.x + right * self.scale, self.z - down * self.scale, self.scale, self.lift, self.turn)


class Thing(Struct, frozen=True):
    """What needs room of its own on the table, in points, and the objects that it comes to once it has a spot."""

    width: float
    height: float
    states: Callable[[Spot], list[State]]


def plain(text: str) -> str:
    """Text that the game shows as it stands: whatever would open markup becomes its full-width twin."""
    safe = _OPENERS.sub(lambda opener: _HARMLESS[opener[0]], _CONTROLS.sub(" ", text))
    return safe.replace("]", "］")


def state(kind: str, name: str, spot: Spot, size: float, *, flat: bool = True, face_down: bool = False) -> State:
    """`size` is how many points one unit of the object's own model stands for. A flat one keeps its thickness."""
    scale = round(size * spot.scale, 6)
    return {
        "Name": kind,
        "Nickname": plain(name),
        "Transform": {
            "posX": round(spot.x, 4),
            "posY": round(FELT + spot.lift, 4),
            "posZ": round(spot.z, 4),
            "rotX": 0.0,
            "rotY": round((180 + spot.turn) % 360, 2),
            "rotZ": 180.0 if face_down else 0.0,
            "scaleX": scale,
            "scaleY": 1.0 if flat else scale,
            "scaleZ": scale,
        },
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "Locked": False,
        "Grid": False,
        "Snap": True,
        "Autoraise": True,
        "Sticky": True,
        "Tooltip": True,
    }


def tint(red: int, green: int, blue: int) -> State:
    return {"ColorDiffuse": {"r": round(red / 255, 4), "g": round(green / 255, 4), "b": round(blue / 255, 4)}}
