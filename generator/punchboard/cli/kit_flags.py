"""The options that say which kit to read, and how."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

from punchboard.cli.flags import FlagGroup
from punchboard.cli.mends import set_bare_file

if TYPE_CHECKING:
    from punchboard.kit.model import Kit


@dataclass(frozen=True)
class KitOptions:
    variant: Annotated[str, typer.Option("--variant", metavar="NAME", help="One of the kit's variants.")] = ""
    sets: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Change a key of game.yaml, as in vars.health=12."),
    ] = None
    trust: Annotated[bool, typer.Option("--trust", help="Let it run its rules.py and read outside its folder.")] = False

    def __post_init__(self) -> None:
        if any("=" not in setting for setting in self.settings):
            raise typer.BadParameter("write it as KEY=VALUE, such as vars.health=12.", param_hint="--set")

    @property
    def settings(self) -> tuple[str, ...]:
        return tuple(self.sets or ())


@dataclass(frozen=True)
class TableOptions:
    columns: Annotated[
        list[str] | None,
        typer.Option("--column", metavar="ROLE=HEADER", help="For a bare table: what a column is, as in count=Qty."),
    ] = None
    sheets: Annotated[
        list[str] | None,
        typer.Option(
            "--sheet", metavar="TAB", help="For a bare table: a tab or list to print, or all. May be repeated."
        ),
    ] = None
    hide: Annotated[
        list[str] | None, typer.Option("--hide", metavar="HEADER", help="A column or a picture to leave off.")
    ] = None
    show: Annotated[
        list[str] | None,
        typer.Option("--show", metavar="HEADER", help="A column or a picture to print that was left off, or all."),
    ] = None
    read_as: Annotated[
        str, typer.Option("--read-as", metavar="SHAPE", help="For a bare table: table, list, lines, blocks, cells...")
    ] = ""
    header: Annotated[
        str, typer.Option("--header", metavar="LINE", help="For a bare table: the line of its headers, or none.")
    ] = ""
    separator: Annotated[
        str, typer.Option("--separator", metavar="SIGN", help="For a bare table: what parts its cells, as ; or tab.")
    ] = ""
    blank_count: Annotated[
        str, typer.Option("--blank-count", metavar="N", help="For a bare table: the copies of a row with no count.")
    ] = ""
    lone_rows: Annotated[
        str,
        typer.Option("--lone-rows", metavar="HOW", help="For a bare table: keep, skip, group or join one-cell rows."),
    ] = ""
    markup: Annotated[
        str, typer.Option("--markup", metavar="HOW", help="For a bare table: keep, convert, fill or cloze, for markup.")
    ] = ""
    pictures: Annotated[
        list[str] | None,
        typer.Option("--pictures", metavar="DIR", help="For a bare table: where its pictures are, from its folder."),
    ] = None
    allow: Annotated[
        list[str] | None,
        typer.Option("--allow", metavar="FAULT", help="For a bare table: a fault to print in spite of, as bad-count."),
    ] = None
    encoding: Annotated[
        str, typer.Option("--encoding", metavar="NAME", help="For a bare table: its encoding, such as cp1250.")
    ] = ""
    size: Annotated[
        str,
        typer.Option("--size", metavar="SIZE", help="For a bare table or art: the card size, such as tarot or 70x120."),
    ] = ""
    template: Annotated[
        str, typer.Option("--template", metavar="NAME", help="For a bare table: a built-in template or a YAML file.")
    ] = ""
    overflow: Annotated[
        str,
        typer.Option(
            "--overflow", metavar="continue", help="For a bare table: run long text on to numbered further cards."
        ),
    ] = ""
    font: Annotated[
        str, typer.Option("--font", metavar="FILE", help="For a bare table: a font's file, or an installed one's name.")
    ] = ""
    art_bleed: Annotated[
        str, typer.Option("--art-bleed", metavar="MM", help="For finished art: the bleed that it has already.")
    ] = ""
    fit: Annotated[
        str, typer.Option("--fit", metavar="HOW", help="For finished art of another shape: cover, contain or stretch.")
    ] = ""
    back_from: Annotated[
        str,
        typer.Option(
            "--back-from", metavar="WHERE", help="For finished art: a file, a page, even, fold, first, last or none."
        ),
    ] = ""
    counts: Annotated[
        str, typer.Option("--counts", metavar="FILE", help="For finished art: a list of how many of each, or none.")
    ] = ""
    grid: Annotated[
        str, typer.Option("--grid", metavar="CxR", help="For finished art: the columns and rows of cards on a page.")
    ] = ""
    pages: Annotated[str, typer.Option("--pages", metavar="LIST", help="For a PDF: its pages, as in 2-5,8.")] = ""
    lines: Annotated[
        str,
        typer.Option("--lines", metavar="LIST", help="For a bare table: the lines to read, as in 5-20,24-, or all."),
    ] = ""

    def __post_init__(self) -> None:
        for column in self.columns or ():
            role, equals, _ = column.partition("=")
            if not equals or not role.strip():
                raise typer.BadParameter("write it as ROLE=HEADER, such as count=Qty.", param_hint="--column")

    def deck_keys(self) -> dict[str, str | Sequence[str]]:
        """As they would be written for a deck in game.yaml."""
        keys: dict[str, str | Sequence[str] | None] = {
            "sheet": self.sheets,
            "overflow": self.overflow,
            "hide": self.hide,
            "show": self.show,
            "read_as": self.read_as,
            "header": self.header,
            "lines": self.lines,
            "separator": self.separator,
            "blank_count": self.blank_count,
            "lone_rows": self.lone_rows,
            "markup": self.markup,
            "pictures": self.pictures,
            "allow": self.allow,
            "encoding": self.encoding,
            "size": self.size,
            "front": self.template,
            "font": self.font,
            "art_bleed": self.art_bleed,
            "fit": self.fit,
            "back_from": self.back_from,
            "counts": self.counts,
            "grid": self.grid,
            "pages": self.pages,
        }
        for column in self.columns or ():
            role, _, header = column.partition("=")
            keys[f"columns.{role.strip()}"] = header
        return {key: value for key, value in keys.items() if value}


KitFlags = Annotated[KitOptions, FlagGroup.of(KitOptions)]
TableFlags = Annotated[TableOptions, FlagGroup.of(TableOptions)]


def open_kit(
    where: str | Sequence[str],
    options: KitOptions,
    table: TableOptions | None = None,
    more_settings: Sequence[str] = (),
) -> "Kit":
    """As much of the kit as can be read, with any errors in its `problems`. Raises KitError if none of it can."""
    from punchboard.sources.opening import read_source

    set_bare_file(where)
    kit = read_source(
        where,
        variant=options.variant,
        settings=(*options.settings, *more_settings),
        trust=options.trust,
        table=table.deck_keys() if table else None,
    )
    if not kit.bare:
        set_bare_file(None)
    return kit
