"""The print options as flags."""

import inspect
from collections.abc import Mapping
from typing import Annotated, Any, Literal

import typer

from punchboard.cli.flags import FlagGroup, parameter
from punchboard.cli.messages import as_usage, failing_politely, say
from punchboard.sheets.options import PRINT_OPTIONS, PrintOption, SheetOptions

PrintChoices = Mapping[str, object]
"""The print options that were given, by name, as typed."""


def print_flags(*names: str) -> FlagGroup:
    """The named print options, or all of them."""
    return FlagGroup([_parameter(PRINT_OPTIONS[name]) for name in names or PRINT_OPTIONS], _given)


def _parameter(option: PrintOption) -> inspect.Parameter:
    flag = option.name.replace("_", "-")
    if option.default is True:
        switch = typer.Option(f"--no-{flag}", help=option.about)
        return parameter(f"no_{option.name}", Annotated[bool, switch], False)
    kind: Any = Literal[*option.choices] if option.choices else str
    about = f"{option.about}  [default: {option.default}]" if option.default else option.about
    typed = typer.Option(f"--{flag}", help=about, metavar=option.metavar)
    return parameter(option.name, Annotated[kind | None, typed], None)


def _given(**values: object) -> PrintChoices:
    given: dict[str, object] = {}
    for name, value in values.items():
        if value is True:
            given[name.removeprefix("no_")] = False
        elif isinstance(value, str):
            given[name] = value
    return given


PrintFlags = Annotated[PrintChoices, print_flags()]


def sheet_options(choices: PrintChoices, quiet: bool = False) -> SheetOptions:
    """The choices laid over the saved printer's. Says what came from the printer, unless `quiet`."""
    from punchboard.workflow.printer import choose_options, saved_printer

    with failing_politely():
        printer = saved_printer(choices)
    with as_usage():
        options, notes = choose_options(choices, printer)
    if not quiet:
        for note in notes:
            say(note)
    return options
