"""What the page means by a layer's value, and how that is written in a template."""

import json
import re
from collections.abc import Sequence
from typing import Any

from punchboard.editor.yaml_writing import Value
from punchboard.kit.fields import is_field
from punchboard.kit.nodes import Node, ScalarNode
from punchboard.problems import Fault

_NUMBER = re.compile(r"\s*[-+]?(?:\d+\.?\d*|\.\d+)\s*")
_LAST_TERM = re.compile(r"(?<=[\w%}\"])[-+]\d+(?:\.\d+)?$")
_QUOTED = re.compile(r'\{\{ ("(?:[^"\\]|\\["\\nt])*") \}\}')
_COLUMN = re.compile(r"\{\{\s*([^\W\d_]\w*)\s*\}\}")


def written_value(given: Any) -> Value:
    """Typed words stay words, even with {{ in them. Only {"column": ...} and {"formula": ...} become fields."""
    if isinstance(given, list):
        return [written_value(part) for part in given]
    if isinstance(given, dict) and "column" in given:
        if not _COLUMN.fullmatch(field := "{{ " + str(given["column"]) + " }}"):
            raise ValueError("that is not a column's key")
        return field
    if isinstance(given, dict):
        return str(given["formula"])
    text = typed_text(given)
    return "{{ " + json.dumps(text, ensure_ascii=False) + " }}" if is_field(text) else text


def typed_text(given: object) -> str:
    """With plain line ends, and without the control characters that a paste can bring."""
    if not isinstance(given, str):
        raise TypeError("a value is text")
    return re.sub("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff]", "", "\n".join(given.splitlines())).strip()


def shown_value(node: Node) -> Any:
    """The other way round."""
    if isinstance(node, list):
        return [shown_value(part) for part in node]
    if not isinstance(node, ScalarNode):
        return {"formula": "..."}
    if quoted := _QUOTED.fullmatch(node):
        return json.loads(quoted[1])
    if column := _COLUMN.fullmatch(node):
        return {"column": column[1]}
    return {"formula": str(node)} if is_field(node) else str(node)


def is_in_mm(box: Node | None) -> bool:
    return isinstance(box, list) and all(isinstance(part, str) and _NUMBER.fullmatch(part) for part in box)


def shifted(lengths: Node | Value | None, by: Sequence[float]) -> list[str]:
    """Four lengths, each with some mm added. One that does not move keeps its spelling."""
    if lengths and not isinstance(lengths, list):
        raise Fault("not-editable", "This layer's offset is one formula.", "Reset its position first.")
    parts = [*map(str, lengths or ()), "0", "0", "0", "0"][:4]
    return [_plus(part, amount) if round(amount, 2) else part for part, amount in zip(parts, by, strict=True)]


def _plus(length: str, mm: float) -> str:
    if _NUMBER.fullmatch(length):
        return decimal(float(length) + mm)
    if last := _LAST_TERM.search(length):
        length, mm = length[: last.start()], mm + float(last[0])
    return length + ("+" if mm > 0 else "") + decimal(mm) if round(mm, 2) else length


def decimal(number: float) -> str:
    return f"{round(number, 2) + 0.0:.2f}".rstrip("0").rstrip(".")
