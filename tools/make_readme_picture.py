"""Makes the README's picture from pages of the games' kits."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageFilter

import pnp
from pnp.shipped import GAMES

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "kits.png"
PAGES = (
    ("tramcon", "print-and-play", 1),
    ("tramcon", "cards", 1),
    ("tactics-advent", "rulebook", 5),
    ("borrowed-light", "cards", 3),
    ("hex-squads", "boards", 2),
)
HEIGHT, GAP, TABLE = 560, 22, "#e4e1da"


def page(game: str, part: str, number: int) -> Image.Image:
    with TemporaryDirectory() as out, pypdfium2.PdfDocument(pnp.build(GAMES / game, out).out / f"{part}.pdf") as pdf:
        large = pdf[number - 1].render(scale=2.5).to_pil()
    return large.resize((round(large.width * HEIGHT / large.height), HEIGHT), Image.Resampling.LANCZOS)


def main() -> None:
    pages = [page(*wanted) for wanted in PAGES]
    lefts = [GAP + sum(before.width + GAP for before in pages[:index]) for index in range(len(pages) + 1)]
    picture = Image.new("RGB", (lefts[-1], HEIGHT + 2 * GAP), TABLE)
    for left, sheet in zip(lefts, pages, strict=False):
        picture.paste("#9a968d", (left + 1, GAP + 3, left + sheet.width + 1, GAP + HEIGHT + 3))
    picture = picture.filter(ImageFilter.GaussianBlur(4))
    for left, sheet in zip(lefts, pages, strict=False):
        picture.paste(sheet, (left, GAP))
    picture.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
