"""Keeps the filled cells that no face shows. Unless something else reads them, they are reported."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from punchboard.draw.templates.formulas.laid_out import CELLS
from punchboard.draw.templates.keys import COLOURS, CONTENT
from punchboard.draw.templates.layers import Setting, Template
from punchboard.draw.templates.library import BUILT_IN
from punchboard.kit.model import Column, Component
from punchboard.problems import Problems, Source, counted, excerpt

# These values of the built-in card templates only say how full a card is, so they show no cell.
_MEASURES = ("_wordless", "_taken", "_bare", "_badged")
_SHOWING = (*CONTENT, *COLOURS, "repeat")
_STEERING = ("count", "print")  # a slip in these changes what is in the box


@dataclass
class UnshownColumn:
    """The filled cells of one column that are on no face."""

    component: str
    column: Column
    first_cell: str
    source: Source  # of that cell
    shown: Collection[str]  # the names that its template does read
    cells: int = 0
    why: str = ""  # if it is not that no layer names the column


class CellAccounts:
    def __init__(self) -> None:
        self._unshown: dict[tuple[str, str], UnshownColumn] = {}

    @property
    def unshown(self) -> list[UnshownColumn]:
        return list(self._unshown.values())

    def add(
        self, component: str, column: Column, cell: str, source: Source, shown: Collection[str], why: str = ""
    ) -> None:
        if (component, column.key) not in self._unshown:
            self._unshown[component, column.key] = UnshownColumn(component, column, cell, source, shown, why=why)
        self._unshown[component, column.key].cells += 1


def shown_names(template: Template) -> set[str]:
    """The values that reach a layer. Unlike `template.names`, it leaves out those that a `let` reads to no end."""
    names = {name for layer in template.layers for name in layer.outer_names(_shows)}
    for name, setting in reversed(template.lets.items()):
        if name == "_layout":  # it hands each cell on to the layers, as _text and so on
            names.update(given for given in setting.names if given not in CELLS or f"_{given}" in names)
        elif name in names:
            names.discard(name)
            if not (name in _MEASURES and _is_built_in(setting)):
                names.update(setting.names)
    for name, setting in reversed(template.defaults.items()):
        if name in names:
            names.update(setting.names)
    return names


def _is_built_in(setting: Setting) -> bool:
    return setting.source.file.startswith(BUILT_IN)


def _shows(setting: Setting) -> bool:
    """A built-in layer that is merely sized by a cell has not shown it. A kit's own may: a bar as long as a number."""
    return setting.name in _SHOWING or not _is_built_in(setting)


def warn_of_unshown(unshown: UnshownColumn, problems: Problems) -> None:
    header = unshown.column.header or unshown.column.key
    lost = excerpt(unshown.first_cell)
    if unshown.cells > 1:
        lost += f" and {counted(unshown.cells - 1, 'more cell')}"
    why = unshown.why or "No layer prints it and no rule reads it"
    message = f"The column {excerpt(header)} of {excerpt(unshown.component)} is left out, with {lost}. {why}."
    hint = "Print it in a layer, or list it under 'hide'."
    known = [name for name in (*sorted(unshown.shown), *_STEERING) if not name.startswith("_")]
    if meant := _nearest(unshown.column.key, known):
        hint = f"Did you mean '{meant}'? If not, print it in a layer, or list it under 'hide'."
    problems.warning("unread-column", message, unshown.source, hint)


def _nearest(key: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    others = [name for name in known if name != key]
    slips = [name for name in others if _is_slip(key, name)]
    return next(iter(slips or get_close_matches(key, others, n=1, cutoff=0.75)), "")


def _is_slip(typed: str, meant: str) -> bool:
    """Whether letters were swapped, or one was doubled or dropped. Another letter, as in cast for cost, is a word."""
    if typed == meant or min(len(typed), len(meant)) < 3 or any(map(str.isdigit, typed + meant)):
        return False
    if len(typed) == len(meant):
        return sorted(typed) == sorted(meant) and sum(a != b for a, b in zip(typed, meant, strict=True)) == 2
    shorter, longer = sorted((typed, meant), key=len)
    return any(longer[:at] + longer[at + 1 :] == shorter for at in range(1, len(longer) - 1))


def warn_of_slips(component: Component, extras: Sequence[Column], shown: Collection[str], problems: Problems) -> None:
    """A mistyped key in a list of rows is printed as an extra, and what was meant by it is lost."""
    for column in extras:
        keys = [other.key for other in component.columns]
        known = [*_STEERING, *sorted(shown), *keys]
        for meant in (name for name in known if _is_slip(column.key, name) and not column.role):
            typed = [row for row in component.rows if row.cells[column.key].strip()]
            right = [row for row in component.rows if row.cells.get(meant, "").strip()]
            in_place_of_it = typed and not any(row.cells.get(meant, "").strip() for row in typed)
            if in_place_of_it and (len(typed) <= len(right) or (not right and meant in _STEERING)):
                message = f"{excerpt(column.header)} is printed as a column of its own, and looks like a slip."
                problems.warning("mistyped-column", message, typed[0].source, f"Did you mean '{meant}'?")
                break
