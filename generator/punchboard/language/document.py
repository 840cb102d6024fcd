"""Reads a rules file, lays it over the one that it extends, and lays game.yaml's own `rules` keys over both."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from punchboard.kit import limits
from punchboard.kit.model import Kit
from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode, source_of
from punchboard.kit.tables import decode
from punchboard.kit.yaml_reader import parse_yaml
from punchboard.language.keys import NAMED_SECTIONS, SECTIONS, WORDS
from punchboard.language.model import Name
from punchboard.language.tokens import name_of
from punchboard.play.families import BASICS, FOLDER, family_called, family_names
from punchboard.play.text.sentences import words_of
from punchboard.problems import Fault, Problems, Source, excerpt, suggest

BUILT_IN = "built-in "  # starts the file name in the Source of a line of ours
_ENGINE_KEYS = ("use", "round limit", "long game")
_MOST_FILES = 10
_SAME_WORD = {"all": "everyone", "no one": "nobody", "none": "nobody", "its owner": "owner"}


def spaced(key: str) -> str:
    """A key in any case, with spaces, hyphens or underscores."""
    return " ".join(key.replace("_", " ").replace("-", " ").casefold().split())


@dataclass(frozen=True)
class RulesDocument:
    sections: dict[str, Node]
    source: Source
    defaults: dict[Name, Node]  # of the settings, before the kit changes them
    wording: MapNode  # for the book alone, and so kept out of the sections that are played

    def named(self, section: str) -> MapNode:
        found = self.sections.get(section)
        return found if isinstance(found, MapNode) else MapNode((), self.source)


def read_document(kit: Kit, use: str, problems: Problems) -> RulesDocument:
    """Raises a Fault if a file cannot be read at all."""
    assert kit.rules is not None
    files = _chain(kit, use, problems)
    sections: dict[str, Node] = {}
    for file in [_built_in(BASICS), *reversed(files)]:
        for key, node in file.items():
            if spaced(key) not in SECTIONS:
                message = f"A rules file takes no key {excerpt(key)}."
                problems.error("unknown-key", message, source_of(key, file.source), suggest(key, SECTIONS))
            elif spaced(key) != "extends":
                _lay_over(sections, spaced(key), node, problems)
    settings = [node for file in files for key, node in file.items() if spaced(key) == "settings"]
    defaults = {name_of(key): node for each in settings if isinstance(each, MapNode) for key, node in each.items()}
    _apply_kit_keys(sections, kit.rules, kit.vars, problems)
    wording = sections.pop("wording", None)
    wording = wording if isinstance(wording, MapNode) else MapNode((), files[0].source)
    return RulesDocument(sections, files[0].source, defaults, wording)


def is_built_in(source: Source | None) -> bool:
    return source is not None and source.file.startswith(BUILT_IN)


def sentences_in(node: Node) -> Iterator[str]:
    """Every key and value under a node."""
    if isinstance(node, ScalarNode):
        yield node
        return
    if isinstance(node, MapNode):
        yield from node
    for inner in node.values() if isinstance(node, MapNode) else node:
        yield from sentences_in(inner)


def _chain(kit: Kit, use: str, problems: Problems) -> list[MapNode]:
    """The file, then each that it extends."""
    files = [_open(kit, use, problems)]
    while parent := next((node for key, node in files[-1].items() if spaced(key) == "extends"), None):
        if not isinstance(parent, ScalarNode) or len(files) == _MOST_FILES:
            message = f"`extends` names one family or file, in a chain of {_MOST_FILES} at most."
            raise Fault("bad-rule", message, "See that no file extends itself.", parent.source)
        try:
            files.append(_open(kit, parent, problems))
        except Fault as fault:
            raise fault.at(parent.source) from None
    return files


def _open(kit: Kit, name: str, problems: Problems) -> MapNode:
    if family := family_called(name):
        return _built_in(family)
    if not name.casefold().endswith((".yaml", ".yml")):
        raise Fault("unknown-rules", f"There is no family called {excerpt(name)}.", suggest(name, family_names()))
    return _parsed(decode(kit.folder.read(name, limits.YAML_BYTES), name, problems), name, problems)


def _built_in(name: str) -> MapNode:
    return _parsed_once(FOLDER / f"{name}.yaml")


@cache
def _parsed_once(path: Path) -> MapNode:
    problems = Problems()
    file = _parsed(path.read_text(encoding="utf-8"), f"{BUILT_IN}{path.name}", problems)
    problems.raise_errors()
    return file


def _parsed(text: str, file: str, problems: Problems) -> MapNode:
    node = parse_yaml(text, file, problems)
    if not isinstance(node, MapNode):
        raise Fault("bad-rule", "A rules file is a set of keys.", "Start with zones, setup, turn and end.", node.source)
    return node


def _lay_over(sections: dict[str, Node], section: str, node: Node, problems: Problems) -> None:
    """A named part replaces the part of that name whole, and `none` removes it. Any other section is replaced."""
    if section not in NAMED_SECTIONS:
        sections[section] = node
        if node in ("", "none") and section != "text":
            del sections[section]
        return
    if node == "":
        return
    if not isinstance(node, MapNode):
        hint = "Write each as `name: ...` on a line of its own, with no dash."
        problems.error("bad-rule", f"`{section}` is a set of names.", node.source, hint)
        return
    before = sections.get(section)
    parts = (
        {_identity(section, key): (key, part) for key, part in before.items()} if isinstance(before, MapNode) else {}
    )
    for key, part in node.items():
        if part == "none" and section in ("actions", "phrases", "triggers", "end", "needs", "strategy"):
            for name in (key, *_later_names(section, key)):
                parts.pop(_identity(section, name), None)
        else:
            parts[_identity(section, key)] = key, part
    sections[section] = MapNode(parts.values(), node.source)


def _later_names(section: str, key: str) -> tuple[str, ...]:
    """A kit may remove a family's phrase by the name that it had before it was split."""
    split = {
        "Lose/Pay {number} life/HP": ("Lose {number} life/HP", "Pay/Spend {number} life/HP"),
        "If {condition}, (this is) worth {number} (more) points/VP/VPs": (
            "If {condition}, (this is) worth {number} more points/VP/VPs",
            "If {condition}, (this is) worth {number} points/VP/VPs",
        ),
    }
    return next((names for old, names in split.items() if _identity(section, old) == _identity(section, key)), ())


