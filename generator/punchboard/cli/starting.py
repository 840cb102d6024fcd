"""`punchboard new` and `punchboard list`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from punchboard.cli.kit_flags import KitFlags, TableFlags
from punchboard.cli.messages import failing_politely, say, show, show_problems
from punchboard.problems import excerpt, suggest


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to make. No file is ever overwritten.")],
    model: Annotated[
        str, typer.Option("--from", metavar="KIT", help="Start from a kit, a table, a link or finished art.")
    ] = "",
    *,
    kit_options: KitFlags,
    table: TableFlags,
) -> None:
    """Make a kit to start from.

    From a table or finished art, it keeps every guess and option, and so prints the same.
    """
    from punchboard.workflow.starting import new_kit

    if kit_options.variant:
        raise typer.BadParameter("a new kit takes all of its model's variants.", param_hint="--variant")
    with failing_politely():
        made = new_kit(folder, model, table=table.deck_keys(), settings=kit_options.settings, trust=kit_options.trust)
    show_problems(made.problems)
    say(f'Made {folder / "game.yaml"}. Edit it, then run: punchboard build "{folder}"', "green")


def list_(
    what: Annotated[
        Literal["kits", "templates", "icons", "sizes", "fonts", "words"],
        typer.Argument(metavar="WHAT", help="kits, templates, icons, sizes, fonts or words."),
    ],
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORD]...", help="Show only what holds these.")] = None,
) -> None:
    """Show what comes with Punchboard."""
    from punchboard.workflow.catalogue import catalogue

    wanted = " ".join(words or ())
    entries = catalogue(what, wanted)
    width = max((len(name) for name, _ in entries), default=0)
    for name, about in entries:
        show(f"{name:{width}}  {about}".rstrip())
    if not entries:
        known = {word for name, _ in catalogue(what) for word in name.split("-")}
        say(f"None of the {what} matches {excerpt(wanted)}. {suggest(wanted, sorted(known), 'Try another word.')}")
