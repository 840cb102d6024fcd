"""The one way in which every stage reports what is wrong."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

Severity = Literal["error", "warning", "note"]
_SEVERITIES = get_args(Severity)
# What to add to the command line to mend a problem with a bare file, such as ("--size", "tarot"). A word that
# belongs to no option takes the place of KIT. The command line shows it as a whole command, and never for a kit.
Mend = tuple[str, ...]


class LongShot(Mend):
    """A mend that undoes a guess which is usually right. It is never joined to others."""


class Source(NamedTuple):
    """Where a value was written. `file` is relative to the kit's folder; a workbook's line is its row."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


@dataclass(frozen=True, slots=True)
class Problem:
    """An error stops a build, a warning deserves a look, and a note says how something was read."""

    severity: Severity
    code: str
    message: str
    file: str | None = None
    line: int | None = None
    hint: str = ""
    mend: Mend = ()

    def __str__(self) -> str:
        place = f"{Source(self.file, self.line)}: " if self.file else ""
        return f"{place}{self.severity}: {self.message}" + (f"\n    {self.hint}" if self.hint else "")


class Fault(Exception):
    """Bad input, found by code that may not know where it was written. The caller adds the place."""

    def __init__(self, code: str, message: str, hint: str = "", source: Source | None = None, mend: Mend = ()) -> None:
        super().__init__(code, message, hint, source, mend)
        self.code, self.message, self.hint, self.source, self.mend = code, message, hint, source, mend

    def __str__(self) -> str:
        return self.message

    def at(self, source: Source | None) -> "Fault":
        """The same fault, placed at `source` unless it knows its own place."""
        return Fault(self.code, self.message, self.hint, self.source or source, self.mend)


class Suspicion(Fault):
    """A fault that may not be there. Finding out is left to the last, as other work may show it at no cost."""

    def __init__(self, fault: Fault, holds: Callable[[], bool]) -> None:
        super().__init__(fault.code, fault.message, fault.hint, fault.source, fault.mend)
        self.holds = holds


class KitError(Exception):
    """The work could not be done. `problems` holds everything that was found, warnings too."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(str(problem) for problem in self.problems if problem.severity == "error")


class Problems:
    """Collects problems in the order found, each once, so that one run reports them all."""

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self._found = dict.fromkeys(found)
        self._suspected: dict[Problem, Suspicion] = {}

    def __iter__(self) -> Iterator[Problem]:
        while self._suspected:
            problem, suspicion = self._suspected.popitem()
            if not suspicion.holds():
                del self._found[problem]
        return iter(self._found)

    def extend(self, found: Iterable[Problem]) -> None:
        self._found.update(dict.fromkeys(found))

    def add(
        self, severity: Severity, code: str, message: str, source: Source | None, hint: str = "", mend: Mend = ()
    ) -> None:
        file, line = source or (None, None)
        self._found[Problem(severity, code, message, file, line, hint, mend)] = None

    def error(self, code: str, message: str, source: Source | None, hint: str = "", mend: Mend = ()) -> None:
        self.add("error", code, message, source, hint, mend)

    def warning(self, code: str, message: str, source: Source | None, hint: str = "", mend: Mend = ()) -> None:
        self.add("warning", code, message, source, hint, mend)

    def note(self, code: str, message: str, source: Source | None, hint: str = "", mend: Mend = ()) -> None:
        self.add("note", code, message, source, hint, mend)

    def suspect(self, suspicion: Suspicion, message: str, source: Source, hint: str) -> None:
        """A warning, which is dropped if the suspicion does not hold when the problems are next listed."""
        problem = Problem("warning", suspicion.code, message, *source, hint)
        self._found[problem] = None
        self._suspected[problem] = suspicion

    def fault(self, fault: Fault, source: Source | None) -> None:
        self.error(fault.code, fault.message, fault.source or source, fault.hint, fault.mend)

    @contextmanager
    def at(self, source: Source | None) -> Iterator[None]:
        """Record a Fault raised in the block as an error at `source`, and carry on after the block."""
        try:
            yield
        except Fault as fault:
            self.fault(fault, source)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self._found if problem.severity == "error"]

    def raise_errors(self) -> None:
        if self.errors:
            raise KitError(self)


def raise_unless_draft(problems: Problems, draft: bool) -> Problems:
    """Raise KitError if there are errors. In a draft they become warnings instead."""
    if draft:
        return Problems(replace(p, severity="warning") if p.severity == "error" else p for p in problems)
    problems.raise_errors()
    return problems


def worst_first(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: _SEVERITIES.index(problem.severity))


def nearest(word: str, known: Iterable[str]) -> str:
    """The known name that a mistyped one is most like, or "" if none is near."""
    from difflib import get_close_matches

    names = {name.casefold(): name for name in known}
    close = get_close_matches(word[:80].casefold(), names, n=1)
    return names[close[0]] if close else ""


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint for a mistyped name: the nearest known one, else `otherwise`, else the list of them."""
    names = list({name.casefold(): name for name in known}.values())
    if meant := nearest(word, names):
        return f"Did you mean '{meant}'?"
    if otherwise or not names:
        return otherwise
    return f"Use one of: {', '.join(names[:40])}."


def excerpt(text: str, most: int = 40) -> str:
    """Someone's text, quoted and short enough for a message."""
    line = " ".join(text[: most * 4].split())
    return f"'{line}'" if len(line) <= most else f"'{line[: most - 3]}...'"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
