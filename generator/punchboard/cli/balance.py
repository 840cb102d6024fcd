"""`punchboard balance`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from punchboard.cli import common
from punchboard.cli.check import AsJson, Jobs, Players, ReportFile, Seed, Sweeps, print_json, settings_of
from punchboard.cli.kit_flags import KitFlags, open_kit
from punchboard.cli.messages import progress_bar, say, show, show_problems
from punchboard.problems import KitError

if TYPE_CHECKING:
    from punchboard.balance.report import BalanceReport
    from punchboard.kit.model import Kit


def balance(
    kit: common.KitName,
    players: Players = None,
    seed: Seed = 0,
    tune: Annotated[
        str, typer.Option(metavar="NAME", help="A column, such as cost, to mend cards by. Or a setting, with --rounds.")
    ] = "",
    rounds: Annotated[
        float | None, typer.Option(metavar="N", min=1, max=20_000, help="The playing length to tune toward.")
    ] = None,
    effort: Annotated[int, typer.Option(metavar="N", min=1, max=100, help="Play this many times as long.")] = 1,
    jobs: Jobs = None,
    as_json: AsJson = False,
    page: ReportFile = None,
    sweep: Sweeps = None,
    *,
    kit_options: KitFlags,
) -> None:
    """Find the cards that are too strong or too weak, and whether choices matter."""
    from punchboard.balance.study import BalanceOptions, study
    from punchboard.cli import balance_figures
    from punchboard.processes import cores

    options = BalanceOptions(players, seed, jobs or min(cores(), 4), effort, tune.strip(), rounds)

    def run(swept: Sequence[str]) -> "BalanceReport":
        with progress_bar() as progress:
            return study(lambda more: open_kit(kit, kit_options, None, [*swept, *more]), options, progress)

    if sweep and (page or tune):
        raise typer.BadParameter("--report and --tune are for one setting: use --set.", param_hint="--sweep")
    if sweep:
        runs = [(settings, run(settings)) for settings in settings_of(sweep)]
        show_problems(dict.fromkeys(p for _, report in runs for p in report.problems if p.severity == "error"))
        if as_json:
            print_json({"sweep": [{"set": list(settings), **report.as_json()} for settings, report in runs]})
        else:
            show(balance_figures.of_sweep(runs))
        raise typer.Exit(int(any(report.failed for _, report in runs)))

    report = run(())
    is_written = False
    if page:
        try:
            opened = open_kit(kit, kit_options)
        except KitError:  # which the report already says
            opened = None
        report, is_written = _with_page(opened, report, page)
    if report.players and not as_json:
        show(balance_figures.of_report(report) + "\n")
    show_problems(report.problems)
    if is_written:
        say(f"The report is in {page}", "green")
    if as_json:
        print_json(report.as_json())
    elif report.players:
        show(balance_figures.conclusion(report))
    raise typer.Exit(int(report.failed))


def _with_page(kit: "Kit | None", report: "BalanceReport", file: Path) -> tuple["BalanceReport", bool]:
    from punchboard.report.balance_page import balance_html
    from punchboard.workflow.checking import write_page

    unwritten = write_page(kit, file, lambda: balance_html(kit, report))
    return replace(report, problems=(*report.problems, *unwritten)), not unwritten.errors
