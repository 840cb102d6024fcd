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
        str, typer.Option("--from", metavar="KIT", help="Start from a family, a kit, a table, a link or finished art.")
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
        Literal["kits", "families", "phrases", "templates", "icons", "sizes", "fonts", "words"],
        typer.Argument(metavar="WHAT", help="kits, families, phrases, templates, icons, sizes, fonts or words."),
    ],
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORD]...", help="Show only what holds these.")] = None,
) -> None:
    """Show what comes with Punchboard.

    `list phrases` takes a family or a kit first, and shows the sentences that its cards can use.
    """
    from punchboard.workflow.catalogue import catalogue, holding
    from punchboard.workflow.known_phrases import known_phrases

    words = list(words or ())
    with failing_politely():
        listed = known_phrases(words.pop(0) if words else "") if what == "phrases" else catalogue(what)
    wanted = " ".join(words)
    entries = holding(listed, wanted)
    width = max((len(name) for name, about in entries if about), default=0)
    for name, about in entries:
        show(f"{name:{width}}  {about}".rstrip())
    if not entries:
        known = {word for name, _ in listed for word in name.split(" " if what == "phrases" else "-")}
        say(f"None of the {what} matches {excerpt(wanted)}. {suggest(wanted, sorted(known), 'Try another word.')}")
