import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.findings import Findings, Refusal
from pnp.read.json import parse_json
from pnp.read.yaml import parse_yaml


def plain(node):
    if isinstance(node.value, dict):
        return {key: plain(child) for key, child in node.value.items()}
    return [plain(child) for child in node.value] if isinstance(node.value, list) else node.value


def read(text, parse=parse_yaml):
    return parse(text, "file", Findings())


def refusal(text, parse=parse_yaml):
    with pytest.raises(Refusal) as caught:
        read(text, parse)
    return caught.value.finding


def test_scalars_stay_as_typed():
    text = "a: no\nb: 0101\nc: 1:30\nd: 1.10\ne:\nf: 'null'\ncolour: #c33\nnote: #1 is a comment\n"
    assert plain(read(text)) == dict(a="no", b="0101", c="1:30", d="1.10", e=None, f="null", colour="#c33", note=None)  # noqa: C408


def test_values_know_their_lines():
    node = read("a:\n  - one\n  - b: two\nmap: |\n  ..\n")
    assert node.find("a", 1, "b").place.line == 3
    assert node.find("map").first_line == 5


def test_a_merge_yields_to_own_keys():
    assert plain(read("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}"))["b"] == {"x": "1", "y": "3"}


def test_no_break_spaces_work_as_spaces():
    assert plain(read("a:\n\u00a0\u00a0b:\u00a01\n")) == {"a": {"b": "1"}}


@pytest.mark.parametrize(("parse", "text"), [(parse_yaml, "a: 1\na: 2"), (parse_json, '{"a": 1,\n"a": 2}')])
def test_a_key_given_twice_is_reported(parse, text):
    findings = Findings()
    parse(text, "file", findings)
    assert [(finding.code, finding.line) for finding in findings] == [("duplicate-key", 2)]


@pytest.mark.parametrize(
    ("text", "line", "hint"),
    [
        ("a: 1\nsides: [Red, Blue\nb: 2\nc: 3\n", 2, "bracket"),
        ('a: 1\nb: "open\nc: 2\n', 2, "closing quote"),
        ("a:\n\tb: 1\n", 2, "spaces"),
        ("a: 1\ncopies: {{ row.n }}\n", 2, "quotes"),
        ("a: 1\nroll: {{ row.n }}d6\n", 2, "quotes"),
        ("a: 1\nno colon\nb: 2\n", 2, "key: value"),
        ("a: Note: this\n", 1, "quotes"),
        ("a: **bold**\n", 1, "quotes"),
        ('a: "art\\ships.png"\n', 1, "slashes"),
        ("a: !!python/object/apply:os.getcwd []\n", 1, "quotes"),
        ("a: 1\n---\nb: 2\n", 3, "---"),
        ("a: 1\nb: \x07\n", 2, "retype"),
        ("```yaml\na: 1\n```\n", 1, "backticks"),
        ("a: &a [*a]\n", 1, "quotes"),
    ],
)
def test_broken_yaml_names_its_line_and_the_cure(text, line, hint):
    finding = refusal(text)
    assert (finding.code, finding.line) == ("unreadable-file", line)
    assert hint in finding.hint


@pytest.mark.parametrize(("text", "line"), [('{"a": 1,\n"b": 2,\n}', 2), ('{"a": 1\n"b": 2}', 2), ("", 1)])
def test_broken_json_names_its_line(text, line):
    assert refusal(text, parse_json).line == line


def test_nesting_and_alias_growth_are_bounded():
    laughs = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
    tower = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99))
    assert {refusal(text).code for text in (laughs, tower, "[" * 60 + "]" * 60, "[" * 5000 + "]" * 5000)} == {
        "limit-exceeded"
    }
    assert {refusal("[" * n + "]" * n, parse_json).code for n in (60, 5000)} == {"limit-exceeded"}


@given(
    st.recursive(st.text() | st.none(), lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=8)
)
def test_json_reads_as_the_standard_library_reads_it(value):
    assert plain(read(json.dumps(value, indent=1), parse_json)) == value


@given(st.text("ab1:-[]{},&*!|>#'\"<? \n\t\r\x85\u2028"))
def test_any_text_is_a_value_or_a_finding(text):
    try:
        place = read(text).place
    except Refusal as error:
        place = error.finding.place
    assert place.line >= 1
