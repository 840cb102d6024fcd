"""`punchboard check`."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from punchboard.cli import common, figures
from punchboard.cli.kit_flags import KitFlags, TableFlags, open_kit
from punchboard.cli.messages import progress_bar, say, show, show_problems
from punchboard.play.bots import BOT_NAMES, DEFAULT_BOT, bot_names
from punchboard.play.options import CheckOptions
from punchboard.problems import KitError, Problems

if TYPE_CHECKING:
    from punchboard.kit.model import Kit
    from punchboard.play.report import PlayReport

Players = Annotated[
    int | None,
    typer.Option("--players", metavar="N", min=1, max=100, help="How many play; it may be outside the kit's range."),
]


def _known_bots(typed: str) -> str:
    try:
        return ",".join(bot_names(typed))
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


_BOT_HELP = f"The bot that takes the seats: {', '.join(BOT_NAMES)}. Or one for each seat, as in learner,greedy."
Bot = Annotated[str, typer.Option("--bot", metavar="NAME", callback=_known_bots, help=_BOT_HELP)]
Jobs = Annotated[
    int | None, typer.Option("--jobs", metavar="N", min=1, help="Processes to play in. [default: one a core, up to 4]")
]
Seed = Annotated[int, typer.Option("--seed", metavar="N", min=0, help="Another seed plays other games.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
ReportFile = Annotated[Path | None, typer.Option("--report", metavar="FILE", help="Write the result as a web page.")]
Sweeps = Annotated[
    list[str] | None,
    typer.Option("--sweep", metavar="KEY=A,B,...", help="Compare settings, as in vars.health=6,8,10."),
]
Checked = tuple["Kit | None", "PlayReport"]


def check(
    kit: common.KitName,
    players: Players = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=1_000_000, help="Games at each player count. [default: 1000; search: 20]"),
    ] = None,
    seed: Seed = 0,
    bot: Bot = DEFAULT_BOT,
    jobs: Jobs = None,
    as_json: AsJson = False,
    page: ReportFile = None,
    sweep: Sweeps = None,
    out: common.Out = common.OUTPUT,
    *,
    kit_options: KitFlags,
    table: TableFlags,
) -> None:
    """Look for misprints, and play the game to see whether it can be finished."""
    from punchboard.play.report import PlayReport
    from punchboard.processes import cores
    from punchboard.workflow import checking
    from punchboard.workflow.games import save_witnesses

    options = CheckOptions(players=players, games=games, seed=seed, bot=bot, jobs=jobs or min(cores(), 4))

    def run(more: Sequence[str]) -> Checked:
        try:
            opened = open_kit(kit, kit_options, table, more)
            with progress_bar() as progress:
                return opened, checking.check(opened, options, progress)
        except KitError as error:
            return None, PlayReport("unchecked", error.problems, seed=seed)

    if sweep and page:
        raise typer.BadParameter("a report is of one setting: use --set, not --sweep.", param_hint="--report")
    if sweep:
        raise typer.Exit(_compare(sweep, lambda settings: run(settings)[1], as_json))
    opened, report = run(())
    files: list[Path] = []
    if opened:
        report, files = save_witnesses(opened, report, out, kit_options.variant, kit_options.settings)
    unwritten = checking.write_report(opened, report, page, kit, files) if page else Problems()
    report = replace(report, problems=(*report.problems, *unwritten))
    show_problems(report.problems)
    if page and not unwritten.errors:
        say(f"The report is in {page}", "green")
    if opened and opened.rules is None and not report.deal and not report.failed:
        say("No misprint was found. For bots to play it too, the kit needs `rules` in a game.yaml.")
    if as_json:
        record = report.as_json()
        for witness, file in zip(record["witnesses"], files, strict=False):
            witness["file"] = str(file)
        print_json(record)
    else:
        saved = ""
        if files:
            saved = f"To watch with `play --replay`, in {files[0].parent}: {', '.join(file.name for file in files)}"
        show("\n\n".join(filter(None, [figures.of_report(report), saved, report.summary()])))
    raise typer.Exit(int(report.failed))


def settings_of(sweeps: Sequence[str]) -> list[tuple[str, ...]]:
    from punchboard.workflow.sweeps import combinations

    try:
        return combinations(sweeps)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--sweep") from None


def _compare(typed: Sequence[str], check_with: Callable[[Sequence[str]], "PlayReport"], as_json: bool) -> int:
    from punchboard.workflow.sweeps import run_sweep

    sweep = run_sweep(settings_of(typed), check_with)
    show_problems(sweep.problems())
    if as_json:
        print_json(sweep.as_json())
    else:
        show(figures.of_sweep(sweep.runs))
    return int(sweep.failed)


def print_json(record: dict[str, Any]) -> None:
    show(json.dumps(record, indent=1))
