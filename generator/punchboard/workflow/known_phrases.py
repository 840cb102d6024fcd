"""The sentences that a family, or a kit with rules as data, can play."""

from dataclasses import replace

from punchboard.kit.load import load_kit
from punchboard.kit.model import Kit
from punchboard.kit.nodes import MapNode, ScalarNode
from punchboard.language.card_basics import known_in
from punchboard.language.document import read_document
from punchboard.play.families import STARTERS, family_called, family_names, is_data
from punchboard.problems import Fault, Problems

_SPOKEN_ON_CARDS = ("{", "(", "/", "you ")  # Other terms are the rules' own workings.


def known_phrases(where: str) -> list[tuple[str, str]]:
    """Each phrase, and then each condition or amount that a phrase can hold."""
    families = f"Name a kit with rules as data, or one of: {', '.join(family_names())}."
    if not where:
        raise Fault("no-kit", "Say whose phrases to list.", families)
    kit = _using(family) if (family := family_called(where)) else load_kit(where)
    use = str(kit.rules.get("use", "")) if kit.rules else ""
    if not is_data(use):
        raise Fault("unknown-rules", f"{kit.title} has no rules written as data.", families)
    problems = Problems()
    document = read_document(kit, use, problems)
    problems.raise_errors()
    terms = [term for term in known_in(document, "terms") if any(sign in term for sign in _SPOKEN_ON_CARDS)]
    return [(str(phrase), "") for phrase in known_in(document, "phrases")] + [(f"... {term}", "") for term in terms]


def _using(family: str) -> Kit:
    """Any kit will do, since a family's phrases come from its files alone."""
    kit = load_kit(STARTERS / "tricks")
    return replace(kit, rules=MapNode([("use", ScalarNode(family, kit.source))], kit.source))
