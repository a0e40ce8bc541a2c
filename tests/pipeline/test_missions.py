import json

import pytest

from tests.kit import findings_of, game_of, run, where

GAME = """
sides: [Red, Blue]
rulebook: false
tables: {roles: {key: name, rows: [{name: Scout}, {name: Medic}]}}
boards: {map: {grid: {shape: hex-flat, columns: 4, rows: 4}}}
rolls: {bonus: {dice: 1d2, results: {1: A, 2: B}}}
forces: {squad: {table: roles, slots: {count: 2}, lists: {Pair: {Scout: 1, Medic: 1}}}}
"""
RAID = {
    "id": "raid",
    "name": "Raid",
    "sides": {"Red": {"forces": [{"force": "squad", "list": "Pair"}]}},
    "zones": {"farm": {"cells": "0202", "role": "objective"}},
    "objectives": [{"text": "Hold the farm.", "zone": "farm"}],
    "rules_off": ["bonus"],
    "round_limit": 8,
}


def text(*missions):
    return json.dumps(missions[0] if len(missions) == 1 else missions, indent=1)


def line_of(content, word):
    return next(number for number, line in enumerate(content.split("\n"), 1) if word in line)


def stored(folder):
    return {path.name: json.loads(path.read_text()) for path in (folder / "missions").glob("*")}


def test_a_mission_has_its_own_zones_and_its_lists_filled_in(write):
    game, findings = game_of(write({"game.yaml": GAME, "missions/raid.json": text(RAID)}))
    assert findings == []
    assert list(game.missions["raid"].board.zones) == ["farm"]
    assert not game.boards["map"].zones
    assert game.missions["raid"].sides["Red"].forces[0].units == {"Scout": 1, "Medic": 1}


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"0202"', '"0909"', "off-board"),
        ('"Red"', '"Rde"', "unknown-reference"),
        ('"Pair"', '"Trio"', "unknown-reference"),
        ('"zone": "farm"', '"zone": "barn"', "unknown-reference"),
        ('"bonus"', '"malus"', "unknown-reference"),
        ('"round_limit"', '"rounds"', "unknown-key"),
        ('"raid"', '"../raid"', "bad-value"),
    ],
)
def test_a_broken_mission_is_found_at_its_line(write, old, new, code):
    content = text(RAID).replace(old, new)
    findings = findings_of(write({"game.yaml": GAME, "missions/raid.json": content}))
    assert where(findings, code) == [("missions/raid.json", line_of(content, new))]


def test_two_missions_cannot_share_an_id(write):
    folder = write({"game.yaml": GAME, "missions/a.json": text(RAID), "missions/b.json": text(RAID)})
    assert where(findings_of(folder), "duplicate-key") == [("missions/b.json", 2)]


def test_adding_replaces_by_id_and_says_which_it_did(write):
    other = RAID | {"id": "other"}
    folder = write({"game.yaml": GAME, "missions/old.json": text(RAID, other)})
    changed, night = RAID | {"name": "Raid II"}, RAID | {"id": "night"}
    incoming = write({"a.json": text(changed), "b.json": text(night)})
    result = run("missions", "add", folder, incoming / "a.json", incoming / "b.json")
    assert result.exit_code == 0
    assert [line.split()[:2] for line in result.stdout.splitlines()] == [["replaced", "raid"], ["added", "night"]]
    assert stored(folder) == {"old.json": [changed, other], "night.json": night}


@pytest.mark.parametrize("bad", ["{", text(RAID | {"id": "x", "board": "moon"}), text(RAID | {"id": "NIGHT"})])
def test_one_bad_file_changes_nothing(write, bad):
    folder = write({"game.yaml": GAME, "missions/raid.json": text(RAID)})
    incoming = write({"a.json": text(RAID | {"id": "night"}), "b.json": bad})
    result = run("missions", "add", folder, incoming / "a.json", incoming / "b.json")
    assert result.exit_code == 1
    assert "b.json:" in result.stderr
    assert stored(folder) == {"raid.json": RAID}


def test_a_broken_stored_mission_can_be_replaced(write):
    folder = write({"game.yaml": GAME, "missions/raid.json": text(RAID | {"board": "moon"})})
    assert run("missions", "add", folder, write({"a.json": text(RAID)}) / "a.json").exit_code == 0
    assert stored(folder) == {"raid.json": RAID}


@pytest.mark.parametrize("first", ["```json", "// exported today"])
def test_a_fence_or_a_comment_in_a_mission_is_named(write, first):
    from tests.kit import game_of

    (finding,) = game_of(write({"game.yaml": "title: T", "missions/a.json": first + '\n{"id": "a", "name": "A"}'}))[1]
    assert (finding.line, finding.hint) == (1, "remove this: JSON has no comments, and no Markdown fences")
