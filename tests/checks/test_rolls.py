import pytest

from tests.kit import where


def roll(dice, *results):
    return f"rolls:\n  wind:\n    dice: {dice}\n    results:\n" + "".join(f"      {result}\n" for result in results)


@pytest.mark.parametrize(
    ("yaml", "code", "line", "words"),
    [
        (roll("1d6", "1-2: Hurt", "4-6: Safe"), "roll-gap", 4, "a roll of 3 on 1d6"),
        (roll("1d6!", "1-3: Calm", "4-12: Gale"), "roll-gap", 4, "13–17"),
        (roll("1d6", "1-3: Calm", "3-6: Gale"), "roll-overlap", 6, 'of 3 is both "Calm" and "Gale"'),
        (roll("2d6", "1: Calm", "2+: Gale"), "unreachable-result", 5, "2d6 never rolls"),
        (roll("1d6", "1-3: Reroll", "4-6: roll again."), "endless-reroll", 4, "never ends"),
    ],
)
def test_a_faulty_roll_is_reported_at_its_line(checked, yaml, code, line, words):
    (finding,) = checked(yaml)
    assert (finding.code, finding.file, finding.line) == (code, "game.yaml", line)
    assert words in finding.message


@pytest.mark.parametrize(
    "yaml",
    [
        roll("1d6", "4+: Gale", "1-3: Calm"),
        roll("3*1d2", "3: Calm", "6: Gale"),
        roll("1d6", "1-5: Reroll", "6: Gale"),
    ],
)
def test_a_sound_roll_passes(checked, yaml):
    assert checked(yaml) == []


def test_bands_must_meet_in_whichever_order_they_stand(checked):
    findings = checked(
        """
        tables:
          ships:
            file: ships.csv
            key: name
            columns: {near: {type: range, optional: true}, far: range}
            bands: [near, far]
        """,
        "Name,Near,Far\nSniper,3-7,1-2\nMedic,-,1-5\nGap,1-2,4-6\nLap,1-3,3+\n",
    )
    assert (where(findings, "band-gap"), where(findings, "band-overlap")) == ([("ships.csv", 4)], [("ships.csv", 5)])
    assert [finding.place.column for finding in findings] == ["Far", "Far"]
