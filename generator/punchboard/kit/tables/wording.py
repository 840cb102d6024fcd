"""A list or a set of keys inside one card -> the words that a card would have for it."""

import re

from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode
from punchboard.kit.tables.names import in_plain_words, squashed
from punchboard.kit.tables.vocabulary import USUAL_NAMES, is_number

TEXT_KEYS = (*USUAL_NAMES["text"], "entries", "entry")

_REFERENCE_KEYS = frozenset({"name", "index", "url", "id", "key", "slug", "code", "source"})
_OF_A_LIST = frozenset({"title", "items", "style", "type"})
_LENGTHS = ("feet", "foot", "miles", "mile", "round", "minute", "hour", "day")
# The parts of a step that a program takes, by their squashed keys.
_VERBS = ("type", "kind", "op", "action", "effect", "effecttype", "actiontype", "do")
_AMOUNTS = ("amount", "value", "count", "n", "stacks", "quantity")
_OBJECTS = ("resource", "status", "stat", "tag", "keyword", "token", "card")
_TRIGGERS = ("trigger", "when", "timing", "event")
_CONDITIONS = ("if", "condition", "conditions", "requires")
_INNER_STEPS = ("actions", "effects", "steps", "then", "do", "action", "effect", "params", "args")
_CHOICES = ("options", "choices", "oneof")


def are_flags(value: MapNode) -> bool:
    return sum(inner in ("true", "false") for inner in value.values()) * 2 > len(value)


def is_reference(value: MapNode) -> bool:
    """Such as {index: evocation, name: Evocation, url: ...}, which says no more than its name."""
    return "name" in value and len(value) > 1 and _REFERENCE_KEYS.issuperset(value)


def _is_a_link(key: str) -> bool:
    return key in ("url", "uri", "href", "img") or key.endswith(("_url", "Url", "URL", "_uri"))


def in_words(value: Node) -> str:
    """A list or a set of keys as it would be written on a card."""
    if isinstance(value, ScalarNode):
        return value.strip()
    if isinstance(value, ListNode):
        parts = [words for inner in value if (words := in_words(inner))]
        if len(parts) > 1 and all(isinstance(inner, ListNode) and len(inner) > 1 for inner in value):
            parts = [part if "\n" in part else f"({part})" for part in parts]
        on_lines = any(part.endswith((".", "!", "?", ":", "。")) or " | " in part or len(part) > 36 for part in parts)
        on_lines = on_lines or any(":</b>" in part for part in parts)
        on_lines = on_lines or (bool(value) and isinstance(value[0], MapNode) and any(", " in part for part in parts))
        return ("\n" if on_lines else ", ").join(parts)
    if is_reference(value):
        return in_words(value["name"])
    if isinstance(value.get("raw"), ScalarNode):  # the words that the other keys were made from
        return in_words(value["raw"])
    if are_flags(value):
        return ", ".join(
            key if inner == "true" else f"{key} ({in_words(inner)})" for key, inner in value.items() if inner != "false"
        )
    if "name" not in value and (sentence := _as_sentence(value)):
        return sentence
    filled = {key: words for key, inner in value.items() if not _is_a_link(key) and (words := in_words(inner))}
    name = filled.pop("name", "")
    if name and any(map(str.isdigit, filled.get("id", ""))):  # a program's key for what the name says
        del filled["id"]
    if "name" in value and filled.keys() == {"value"}:
        return f"{name} {filled['value']}".strip()
    is_a_list = isinstance(value.get("items"), ListNode) and filled.get("type", "list") == "list"
    if is_a_list and "items" in filled and filled.keys() <= _OF_A_LIST:
        title = filled.get("title", name)
        return f"<b>{title}:</b> {filled['items']}" if title else filled["items"]
    texts = [filled.pop(key) for key in list(filled) if squashed(key) in TEXT_KEYS]
    if texts:
        filled.pop("type", None)  # says how the text is laid out
    if texts and not name:
        filled = {key: words for key, words in filled.items() if not _is_said(key, words, texts[0])}
    if filled.keys() == {"type", "amount"} and filled["type"] in _LENGTHS:
        details = f"{filled['amount']} {filled['type']}"
    elif "unit" in filled:
        details = " ".join(filled.values())
    else:
        details = _as_step(MapNode([pair for pair in value.items() if pair[0] in filled], value.source))
    if details and (name or texts):
        details = f"({details})"
    return " ".join(filter(None, [f"<b>{name}</b>" if name and texts else name, details, *texts]))


def _is_said(key: str, words: str, text: str) -> bool:
    """Whether a step's own text gives this part of it."""
    is_a_part = squashed(key) in (*_AMOUNTS, *_OBJECTS, "target", "magnitude")
    singular = re.escape(in_plain_words(words).removesuffix("s"))
    return is_a_part and re.search(rf"(?i)(?<!\w){singular}s?(?!\w)", text) is not None


def _as_sentence(step: MapNode) -> str:
    """Such as "on play, if has tag fire: damage 3; draw 1". Blank if it has no trigger, condition or steps inside."""
    lead, body, otherwise, rest = list[str](), [], [], []
    for key, inner in step.items():
        name, holds_steps = squashed(key), not isinstance(inner, ScalarNode)
        if name in _TRIGGERS:
            lead.insert(0, _joined(inner, " or "))
        elif name in _CONDITIONS:
            lead.append(f"if {words}" if (words := _joined(inner, " and ")) else "")
        elif holds_steps and name in (*_INNER_STEPS, *_CHOICES):
            body.append(_joined(inner, " or " if name in _CHOICES else "; "))
        elif name in ("else", "otherwise"):
            otherwise.append(f"otherwise {_joined(inner, '; ')}")
        else:
            rest.append((key, inner))
    if len(rest) == len(step):
        return ""
    own = in_words(MapNode(rest, step.source)) if rest else ""
    parts = (", ".join(filter(None, lead)), own, "; ".join(filter(None, body + otherwise)))
    return ": ".join(filter(None, parts))


def _joined(steps: Node, joint: str) -> str:
    listed = steps if isinstance(steps, ListNode) else [steps]
    return joint.join(in_plain_words(words) for step in listed if (words := in_words(step)))


def _as_step(step: MapNode) -> str:
    """{op: gain, target: {side: own, pick: all}, resource: gold, amount: 3} is "gain 3 gold, target: own all"."""
    settings = {key: _as_setting(key, inner) for key, inner in step.items()}
    keys = {squashed(key): key for key in settings}
    verb, amount, thing = (next((keys[n] for n in names if n in keys), "") for names in (_VERBS, _AMOUNTS, _OBJECTS))
    first = [key for key in (verb, amount, thing) if key] if verb or (amount and thing) else []
    said = [in_plain_words(settings[key]) for key in first]
    if thing in first:  # as in apply_status, which its object makes plain
        said[0] = said[0].removesuffix(f" {squashed(thing)}")
    parts = [" ".join(said)]
    for key, words in settings.items():
        if key not in first and words != "false":
            label = in_plain_words(key)
            runs_on = (is_number(words) and not is_number(key)) or key in ("at", "of", "on", "to", "has", "per")
            parts.append(label if words == "true" else f"{label}{' ' if runs_on else ': '}{in_plain_words(words)}")
    return ", ".join(filter(None, parts))


def _as_setting(key: str, value: Node) -> str:
    """The keys that describe a target add nothing to their words."""
    words = [in_words(inner) for inner in value.values()] if isinstance(value, MapNode) and key == "target" else []
    if words and all(word.replace("_", "").isalpha() and word not in ("true", "false") for word in words):
        return " ".join(map(in_plain_words, words))
    return in_words(value)
