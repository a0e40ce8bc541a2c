import pytest


@pytest.fixture
def public(shared, read):
    def public(name, **options):
        (headers, *rows), found = read((shared / "public-files" / "tables" / name).read_bytes(), name, **options)
        return [dict(zip(headers, row, strict=True)) for row in rows], [code for code, _ in found]

    return public


def test_a_deck_with_formulas(public):
    rows, codes = public("spider-monkey.xlsx")
    assert (len(rows), sum(int(row["Qty"]) for row in rows), codes) == (52, 111, ["assumed-sheet"])


def test_the_third_of_three_sheets(public):
    rows, codes = public("squib-sample.xlsx", sheet="Resources")
    assert ([row["Name"] for row in rows], sum(int(row["Qty"]) for row in rows)) == (["Wood", "Metal", "Stone"], 6)
    assert not codes


def test_odd_counts_stay_as_typed(public):
    rows, codes = public("odd-counts.csv")
    assert [row["@count"] for row in rows] == ["", "", "1", "1", "1", "2", "3", "-1", "0", "1a", "0", "1001"]
    assert "{{ _card_copy_index }}<br/>" in rows[0]["text"]
    assert not codes


def test_a_dos_file_with_no_header(public):
    rows, codes = public("timeline.csv")
    assert (len(rows), codes) == (151, ["assumed-encoding", "assumed-header"])
    assert any("français François" in row["H"] for row in rows)
    assert public("timeline.csv", encoding="cp850", header=False) == (rows, [])


def test_nested_yaml(public):
    rows, codes = public("victory-card.yaml")
    assert (len(rows), rows[0]["stats.insanity"], rows[2]["copies"], codes) == (20, "9", "Invalid (assumes 1)", [])


def test_nested_chinese_json(public):
    rows, codes = public("village-projects.json")
    assert (len(rows), rows[0]["requirements.法務"], codes) == (30, "6", [])
