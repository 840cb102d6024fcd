"""Names a column that looks like rules, but that a family does not read because of what it is called."""

from collections.abc import Sequence

from punchboard.language.compiler import Workshop
from punchboard.language.components import as_whole
from punchboard.language.model import Design
from punchboard.play.parts import cells_of
from punchboard.play.text.reading import UNPLAYED, CardReader, understood_in_any_words
from punchboard.play.text.sentences import split_sentences
from punchboard.problems import Problem, excerpt

_NOT_RULES = ("name", "id", "count", "flavour", "art", "front", "back", "print")
_MOST_TRIED = 12  # cells of a column


def name_unread_columns(workshop: Workshop, reader: CardReader) -> None:
    decks: dict[str, list[Design]] = {}
    for design in workshop.vocabulary.designs_in_use():
        decks.setdefault(design.card.component, []).append(design)
    for designs in decks.values():
        rows = [cells_of(design.card) for design in designs]
        columns = {key: [row.get(key, "").strip() for row in rows] for row in rows[:1] for key in row}
        read = [*designs[0].cells, *workshop.texts, workshop.text_column, *_NOT_RULES]
        known = [columns[key] for key in read if key in columns]  # A column with a role is there under both names.
        has_text = any(columns.get(workshop.text_column, ())) or not workshop.text_column
        for key, cells in columns.items():
            filled = [(design, cell) for design, cell in zip(designs, cells, strict=True) if cell]
            if not filled or cells in known:
                continue
            if all(as_whole(cell) is not None for _, cell in filled):
                _note_figures(workshop, key, filled[0][0])
            elif not has_text and _reads_as_rules(workshop, [cell for _, cell in filled]):
                _warn_of_text(reader, key, [design for design, _ in filled])
            elif not any(columns.get("type", ())):
                _note_kinds(workshop, reader, key, filled)


def _reads_as_rules(workshop: Workshop, cells: Sequence[str]) -> bool:
    prose = [cell[:300] for cell in dict.fromkeys(cells) if cell.count(" ") > 1][:_MOST_TRIED]
    sentences = (sentence for cell in prose for sentence in split_sentences(cell, {}))
    return any(understood_in_any_words(sentence, workshop.book) for sentence in sentences)


def _warn_of_text(reader: CardReader, key: str, designs: list[Design]) -> None:
    message = f"The column {_called(key)} reads as rules, but the bots play only a column called 'text'."
    problem = Problem("warning", UNPLAYED, message, *designs[0].card.source, "Change its heading to Text.")
    for design in designs:
        reader.report(design.card, problem)


def _note_figures(workshop: Workshop, key: str, design: Design) -> None:
    read = ", ".join(
        each.replace("_", " ")
        for each, cell in design.cells.items()
        if isinstance(cell, int) and not isinstance(cell, bool)
    )
    hint = f"If it matters in play, change its heading to one that they read: {read}."
    workshop.problems.note(
        "unplayed-column", f"The bots do not read the column {_called(key)}.", design.card.source, hint
    )


def _note_kinds(workshop: Workshop, reader: CardReader, key: str, filled: list[tuple[Design, str]]) -> None:
    """Sentences such as "1 point for each Tree" look for their word under `type`."""
    unplayed = " ".join(problem.message for problems in reader.unplayed.values() for problem in problems)
    if found := next(((design, cell) for design, cell in filled if cell[0].isupper() and f" {cell}" in unplayed), None):
        message = f"A sentence speaks of {excerpt(found[1])}, and the bots do not read the column {_called(key)}."
        hint = "If it gives each card's kind, change its heading to Type."
        workshop.problems.note("unplayed-column", message, found[0].card.source, hint)


def _called(key: str) -> str:
    return excerpt(key.replace("_", " "))
