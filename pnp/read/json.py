"""JSON as Nodes, each with its line."""

import json
import re

from pnp import limits
from pnp.findings import Findings, Place, Refusal
from pnp.model.spec import Node
from pnp.read.door import Door
from pnp.read.text import read_text
from pnp.read.yaml import add_once, too_deep

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}\n]|[^\s,:\[\]{}"]+')
_HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")


def read_json(door: Door, name: str, asked_at: Place, findings: Findings) -> Node:
    return parse_json(read_text(door, name, asked_at, findings), name, findings)


def parse_json(text: str, file: str, findings: Findings) -> Node:
    _check_syntax(text, file)
    top: list[Node] = []
    open_values: list[list[Node] | dict[str, Node]] = [top]
    key: tuple[str, Place] | None = None
    line, line_start = 1, 0
    for token in _TOKEN.finditer(text):
        word = token[0]
        if word == "\n":
            line, line_start = line + 1, token.end()
            continue
        if word in "]}":
            open_values.pop()
            continue
        place = Place(file, line, start=token.start() - line_start, length=len(word))
        holder, value = open_values[-1], _value(word)
        if isinstance(holder, dict) and key is None:
            key = (str(value), place)
            continue
        node = Node(value, place, key[1] if key else None, plain=word[0] != '"')
        if isinstance(holder, list):
            holder.append(node)
        elif key:
            add_once(holder, key[0], node, findings)
        key = None
        if isinstance(value, list | dict):
            open_values.append(value)
            if len(open_values) > limits.YAML_DEPTH:
                raise too_deep(place)
    return top[0]


def _value(word: str) -> str | list[Node] | dict[str, Node] | None:
    if word[0] == '"':
        return _HALF_CHARACTER.sub("\ufffd", json.loads(word)) if "\\" in word else word[1:-1]
    if word == "[":
        return []
    if word == "{":
        return {}
    return None if word == "null" else word


def _check_syntax(text: str, file: str) -> None:
    try:
        json.loads(text, parse_int=len, parse_float=len, object_pairs_hook=len)
    except RecursionError:
        raise too_deep(Place(file, 1)) from None
    except json.JSONDecodeError as error:
        before = text[: error.pos].rstrip()
        if before.endswith(",") and text[error.pos : error.pos + 1] in ("]", "}"):
            place = Place(file, before.count("\n") + 1)
            raise Refusal("unreadable-file", place, "the JSON has a comma after its last item", "remove it") from None
        place = Place(file, error.lineno, start=error.colno - 1)
        message = f"the JSON is broken: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at')}"
        hint = "look for a missing comma, bracket or straight double quote here or on the line above"
        raise Refusal("unreadable-file", place, message, hint) from None
