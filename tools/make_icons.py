"""Makes templates/icons/game-icons.txt.

Usage: python tools/make_icons.py ICONS_JSON CLONE

ICONS_JSON is in npm's @iconify-json/game-icons, and has the shapes. CLONE is a clone of github.com/game-icons/icons,
whose folders say who drew each.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from pnp.draw.svg.paths import path_of_data
from pnp.read.icons import GAME_ICONS, GRID

FOLDERS_NAMED_OTHERWISE = {"lucasms": "Lucas", "various-artists": "various artists"}


def authors_by_icon(clone: Path) -> dict[str, list[str]]:
    """Where two authors drew icons of one name, both are given."""

    def git(*words: str) -> str:
        return subprocess.check_output(["git", "-C", clone, *words], text=True)

    listed = re.findall(r"^- ([\w ]*\w)", git("show", "HEAD:license.txt"), re.MULTILINE)
    people = {name.lower().replace(" ", ""): name for name in listed}
    authors = defaultdict(list)
    for folder, icon in re.findall(r"^(.+)/(.+)\.svg$", git("ls-tree", "-r", "--name-only", "HEAD"), re.MULTILINE):
        if folder != "badges":
            authors[icon].append(FOLDERS_NAMED_OTHERWISE.get(folder) or people[folder.replace("-", "")])
    return authors


def shape(body: str, side: float) -> str:
    (data,) = re.findall(r' d="([^"]*)"', body)
    path = path_of_data(data)
    points = [round(value * GRID / side) for value in path.points]
    steps = [value - before for value, before in zip(points, [0, 0, *points], strict=False)]
    return f"{path.verbs}\t{' '.join(map(str, steps))}"


def main(source: Path, clone: Path) -> None:
    collection = json.loads(source.read_text(encoding="utf-8"))
    authors = authors_by_icon(clone)
    originals = {name: name for name in collection["icons"]}
    originals |= {name: alias["parent"] for name, alias in collection["aliases"].items()}
    lines = [
        f"{name}\t{','.join(authors[original] or ['various artists'])}\t"
        f"{shape(collection['icons'][original]['body'], collection['width'])}\n"
        for name, original in sorted(originals.items())
    ]
    GAME_ICONS.write_text("".join(lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
