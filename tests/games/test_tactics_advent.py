import json
import math
import re
import shutil
from collections import Counter

import pypdfium2
import pytest

import pnp
from pnp.shipped import GAMES
from tests.documents import text_of
from tests.kit import run

GAME = GAMES / "tactics-advent"
STATS = ("HP", "DEF", "M DEF", "ATTACK", "DMG", "RANGE", "SPEED", "MOVE", "JUMP")
CLASSES = {
    "Squire": (1, "20 2 3 0 1d6 1 5 4 2", "Blitz Strike and Stone"),
    "Knight": (2, "65 3 3 +3 1d6 1 3 3 2", "Rend Equipment and Parry"),
    "Archer": (2, "20 2 2 +4 3d6 2–4 5 4 2", "Height Advantage and Volley"),
}
WRITE_INS = {
    "Paladin": {"COST": "2", "JUMP": "2"},
    "Thief": {"MOVE": "5", "JUMP": "3"},
    "Wizard": {"COST": "2"},
    "Cleric": {"COST": "2"},
    "Shaman": {},
    "Beholder": {},
    "Black Dragon Whelp": {"COST": "2"},
    "Black Drake": {"COST": "6"},
    "Gathindor": {},
}
ON_CARDS = (
    "+2 to the attack roll",
    "cannot use Blitz Strike again for 2 turns",
    "up to 4 squares away. Roll to hit as usual, for 1d6 damage",
    "1: it is rent, and has −1 Def. 2: roll again, as a normal Attack. 3–6: a miss.",
    "may roll 1d6 and use that in place of Def",
    "maximum range is +1 for each level",
    "Burst 2 on a unit in attack range. Share 2d6 hits of 1d6 each",
    "Casts Blizzard",
    "Casts the gaze Glare",
    "Revives",
    "A Paladin",
    "Fireball",
    "Side: ½ Def, damage ×1.5. Behind: always hit, damage ×2.",
    "Drop 3 2+ 1 × 1d6",
    "Drop 5 3+ 3 × 1d6",
    "Burst N reaches",
    "Line N reaches",
)
IN_RULES = (
    "Jaller141",
    "2010",
    "low, 15–25",
    "high, 50–80",
    "mid 2, max 4+",
    "Agree on a wage, 10 for example. Small wages are advised",
    "cost about twice a strong unit",
    "The last player with a unit on the board wins. If no unit survives, the game is a draw",
    "A Speed below zero counts as 1",
    "with ¼ of its maximum HP",
    "or next to it if that square is taken",
    "A leap’s squares count against Move",
    "(drop − Jump) × one d6",
    "Drop of 3 1.5 83% 1d6",
    "Drop of 4 2 67% 2 × 1d6",
    "Drop of 5 2.5 67% 3 × 1d6",
    "Front Def ×1 2 Side ½ Def ×1.5 3 Behind always hit ×2 4",
    "M Def, even if it is a helpful one",
    "movement, HP or next round’s Speed",
    "count from the caster, who is then spared",
    "up to N squares in front of the caster",
    "Only a unit with Reequip",
    "A destroyed item needs a spare",
    "8 hits on 5 units: three take two, and two take one",
    "The Knight and the Archer cannot miss",
    "10% less damage",
)


@pytest.fixture(scope="module")
def game():
    return pnp.load(GAME)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return pnp.build(GAME, out=tmp_path_factory.mktemp("kit"))


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(GAME, tmp_path / "game")


def printed(out, part):
    return " ".join(text_of(out / f"{part}.pdf"))


def stats_on(out, title):
    """Each number on a card, by the stat's label that it stands nearest to."""
    with pypdfium2.PdfDocument(out / "cards.pdf") as document:
        for page in document:
            text = page.get_textpage()
            boxes = [text.get_rect(number) for number in range(text.count_rects())]
            words = [(text.get_text_bounded(*box).strip(), box) for box in boxes]
            if heads := [box for word, box in words if word.startswith(title) and box[3] - box[1] > 10]:
                break
    left, top = heads[0][:2]
    card = [(word, ((a + c) / 2, b)) for word, (a, b, c, _) in words if -35 < a - left < 135 and 15 < top - b < 200]
    labels = [(word, at) for word, at in card if word in ("COST", *STATS)]
    numbers = [(word, at) for word, at in card if re.fullmatch(r"[\d+d–]+", word)]
    return {min(labels, key=lambda label: math.dist(label[1], at))[0]: word for word, at in numbers}


def edit(path, old, new):
    """Gives the line that it changed."""
    text = path.read_text()
    path.write_text(text.replace(old, new, 1))
    return text[: text.index(old)].count("\n") + 1


def found(folder, code):
    return [finding for finding in pnp.check(folder) if finding.code == code]


def test_class_cards_carry_the_drafts_numbers(built):
    text = printed(built.out, "cards")
    for name, (cost, values, abilities) in CLASSES.items():
        assert stats_on(built.out, name) == dict(zip(STATS, values.split(), strict=True))
        assert re.search(rf"{name} \D+ {cost} {re.escape(values)} \D*{abilities}", text), name


