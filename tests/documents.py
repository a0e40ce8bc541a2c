"""Reading what pnp wrote, and what designers write, with other people's libraries."""

import json

import pypdfium2
import yaml
from jsonschema import Draft202012Validator

from pnp.shipped import TEMPLATES


def text_of(path):
    """Each page's words, with single spaces between them and without the hyphens that end lines."""
    with pypdfium2.PdfDocument(path) as document:
        pages = [page.get_textpage().get_text_range() for page in document]
    return [" ".join(page.replace("\ufffe", "").replace("\x02", "").split()) for page in pages]


def schema_errors(path, kind):
    schema = json.loads((TEMPLATES / "schemas" / f"{kind}.json").read_text())
    document = json.loads(json.dumps(yaml.safe_load(path.read_text())))
    return [f"{error.json_path}: {error.message}" for error in Draft202012Validator(schema).iter_errors(document)]


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
