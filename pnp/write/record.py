"""`export.json`: what pnp wrote in an export's folder, and how many of each piece a game needs."""

from pathlib import Path

import msgspec
from msgspec import Struct

RECORD = "export.json"


class Line(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    copies: int
    size_mm: tuple[float, float]
    front: str
    back: str | None = None


class Record(Struct, frozen=True):
    files: dict[str, str] = {}
    """The SHA-256 of each."""
    pieces: list[Line] = []


def read_record(folder: Path) -> Record:
    """With none, or a damaged one, no file there is known to be pnp's."""
    try:
        return msgspec.json.decode((folder / RECORD).read_bytes(), type=Record)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return Record()


def record_bytes(record: Record) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record, order="deterministic"), indent=1) + b"\n"
