import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.findings import BadValue
from pnp.model.colour import BLACK, WHITE, Colour
from pnp.model.length import MM, Length, Paper, Size
from pnp.model.number import as_typed, parse_integer, parse_number
from pnp.model.span import Span
from pnp.model.spec import column_key, slug


@pytest.mark.parametrize(
    ("text", "points"), [("25.4mm", 72), ("0.75in", 54), ("9pt", 9), ("2,54 cm", 72), ('5/8"', 45), ("0", 0)]
)
def test_lengths_are_points(text, points):
    assert Length.parse(text) == pytest.approx(points)


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("poker", (63.5, 88.9)),
        ("Mini US", (41, 63)),
        ("63x88mm", (63, 88)),
        ("1in × 20mm", (25.4, 20)),
        ("19mm", (19, 19)),
    ],
)
def test_sizes_by_name_or_measure(text, size):
    parsed = Size.parse(text)
    assert (parsed.width / MM, parsed.height / MM) == pytest.approx(size)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("3", 3), ("+3", 3), ("−2", -2), ("0101", 101), ("1,5", 1.5), ("2.50", 2.5), ("25%", 0.25), ("$4", 4)],
        *[("1,234.5", 1234.5), ("1.234,5", 1234.5), ("1 000", 1000), ("1,000,000", 10**6), ("0,125", 0.125)],
        *[("1½", 1.5), ("11/2", 5.5), ("1 1/2", 1.5), ("1.5E+3", 1500)],
    ],
)
def test_a_number_has_its_value_and_prints_as_typed(text, value):
    assert parse_number(text) == value
    assert str(parse_number(text)) == f"{parse_number(text)}" == text


def test_the_numbers_around_it_settle_a_comma():
    assert (parse_number("1,250", ","), parse_number("1,250", "."), parse_number("1.250", ",")) == (1.25, 1250, 1250)
    assert parse_integer("1,250") == 1250


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        *[(parse_number, text) for text in ("1,250", "thre", "nan", "1.2.3", "1 2", "3-4", "")],
        *[(parse_integer, text) for text in ("1.250", "2.5", "1,5", "1a")],
        *[(Length.parse, "19"), (Size.parse, "63x88"), (Size.parse, "0x0mm"), (Paper.parse, "poker")],
        *[(Span.parse, "7-3"), (Colour.parse, "bleu")],
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused(parse, text):
    with pytest.raises(BadValue):
        parse(text)


def test_an_open_range_may_be_in_words():
    assert Span.parse("6 or more") == Span.parse("6+") == Span(6, None)


def test_an_undeclared_number_is_both_its_text_and_its_value():
    assert as_typed("0101") == "0101"
    assert as_typed("0101") + 1 == 102
    assert as_typed("3 or 4") == "3 or 4"


@given(st.integers(-99, 99), st.integers(0, 99) | st.none())
def test_a_range_reads_back(low, more):
    span = Span(low, None if more is None else low + more)
    assert Span.parse(str(span)) == span
    assert low in span
    assert low - 1 not in span


@given(st.text("0123456789.,-+/ xe%½minpt#²٣"))
def test_no_parser_crashes(text):
    for parse in (parse_number, parse_integer, Length.parse, Size.parse, Span.parse, Colour.parse):
        try:
            result = parse(text)
        except BadValue as error:
            result = error.hint
        assert str(result)


@given(st.text())
def test_a_slug_is_one_harmless_step_of_a_path(text):
    assert slug(text).replace("-", "").isalnum()


def test_headers_match_whatever_their_case_and_spacing():
    assert {column_key(header) for header in ("M Def", " m  def ", "M-Def", "m_def")} == {"m_def"}


def test_contrast_is_wcags():
    assert BLACK.contrast(WHITE) == pytest.approx(21)
    assert Colour.parse("#777").contrast(WHITE) == pytest.approx(4.48, abs=0.01)
