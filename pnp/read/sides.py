"""Each side's colour and mark."""

from pnp.findings import Findings, quoted
from pnp.model.colour import Colour
from pnp.model.side import Side, SideSpec
from pnp.model.spec import Node, spelling

# Print-friendly shades, in an order that keeps neighbours apart in grey and for colour-blind players.
_COLOURS = {
    "red": "#cc4133",
    "blue": "#1c4785",
    "yellow": "#eab92e",
    "green": "#6db56f",
    "purple": "#6b4696",
    "orange": "#e58a2b",
    "teal": "#1d8489",
    "pink": "#e79ab8",
    "brown": "#79553a",
    "grey": "#8b929a",
    "black": "#24282e",
    "white": "#f1f0ea",
}
_MARKS = ("circle", "square", "triangle", "diamond", "star", "cross", "hexagon", "moon")


def read_sides(given: tuple[SideSpec | str, ...], at: Node, findings: Findings) -> tuple[Side, ...]:
    specs = [
        side if isinstance(side, SideSpec) else SideSpec(name=side, at=at.find(index))
        for index, side in enumerate(given)
    ]
    named = [next((word for word in spelling(spec.name.lower()).split() if word in _COLOURS), None) for spec in specs]
    free = [name for name in _COLOURS if name not in named] or list(_COLOURS)
    sides: dict[str, Side] = {}
    for spec, name in zip(specs, named, strict=True):
        if spec.name.casefold() in sides:
            findings.error("duplicate-key", spec.place(), f"there are two sides {quoted(spec.name)}", "rename one")
            continue
        if name is None:
            name = free.pop(0)
            free.append(name)
        icon = spec.icon or f"mark-{_MARKS[len(sides) % len(_MARKS)]}"
        colour = spec.colour or Colour.parse(_COLOURS[name])
        sides[spec.name.casefold()] = Side(spec.name, colour, icon, len(sides) + 1, spec.place())
    return tuple(sides.values())
