"""Changes to a family that are accepted, but do not do what they seem to."""

import re

from punchboard.language.compiler import Workshop
from punchboard.language.document import RulesDocument, is_built_in, sentences_in
from punchboard.language.keys import STEP_SECTIONS
from punchboard.language.model import Kind
from punchboard.language.tokens import name_of
from punchboard.language.typed import Expr
from punchboard.play.text.phrases import Phrase, Placeholder
from punchboard.problems import Fault, Source, excerpt

# A setting, and the one that turns it off.
_OVERRULED = {"goal": "rounds", "deals": "target score", "empty piles": "market row", "trump suit": "turn up trump"}
_SLOTS = {
    "patient": (Kind.PLAYER, "For a unit, write `subtract 2 from damage of UNIT`."),
    "sufferer": (Kind.PLAYER, "For a unit, write `wound UNIT by 2`."),
    "victim": (Kind.THING, "For a player, write `hurt PLAYER by 2`."),
}
_BARE_POINTS = re.compile(r"(?<!overall )(?<!printed )(?<!victory )\bpoints\b", re.IGNORECASE)


def warn_of_slips(workshop: Workshop, document: RulesDocument) -> None:
    _warn_of_idle_settings(workshop, document)
    if _is_the_familys(workshop, "overall points"):
        _warn_of_points_off_cards(workshop, document)
        if "turn" in document.sections and is_built_in(document.sections["turn"].source):
            _warn_of_skipped_clean_up(workshop, document)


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


def check_argument(action: Phrase, slot: Placeholder, given: Expr) -> None:
    """A family's action would otherwise fail inside, in words that its user never wrote."""
    kind, hint = _SLOTS.get(slot.name, (given.kind, ""))
    if given.kind is not kind and {given.kind, kind} == {Kind.THING, Kind.PLAYER}:
        message = f"`{action.text}` takes a {kind.value}, and {excerpt(given.text)} is {given.described}."
        raise Fault("wrong-kind", message, hint)


def _warn_of_skipped_clean_up(workshop: Workshop, document: RulesDocument) -> None:
    for part in (part for section in ("phrases", "triggers") for part in document.named(section).values()):
        steps = [name_of(step) for step in sentences_in(part)]
        if ("end", "turn") in steps and ("clean", "up") not in steps and not is_built_in(part.source):
            message = "`end the turn` skips the clean-up, so the player keeps what is left of their hand."
            workshop.problems.warning("unclear-rule", message, part.source, "Put the step `clean up` before it.")
