import pytest
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st

from pnp.draw.geometry import Box
from pnp.draw.text import Run, Style
from pnp.draw.text.direction import levels_of, visual_order
from pnp.findings import Place

CELL = Place("spells.csv", 4, "Text")
BOX = Box(50, 50, 200, 60)
BODY = Style(10)


def left_to_right(items):
    runs = sorted(items, key=lambda run: run.x)
    return "".join(letters for run in runs for word in run.words for letters in word.letters)


@pytest.mark.parametrize("symbol", "★♠♥♦♣✓✗☐→↻⇒≥½−×⚀⚔①●🎲🔥")
def test_symbols_print_with_no_installed_font(setter, findings, printed, monkeypatch, symbol):
    monkeypatch.setenv("PNP_FONT_PATH", "")
    page = printed(setter.label(symbol, Style(20), 50, 50, CELL))
    assert page.text == symbol
    assert page.ink[2] - page.ink[0] > 4
    assert not findings


@pytest.mark.parametrize(
    ("letter", "font"), [("龍", "Noto Sans CJK"), ("ש", "Noto Sans Hebrew"), ("ก", "Noto Sans Thai")]
)
def test_a_missing_glyph_is_a_visible_box_and_names_a_font(setter, findings, printed, monkeypatch, letter, font):
    monkeypatch.setenv("PNP_FONT_PATH", "")
    page = printed(setter.fit(letter, Style(20), BOX, CELL).items)
    assert page.ink[2] - page.ink[0] > 10
    [finding] = findings
    assert (finding.code, finding.severity, finding.place) == ("missing-glyph", "warning", CELL)
    assert letter in finding.message
    assert font in finding.hint


def test_a_missing_glyph_is_reported_on_each_row_but_not_for_measuring(setter, findings):
    setter.width("\ue000", BODY)
    for line in (2, 3):
        setter.label("\ue000", BODY, 0, 0, Place("spells.csv", line))
    setter.label("\ue000", BODY, 0, 0)
    assert [finding.line for finding in findings] == [2, 3]


def test_japanese_wraps_by_kinsoku(setter, findings, installed, printed):
    text = "カードを一枚引く。「ドラゴン」は、ターン終了時にちょっとダメージを与える。"
    installed("カ引")
    for width in range(45, 120, 10):
        lines = [line.text for line in setter.lines([Run(text, BODY)], width, CELL)]
        assert "".join(lines) == text
        assert not any(line[0] in "。、」ーょっ" or line[-1] == "「" for line in lines)
    assert "".join(printed(setter.fit(text, BODY, BOX, CELL).items).text.split()) == text
    assert not findings


def test_hebrew_runs_right_to_left_with_digits_and_latin_in_order(setter):
    items = setter.fit("קח 12 **קלפים** עם Magic Card היום", BODY, BOX, CELL).items
    assert left_to_right(items) == "םויה Magic Card םע םיפלק 12 חק"


def test_right_to_left_text_starts_at_the_top_right(setter, printed):
    assert printed(setter.fit("שלום", BODY, BOX, CELL).items).ink[2] == pytest.approx(BOX.right, abs=1.5)
    run = Run("אחד שניים", BODY)
    assert [line.text for line in setter.lines([run], setter.widths([run])[0], CELL)] == ["אחד", "שניים"]
    assert printed(setter.fit("Say שלום", BODY, BOX, CELL).items).ink[0] == pytest.approx(BOX.x, abs=1.5)


def test_brackets_are_mirrored_in_right_to_left_text(setter):
    leftmost = min(setter.label("א (ב)", BODY, 0, 0), key=lambda run: run.x)
    assert leftmost.words[0].glyphs[0] == leftmost.font.glyph("(")


def test_arabic_letters_join(setter, installed):
    installed("س")
    [run] = setter.label("سسس", Style(tracking=0.2), 0, 0)
    assert len(set(run.words[0].glyphs)) == 3
    assert run.words[0].width == pytest.approx(setter.width("سسس", Style(1000)))


@pytest.mark.parametrize("text", ["שלום עולם", "مرحبا بكم"])
def test_right_to_left_text_is_searchable(setter, installed, printed, text):
    installed(text[0])
    assert sorted(printed(setter.label(text, BODY, 50, 50)).text.split()) == sorted(text.split())


@given(st.text('אבab12 ,-+"', min_size=1).map(lambda text: f"{text}ג"))
def test_the_order_agrees_with_python_bidi(text):
    _, levels = levels_of(text)
    assert "".join(text[at] for at in visual_order(levels)) == get_display(text)
