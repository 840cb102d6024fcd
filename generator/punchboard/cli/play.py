"""`punchboard play`."""

import random
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from punchboard.cli import common
from punchboard.cli.check import Bot, Players
from punchboard.cli.kit_flags import KitFlags, KitOptions, open_kit
from punchboard.cli.messages import failing_politely, progress_bar, say, show, show_problems
from punchboard.play.bots import DEFAULT_BOT

if TYPE_CHECKING:
    from punchboard.kit.model import Kit


class _Left(BaseException):
    """The person has gone. Not an Exception, which would be blamed on the rules that asked the question."""


def play(
    kit: common.KitName,
    players: Players = None,
    seed: Annotated[int | None, typer.Option(metavar="N", min=0, help="The same seed plays the same game.")] = None,
    bot: Bot = DEFAULT_BOT,
    human: Annotated[
        int | None, typer.Option(metavar="SEAT", min=1, help="Take a seat yourself; the first is 1.")
    ] = None,
    replay: Annotated[Path | None, typer.Option(metavar="FILE", help="A game that `check` saved.")] = None,
    *,
    kit_options: KitFlags,
) -> None:
    """Play one game, and tell it move by move."""
    if replay and (human or seed is not None):
        raise typer.BadParameter("a saved game takes no --seed or --human.", param_hint="--replay")
    with failing_politely():
        if replay:
            _replay(kit, kit_options, replay, players)
        else:
            _play_new(open_kit(kit, kit_options), players, bot, seed, human)


def _replay(kit: str, options: KitOptions, file: Path, players: int | None) -> None:
    from punchboard.play import saved_games
    from punchboard.workflow.games import replay_game

    saved = saved_games.read(file)
    if players not in (None, saved.witness.players):
        raise typer.BadParameter(f"the saved game has {saved.witness.players}.", param_hint="--players")
    options = replace(options, variant=options.variant or saved.variant, sets=[*saved.settings, *options.settings])
    replay_game(open_kit(kit, options), saved, partial(show, stream=sys.stdout))


def _play_new(kit: "Kit", players: int | None, bot: str, seed: int | None, human: int | None) -> None:
    from punchboard.kit.model import player_counts
    from punchboard.play.script import Person
    from punchboard.workflow.games import play_game

    players = players or player_counts(kit)[0]
    if human and human > players:
        raise typer.BadParameter(f"there are only {players} seats.", param_hint="--human")
    seed = random.randrange(1_000_000) if seed is None else seed
    person = Person(human - 1, partial(_ask, sys.stdout)) if human else None
    try:
        play_game(kit, players, bot, seed, partial(show, stream=sys.stdout), person, progress_bar, show_problems)
    except _Left:
        say("The game was left unfinished.")
        raise typer.Exit(1) from None


def _ask(stream: TextIO, view: str, question: str, options: Sequence[str]) -> int:
    """Options that are numbers are typed as they are; others may be typed by their place in the list."""
    answers = {} if any(option.isdecimal() for option in options) else {str(n + 1): n for n in range(len(options))}
    listed = [f"{n + 1}) {option}" if answers else option for n, option in enumerate(options)]
    answers |= {option.casefold(): n for n, option in enumerate(options)}
    show(f"\n{view}\n{question}" if view else f"\n{question}", stream)
    while True:
        show(f"Type one of:  {'  '.join(listed)}", stream)
        try:
            typed = sys.stdin.readline()
        except UnicodeError:
            continue
        if (answer := typed.strip().casefold()) in answers:
            return answers[answer]
        if not typed or answer == "quit" or typed.strip() == "q":  # A capital is more likely a queen.
            raise _Left
