"""Makes templates/icons/game-icons.txt from the icons.json of npm's @iconify-json/game-icons.

Usage: python tools/make_icons.py path/to/icons.json
"""

import json
import re
import sys
from pathlib import Path

from pnp.draw.svg.paths import path_of_data
from pnp.read.icons import GAME_ICONS, GRID


def line(name: str, body: str, side: float) -> str:
    (data,) = re.findall(r' d="([^"]*)"', body)
    path = path_of_data(data)
    points = [round(value * GRID / side) for value in path.points]
    steps = [value - before for value, before in zip(points, [0, 0, *points], strict=False)]
    return f"{name}\t{path.verbs}\t{' '.join(map(str, steps))}\n"


def main(source: Path) -> None:
    collection = json.loads(source.read_text(encoding="utf-8"))
    bodies = {name: icon["body"] for name, icon in collection["icons"].items()}
    bodies |= {name: bodies[alias["parent"]] for name, alias in collection["aliases"].items()}
    lines = sorted(line(name, body, collection["width"]) for name, body in bodies.items())
    GAME_ICONS.write_text("".join(lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
