"""Options that several commands take."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from punchboard.kit.model import Kit

KitName = Annotated[str, typer.Argument(metavar="KIT", help="A kit's folder, a bundled kit's name, or a table.")]
Out = Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write into.")]
Variant = Annotated[str, typer.Option("--variant", metavar="NAME", help="One of the kit's variants.")]
Sets = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a key of game.yaml, as in vars.health=12."),
]
Trust = Annotated[bool, typer.Option("--trust", help="Let it run its rules.py and read outside its folder.")]
Columns = Annotated[
    list[str] | None,
    typer.Option("--column", metavar="ROLE=HEADER", help="For a bare table: what a column is, as in count=Qty."),
]
Sheet = Annotated[str, typer.Option("--sheet", metavar="TAB", help="For a bare table: the workbook's tab.")]
Encoding = Annotated[
    str, typer.Option("--encoding", metavar="NAME", help="For a bare table: its encoding, such as cp1250.")
]
Size = Annotated[
    str, typer.Option("--size", metavar="SIZE", help="For a bare table: the card size, such as tarot or 70x120.")
]
Template = Annotated[
    str, typer.Option("--template", metavar="NAME", help="For a bare table: a built-in template or a YAML file.")
]
Draft = Annotated[bool, typer.Option("--draft", help="Go ahead despite errors, and mark each on its piece.")]
Only = Annotated[list[str] | None, typer.Option("--only", metavar="COMPONENT", help="Just this one. May be repeated.")]

OUTPUT = Path("output")


def names(given: Sequence[str] | None) -> list[str]:
    """From an option that may be repeated, or hold a list with commas."""
    return [name.strip() for listed in given or () for name in listed.split(",") if name.strip()]


def table_keys(columns: Sequence[str] | None, sheet: str, encoding: str, size: str, template: str) -> dict[str, str]:
    """The bare-table options, as the keys of a deck."""
    keys = {"sheet": sheet, "encoding": encoding, "size": size, "front": template}
    for column in columns or ():
        role, equals, header = column.partition("=")
        if not equals or not role.strip():
            raise typer.BadParameter("write it as ROLE=HEADER, such as count=Qty.", param_hint="--column")
        keys[f"columns.{role.strip()}"] = header
    return {key: value for key, value in keys.items() if value}


def open_kit(
    where: str, variant: str, sets: Sequence[str] | None, trust: bool, table: dict[str, str] | None = None
) -> "Kit":
    """As much of the kit as can be read, with any errors in its `problems`. Raises KitError if none of it can."""
    from punchboard.kit.load import read_kit

    for setting in sets or ():
        if "=" not in setting:
            raise typer.BadParameter("write it as KEY=VALUE, such as vars.health=12.", param_hint="--set")
    return read_kit(where, variant=variant, settings=sets or (), trust=trust, table=table)
