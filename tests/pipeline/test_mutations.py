"""However a game's files are spoilt, a check ends in findings and not in a traceback."""

import json
import re
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.shipped import TEMPLATES
from tests.kit import run

SLIPS = [
    *["", "0", "-1", "1.5", "99999999", "1e400", "nan", "x", "[]", "{}", "[a, b]", "{a: b}", "null", "true", '"', ":"],
    *[
        "{{",
        "{{ x }}",
        "'{{ row }}'",
        "'{{ 1/0 }}'",
        "../x",
        "\n",
        "\t",
        "\x00",
        "٣",
        "²",
        "0mm",
        "0d0",
        "A0",
        "é" * 300,
    ],
]


@pytest.fixture(params=["starter", "example"])
def original(request):
    if request.param == "starter":
        return TEMPLATES / "starter"
    return request.getfixturevalue("shared") / "examples" / "harbour-raid"


@settings(max_examples=60)
@given(st.randoms(use_true_random=False))
def test_a_spoilt_game_gives_findings(original, tmp_path_factory, random):
    folder = tmp_path_factory.mktemp("spoilt")
    for path in original.iterdir():
        shutil.copyfile(path, folder / path.name)
    for path in random.choices([*sorted(folder.iterdir()), folder / "game.yaml"], k=random.randint(1, 3)):
        text = path.read_text()
        start, end = random.choice([word.span() for word in re.finditer(r'"[^"\n]*"|[\w.#-]+|\S', text)])
        path.write_text(text[:start] + random.choice(SLIPS) + text[end:])
    result = run("check", folder, "--json")
    findings = json.loads(result.stdout)["findings"]
    assert result.exit_code == any(finding["severity"] == "error" for finding in findings)
    assert all(finding["file"] and finding["message"] and finding["hint"] for finding in findings)
