"""YAML to nodes. Built from the parser's events, so `NO` and `010` stay text and every value keeps its line."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from punchboard.kit import limits
from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode, source_of
from punchboard.problems import Fault, Problems, Source, excerpt

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_BARE_COLOUR = re.compile(r"[ \t]+#(?:[0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})\s*(?:$|[,}\]#])")
_MAP = re.compile(r"(?m)^( *+)map: *+\|(?=\s)(.*\n(?:\1 .*\n?|[ \r]*+\n)++)")
_QUOTE_IT = 'Put the whole value in quotes: "{}".'


def parse_yaml(text: str, file: str, problems: Problems, several: bool = False) -> Node:
    """Raises a Fault if the text is not YAML. An empty file is empty Text. `several` documents make a list."""
    limits.enforce(len(text), limits.YAML_BYTES, f"characters in {file}", Source(file))
    if text.startswith("{\\rtf"):
        hint = "Save it as plain text. In TextEdit, choose Format, Make Plain Text."
        raise Fault("bad-yaml", "This file was saved as rich text.", hint, Source(file, 1))
    reader = _YamlReader(_mended(text), file, problems)
    try:
        return reader.document(several)
    except yaml.YAMLError as error:
        raise reader.explained(error) from error


def yaml_events(text: str) -> Iterator[Any]:
    """What `parse_yaml` builds its nodes from. Their lines and columns are those of `text`."""
    return iter(yaml.parse(_mended(text), Loader=_LOADER))


def _mended(text: str) -> str:
    # Text copied from a web page comes with code fences and no-break spaces where YAML wants plain ones.
    text = re.sub(r"(?m)^```\w*[ \t]*(?=\r?$)", "", text)
    text = re.sub(r"(?m)^[ \xa0-]*(?:[\w-]+:[ \xa0]*)?", lambda found: found[0].replace("\xa0", " "), text)
    return _MAP.sub(_with_indent_stated, text)


def _with_indent_stated(found: re.Match[str]) -> str:
    """YAML takes a block's indent from its first line, but a honeycomb's first line often starts further in."""
    indents = [len(line) - len(line.lstrip(" ")) for line in found[2].split("\n")[1:] if line.strip()]
    if not indents or indents[0] == min(indents):
        return found[0]
    return f"{found[1]}map: |{min(min(indents) - len(found[1]), 9)}{found[2]}"


class _YamlReader:
    def __init__(self, text: str, file: str, problems: Problems) -> None:
        self.file, self.problems = file, problems
        self.lines = re.split("\r\n|[\n\r\x85\u2028\u2029]", text)
        self.events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.unkeyed: dict[int, Node] = {}  # by identity: the blanks that YAML supplies for a key with no colon
        self.values = self.deepest = 0

    def document(self, several: bool) -> Node:
        found: list[Node] = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent) and (node := self.node(next(self.events), 0)) != "":
                found.append(node)
        if len(found) > 1 and several:
            return ListNode(found, found[0].source)
        if len(found) > 1:
            raise Fault("bad-yaml", "A second document starts here.", "Remove the --- line above.", found[1].source)
        return found[0] if found else ScalarNode("", Source(self.file, 1))

    def node(self, event: Any, depth: int) -> Node:
        source = Source(self.file, event.start_mark.line + 1)
        before, outer_deepest = self.values, self.deepest
        self.deepest = depth
        node: Node
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                hint = "If the * is part of the text, put the whole value in quotes."
                raise Fault("bad-yaml", f"Nothing above is marked &{event.anchor}.", hint, source)
            node, weight, height = self.anchors[event.anchor]
            self.count(weight, depth + height, source)
        elif isinstance(event, yaml.ScalarEvent):
            self.count(1 + len(event.value) // 100, depth, source)
            node = self.scalar(event, source)
            if not event.value and not event.style and not self.follows_colon(event.start_mark):
                self.unkeyed[id(node)] = node
        else:
            self.count(1, depth, source)
            children = self.children(depth + 1)
            if isinstance(event, yaml.MappingStartEvent) and event.flow_style:
                children = self.without_strays(children)
            node = (
                ListNode(children, source)
                if isinstance(event, yaml.SequenceStartEvent)
                else self.keys(children, source)
            )
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = (node, self.values - before, self.deepest - depth)
        self.deepest = max(self.deepest, outer_deepest)
        return node

    def count(self, values: int, depth: int, source: Source) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        limits.enforce(self.values, limits.YAML_VALUES, "values, with aliases written out", source)
        limits.enforce(depth, limits.YAML_DEPTH, "levels of nesting", source)

    def children(self, depth: int) -> list[Node]:
        found = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            found.append(self.node(event, depth))
        return found

    def follows_colon(self, mark: Any) -> bool:
        line = self.lines[mark.line] if mark.line < len(self.lines) else ""
        before = line[max(mark.column - 200, 0) : mark.column].rstrip()
        return not before or before.endswith(":")

    def without_strays(self, children: list[Node]) -> list[Node]:
        """In `{text: Stop, then go}` the comma ends the text, and YAML makes a key with no value of the rest."""
        kept = children[:2]
        for key, value in zip(children[2::2], children[3::2], strict=True):
            if not (
                isinstance(key, ScalarNode)
                and id(value) in self.unkeyed
                and isinstance(kept[-1], ScalarNode)
                and kept[-1]
            ):
                kept += [key, value]
            elif re.match(r"\w+:\S", key):
                hint = f"Put a space after the colon: {key.replace(':', ': ', 1)}"
                self.problems.error("bad-yaml", f"YAML takes {excerpt(key)} for one word.", key.source, hint)
            else:
                message = f"A comma ends a value between braces, so {excerpt(key)} is cut off."
                hint = _QUOTE_IT.format(f"{kept[-1][-60:]}, {key[:60]}")
                self.problems.error("bad-yaml", message, key.source, hint)
        return kept

    def scalar(self, event: Any, source: Source) -> ScalarNode:
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            raise Fault("bad-yaml", "YAML drops a first word that starts with !.", _QUOTE_IT.format("!..."), source)
        if not event.style and event.end_mark.line < len(self.lines):
            line, end = self.lines[event.end_mark.line], event.end_mark.column
            if not event.value and (colour := _BARE_COLOUR.match(line, end)):
                value = colour[0].strip(" \t,}]").split()[0]
                self.problems.error("bad-yaml", f"YAML takes {value} for a comment.", source, _QUOTE_IT.format(value))
            elif event.value and re.match(r" #[0-9]", line[end : end + 3]):
                message = f"YAML takes {excerpt(line[end:])} for a comment, so it is not printed."
                self.problems.warning("comment-in-text", message, source, _QUOTE_IT.format(event.value + line[end:]))
            if event.value in ("null", "~"):
                return ScalarNode("", source)
        return ScalarNode(event.value, source)

    def keys(self, children: list[Node], source: Source) -> MapNode:
        own: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, ScalarNode):
                message = "YAML cannot read a value that starts with {{ unless it is in quotes."
                self.problems.error("bad-yaml", message, source, _QUOTE_IT.format("{{ name }}"))
            elif key == "<<":
                for parent in reversed(value) if isinstance(value, ListNode) else [value]:
                    if not isinstance(parent, MapNode):
                        raise Fault("bad-yaml", "<< needs a set of keys.", "Write <<: *name.", key.source)
                    inherited.update(parent)
            elif key in own:
                first = source_of(next(seen for seen in own if seen == key), source)
                message = f"The key {excerpt(key)} is given twice; the first is on line {first.line}."
                self.problems.error("duplicate-key", message, key.source, "Remove or rename one of them.")
                own[key] = value  # as other programs do
            else:
                own[key] = value
        return MapNode([*((key, value) for key, value in inherited.items() if key not in own), *own.items()], source)

    def explained(self, error: yaml.YAMLError) -> Fault:
        marks = [mark for name in ("problem_mark", "context_mark") if (mark := getattr(error, name, None))]
        numbers = [min(mark.line, len(self.lines) - 1) for mark in marks]
        what = getattr(error, "problem", None) or getattr(error, "reason", "it cannot be read")
        if not numbers:
            numbers = [n for n, line in enumerate(self.lines) if re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f]", line)][:1]
        causes = [
            (r"^ *\t", "Indent with spaces, not tabs."),
            (r"[:,\[]\s+#[0-9a-fA-F]{3}", 'Put a colour in quotes: "#ff0000".'),
            (r"^[^\"']*\{[{%]", _QUOTE_IT.format("{{ name }}")),
            (r"^[^\"']*:\s+[*{@`%][^:]*$", "Put the whole value in quotes."),
            (r'"[^"]*\\', "Use / in a path, or put it in single quotes."),
            (r"^[ -]*\w+:\w", "Put a space after the colon."),
            (r"^ *-[^\W\d]", "Put a space after the dash."),
            (r"^[^\"'{]*: [^\"'{]*: ", "Put a value that holds a colon in quotes."),
        ]
        message = f"This is not valid {'JSON' if self.file.lower().endswith('.json') else 'YAML'}: {what}."
        for number in numbers:
            for pattern, hint in causes:
                if re.search(pattern, self.lines[number][:500]):
                    return Fault("bad-yaml", message, hint, Source(self.file, number + 1))
        # An unclosed quote or bracket is noticed far below the line that opened it.
        unclosed = re.search("quoted|flow|simple key", getattr(error, "context", None) or "")
        line = numbers[-1 if unclosed else 0] + 1 if numbers else None
        hint = "Check that quotes and brackets are closed, each key has a colon and a space, and indents line up."
        return Fault("bad-yaml", message, hint, Source(self.file, line))
