"""`punchboard play`."""

import random
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, TextIO

import typer

from punchboard.cli import common
from punchboard.cli.check import Bot, BotName, Players
from punchboard.cli.kit_flags import KitFlags, KitOptions, open_kit
from punchboard.cli.messages import failing_politely, say, show
from punchboard.play.bots import DEFAULT_BOT
from punchboard.problems import Fault, KitError, Problems


class _Left(BaseException):
    """The person has gone. Not an Exception, which would be blamed on the rules that asked the question."""


def play(
    kit: common.KitName,
    players: Players = None,
    seed: Annotated[int | None, typer.Option(metavar="N", min=0, help="The same seed plays the same game.")] = None,
    bot: Bot = BotName[DEFAULT_BOT],
    human: Annotated[
        int | None, typer.Option(metavar="SEAT", min=1, help="Take a seat yourself; the first is 1.")
    ] = None,
    replay: Annotated[Path | None, typer.Option(metavar="FILE", help="A game that `check` saved.")] = None,
    *,
    kit_options: KitFlags,
) -> None:
    """Play one game, and tell it move by move."""
    from punchboard.kit.model import player_counts
    from punchboard.play import saved_games, witness
    from punchboard.play.guard import RulesFault
    from punchboard.play.load import MOST_PLAYERS, load_rules
    from punchboard.play.script import Person

    if replay and (human or seed is not None):
        raise typer.BadParameter("a saved game takes no --seed or --human.", param_hint="--replay")
    with failing_politely():
        if saved := replay and saved_games.read(replay):
            if players not in (None, saved.witness.players):
                raise typer.BadParameter(f"the saved game has {saved.witness.players}.", param_hint="--players")
            players = saved.witness.players
            settings = [*saved.settings, *kit_options.settings]
            kit_options = KitOptions(kit_options.variant or saved.variant, settings, kit_options.trust)
        opened = open_kit(kit, kit_options)
        Problems(opened.problems).raise_errors()
        players = player_counts(opened)[0] if players is None else players
        if not 1 <= players <= MOST_PLAYERS:
            raise Fault("limit", f"A game takes 1 to {MOST_PLAYERS} players.")
        if human and human > players:
            raise typer.BadParameter(f"there are only {players} seats.", param_hint="--human")
        loaded = load_rules(opened, players)
        Problems(loaded.problems).raise_errors()
        tell = partial(show, stream=sys.stdout)
        try:
            if saved:
                witness.replay(loaded, saved.witness, tell)
            else:
                seed = random.randrange(1_000_000) if seed is None else seed
                tell(f"{opened.title}, with --players {players} --seed {seed}")
                person = Person(human - 1, partial(_ask, sys.stdout)) if human else None
                witness.play_seed(loaded, bot.value, seed, tell, person)
        except RulesFault as fault:
            raise KitError([fault.problem]) from None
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
        if not typed or answer in ("q", "quit"):
            raise _Left
