"""Whether choices matter: what each bot wins at a table of random players."""

from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from math import hypot

from punchboard.balance.crew import Crew, Venue
from punchboard.balance.report import Estimate, Share, Skill
from punchboard.play.bots import BOTS, Declined, RandomBot
from punchboard.play.choice import Bot
from punchboard.play.general_bots.learner import Learner
from punchboard.play.general_bots.matches import Mean, match
from punchboard.play.general_bots.perfect import Perfect, optimum_of
from punchboard.play.general_bots.search import WORK, Search, refuse_secrets, suits_a_tree
from punchboard.play.sample import Z_95

SLIGHT = 0.06  # Skill must be shown to add less than this to the chance of winning, before it is said to add nothing.
_CLEARLY = 3.0  # standard errors, which allows for several bots and several looks
_LOOKS = 8
_MOVES_IN_A_LOOK = 8000
_SEARCH_GAMES = 24
_SEARCH_CHOICES = 12  # in a game; with more, each gets less thought


def measure_skill(
    crew: Crew, venue: Venue, seeds: range, choices: float, is_solved: bool, beat: Callable[[], None]
) -> Skill:
    terms, schooling = venue.terms, venue.schooling
    if not choices or not schooling.policy:
        return Skill(False, 0.0, 1 / terms.players)
    has_strategy = schooling.has_strategy
    names = ["greedy"] * has_strategy + ["learner"] + ["perfect"] * is_solved
    is_even = terms.players == 2 and not terms.together  # Then random wins exactly half.
    won = {name: Mean() for name in names + ["random"] * (not is_even)}
    games = venue.games_in(_MOVES_IN_A_LOOK, 20 * terms.players, 600) // terms.players * terms.players

    def play(name: str, some: range) -> Mean:
        beat()
        if name == "perfect":  # Another process would have to solve the game again.
            return against_random(venue, some, name, choices)
        return reduce(Mean.plus, crew.play(venue, against_random, some, name, choices))

    def edges() -> list[tuple[float, float]]:
        floor, doubt = (0.5, 0.0) if is_even else (won["random"].value, won["random"].error)
        return [(won[name].value - floor, hypot(won[name].error, doubt)) for name in won if name != "random"]

    def is_shown() -> bool:
        return any(edge > _CLEARLY * error for edge, error in edges())

    is_slight = False
    for look in range(_LOOKS):
        won = {name: mean.plus(play(name, seeds[look * games : (look + 1) * games])) for name, mean in won.items()}
        is_slight = all(edge + Z_95 * error < SLIGHT for edge, error in edges())
        if is_shown() or (is_slight and look >= 2):
            break
    if not is_solved and (not is_shown() or suits_a_tree(venue.hooks)):
        with suppress(Declined):
            refuse_secrets(venue.hooks)
            won["search"] = play("search", seeds[:_SEARCH_GAMES])

    at_random = 0.5 if is_even else won["random"].value
    matters = True if is_shown() else None
    if matters is None and not 0.02 < at_random < 0.98:  # Wins tell nothing, but the learner may have got quicker.
        matters = schooling.best == "learner" or None
    elif matters is None and is_slight:
        matters = False
    ladder = [Share(name, share_of(mean)) for name, mean in won.items() if name != "random"]
    return Skill(matters, choices, at_random, tuple(ladder))


def against_random(venue: Venue, seeds: range, name: str, choices: float) -> Mean:
    hooks, policy = venue.hooks, venue.schooling.policy
    bot: Bot
    if name in BOTS:
        bot = BOTS[name](hooks.rules)
    elif name == "perfect":
        bot = Perfect(hooks, optimum_of(hooks))
    elif name == "search":
        guide = BOTS["greedy"](hooks.rules) if suits_a_tree(hooks) else venue.bot
        bot = Search(hooks, venue.terms, guide, int(WORK / 12 * min(1, _SEARCH_CHOICES / choices)))
    else:
        assert policy
        bot = Learner(hooks, policy)
    return match(venue.loaded, venue.terms, bot, RandomBot(), seeds)


def share_of(mean: Mean, z: float = Z_95) -> Estimate:
    return Estimate(mean.value, max(mean.value - z * mean.error, 0), min(mean.value + z * mean.error, 1), mean.size)
