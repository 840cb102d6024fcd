"""`punchboard build`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from punchboard.cli import common
from punchboard.cli.kit_flags import KitFlags, TableFlags, open_kit
from punchboard.cli.messages import failing_politely, progress_bar, say, show_problems
from punchboard.cli.print_flags import PrintFlags, sheet_options
from punchboard.problems import counted

if TYPE_CHECKING:
    from punchboard.workflow.building import Built


def build(
    kits: Annotated[
        list[str],
        typer.Argument(metavar="KIT...", help="Kits, tables, links to tables, pictures, folders of them, or PDFs."),
    ],
    out: common.Out = common.OUTPUT,
    draft: common.Draft = False,
    only: common.Only = None,
    since: Annotated[
        Path | None, typer.Option(metavar="MANIFEST", help="Print only what differs from that print.")
    ] = None,
    *,
    choices: PrintFlags,
    kit_options: KitFlags,
    table: TableFlags,
) -> None:
    """Check a kit, then print it as PDF sheets."""
    from punchboard.sources.opening import group_kits
    from punchboard.workflow.building import BEFORE, build_kit
    from punchboard.workflow.output import named_apart

    _refuse_slips(kits)
    options = sheet_options(choices)
    groups = group_kits(kits)
    if since and len(groups) > 1:
        raise typer.BadParameter("a manifest belongs to one kit.", param_hint="--since")
    failed = False
    folders: list[str] = []
    for where in groups:
        try:
            with failing_politely():
                opened = open_kit(where, kit_options, table)
                kit = named_apart(opened, folders)
                folders.append(kit.name)
                if kit.name != opened.name:
                    say(f"Another of these kits is also called '{opened.name}', so {where[0]} goes to '{kit.name}'.")
                with progress_bar() as progress:
                    built = build_kit(
                        kit, out, options, draft=draft, only=common.names(only), since=since, progress=progress
                    )
                _tell(kit.title, built)
                if kit.bare and len(groups) == len(where) == 1:
                    say(f'To change how the cards look: punchboard edit "{where[0]}"')
                _tell_how_to_repeat(built, out / kit.name / BEFORE, since)
        except typer.Exit:
            failed = True
    if failed:
        raise typer.Exit(1)


def _tell(title: str, built: "Built") -> None:
    show_problems(built.problems)
    if built.play:
        say(f"{title}: {built.play}")
    amount = f"{counted(built.pieces, 'piece')} on {counted(built.pages, 'page')}"
    say(f"{title}: {amount if built.pieces else 'nothing new to print'}.")
    if built.take_out:
        say("\n  ".join(["Take the old ones out of the box:", *built.take_out]), "yellow")
    for file in built.files:
        say(f"  {file}", "green")


def _tell_how_to_repeat(built: "Built", before: Path, since: Path | None) -> None:
    """`before` is the manifest that a reprint replaced."""
    if before in built.files:
        say(f'To make this reprint again, as on another paper, use --since "{before}"')
    elif since and not built.pieces and before.exists() and before.resolve() != since.resolve():
        say(f'If you have yet to print the last reprint, make it again with --since "{before}"')


def _exists(name: str) -> bool:
    try:
        return Path(name).exists()
    except OSError:  # too long to be a name
        return False


def _refuse_slips(kits: list[str]) -> None:
    """Either would be taken for several kits, and the first might be printed with the wrong options."""
    for word in kits:
        if word.startswith(("\N{EN DASH}", "\N{EM DASH}")) and not _exists(word):
            raise typer.BadParameter(f"type two plain hyphens, as in --{word[1:].lstrip('-')}.", param_hint=word)
    if not all(map(_exists, kits)) and _exists(whole := " ".join(kits)):
        raise typer.BadParameter(f'put a name that holds a space in quotes: "{whole}"', param_hint="KIT")
