"""A figure that a card states twice, in a column and in its text, counts once. Where that is in doubt, it is said."""

import re
from collections.abc import Iterator

from punchboard.language.calls import VALUE_NAME
from punchboard.language.clauses import Clause
from punchboard.language.compiler import Compiler, Workshop
from punchboard.language.document import is_built_in, sentences_in
from punchboard.language.model import Design
from punchboard.play.text.phrases import OWN_RANK, Match
from punchboard.problems import Source, excerpt

_GIVES = re.compile(
    r"add number to your (.+)|subtract .*number\)? from your (.+)|(?:move|let \w+ be) number (cards) from your deck.*"
)
_STATES = re.compile(r"if this card's printed (\w+) is not number")
_WORTH = re.compile(r"(?:raise|lower) worth by .* for this card")
_FIGURES = ("coins", "combat", "cards", "actions", "buys", "points")
_ON_TOP = re.compile(r"\b(?:more|extra|bonus)\b", re.IGNORECASE)
_A_WHOLE_WORTH = re.compile(r"(?:if .* worth |worth )?\d+ (?:points?|vps?)(?: if .*)?", re.IGNORECASE)
_AT_ONCE = re.compile(r"You \{effect|When \(you\) play/played")
_IN_SUM = re.compile(r"choose|whoever|(?:the )?winner|(?:if|when) you (?:take|capture)", re.IGNORECASE)
_OWN_GAIN = re.compile(r"(?:gain|get|earn|draw) number (\w+)|add number to (?:your )?(\w+)", re.IGNORECASE)
_IF_BOTH = "If they are one thing, empty the cell. If both are meant, {}."


def count_once(c: Compiler, design: Design, clauses: list[Clause], source: Source) -> None:
    """A family's term `printed coins` names the columns that give coins, and so for its other figures."""
    counted: set[str] = set()
    matches = [clause.match for clause in clauses if clause.match and not (clause.hangs or clause.replaces)]
    _doubt_two_worths(c, design, matches, source)
    stated = list(_stated(matches))
    _doubt_own_gains(c, design, [effect for effect, _ in stated if effect.phrase.rank >= OWN_RANK], source)
    for effect, is_sure in stated:
        if effect.phrase.rank >= OWN_RANK:
            continue
        steps = list(sentences_in(c.workshop.phrases[effect.phrase].node))
        figure = _figure_of(effect, steps[0])
        column, printed = _printed(c.workshop, design, figure)
        if not printed or figure in counted or _ON_TOP.search(effect.text):
            continue
        is_same = (-printed if steps[0].startswith(("subtract", "lower")) else printed) in effect.values.values()
        is_plain = is_sure and effect.values.keys() <= {"number", VALUE_NAME} and "copies" not in steps[0]
        is_given = _GIVES.fullmatch(steps[0]) and _is_given_alike(c.workshop, figure)
        is_bare_worth = is_plain and effect.text.startswith("+") and _WORTH.fullmatch(steps[0])
        if is_same and is_sure and (is_given or is_bare_worth):
            c.memory.around.setdefault(effect, []).append(lambda play: None)
            counted.add(figure)
        elif is_same and any("printed" in step for step in steps):  # The phrase sees to it.
            counted.add(figure)
        elif is_plain or (is_same and not (is_sure and effect.text.startswith("+"))):
            message = _both_count(design, column, printed, effect)
            c.workshop.problems.warning("unclear-rule", message, source, _IF_BOTH.format("say 'Gain 2 more coins'"))


def _both_count(design: Design, column: str, printed: int, effect: Match) -> str:
    return f"'{design.card}' has {printed} under '{column}', and says {excerpt(effect.text, 60)}. Both count."


def _doubt_own_gains(c: Compiler, design: Design, effects: list[Match], source: Source) -> None:
    """A kit's own words may be in any language, so they do not show whether "more" is meant."""
    for effect in effects:
        step = next(iter(sentences_in(c.workshop.phrases[effect.phrase].node)), "")
        if found := _OWN_GAIN.fullmatch(step):
            figure = next(filter(None, found.groups())).casefold()
            column, printed = _printed(c.workshop, design, figure)
            if printed and printed == effect.values.get("number"):
                more = "draw number more cards" if figure == "cards" else f"gain number more {figure}"
                hint = _IF_BOTH.format(f"write the phrase's step as `{more}`")
                c.workshop.problems.warning("unclear-rule", _both_count(design, column, printed, effect), source, hint)


def _doubt_two_worths(c: Compiler, design: Design, matches: list[Match], source: Source) -> None:
    """ "Worth 3 points if ... Worth 6 points if ..." may be steps of one scale."""
    worths = [each.text for each in matches if each.phrase.rank < OWN_RANK and _A_WHOLE_WORTH.fullmatch(each.text)]
    if len(worths) > 1:
        message = f"'{design.card}' says {excerpt(worths[0], 60)} and {excerpt(worths[1], 60)}. Both count."
        hint = "If both are meant, say 'more points'. If not, write 'Worth 5 points if ... Otherwise, 2 points.'"
        c.workshop.problems.warning("unclear-rule", message, source, hint)


def _stated(matches: list[Match], is_sure: bool = True) -> Iterator[tuple[Match, bool]]:
    """The effects that a column could stand for, each with whether it is done whenever the card is."""
    for match in matches:
        if not match.effects:
            yield match, is_sure
        elif match.phrase.rank >= OWN_RANK:
            continue
        elif match.phrase.is_sequence or _AT_ONCE.match(match.phrase.text):
            yield from _stated(match.effects, is_sure)
        elif _IN_SUM.match(match.text):
            yield from _stated(match.effects, is_sure=False)


def _figure_of(effect: Match, step: str) -> str:
    if found := _GIVES.fullmatch(step) or _STATES.fullmatch(step):
        return str(effect.values.get(VALUE_NAME) or next(filter(None, found.groups())))
    return "points" if _WORTH.fullmatch(step) else ""


def _printed(workshop: Workshop, design: Design, figure: str) -> tuple[str, int]:
    term = workshop.vocabulary.terms.get(("printed", figure)) if figure in _FIGURES else None
    for key, cell in design.cells.items() if term and is_built_in(term.source) else ():
        if cell and type(cell) is int and f" {key.replace('_', ' ')} " in f" {term} ":
            return key, cell
    return "", 0


def _is_given_alike(workshop: Workshop, figure: str) -> bool:
    """A deck-builder's columns give at each use, but its points count once. Those of a trick go to its taker."""
    uses = [each for each in workshop.actions if each.phrase.text in ("use {card}", "play {card}", "play a trick")]
    return figure != "points" and all(is_built_in(each.node.source) for each in uses) if uses else True