def test_class_cards_give_one_hp_and_one_range(built):
    assert not re.search("15–25|50–80|mid 2", printed(built.out, "cards"))


def test_write_in_cards_carry_what_is_known_and_no_other_number(built):
    assert {name: stats_on(built.out, name) for name in WRITE_INS} == WRITE_INS


@pytest.mark.parametrize(("part", "facts"), [("cards", ON_CARDS), ("rulebook", IN_RULES)])
def test_the_drafts_facts_are_printed(built, part, facts):
    text = printed(built.out, part)
    assert [fact for fact in facts if fact not in text] == []


def test_the_rulebook_shows_each_filling_and_ends_with_a_one_page_reference(built, game):
    *pages, last = text_of(built.out / "rulebook.pdf")
    assert [one.question for one in game.spec.assumptions if one.question not in " ".join(pages)] == []
    assert all(words in last for words in ("Quick reference", "Speed check", "Line 3", "Archer 2 20 2 2 +4 3d6"))


def test_there_are_numbered_standees_for_any_force_at_the_suggested_wage(built):
    text = printed(built.out, "tokens")
    wanted = {(str(number), name): 2 for name, (cost, *_) in CLASSES.items() for number in range(1, 10 // cost + 1)}
    assert Counter(re.findall(r"FRONT (\d+) (\w+)", text)) == wanted
    pieces = json.loads((built.out / "manifest.json").read_text())["pieces"]
    assert [piece["copies"] for piece in pieces if piece["id"].startswith("tokens/blank")] == [10, 10]


def test_the_record_sheet_has_the_drafts_columns(built):
    assert "NAME SPEED, PLACE HP BUFF DEBUFF" in printed(built.out, "forms")


def test_the_printed_board_has_144_heights_from_0_to_6(built, game):
    board = game.boards["crags"]
    heights = Counter(map(str, board.heights.values()))
    assert (board.columns, board.rows, sorted(heights)) == (12, 12, list("0123456"))
    assert Counter(printed(built.out, "boards").split()) >= heights


def test_the_board_is_the_same_from_either_camp_and_has_no_pit_or_unreachable_peak(game):
    heights = game.boards["crags"].heights
    assert all(height == heights[11 - x, 11 - y] for (x, y), height in heights.items())
    reached = [(0, 0)]
    for x, y in reached:
        steps = [cell for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if cell in heights]
        reached += [cell for cell in steps if cell not in reached and abs(heights[cell] - heights[x, y]) <= 2]
    assert len(reached) == 144


def test_no_archer_can_shoot_into_the_enemy_camp_on_its_first_turn(game):
    heights = game.boards["crags"].heights
    # A Move of 4 reaches the fifth row only by going straight ahead.
    near = [(x, y) for x, y in heights if y < 4 or (y == 4 and heights[x, 4] - heights[x, 3] <= 2)]
    assert all(4 + heights[x, y] - heights[x, 11] < 11 - y for x, y in near)


def test_the_checker_notes_only_attacks_that_cannot_miss(built):
    assert {(finding.code, finding.severity) for finding in built.findings} == {("certain-outcome", "note")}
    assert any("in attack, Knight cannot miss" in finding.message for finding in built.findings)


def test_the_odds_follow_facing():
    odds = json.loads(run("odds", GAME, "--json").stdout)["attack"]
    wins = {
        one.get("situation"): one["win"] for one in odds if (one["attacker"], one["defender"]) == ("Squire", "Knight")
    }
    assert wins == {None: "1/2", "side": "5/6", "behind": "1", "rent": "2/3"}


def test_a_changed_stat_reaches_the_card_the_text_the_table_and_the_odds(copy, tmp_path):
    edit(copy / "classes.csv", "50–80,3,3", "50–80,5,3")
    out = pnp.build(copy, out=tmp_path / "out").out
    assert stats_on(out, "Knight")["DEF"] == "5"
    text = printed(out, "rulebook")
    assert all(words in text for words in ("Def of 5 counts as 2.5", "Knight 2 65 5 3", "Squire 67% 17% 67%"))


def test_without_its_filling_the_squire_has_no_damage(copy):
    line = edit(copy / "classes.csv", ",0,1d6,", ",0,,")
    told = [(finding.file, finding.line, finding.message) for finding in found(copy, "missing-value")]
    assert ("classes.csv", line, "Squire has no Dmg") in told


def test_without_its_filling_a_fall_roll_has_no_result(copy):
    edit(copy / "game.yaml", "    tie: defender  # a roll equal to the fall value hurts\n", "")
    (finding,) = found(copy, "undefined-tie")
    assert (copy / finding.file).read_text().splitlines()[finding.line - 1] == "  fall:"
    assert "Drop of 4" in finding.message


def test_without_write_in_cards_units_are_named_with_no_stats(copy):
    header, *_, hero = (copy / "write-ins.csv").read_text().splitlines()
    (copy / "write-ins.csv").write_text(f"{header}\n{hero.replace('Gathindor', 'Nobody')}\n")
    findings = found(copy, "undefined-term")
    assert {finding.file for finding in findings} == {"rules.md"}
    assert {re.search(r'["“](.+?)["”]', finding.message)[1] for finding in findings} == set(WRITE_INS)
