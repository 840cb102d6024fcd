"""Changes to a family that are accepted, but do not do what they seem to."""

import re

from punchboard.language.compiler import Workshop
from punchboard.language.document import RulesDocument, is_built_in, sentences_in
from punchboard.language.keys import STEP_SECTIONS
from punchboard.language.tokens import name_of
from punchboard.problems import Source

# A setting, and the one that turns it off.
_OVERRULED = {"goal": "rounds", "deals": "target score", "empty piles": "market row", "trump suit": "turn up trump"}
_BARE_POINTS = re.compile(r"(?<!overall )(?<!printed )(?<!victory )\bpoints\b", re.IGNORECASE)


def warn_of_slips(workshop: Workshop, document: RulesDocument) -> None:
    _warn_of_idle_settings(workshop, document)
    if _is_the_familys(workshop, "overall points"):
        _warn_of_points_off_cards(workshop, document)


def _warn_of_idle_settings(workshop: Workshop, document: RulesDocument) -> None:
    settings = workshop.vocabulary.settings
    for idle, other in _OVERRULED.items():
        default = document.defaults.get(name_of(idle))
        if default is None or not is_built_in(default.source) or settings[name_of(idle)] == default:
            continue
        is_on = settings.get(name_of(other), "0").casefold() not in ("0", "no", "false")
        if is_on and not any(idle in sentence.casefold() for sentence, _ in _own_rules(document, *document.sections)):
            hint = f"Remove one of them, or write a rule of your own that uses `{idle}`, such as an ending."
            message = f"`{idle}` does nothing while `{other}` is set."
            workshop.problems.warning("unclear-rule", message, settings[name_of(idle)].source, hint)


def _warn_of_points_off_cards(workshop: Workshop, document: RulesDocument) -> None:
    for sentence, source in _own_rules(document, "end"):
        if _BARE_POINTS.search(sentence) and not re.search(r"\b(?:worth|cards)\b", sentence):
            message = "`points` is only those that were gained in play, and leaves out what a player's cards are worth."
            workshop.problems.warning("unclear-rule", message, source, "To count both, write `overall points`.")


def _is_the_familys(workshop: Workshop, term: str) -> bool:
    found = workshop.vocabulary.terms.get(name_of(term))
    return found is not None and is_built_in(found.source)


def _own_rules(document: RulesDocument, *sections: str) -> list[tuple[str, Source]]:
    """The sentences that the kit wrote, without the names of its parts."""
    parts = [part for section in sections for part in document.named(section).values()]
    parts += [document.sections[each] for each in STEP_SECTIONS if each in sections]
    return [
        (sentence, part.source) for part in parts if not is_built_in(part.source) for sentence in sentences_in(part)
    ]
