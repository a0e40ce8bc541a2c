"""Rough drafts with the gaps that real ones had, from the files to the findings."""

from tests.kit import findings_of


def said(findings, code):
    return " ".join(finding.message for finding in findings if finding.code == code)


def test_a_skirmish_draft_has_its_tie_placeholders_and_misspelling_found(write):
    game = """
        tables:
          units:
            key: name
            columns: {ad: {type: integer, optional: true}, dd: integer}
            rows: [{name: Trooper, ad: 2, dd: 3}, {name: Heavy Tank, dd: 10}]
        contests:
          combat: {table: units, attack: "{{ attacker.ad }}d6>=4", defence: "{{ defender.dd }}d6>=4"}
        rulebook: rules.md
    """
    rules = """
        Place the walls as in the diagram (picture to come).

        Printing instructions: TBD

        The Trooper is the basic soldier. A Solider who loses leaves play.
    """
    findings = findings_of(write({"game.yaml": game, "rules.md": rules}))
    assert "Trooper against Trooper ties 31%" in said(findings, "undefined-tie")
    assert [finding.line for finding in findings if finding.code == "placeholder"] == [1, 3]
    assert '"Solider"' in said(findings, "misspelt-term")


def test_a_tactics_draft_has_its_missing_damage_fall_roll_and_statless_units_found(write):
    game = """
        tables:
          classes: {file: classes.csv, key: name, columns: {def: integer, attack: integer, dmg: dice}}
        rolls:
          fall: {dice: 1d6, results: {1: Take damage, 3-6: No harm}}
        contests:
          hit: {table: classes, attack: "1d6+{{ attacker.attack }}", defence: "{{ defender.def }}", tie: defender}
        rulebook: rules.md
    """
    classes = "Name,Def,Attack,Dmg\nSquire,2,0,\nKnight,3,+3,1d6\n"
    rules = "The class units are the Squire, Knight, Paladin, Thief and Wizard.\n"
    findings = findings_of(write({"game.yaml": game, "classes.csv": classes, "rules.md": rules}))
    assert "Squire" in said(findings, "missing-value")
    assert "a roll of 2" in said(findings, "roll-gap")
    assert all(name in said(findings, "undefined-term") for name in ("Paladin", "Thief", "Wizard"))
    assert "Knight cannot miss" in said(findings, "certain-outcome")
