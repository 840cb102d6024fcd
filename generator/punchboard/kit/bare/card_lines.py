"""Which lines of a document hold its cards."""

from collections.abc import Collection, Sequence
from itertools import groupby

from punchboard.kit.bare.document_parts import lines_about_the_game
from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.shape import guess_shape
from punchboard.kit.bare.surroundings import surroundings_of
from punchboard.kit.tables.chosen_lines import in_brief
from punchboard.kit.tables.files import LIST_SUFFIXES
from punchboard.kit.tables.text_lines import ANKI_STARTS, TextLine, is_rule, text_lines
from punchboard.problems import Fault, Problems

_MOST_LINES = 5000  # in a document that was typed by hand
_MOST_SPANS = 12


def guess_card_lines(guess: DeckGuess) -> None:
    """Sets `lines`, if what `guess_shape` would make of the whole file has words on it that are no card's."""
    file = guess.file
    if "lines" in guess.typed or guess.typed.get("read_as") == "lines" or "sheet" in guess.keys:
        return
    if file.is_workbook or file.is_tree or file.suffix not in LIST_SUFFIXES:
        return
    text = file.text(guess.options, Problems())
    if text.count("\n") > _MOST_LINES or text.startswith(ANKI_STARTS):
        return
    lines = text_lines(text, file.name)
    about = lines_about_the_game(lines)
    around = surroundings_of(_without(about.sure, lines), has_sections=file.suffix == ".md")
    sure, possible = about.sure | around.sure, about.possible | around.possible
    printed = _printed_among(possible, lines, guess) if possible else set()
    if sure & printed and (spans := _spans_without(sure, lines)):
        guess.keys["lines"] = spans
        message = f"Left out, as they seem to be no cards: {_quoted(sure, lines)}."
        guess.offer("lines", message, "Choose the lines to read with --lines.", ("--lines", "all"))
    if (doubtful := printed - sure) and (spans := _spans_without(possible, lines)):
        message = f"Printed, though they are unlike the cards: {_quoted(doubtful, lines)}."
        guess.propose("lines", message, "They may be about the deck.", ("--lines", spans))


def _printed_among(numbers: Collection[int], lines: Sequence[TextLine], guess: DeckGuess) -> set[int]:
    """Each way of reading already passes over some such lines, or makes them a type or the headers."""
    trial = guess.trial()
    try:
        guess_shape(trial)
        raw = guess.file.raw(trial.options, Problems())
    except Fault:
        return set(numbers)
    if trial.options.read_as == "stacked":
        return set()
    starts = {source.line for source in raw.sources}
    cells = (cell for row in raw.rows for header, cell in zip(raw.headers, row, strict=True) if header != "type")
    said = {line for cell in cells for line in cell.split("\n")}
    return {each.number for each in lines if each.number in numbers and (each.number in starts or each.text in said)}


def _without(numbers: Collection[int], lines: Sequence[TextLine]) -> list[TextLine]:
    kept = [line for line in lines if line.number not in numbers]
    return [line._replace(after_gap=True) if line.number - 1 in numbers else line for line in kept]


def _spans_without(numbers: Collection[int], lines: Sequence[TextLine]) -> str:
    """As `lines` is typed. The last is open if it can be, so that a card may be added."""
    runs = [list(run) for is_out, run in groupby(lines, key=lambda line: line.number in numbers) if not is_out]
    runs = [run for run in runs if not all(is_rule(line.text) for line in run)]
    spans = (f"{run[0].number}-{'' if run[-1] is lines[-1] else run[-1].number}" for run in runs)
    return ",".join(spans) if len(runs) <= _MOST_SPANS else ""


def _quoted(numbers: Collection[int], lines: Sequence[TextLine]) -> str:
    return in_brief(line.text for line in lines if line.number in numbers and not is_rule(line.text))
