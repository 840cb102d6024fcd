"""Values as YAML text. Whatever was typed is read back as the same text, by Punchboard and by other programs."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

import yaml

Value: TypeAlias = str | Sequence[Any] | Mapping[str, Any]

_PLAIN = re.compile(r"(?:\w|[-+](?=\w))(?:[\w %+./()!'-]*[\w%.)!])?|<<")
_PLAIN_IN_BLOCK = re.compile(r"\w(?:[\w %+./()!?,;'’*{}-]*[\w%.)!?*}])?")
_MEANT_AS_TYPED = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?|yes|no|<<")
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
_RESOLVER = yaml.resolver.Resolver()


class Alias(str):
    """An anchor's name, written as *name."""


class YamlWriter:
    def __init__(self, newline: str, step: int, can_hold: Callable[[str], bool]) -> None:
        """`step` is the file's indent, and `can_hold` tells whether its encoding has a letter."""
        self._newline, self._step, self._can_hold = newline, step, can_hold

    def scalar(self, text: str, in_flow: bool, style: str = "") -> str:
        """In the `style` of quotes that the old value had, if that can hold it."""
        if isinstance(text, Alias):
            return f"*{text}"
        if text.isprintable() and self._can_hold(text):
            if style == "'":
                return "'" + text.replace("'", "''") + "'"
            if style != '"' and _can_be_plain(text, in_flow):
                return text
        return '"' + "".join(map(self._escaped, text)) + '"'

    def _escaped(self, sign: str) -> str:
        if sign.isprintable() and self._can_hold(sign):
            return _ESCAPES.get(sign, sign)
        return _ESCAPES.get(sign) or (f"\\u{ord(sign):04x}" if ord(sign) <= 0xFFFF else f"\\U{ord(sign):08x}")

    def flow(self, value: Value, in_flow: bool = True) -> str:
        if isinstance(value, str):
            return self.scalar(value, in_flow)
        if isinstance(value, Mapping):
            return "{" + ", ".join(self.flow_entry(key, inner) for key, inner in value.items()) + "}"
        return "[" + ", ".join(map(self.flow, value)) + "]"

    def flow_entry(self, key: str, value: Value) -> str:
        return f"{self.scalar(key, True)}: {self.flow(value)}"

    def block(self, keys: Mapping[str, Value], indent: int) -> str:
        """A line for each key, with a line end before each."""
        return "".join(self._newline + line for line in self._lines(keys, indent))

    def _lines(self, keys: Mapping[str, Value], indent: int) -> Iterator[str]:
        for key, value in keys.items():
            head = f"{' ' * indent}{self.scalar(key, True)}:"
            if isinstance(value, Mapping) and value:
                yield head
                yield from self._lines(value, indent + self._step)
            else:
                yield f"{head} {self.flow(value, in_flow=False)}"


def _can_be_plain(text: str, in_flow: bool) -> bool:
    if not (_PLAIN.fullmatch(text) or (not in_flow and _PLAIN_IN_BLOCK.fullmatch(text))):
        return False
    tag = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return bool(tag == _RESOLVER.DEFAULT_SCALAR_TAG or _MEANT_AS_TYPED.fullmatch(text))
