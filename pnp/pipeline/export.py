"""A sound proof as one file a face, or as a Tabletop Simulator save."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct

from pnp.compose.parts import Parts
from pnp.compose.piece import Piece
from pnp.compose.studio import Progress
from pnp.findings import WrongCall, listed
from pnp.impose.jobs import check_options
from pnp.model.length import MM
from pnp.pipeline.proof import Proof
from pnp.pipeline.publish import Built, Written
from pnp.pipeline.verdict import require_sound
from pnp.write.darkroom import develop, workers_for
from pnp.write.faces import Face, Listed, distinct, list_faces, turned_in
from pnp.write.pdf import PdfCache, write_pdf
from pnp.write.plate import Plate
from pnp.write.png import most_dpi, plate_of
from pnp.write.record import RECORD, Line, Record, read_record, record_bytes
from pnp.write.shops import Shop, pixels_at
from pnp.write.staging import Stage, staged

Format = Literal["svg", "png", "tts"]
USUAL_DPI = 300
_CREDITS = "credits.txt"
_FACES_A_CACHE = 50
"""Art that many cards share is encoded once for so many, and art that they do not is let go."""


class Export(Struct, frozen=True):
    format: Format
    dpi: int | None = None
    shop: Shop | None = None
    cut_lines: bool = False
    base_url: str | None = None


def export(proof: Proof, out: Path, asked: Export) -> Built:
    """Writes into `out/svg`, `out/png` or `out/tts`. The result's `changes` say what is there."""
    require_sound(proof.findings)
    check_options(proof.options)
    chosen, notes = _wanted(proof, asked)
    folder, progress, lines = out / asked.format, proof.studio.progress, []
    before = read_record(folder)
    with staged(folder) as stage:
        if asked.format == "tts":
            shown = [_write_save(stage, proof, asked.base_url, notes, progress)]
        else:
            pieces = list_faces(proof.studio, proof.parts, chosen)
            faces = distinct(pieces)
            if asked.format == "svg":
                _write_svgs(stage, proof, faces, asked.cut_lines, progress)
            else:
                _write_pngs(stage, proof, faces, asked, notes, progress)
            lines, shown = [_line(piece, asked.format) for piece in pieces], []
            kinds = Counter(face.name.partition("/")[0] for face in faces)
            notes += [f"{folder / kind}  {count:,} file{'s' * (count > 1)}" for kind, count in kinds.items()]
        if credits := proof.studio.assets.credits():
            stage.write(_CREDITS, "".join(f"{line}\n" for line in credits).encode())
            shown.append(_CREDITS)
        # An export says nothing about what it was told to pass over, whose files and records therefore stay.
        picked = bool(proof.options.only) and asked.format != "tts"
        passed = ("",) if picked else ("tokens/", "forms/", "boards/") if asked.shop else ()
        kept = {name: digest for name, digest in before.files.items() if name.startswith(passed)}
        stage.retire({name: digest for name, digest in before.files.items() if name not in kept})
        by_id = {line.id: line for line in (*(line for line in before.pieces if line.front in kept), *lines)}
        stage.write(RECORD, record_bytes(Record(kept | stage.hashes(), list(by_id.values()))))
    for kind in {name.partition("/")[0] for name in before.files} & {"cards", "tokens", "forms", "boards"}:
        with suppress(OSError):
            (folder / kind).rmdir()
    return Built(folder, [Written(folder / name) for name in (*shown, RECORD)], proof.findings, notes)


def _wanted(proof: Proof, asked: Export) -> tuple[Parts, list[str]]:
    """What there is to export, and what a person should be told of the rest."""
    chosen = proof.chosen
    if asked.shop is None:
        if not (chosen.pieces or chosen.boards or proof.book):
            raise WrongCall(f"{proof.game.title} has nothing to export: give it cards, tokens, boards or forms")
        return chosen, []
    if not chosen.cards:
        raise WrongCall("--for makes images of cards, and there are none here: use --bleed and --dpi in its place")
    others = [kind for kind in ("tokens", "forms", "boards") if getattr(chosen, kind)]
    return Parts(cards=chosen.cards), [f"--for takes only cards, so the {listed(others)} are left out."] * bool(others)


def _line(piece: Listed, ending: str) -> Line:
    width, height = (round(side / MM, 2) for side in piece.front.size)
    back = f"{piece.back.name}.{ending}" if piece.back else None
    return Line(piece.id, piece.name, piece.copies, (width, height), f"{piece.front.name}.{ending}", back)


