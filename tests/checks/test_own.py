import pytest

from tests.kit import where


def test_a_row_that_fails_is_reported_at_its_cell_in_the_designer_s_words(checked):
    (finding,) = checked('checks:\n- {each: ships, require: row.guns < 5, message: "{{ row.name }} is too strong"}')
    assert (finding.code, finding.severity, str(finding.place)) == ("failed-check", "error", "ships.csv:4, column Guns")
    assert finding.message == "Frigate is too strong"


def test_a_pair_is_tried_both_ways_and_reported_once(checked):
    findings = checked("checks:\n- {pairs: ships, require: a.guns - b.guns < 4, severity: note}")
    assert [(finding.line, finding.severity) for finding in findings] == [(4, "note")]
    assert findings[0].message.startswith("Frigate and Sloop fail")


def test_a_check_on_the_whole_game_is_reported_where_it_stands(checked):
    assert where(checked("checks:\n- require: tables.ships | length > 3"), "failed-check") == [("game.yaml", 2)]


@pytest.mark.parametrize(
    "check",
    [
        "{each: ships, require: row.guns > 0}",
        "{each: ships, where: row.cost > 1, require: row.hull > 1}",
        "{pairs: ships, where: a.cost < b.cost, require: a.hull < b.hull}",
        "{pairs: ships, where: row.cost > 1, require: a.hull + b.hull > 5}",
    ],
)
def test_rows_that_are_not_picked_or_lack_the_value_are_passed_over(checked, check):
    assert checked(f"checks:\n- {check}", "Name,Cost,Guns,Hull\nRaft,1,,1\nBrig,3,3,2\nFrigate,5,5,4\n") == []


def test_a_broken_check_is_reported_once(checked):
    assert [finding.code for finding in checked("checks:\n- {each: ships, require: row.gnus > 1}")] == [
        "template-error"
    ]


def test_too_many_pairs_are_refused(checked):
    csv = "Name,Cost,Guns,Hull\n" + "".join(f"Ship {n},1,1,1\n" for n in range(201))
    assert where(checked("checks:\n- {pairs: ships, require: a.guns}", csv), "limit-exceeded") == [("game.yaml", 2)]
