import json
import re
import shutil
from collections import Counter
from fractions import Fraction
from math import comb

import numpy as np
import pypdfium2
import pytest

import pnp
from pnp.model.length import MM
from pnp.shipped import GAMES
from tests.documents import files_in, text_of
from tests.kit import run

TRAMCON = GAMES / "tramcon"
UNITS = {
    "Trooper": (2, 3, 6, 12),
    "Sniper": (5, 1, 8, 24),
    "Demo": (1, 3, 6, 12),
    "Phyro": (2, 3, 4, 6),
    "Heavy Tank": (None, 10, 4, None),
}


@pytest.fixture(scope="module", params=["a4", "letter"])
def kit(request, tmp_path_factory):
    return pnp.build(TRAMCON, out=tmp_path_factory.mktemp("kit"), paper=request.param).out


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(TRAMCON, tmp_path / "game")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def records(kit):
    return json.loads((kit / "manifest.json").read_text())["pieces"]


def test_the_cards_carry_the_drafts_numbers(kit):
    text = " ".join(text_of(kit / "cards.pdf"))
    assert "ATTACK DICE DEFENCE DICE MOVE RANGE" in text
    for name, stats in UNITS.items():
        assert re.search(rf"{name} \D+ " + " ".join(str(value or "–") for value in stats), text)


def test_the_box_holds_all_that_four_players_need(kit):
    counts = Counter()
    for record in records(kit):
        counts[record["id"].split("/")[0], record["name"]] += record["copies"]
    assert counts == {
        **{("cards", name): 4 for name in (*UNITS, "Your turn")},
        **{("tokens", name): 4 for name in (*UNITS, "Control marker")},
        ("cards", "Control track"): 1,
        ("tokens", "Trooper"): 12,
        ("tokens", "First player marker"): 1,
        ("tokens", "Wall"): 64,
        ("tokens", "Cover"): 80,
    }


def test_it_takes_few_sheets_and_few_bytes(kit):
    assert [len(text_of(kit / f"{part}.pdf")) for part in ("cards", "tokens", "boards")] == [3, 1, 6]
    assert Counter(place["page"] for r in records(kit) for place in r["places"] if place["file"] == "cards.pdf")[1] == 9
    assert (kit / "print-and-play.pdf").stat().st_size < 1_500_000


def test_a_row_of_wall_tiles_measures_what_it_should(kit):
    places = next(record for record in records(kit) if record["name"] == "Wall")["places"]
    row = [place for place in places if place["y"] == places[0]["y"]]
    with pypdfium2.PdfDocument(kit / "tokens.pdf") as document:
        page = document[0]
        height = page.get_height()
        top = (row[0]["y"] + 3) * MM
        strip = page.render(scale=50 / MM, grayscale=True, crop=(0, height - top - 1, 0, top)).to_pil()
    dark = np.flatnonzero(np.asarray(strip)[1] < 90)
    assert (dark[-1] - dark[0] + 1) / 50 / len(row) == pytest.approx(18, abs=0.02)


def test_the_walls_are_the_same_from_all_four_sides():
    board = pnp.load(TRAMCON).boards["arena"]
    walls = {tuple(placement.cell) for placement in board.setup}
    assert (board.columns, board.rows, len(walls)) == (28, 28, 64)
    assert walls == {(27 - y, x) for x, y in walls} == {(27 - x, y) for x, y in walls}


def test_the_odds_are_the_binomial_ones():
    entries = json.loads(run("odds", TRAMCON, "--json").stdout)["combat"]
    assert len(entries) == 2 * 4 * 5
    for entry in entries:
        attack, defence = UNITS[entry["attacker"]][0], UNITS[entry["defender"]][1] + ("situation" in entry)
        dice = attack + defence
        assert Fraction(entry["win"]) == Fraction(sum(comb(dice, n) for n in range(defence + 1, dice + 1)), 2**dice)
        assert Fraction(entry["tie"]) == Fraction(comb(dice, defence), 2**dice)
    assert {"attacker": "Sniper", "defender": "Heavy Tank", "win": "1941/32768", "tie": "3003/32768"} in entries


def test_a_stat_stands_once(copy, tmp_path):
    before = pnp.build(copy, out=tmp_path / "before").out
    edit(copy / "units.csv", "wall,-,10,", "wall,-,7,")
    after = pnp.build(copy, out=tmp_path / "after").out
    changes = {
        "cards.pdf": [("wall – 10 4 –", "wall – 7 4 –")],
        "tokens.pdf": [("Heavy Tank – 10", "Heavy Tank – 7")],
        "rulebook.pdf": [
            ("rolls 10 defence dice", "rolls 7 defence dice"),
            ("Heavy Tank – 10 4 –", "Heavy Tank – 7 4 –"),
            ("Sniper 64% 89% 64% 64% 6%", "Sniper 64% 89% 64% 64% 19%"),
        ],
    }
    for file, pairs in changes.items():
        old_text, new_text = (" ".join(text_of(folder / file)) for folder in (before, after))
        for old, new in pairs:
            assert (old in old_text, new in old_text, old in new_text, new in new_text) == (True, False, False, True), (
                new
            )


def test_one_changed_card_reprints_as_one_sheet_with_one_card(copy, tmp_path):
    out = pnp.build(copy, out=tmp_path / "out").out
    kit = files_in(out)
    edit(copy / "track.yaml", "You win", "Victory")
    assert run("build", copy, "--out", out, "--since", out / "manifest.json").exit_code == 0
    (sheet,) = text_of(out / "reprint.pdf")
    assert sheet.count("VICTORY") == 1
    assert "Trooper" not in sheet
    assert kit.items() <= files_in(out).items()


def test_low_ink_uses_at_most_half(tmp_path):
    def ink(mode):
        out = pnp.build(TRAMCON, out=tmp_path / mode, ink=mode).out
        with pypdfium2.PdfDocument(out / "print-and-play.pdf") as document:
            return sum((255 - np.asarray(page.render().to_pil().convert("RGB"), int)).sum() for page in document)

    assert ink("low") <= ink("full") / 2


def test_without_its_fillings_the_drafts_gaps_are_found(copy):
    edit(copy / "game.yaml", "    tie: defender\n", "")
    edit(copy / "rules.md", "1. Lay out the board.", "1. (Diagram to come.) Lay out the board.")
    edit(copy / "rules.md", "The Sniper is fast,", "The Sniper is a fast Solider,")
    warnings = {finding.code for finding in pnp.check(copy) if finding.severity == "warning"}
    assert warnings == {"undefined-tie", "placeholder", "misspelt-term"}
