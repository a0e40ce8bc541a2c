"""Bytes as text, in whichever encoding they were saved."""

from pnp.findings import Findings


def decode_text(data: bytes, file: str, findings: Findings, encoding: str | None = None) -> str:
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        encoding = "utf-16"
    try:
        text = data.decode(encoding or "utf-8-sig")
    except UnicodeError:
        text = data.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
