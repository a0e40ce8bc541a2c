"""The manual's examples run. A block with a title is a file, and each `pnp` line of a shell block is a command."""

import re
import shlex
from pathlib import Path

import pytest

from tests.kit import findings_of, run

ROOT = Path(__file__).parents[1]
PAGES = sorted((ROOT / "docs").glob("*.md"))
BLOCK = re.compile(
    r'^(?P<fence>`{3,})(?P<language>\w+)(?: title="(?P<file>[^"]+)")?\n(?P<text>.*?)^(?P=fence)$', re.M | re.S
)


def run_line(line, monkeypatch):
    words = shlex.split(line, comments=True)
    if words[:1] == ["cd"]:
        monkeypatch.chdir(words[1])
    elif words[:1] == ["pnp"] and words[1] != "preview":
        arguments, target = (words[1:-2], words[-1]) if words[-2] == ">" else (words[1:], None)
        result = run(*arguments)
        expected = re.search(r"# exit (\d)", line)
        assert result.exit_code == (int(expected[1]) if expected else 0), f"{line}\n{result.output}"
        if target:
            Path(target).write_text(result.stdout)


@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(page.read_text())], ids=lambda page: page.name)
def test_a_pages_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in BLOCK.finditer(page.read_text()):
        if block["file"]:
            Path(block["file"]).parent.mkdir(parents=True, exist_ok=True)
            Path(block["file"]).write_text(block["text"])
        elif block["language"] == "sh":
            for line in block["text"].splitlines():
                run_line(line, monkeypatch)
        elif block["language"] == "python":
            exec(block["text"], {})
    for game in tmp_path.rglob("game.yaml"):
        assert [found for found in findings_of(game) if found.severity == "error"] == []


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", BLOCK.sub("", page.read_text()), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [ROOT / "README.md", *PAGES], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text()))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors_of(target), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in PAGES if f"docs/{page.name}" not in readme] == []
