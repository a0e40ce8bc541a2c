"""`pnp export`."""

import re
from functools import partial
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from pnp.cli.flags import READING, Flags, Out, Source, request_from
from pnp.cli.make import run

_DPI = range(10, 2401)
_ADDRESS = re.compile(r"https?://[\w.:\[\]-]+(/[\w.~%!$&'()*+,;=:@/-]*)?", re.IGNORECASE | re.ASCII)


def export(
    format: Annotated[Literal["svg", "png", "tts"], Argument(metavar="svg|png|tts", help="What to write.")],
    source: Source,
    flags: Annotated[Flags, ("ink", "bleed", "only", "players", "paper", *READING)],
    out: Out = None,
    cut_lines: Annotated[bool, Option("--cut-lines", help="svg: add a layer for a cutting machine.")] = False,
    dpi: Annotated[int | None, Option(metavar="N", help="png: pixels an inch. The default is 300.")] = None,
    shop: Annotated[
        str | None, Option("--for", metavar="SHOP", help="png: cards as gamecrafter or mpc takes them, with bleed.")
    ] = None,
    base_url: Annotated[str | None, Option(metavar="URL", help="tts: where the tts folder will be hosted.")] = None,
) -> None:
    """Check, then write one image for each face, or a Tabletop Simulator save.

    \b
    Example:
      pnp export svg my-game --cut-lines
      pnp export png my-game --for gamecrafter
      pnp export tts my-game --base-url https://example.org/my-game
    """
    from pnp.findings import WrongCall, quoted
    from pnp.pipeline import export as exports
    from pnp.pipeline.api import default_out
    from pnp.pipeline.proof import prove
    from pnp.pipeline.request import PARTS
    from pnp.write.shops import shop_named

    for flag, value, formats in (
        ("--cut-lines", cut_lines or None, ["svg"]),
        ("--dpi", dpi, ["png"]),
        ("--for", shop, ["png"]),
        ("--bleed", flags["bleed"], ["svg", "png"]),
        ("--base-url", base_url, ["tts"]),
    ):
        if value is not None and format not in formats:
            raise WrongCall(f"{flag} goes with export {' or '.join(formats)}, not {format}")
    if dpi is not None and dpi not in _DPI:
        raise WrongCall(f"--dpi cannot be {dpi}: use from {_DPI[0]} to {_DPI[-1]}; 300 suits print")
    if base_url is not None and not _ADDRESS.fullmatch(base_url):
        raise WrongCall(
            f"--base-url is {quoted(base_url)}: write a folder's web address, with no ?, # or space, "
            "as in https://example.org/my-game"
        )
    maker = None if shop is None else shop_named(shop)
    if maker and (dpi not in (None, maker.dpi) or flags["bleed"] is not None):
        raise WrongCall(f"{maker.name} takes {maker.dpi} dpi and a bleed of its own: leave out --dpi and --bleed")
    request = request_from(flags, parts=PARTS if format == "tts" else PARTS[:-1])
    write = partial(exports.export, asked=exports.Export(format, dpi, maker, cut_lines, base_url))
    if not run(partial(prove, source, request, impose=False), out or default_out(source), write):
        raise typer.Exit(1)
