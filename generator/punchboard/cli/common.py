"""Options that several commands take."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

KitName = Annotated[
    str, typer.Argument(metavar="KIT", help="A kit, a table or a link to one, a folder of pictures, or a PDF.")
]
Out = Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write into.")]
Draft = Annotated[bool, typer.Option("--draft", help="Go ahead despite errors, and mark each on its piece.")]
Only = Annotated[list[str] | None, typer.Option("--only", metavar="COMPONENT", help="Just this one. May be repeated.")]

OUTPUT = Path("output")


def names(given: Sequence[str] | None) -> list[str]:
    """From an option that may be repeated, or hold a list with commas."""
    return [name.strip() for listed in given or () for name in listed.split(",") if name.strip()]
