from io import BytesIO

import pypdfium2
import pytest

from pnp.draw.drawing import Drawing, Shape
from pnp.draw.fontbook import FontBook
from pnp.draw.geometry import Box, ellipse
from pnp.draw.page import Page
from pnp.draw.text import Typesetter
from pnp.findings import Findings, nearest
from pnp.write.pdf import write_pdf


class OneIcon:
    def icon(self, name, colour):
        return Drawing(1, 1, [Shape(ellipse(Box(0, 0, 1, 1)), colour)]) if name == "coin" else None

    def nearest_icon(self, name):
        return nearest(name, ["coin"], 75)


@pytest.fixture
def findings():
    return Findings()


@pytest.fixture
def typesetter_for(findings):
    return lambda language="en", own=None: Typesetter(FontBook(own, language), OneIcon(), findings, language)


@pytest.fixture
def setter(typesetter_for):
    return typesetter_for()


@pytest.fixture
def installed():
    """Skips the test unless this machine has fonts for the letters."""

    def installed(letters):
        if not all(map(FontBook().fallback, letters)):
            pytest.skip(f"no installed font has {letters}")

    return installed


class Printed:
    """Items on a 300 pt square page of a real PDF, as PDFium reads it."""

    def __init__(self, items):
        file = BytesIO()
        write_pdf([Page(Drawing(300, 300, items))], file, title="Text")
        self.page = pypdfium2.PdfDocument(file.getvalue())[0]
        self.text = self.page.get_textpage().get_text_range()

    @property
    def ink(self):
        """Left, top, right and bottom of what is drawn."""
        image = self.page.render(scale=3, grayscale=True).to_pil().convert("L")
        return tuple(edge / 3 for edge in image.point(lambda grey: 255 * (grey < 160)).getbbox())


@pytest.fixture
def printed():
    return Printed