def _write_svgs(stage: Stage, proof: Proof, faces: Sequence[Face], cut_lines: bool, progress: Progress) -> None:
    from pnp.write.svg import svg_of

    for done, face in enumerate(faces, 1):
        drawing, bleed = face.drawing(proof.studio, proof.options.ink), face.bleed(proof.options.bleed or 0.0)
        cut_line = face.cut_line() if cut_lines else None
        stage.write(
            f"{face.name}.svg", svg_of(drawing, face.title, clip=face.clip(bleed), bleed=bleed, cut_line=cut_line)
        )
        progress("Writing images", done, len(faces))


class _Shot(Struct, frozen=True):
    """How a face is to be rendered."""

    face: Face
    dpi: int
    bleed: float
    size: tuple[int, int] | None = None


def _write_pngs(
    stage: Stage, proof: Proof, faces: Sequence[Face], asked: Export, notes: list[str], progress: Progress
) -> None:
    shots = [_shot(face, asked, face.bleed(proof.options.bleed or 0.0)) for face in faces]
    if coarse := [shot for shot in shots if not asked.shop and shot.dpi < (asked.dpi or USUAL_DPI)]:
        if asked.dpi:
            worst = min(coarse, key=lambda shot: shot.dpi)
            raise WrongCall(
                f"at {asked.dpi} dpi {worst.face.name} would be too large an image: "
                f"use --dpi {worst.dpi} or less, or pick other pieces with --only"
            )
        notes += [f"{shot.face.name} is too large for {USUAL_DPI} dpi, so it has {shot.dpi}." for shot in coarse]
    sizes = (shot.face.size[0] * shot.face.size[1] * (shot.dpi / 72) ** 2 for shot in shots)
    _develop(stage, [f"{face.name}.png" for face in faces], _plates(proof, shots), sizes, progress)


def _shot(face: Face, asked: Export, bleed: float) -> _Shot:
    if asked.shop and isinstance(face.of, Piece):
        return _Shot(face, asked.shop.dpi, 0.0, pixels_at(asked.shop, face.of))
    return _Shot(face, min(asked.dpi or USUAL_DPI, most_dpi(*(side + 2 * bleed for side in face.size))), bleed)


def _plates(proof: Proof, shots: Sequence[_Shot]) -> Iterator[Plate]:
    for start in range(0, len(shots), _FACES_A_CACHE):
        cache = PdfCache()
        for shot in shots[start : start + _FACES_A_CACHE]:
            drawing, clip = shot.face.drawing(proof.studio, proof.options.ink), shot.face.clip(shot.bleed)
            if shot.size and drawing.width > drawing.height:
                # A shop's cards stand upright. Front and back turn opposite ways, so that their tops share an edge.
                drawing = turned_in(drawing, -90 if shot.face.is_back else 90, drawing.height, drawing.width)
            yield plate_of(
                drawing, shot.dpi, clip=clip, bleed=shot.bleed, size=shot.size, transparent=bool(clip), cache=cache
            )


def _write_save(stage: Stage, proof: Proof, base_url: str | None, notes: list[str], progress: Progress) -> str:
    from pnp.impose.booklet import book_pages
    from pnp.write.tts import save_of

    pages = book_pages(proof.book, proof.options) if proof.book else ()
    save = save_of(proof.studio, proof.chosen, pages, proof.options, base_url or stage.out.resolve().as_uri())
    plates = (plate_of(image, 72) for image in save.images.values())
    _develop(stage, list(save.images), plates, (one.width * one.height for one in save.images.values()), progress)
    if save.rulebook:
        with stage.open(save.rulebook) as file:
            write_pdf(pages, file, title=proof.game.title)
    stage.write(save.name, save.data)
    notes += save.notes
    if base_url:
        notes.append(f"Upload the folder {stage.out / 'assets'} so that it is at {base_url.rstrip('/')}/assets/.")
    else:
        notes.append("The save shows images from this computer. For other players to see them, use --base-url.")
    return save.name


def _develop(
    stage: Stage, names: Sequence[str], plates: Iterable[Plate], sizes: Iterable[float], progress: Progress
) -> None:
    with closing(develop(plates, workers_for(sizes))) as pngs:
        for done, (name, png) in enumerate(zip(names, pngs, strict=True), 1):
            stage.write(name, png)
            progress("Drawing images", done, len(names))
