"""reportlab's PDF objects, sent to a file one by one so that a kit's images are never in memory twice."""

import zlib
from hashlib import md5
from typing import Any, BinaryIO, Protocol

from reportlab.pdfbase import pdfdoc

Entries = dict[str, Any]
"""A PDF dictionary. Lists are arrays, and a string is PDF syntax: a designer's words go through `text`."""


class Resource(Protocol):
    """What a content stream calls by name: a font, an image, a form, a shading or a graphics state."""

    kind: str
    name: bytes

    def write(self, file: "PdfFile") -> str:
        """Adds its objects to the file, and gives the reference to the main one."""


class PdfFile:
    def __init__(self, out: BinaryIO) -> None:
        self._out = out
        self._document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
        # reportlab starts each document with a dictionary for the standard fonts, which are not embedded.
        self._document.objectcounter = 0
        self._document.idToObjectNumberAndVersion.clear()
        self._written: dict[Resource, str] = {}
        self._dictionaries: dict[frozenset[Resource], str] = {}
        self._length = 0
        self._hash = md5(usedforsecurity=False)
        self._send(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")

    def reserve(self) -> str:
        """A reference to an object that will be added later."""
        document = self._document
        document.objectcounter += 1
        reference = f"{document.objectcounter} 0 R"
        document.idToObjectNumberAndVersion[reference] = (document.objectcounter, 0)
        return reference

    def add(self, entries: Entries, reference: str | None = None) -> str:
        return self._put(_object(entries), reference)

    def stream(self, data: bytes, entries: Entries) -> str:
        """Adds data that is already encoded as `entries` say."""
        return self._put(pdfdoc.PDFStream(_object(entries), data), None)

    def deflated(self, data: bytes, entries: Entries | None = None) -> str:
        return self.stream(zlib.compress(data), {**(entries or {}), "Filter": "/FlateDecode"})

    def resource(self, resource: Resource) -> str:
        if resource not in self._written:
            self._written[resource] = resource.write(self)
        return self._written[resource]

    def resources(self, used: frozenset[Resource]) -> str:
        """The dictionary that names these resources."""
        if used not in self._dictionaries:
            kinds: Entries = {}
            for resource in sorted(used, key=lambda each: each.name):
                kinds.setdefault(resource.kind, {})[resource.name.decode()] = self.resource(resource)
            self._dictionaries[used] = self.add(kinds)
        return self._dictionaries[used]

    def close(self, catalogue: str, info: str) -> None:
        document, start = self._document, self._length
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, list(document.idToObjectNumberAndVersion))
        identity = [f"<{self._hash.hexdigest()}>"] * 2
        size = document.objectcounter + 1
        trailer = pdfdoc.PDFTrailer(start, Size=size, Root=catalogue, Info=info, ID=_object(identity))
        self._send(table.format(document) + trailer.format(document))

    def _put(self, content: Any, reference: str | None) -> str:
        reference = reference or self.reserve()
        self._document.idToOffset[reference] = self._length
        self._send(pdfdoc.PDFIndirectObject(reference, content).format(self._document))
        return reference

    def _send(self, data: bytes) -> None:
        self._out.write(data)
        self._length += len(data)
        # Lengths and openings tell files apart well enough, without a pass over every image.
        self._hash.update(b"%d%b" % (len(data), data[:256]))


def text(words: str) -> str:
    """Any text as a PDF string."""
    return f"<feff{words.encode('utf-16-be', 'replace').hex()}>"


def numbers(*values: float) -> str:
    return f"[{' '.join([f'{value:.4f}'.rstrip('0').rstrip('.') for value in values])}]"


def _object(value: Any) -> Any:
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: _object(each) for key, each in value.items()})
    if isinstance(value, list):
        return pdfdoc.PDFArray([_object(each) for each in value])
    return str(value).encode("ascii")
