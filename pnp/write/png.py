"""A Drawing as a PNG, rendered from its PDF so that the two cannot differ."""

from io import BytesIO
from typing import TYPE_CHECKING

from pnp import limits
from pnp.draw.drawing import Drawing, Group, Shape
from pnp.draw.geometry import Path
from pnp.draw.page import Page
from pnp.findings import WrongCall
from pnp.model.colour import BLACK
from pnp.write.pdf import write_pdf

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

# Past this level zlib takes twice as long over a card, for a few per cent.
_EFFORT = 3


def png_of(
    drawing: Drawing,
    dpi: float,
    *,
    clip: Path | None = None,
    bleed: float = 0.0,
    size: tuple[int, int] | None = None,
    transparent: bool = False,
) -> bytes:
    """The pixels of `pixels_of` as a file that states its dpi."""
    file = BytesIO()
    pixels = pixels_of(drawing, dpi, clip=clip, bleed=bleed, size=size, transparent=transparent)
    pixels.save(file, "PNG", dpi=(dpi, dpi), compress_level=_EFFORT)
    return file.getvalue()


def pixels_of(
    drawing: Drawing,
    dpi: float,
    *,
    clip: Path | None = None,
    bleed: float = 0.0,
    size: tuple[int, int] | None = None,
    transparent: bool = False,
) -> "Pixels":
    """The drawing and `bleed` around it, on white paper, in RGB.

    With `size`, the image has just that many pixels: the drawing is centred at `dpi`, and the rest is its bleed.
    With `transparent`, the image is RGBA and the paper ends at `clip`.
    """
    import pypdfium2

    scale = dpi / 72
    if size:
        across, down = size
        width, height = across / scale, down / scale
    else:
        width, height = drawing.width + 2 * bleed, drawing.height + 2 * bleed
        across, down = max(1, round(width * scale)), max(1, round(height * scale))
    if across * down > limits.IMAGE_PIXELS:
        most = int(dpi * (limits.IMAGE_PIXELS / (across * down)) ** 0.5)
        raise WrongCall(f"an image of {across} × {down} pixels is too large; use --dpi {most} or less")
    # One unit a pixel, so that the renderer has nothing to round.
    sx, sy = across / width, down / height
    matrix = (sx, 0.0, 0.0, sy, (width - drawing.width) / 2 * sx, (height - drawing.height) / 2 * sy)
    layers = [Group(drawing.items, matrix, None if transparent else clip)]
    if transparent and clip:
        layers.append(Group((Shape(clip, BLACK),), matrix))
    file = BytesIO()
    write_pdf([Page(Drawing(across, down, [layer])) for layer in layers], file, title="")
    images = []
    with pypdfium2.PdfDocument(file.getvalue()) as document:
        for page in document:
            bitmap = pypdfium2.PdfBitmap.new_native(across, down, pypdfium2.raw.FPDFBitmap_BGR, rev_byteorder=True)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, across, down)
            flags = pypdfium2.raw.FPDF_REVERSE_BYTE_ORDER
            pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, across, down, 0, flags)
            images.append(bitmap.to_pil())
    pixels: Pixels = images[0]
    if transparent:
        pixels.putalpha(images[1].getchannel("G").point(lambda value: 255 - value) if clip else 255)
    return pixels
