import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.read.tables.number_format import show_number


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (0.00001, "General", "0.00001"),
        (0.25, "0%", "25%"),
        (0.125, "0.0%", "12.5%"),
        (101, "0000", "0101"),
        (2.675, "0.00", "2.68"),
        (2.5, "0", "3"),
        (-0.2, "0", "0"),
        (0.5, "#.##", ".5"),
        (-1234567.5, "#,##0.00", "-1,234,567.50"),
        (12000, '#,##0,"k"', "12k"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (0, "0;-0;;@", ""),
        (-5, "#,##0_);[Red](#,##0)", "(5)"),
        (6, '0\\"', '6"'),
        (3, 'General" VP"', "3 VP"),
        (4.5, "#,##0.00\\ [$€-407]", "4.50 €"),
        (1, '[=1]0" die";0" dice"', "1 die"),
        (2, '[=1]0" die";0" dice"', "2 dice"),
        (1234, "00-00", "12-34"),
        (12345, "0.00E+00", "1.23E+04"),
        (1.5, "# ?/?", "1 1/2"),
        (2, "# ?/?", "2"),
        (0.5, "?/6", "3/6"),
        (45294, "d-mmm", "3-Jan"),
        (45294, "dddd, mmmm d, yyyy", "Wednesday, January 3, 2024"),
        (45294.5625, "yy-mm-dd h:mm AM/PM", "24-01-03 1:30 PM"),
        (1.5, "[h]:mm:ss", "36:00:00"),
    ],
)
def test_a_number_reads_as_its_format_shows_it(value, code, shown):
    assert show_number(float(value), code) == shown


@given(st.floats(), st.text('0#?.,%/ ;"\\_*[]$<=1E+-dmyhs@', max_size=12))
def test_no_format_crashes(value, code):
    assert len(show_number(value, code)) < 500
