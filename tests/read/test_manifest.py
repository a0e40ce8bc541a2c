import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from pnp.findings import WrongCall
from pnp.model.manifest import Location, Manifest, Record, merged, version_file
from pnp.read.manifest import find_manifest, read_manifest
from pnp.write.manifest import manifest_bytes


def record(id, hash="a"):
    return Record(id, "Brig", (63.5, 88.9), 2, hash, (Location("cards.pdf", 1, 9.75, 12.65),), None, {"text": "a\nb"})


KIT = Manifest(
    format=1,
    title="Raid",
    version="1.0",
    pieces=(record("cards/ships/brig"), record("tokens/ships/brig")),
    tiles=(record("boards/sea"),),
    files={"cards.pdf": "1", "tokens.pdf": "2"},
)
TEXT = manifest_bytes(KIT)


def test_a_manifest_is_plain_json_and_reads_back_the_same(tmp_path):
    (tmp_path / "manifest.json").write_bytes(TEXT)
    assert read_manifest(tmp_path / "manifest.json") == KIT
    assert json.loads(TEXT)["pieces"][0]["places"] == [{"file": "cards.pdf", "page": 1, "x": 9.75, "y": 12.65}]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not complete JSON"),
        (TEXT[:200], "not complete JSON"),
        (b"\xff\xfe{", "not complete JSON"),
        (b'{"x":' + b"[" * 100_000, "not complete JSON"),
        (b"[]", "not a pnp manifest"),
        (b'{"format": 1, "title": "Raid"}', "pieces"),
        (b'{"format": 2}', "Upgrade pnp"),
        (TEXT.replace(b'"copies":2', b'"copies":-2'), "copies"),
        (TEXT.replace(b"tokens/", b"cards/"), "stands twice"),
        (TEXT.replace(b"tokens/", b"dice/"), "not an id"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_manifest_says_why_and_what_would_work(tmp_path, data, cause):
    (tmp_path / "manifest.json").write_bytes(data)
    with pytest.raises(WrongCall, match=f"{cause}.*pnp build"):
        read_manifest(tmp_path / "manifest.json")


def test_since_names_a_kept_version_a_file_or_a_folder(write):
    out = write({"versions/1.0.json": TEXT, "manifest.json": TEXT})
    assert find_manifest("1.0", out) == find_manifest("v1.0", out) == out / "versions/1.0.json"
    assert find_manifest(str(out), out) == find_manifest(str(out / "manifest.json"), out) == out / "manifest.json"


@pytest.mark.parametrize("since", ["0.9", "", "9" * 5000], ids=["unknown", "empty", "long"])
def test_an_unknown_version_lists_those_that_are_kept(write, since):
    with pytest.raises(WrongCall, match=r"Use 1\.0, or the path"):
        find_manifest(since, write({"versions/1.0.json": TEXT, "versions/broken.json": b"{"}))


@given(st.text(min_size=1), st.text(min_size=1))
def test_each_version_has_a_safe_file_of_its_own(one, other):
    assert version_file(one).count("/") == 1
    assert not version_file(one).startswith("versions/.")
    assert (version_file(one).lower() == version_file(other).lower()) == (one == other)


def test_a_run_of_one_part_changes_only_that_part():
    new = replace(KIT, pieces=(record("cards/ships/sloop", "b"),), tiles=(), files={"cards.pdf": "3"})
    both = merged(KIT, new, {"cards"})
    assert [piece.id for piece in both.pieces] == ["cards/ships/sloop", "tokens/ships/brig"]
    assert (both.tiles, both.files) == (KIT.tiles, {"cards.pdf": "3", "tokens.pdf": "2"})
