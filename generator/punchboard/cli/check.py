"""`punchboard check`."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import product
from math import prod
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from punchboard.cli import common, figures
from punchboard.cli.kit_flags import KitFlags, KitOptions, TableFlags, open_kit
from punchboard.cli.messages import progress_bar, say, show, show_problems
from punchboard.play.bots import BOTS, DEFAULT_BOT
from punchboard.problems import Fault, KitError, Problem

if TYPE_CHECKING:
    from punchboard.kit.model import Kit
    from punchboard.play.report import PlayReport

Players = Annotated[
    int | None,
    typer.Option("--players", metavar="N", min=1, max=100, help="How many play; it may be outside the kit's range."),
]
BotName = StrEnum("BotName", list(BOTS))  # type: ignore[misc]
Bot = Annotated[BotName, typer.Option("--bot", help="The bot that takes the seats.")]
Checked = tuple["Kit | None", "PlayReport"]
MOST_SETTINGS = 100


def check(
    kit: common.KitName,
    players: Players = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, max=1_000_000, help="Games at each player count.")] = 1000,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="Another seed plays other games.")] = 0,
    bot: Bot = BotName[DEFAULT_BOT],
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Processes to play in. [default: one a core, up to 4]")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    page: Annotated[
        Path | None, typer.Option("--report", metavar="FILE", help="Write the result as a web page.")
    ] = None,
    sweep: Annotated[
        list[str] | None, typer.Option(metavar="KEY=A,B,...", help="Compare settings, as in vars.health=6,8,10.")
    ] = None,
    out: common.Out = common.OUTPUT,
    *,
    kit_options: KitFlags,
    table: TableFlags,
) -> None:
    """Look for misprints, and play the game to see whether it can be finished."""
    from punchboard.play.report import PlayReport
    from punchboard.processes import cores
    from punchboard.workflow import checking

    jobs = jobs or min(cores(), 4)

    def run(more: Sequence[str]) -> Checked:
        try:
            opened = open_kit(kit, kit_options, table, more)
            with progress_bar() as progress:
                return opened, checking.check(
                    opened, players=players, games=games, seed=seed, bot=bot.value, jobs=jobs, progress=progress
                )
        except KitError as error:
            return None, PlayReport("unchecked", error.problems, seed=seed)

    if sweep and page:
        raise typer.BadParameter("a report is of one setting: use --set, not --sweep.", param_hint="--report")
    if sweep:
        raise typer.Exit(_compare(run, _settings(sweep), as_json))
    opened, report = run(())
    files: list[Path] = []
    if opened:
        report, files = _save_witnesses(report, out / opened.name / "witnesses", kit_options)
    if page:
        report = checking.write_report(opened, report, page, kit, files)
    show_problems(report.problems)
    if page and not any(problem.code == "cannot-write" and problem.severity == "error" for problem in report.problems):
        say(f"The report is in {page}", "green")
    if opened and opened.rules is None and not report.deal and not report.failed:
        say("No misprint was found. For bots to play it too, the kit needs `rules` in a game.yaml.")
    if as_json:
        record = report.as_json()
        for witness, file in zip(record["witnesses"], files, strict=False):
            witness["file"] = str(file)
        _print_json(record)
    else:
        saved = (
            f"To watch with `play --replay`, in {files[0].parent}: {', '.join(f.name for f in files)}" if files else ""
        )
        show("\n\n".join(filter(None, [figures.of_report(report), saved, report.summary()])))
    raise typer.Exit(int(report.failed))


def _save_witnesses(report: "PlayReport", folder: Path, options: KitOptions) -> tuple["PlayReport", list[Path]]:
    """A folder that cannot be written to costs the witnesses, not the verdict."""
    from punchboard.play.saved_games import SavedGame, save

    try:
        return report, save(folder, [SavedGame(game, options.variant, options.settings) for game in report.witnesses])
    except (Fault, OSError):
        hint = "Choose another folder with --out."
        problem = Problem("warning", "cannot-write", f"The witnesses could not be saved in {folder}.", hint=hint)
        return replace(report, problems=(*report.problems, problem)), []


def _settings(sweeps: Sequence[str]) -> list[tuple[str, ...]]:
    """Every combination of the swept values. A comma inside square brackets belongs to a list."""
    choices = []
    for sweep in sweeps:
        key, _, typed = sweep.partition("=")
        values = [value.strip() for value in re.findall(r"(?:\[[^\]]*\]|[^,])+", typed) if value.strip()]
        if not key.strip() or not values:
            raise typer.BadParameter("write it as KEY=A,B,C, such as vars.health=6,8,10.", param_hint="--sweep")
        choices.append([f"{key.strip()}={value}" for value in values])
    if prod(map(len, choices)) > MOST_SETTINGS:
        raise typer.BadParameter(f"that makes more than {MOST_SETTINGS} combinations.", param_hint="--sweep")
    return list(product(*choices))


def _compare(run: Callable[[Sequence[str]], Checked], settings: Sequence[Sequence[str]], as_json: bool) -> int:
    from punchboard.play.report import worst

    runs = [(setting, run(setting)[1]) for setting in settings]
    problems: dict[Problem, None] = {}
    for setting, report in runs:
        for problem in report.problems:
            always = all(problem in other.problems for _, other in runs)
            problems[problem if always else replace(problem, message=f"[{' '.join(setting)}] {problem.message}")] = None
    show_problems(problems)
    if as_json:
        records = [{"set": list(setting), **report.as_json()} for setting, report in runs]
        _print_json({"verdict": worst(report.verdict for _, report in runs), "sweep": records})
    else:
        show(figures.of_sweep(runs))
    return int(any(report.failed for _, report in runs))


def _print_json(record: dict[str, Any]) -> None:
    show(json.dumps(record, indent=1))
