"""Single games: playing one, saving those that a check found, and replaying them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path

from punchboard.kit.model import Kit
from punchboard.kit.nodes import MapNode, ScalarNode
from punchboard.play import saved_games, witness
from punchboard.play.bots import BOTS, Seating, bot_names, refuse_spare_bots
from punchboard.play.guard import RulesFault
from punchboard.play.load import MOST_PLAYERS, LoadedRules, load_rules
from punchboard.play.report import PlayReport
from punchboard.play.sample import MOST_GAMES
from punchboard.play.saved_games import SavedGame
from punchboard.play.script import Person
from punchboard.problems import Fault, KitError, Problem, Problems
from punchboard.progress import Progress, silent
from punchboard.workflow.links import refuse_kits_links

Tell = Callable[[str], None]
ProgressBar = Callable[[], AbstractContextManager[Progress]]  # shown until the game begins


def play_game(
    kit: Kit,
    players: int,
    bot: str,
    seed: int,
    tell: Tell,
    person: Person | None = None,
    progress: ProgressBar = lambda: nullcontext(silent),
    warn: Callable[[Sequence[Problem]], None] = lambda problems: None,
) -> None:
    """Raises KitError if the game cannot be played."""
    loaded = _playable_rules(kit, players)
    warn([problem for problem in loaded.problems if problem.severity == "warning"])
    refuse_spare_bots(bot_names(bot), players)
    with _blaming_the_rules():
        seating = bot if bot in BOTS else _ready(loaded, bot, seed, tell, progress)
        tell(f"{kit.title}, with --players {players} --seed {seed}" + ("" if bot in BOTS else f" --bot {bot}"))
        witness.play_seed(loaded, seating, seed, tell, person)


def _ready(loaded: LoadedRules, bot: str, seed: int, tell: Tell, progress: ProgressBar) -> Seating:
    """The bots of the check that this game's seed belongs to."""
    from punchboard.play.general_bots.lineup import line_up

    problems = Problems()
    with progress() as shown:
        lineup = line_up(loaded, bot, seed // MOST_GAMES, shown)
    lineup.report(problems)
    for problem in problems:
        tell(problem.message)
    return lineup


def replay_game(kit: Kit, saved: SavedGame, tell: Tell) -> None:
    """`kit` is read with the saved game's variant and settings. Raises Fault if the game no longer fits it."""
    loaded = _playable_rules(_as_it_was_played(kit, saved), saved.witness.players)
    with _blaming_the_rules():
        witness.replay(loaded, saved.witness, tell)


def save_witnesses(
    kit: Kit, report: PlayReport, out: Path, variant: str, settings: Sequence[str]
) -> tuple[PlayReport, list[Path]]:
    """A folder that cannot be written to costs the witnesses, not the verdict: the report gains a warning."""
    games = [SavedGame(game, variant, tuple(settings)) for game in report.witnesses]
    folder = out / kit.name / "witnesses"
    try:
        if games:
            refuse_kits_links(kit, folder, typed=out)
        files = saved_games.save(folder, games)
    except Fault as fault:
        hint = f"{fault.message} {fault.hint}"
        problem = Problem("warning", "cannot-write", f"The witnesses could not be saved in {folder}.", hint=hint)
        return replace(report, problems=(*report.problems, problem)), []
    return replace(report, problems=(*report.problems, *_notes_on_older(folder, files, games))), files


def _notes_on_older(folder: Path, written: Sequence[Path], games: Sequence[SavedGame]) -> Iterator[Problem]:
    """Such as a stuck game, once the rules are mended. It is kept, since a designer may want to replay it."""
    counts = {game.witness.players for game in games}
    older = sorted(file.name for count in counts for file in folder.glob(f"{count}p-*.json") if file not in written)
    if older:
        message = f"An earlier check saved {', '.join(older)}, and this one did not."
        yield Problem("note", "outdated-file", message, str(folder), hint="Delete what you no longer need.")


def _playable_rules(kit: Kit, players: int) -> LoadedRules:
    Problems(kit.problems).raise_errors()
    if not 1 <= players <= MOST_PLAYERS:
        raise Fault("limit", f"A game takes 1 to {MOST_PLAYERS} players.")
    loaded = load_rules(kit, players)
    Problems(loaded.problems).raise_errors()
    return loaded


def _as_it_was_played(kit: Kit, saved: SavedGame) -> Kit:
    """In the first edition of the engine, a race sent a player back to where the roll began, not the turn."""
    rules = kit.rules
    if saved.edition > 1 or rules is None or str(rules.get("use", "")).strip().casefold() != "race":
        return kit
    return replace(kit, rules=MapNode([("back_to", ScalarNode("roll", rules.source)), *rules.items()], rules.source))


@contextmanager
def _blaming_the_rules() -> Iterator[None]:
    try:
        yield
    except RulesFault as fault:
        raise KitError([fault.problem]) from None