def _identity(section: str, key: str) -> tuple[str, ...]:
    """So that the phrase "Draw {number} cards" replaces "draw {number} card"."""
    if section not in ("actions", "phrases"):
        return name_of(key)
    words = words_of(key.replace("_", " ").replace("{", "0{"))  # A sign counts only before a number.
    return tuple(word.stem for word in words if word.stem != "the")


def _apply_kit_keys(sections: dict[str, Node], keys: MapNode, variables: MapNode, problems: Problems) -> None:
    """A setting is overruled by a var of its name, and both by a key under `rules`."""
    declared = sections.get("settings")
    settings = {name_of(key): key for key in declared} if isinstance(declared, MapNode) else {}
    changed = {settings[name_of(key)]: node for key, node in variables.items() if name_of(key) in settings}
    for key, node in keys.items():
        if name_of(key) in settings:
            changed[settings[name_of(key)]] = node
        elif spaced(key) in SECTIONS and spaced(key) != "extends":
            _lay_over(sections, spaced(key), node, problems)
        elif spaced(key) not in _ENGINE_KEYS:
            known = [*settings.values(), *SECTIONS]
            hint = suggest(spaced(key), known, f"Its settings are: {', '.join(settings.values()) or 'none'}.")
            problems.error("unknown-key", f"These rules take no key {excerpt(key)}.", source_of(key, keys.source), hint)
    _lay_over(sections, "settings", MapNode(changed.items(), keys.source), problems)


def read_keys(node: Node, known: dict[str, str], what: str, short: str = "") -> dict[str, Node]:
    """The keys of one zone, value or ending. A lone value stands for the key `short`."""
    if node == "":
        return {}
    if not isinstance(node, MapNode):
        if not short:
            raise Fault("bad-rule", f"{what} needs keys.", f"It takes: {', '.join(known)}.", node.source)
        return {short: node}
    for key in node:
        if spaced(key) not in known:
            message = f"{what} takes no key {excerpt(key)}."
            raise Fault("unknown-key", message, suggest(spaced(key), known), source_of(key, node.source))
    return {spaced(key): value for key, value in node.items()}


def one_of(record: dict[str, Node], key: str, default: str) -> str:
    """The value of a key that takes one of a few words."""
    if key not in record:
        return default
    typed = sentence_of(record[key])
    word = spaced(typed)
    word = _SAME_WORD.get(word, word)
    for known in WORDS[key]:
        if known in (word, f"after each {word}") or word in (f"each {known}", f"every {known}"):
            return known
    hint = suggest(word, WORDS[key], f"Use one of: {', '.join(WORDS[key])}.")
    raise Fault("bad-value", f"`{key}` cannot be {excerpt(typed)}.", hint, typed.source)


def sentence_of(node: Node) -> ScalarNode:
    """A YAML list of plain values is the list that a sentence would put in round brackets."""
    if isinstance(node, ScalarNode):
        return node
    if isinstance(node, ListNode) and all(isinstance(item, ScalarNode) for item in node):
        return ScalarNode(f"({', '.join(map(str, node))},)", node.source)
    hint = "If it holds a colon and a space, or starts with a brace, put it in quotes."
    raise Fault("bad-rule", "One sentence is needed here.", hint, node.source)
