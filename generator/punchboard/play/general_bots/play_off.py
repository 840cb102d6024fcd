"""Matches that show whether the learner really learnt."""

from math import hypot

from punchboard.play.bots import GreedyBot, RandomBot
from punchboard.play.chance import SeededChance
from punchboard.play.choice import Bot
from punchboard.play.game import Outcome
from punchboard.play.general_bots.matches import Mean, Terms, lead, refereed
from punchboard.play.hooks import Hooks

CLEARLY = 2.0  # standard errors
_MOVES_IN_A_LEG = 2000
_GAMES_IN_A_LEG = range(12, 200)
_LEGS = 6
_SELF_PLAY_GAMES = 30
_MANY_TIES = 0.25


class PlayOff:
    def __init__(self, hooks: Hooks, terms: Terms, seeds: range, moves_in_a_game: float) -> None:
        self._loaded, self._terms, self._seeds = hooks.loaded, terms, seeds
        self._leg = min(max(int(_MOVES_IN_A_LEG / moves_in_a_game), _GAMES_IN_A_LEG.start), _GAMES_IN_A_LEG.stop)
        self._own_games: dict[Bot, list[Outcome]] = {}
        self.greedy = GreedyBot(hooks.rules)
        self._self_play(self.greedy)
        self.has_strategy = self.greedy.had_preference

    def judge(self, learner: Bot) -> tuple[str, str]:
        """The name of the best bot. If that is not the learner, also why, to finish "The learner ..."."""
        otherwise = "greedy" if self.has_strategy else "random"
        games = self._self_play(learner)
        if _finished(games) < _finished(self._self_play(self.greedy)) - 0.2:
            return otherwise, "did not learn to finish the game"
        if self.has_strategy and self.edge(learner, self.greedy) < -CLEARLY / 2:
            return otherwise, "lost its play-off against the rules' own strategy"
        # Where all is won together whatever is done, skill shows in winning sooner.
        always_wins = self._terms.together and all(game.winners for game in games)
        if always_wins and self._is_quicker(games):
            return "learner", ""
        if self.edge(learner, RandomBot(), 2 * _LEGS) < CLEARLY:
            return otherwise, "did not clearly beat random play"
        return "learner", ""

    def edge(self, bot: Bot, other: Bot, legs: int = _LEGS) -> float:
        """By how many standard errors `bot` is the better. Legs are added while that is in doubt."""
        ahead = Mean()
        for leg in range(legs):
            seeds = self._seeds[leg * self._leg : (leg + 1) * self._leg]
            ahead = ahead.plus(lead(self._loaded, self._terms, bot, other, seeds))
            if abs(ahead.value) > 1.5 * CLEARLY * ahead.error:
                break
        return ahead.value / ahead.error

    def calls_for_mixing(self, steady: Bot, mixing: Bot) -> bool:
        """Whether seats that always take their top option get in each other's way, as they do with sealed bids."""
        if self._terms.together:
            return False
        ties = _tied(self._self_play(steady))
        if ties > _MANY_TIES and ties > _tied(self._self_play(mixing)) + _MANY_TIES:
            return True
        return self.edge(mixing, steady, 1) > 1.25 * CLEARLY

    def seldom_wins(self, bot: Bot) -> bool:
        return self._terms.together and Mean.of(bool(game.winners) for game in self._self_play(bot)).value < 0.1

    def _self_play(self, bot: Bot) -> list[Outcome]:
        if bot not in self._own_games:
            bots, seeds = [bot] * self._terms.players, self._seeds[: min(self._leg, _SELF_PLAY_GAMES)]
            with refereed(self._loaded) as referee:
                self._own_games[bot] = [self._terms.play(referee.start(bots, SeededChance(seed))) for seed in seeds]
        return self._own_games[bot]

    def _is_quicker(self, games: list[Outcome]) -> bool:
        ours, theirs = (Mean.of(game.rounds for game in each) for each in (games, self._self_play(RandomBot())))
        return theirs.value - ours.value > CLEARLY * hypot(ours.error, theirs.error)


def _tied(games: list[Outcome]) -> float:
    return Mean.of(len(game.winners) != 1 for game in games).value


def _finished(games: list[Outcome]) -> float:
    return Mean.of(game.ending is not None for game in games).value
