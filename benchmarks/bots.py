"""How well the general bots play, and the CPU that it takes them.

    python benchmarks/bots.py [--parts learner boards tricks perfect] [--seed 0]

Matches are between two players, whose seats alternate. In a share of wins, a draw counts as half.
"""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does, before NumPy is loaded

import punchboard
from punchboard.play.bots import GreedyBot, RandomBot
from punchboard.play.chance import SeededChance
from punchboard.play.check import check_play
from punchboard.play.choice import Bot, Choice
from punchboard.play.game import Game
from punchboard.play.general_bots.learner import Learner
from punchboard.play.general_bots.lineup import line_up
from punchboard.play.general_bots.matches import Mean, match, terms_of
from punchboard.play.general_bots.search import Search
from punchboard.play.general_bots.training import train
from punchboard.play.hooks import hooks_of
from punchboard.play.load import LoadedRules, load_rules
from punchboard.play.sample import Z_95, seeds_of

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "docs" / "examples"
LEARNER_GAMES, BOARD_GAMES, TRICKS_GAMES = 1000, 40, 30


def rules_of(kit: Path | str, *settings: str) -> LoadedRules:
    return load_rules(punchboard.load(kit, settings=settings, trust=True), 2)


def without_strategy(loaded: LoadedRules) -> LoadedRules:
    loaded.rules.greedy = lambda view, question, options, about: options
    return loaded


def learner(seed: int) -> None:
    print(f"The learner against the rules' own strategy, over {LEARNER_GAMES:,} games that it did not learn from")
    print(f"  {'':<12}{'strategy':<10}{'wins':>16}{'CPU, s':>8}  play-off")
    for name, *kit in (
        ("guild", ROOT / "benchmarks" / "games" / "guild"),
        ("toughest", "toughest"),
        ("Pig to 100", EXAMPLES / "pig", "vars.goal=100"),
    ):
        loaded = rules_of(*kit)
        for given, taught_on in (("given", loaded), ("withheld", without_strategy(rules_of(*kit)))):
            start = process_time()
            schooling = train(hooks_of(taught_on), seed)
            seconds = process_time() - start
            bot, seeds = Learner(hooks_of(loaded), schooling.policy), seeds_of(seed, LEARNER_GAMES)
            won = match(loaded, schooling.terms, bot, GreedyBot(loaded.rules), seeds)
            share = f"{won.value:.1%} +/-{100 * Z_95 * won.error:.1f}"
            print(f"  {name:<12}{given:<10}{share:>16}{seconds:8.1f}  {schooling.why_not or 'passed'}", flush=True)


class Timed(Bot):
    looks_ahead = True

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.seconds: list[float] = []

    def favourites(self, choice: Choice) -> Sequence[Any]:
        start = process_time()
        liked = self._bot.favourites(choice)
        self.seconds.append(process_time() - start)
        return liked


def played(loaded: LoadedRules, bot: Bot, other: Bot, seed: int) -> tuple[int, float]:
    """For `bot`: 1 for a win, 0 for a draw or -1 for a loss, and its lead in the score, if there is one."""
    seat = seed % 2
    game = Game(loaded.rules, SeededChance(seed), [other, bot] if seat else [bot, other])
    winners = game.play(loaded.round_limit).winners
    scores = hooks_of(loaded).scores(game.state) or (0, 0)
    return (seat in winners) - (1 - seat in winners), scores[seat] - scores[1 - seat]


def series(name: str, loaded: LoadedRules, bot: Bot, other: Bot, seeds: range) -> Sequence[float]:
    """Prints the results, and returns the leads."""
    timed = Timed(bot)
    results, leads = zip(*(played(loaded, timed, other, seed) for seed in seeds), strict=True)
    counts = "".join(f"{results.count(result):7}" for result in (1, 0, -1))
    print(f"  {name:<36}{counts}{fmean(timed.seconds):8.2f}{max(timed.seconds):8.2f}", flush=True)
    return leads


def print_heading(title: str) -> None:
    print(f"{title}, with its seconds of CPU for a choice")
    print(f"  {'':<36}{'won':>7}{'drawn':>7}{'lost':>7}{'mean':>8}{'most':>8}")


def boards(seed: int) -> None:
    print_heading("Search on boards")
    loaded, seeds = rules_of(EXAMPLES / "noughts"), seeds_of(seed, BOARD_GAMES)
    seated, perfect = line_up(loaded, "search,perfect", seed).bots()
    tree = Search(hooks_of(loaded), terms_of(loaded, seed), RandomBot())
    series("noughts, against perfect", loaded, seated, perfect, seeds)
    series("noughts, against random", loaded, seated, RandomBot(), seeds)
    series("the tree alone, against perfect", loaded, tree, perfect, seeds)
    series("the tree alone, against random", loaded, tree, RandomBot(), seeds)

    loaded = rules_of(EXAMPLES / "four-in-a-row")
    series("four-in-a-row, against random", loaded, *line_up(loaded, "search,random", seed).bots(), seeds)


def tricks(seed: int) -> None:
    print_heading("Search with hidden hands")
    loaded, seeds = rules_of(ROOT / "templates" / "starters" / "tricks"), seeds_of(seed, TRICKS_GAMES)
    seated, taught = line_up(loaded, "search,learner", seed).bots()
    lead = Mean.of(series("tricks, against the learner", loaded, seated, taught, seeds))
    print(f"  It leads by {lead.value:.1f} +/-{Z_95 * lead.error:.1f} tricks a game.")


def perfect(seed: int) -> None:
    print("The first seat's wins in `check --bot perfect`")
    print(f"  {'':<12}{'found':>10}{'known':>10}{'CPU, s':>8}")
    for name, kit, settings, known in (
        ("orchard", "orchard", [], 0.631357),
        ("Pig to 10", "pig", ["vars.goal=10"], 0.709424),
        ("Pig to 20", "pig", [], 0.615559),
        ("noughts", "noughts", [], 0),
        ("Nim", "nim", [], 1),
    ):
        start = process_time()
        report = check_play(punchboard.load(EXAMPLES / kit, settings=settings), bot="perfect", games=100, seed=seed)
        found = report.results[0].wins[0]
        print(f"  {name:<12}{found:10.6f}{known:10.6f}{process_time() - start:8.1f}", flush=True)
        if abs(found - known) > 1e-6:
            raise SystemExit(f"{name} misses its known answer.")


def main() -> None:
    parts = {"learner": learner, "boards": boards, "tricks": tricks, "perfect": perfect}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for name in arguments.parts:
        parts[name](arguments.seed)


if __name__ == "__main__":
    main()
