"""The part of a file that `lines` chooses."""

from collections.abc import Iterable, Sequence

from punchboard.problems import Problems, Source, counted, excerpt

LINES_LEFT_OUT = "lines-left-out"


def is_chosen(number: int, chosen: Sequence[range]) -> bool:
    return any(number in span for span in chosen)


def with_only(chosen: Sequence[range], text: str, file: str, problems: Problems) -> str:
    """The other lines become blank, so that those that are read keep their numbers."""
    lines = dict(enumerate(text.split("\n"), 1))
    others = {number: line.strip() for number, line in lines.items() if line.strip() and not is_chosen(number, chosen)}
    report_left_out(others, file, problems)
    return "\n".join("" if number in others else line for number, line in lines.items())


def report_left_out(lines: dict[int, str], file: str, problems: Problems) -> None:
    """Lines move when a file is edited, so a card may come to be among them."""
    if lines:
        message = f"'lines' leaves out {counted(len(lines), 'line')}: {in_brief(lines.values())}."
        hint = "If they are no cards, delete them and that key. Otherwise correct its numbers."
        problems.warning(LINES_LEFT_OUT, message, Source(file, min(lines)), hint)


def in_brief(texts: Iterable[str]) -> str:
    """The first few and the last, since a new card is likeliest to be typed at the end."""
    quoted = [excerpt(text, 28) for text in texts]
    return ", ".join(quoted if len(quoted) < 5 else [*quoted[:2], "...", quoted[-1]])
