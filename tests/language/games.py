"""Tiny games in the rules language, and ways to play them by hand."""

import textwrap

import pytest

import punchboard
from punchboard.kit.nodes import ScalarNode
from punchboard.language.expressions import compile_expression
from punchboard.language.model import spoken
from punchboard.language.scope import Scope
from punchboard.play.chance import SeededChance
from punchboard.play.choice import Bot
from punchboard.play.game import Game
from punchboard.play.load import load_rules
from punchboard.play.log import GameLog
from punchboard.problems import KitError, Source

CARDS = """\
name,count,cost,suit,rank,type
Ant,2,1,red,2,Bug
Bee,1,2,red,3,"Bug, Flyer"
Cat,1,3,blue,J,Pet
Dog,1,3,blue,Q,Pet
Eel,1,5,green,Q,
"""
BOARD = """\
  board:
    grid: {shape: square, cell: 20, map: ". . .\\n. # .\\n. . G", legend: {"#": {blocked: yes}, G: {type: goal}}}
"""
ONE_ROUND = "end:\n  done: {when: round number is 1, check: after each round, winner: nobody}\n"


def write(folder, rules, cards=CARDS, players=2, more=""):
    """`more` goes under the components. A game with no turn or ending gets a turn that does nothing, and one round."""
    rules = textwrap.dedent(rules).lstrip("\n")
    if "\nturn:" not in f"\n{rules}" and "\nround:" not in f"\n{rules}":
        rules += "\nturn: do nothing\n"
    if "\nend:" not in f"\n{rules}":
        rules += "\n" + ONE_ROUND
    (folder / "rules.yaml").write_text(rules, encoding="utf-8")
    (folder / "cards.csv").write_text(textwrap.dedent(cards).lstrip("\n"), encoding="utf-8")
    game = f"title: Test\nplayers: {players}\nrules: rules.yaml\ncomponents:\n  cards: {{data: cards.csv}}\n{more}"
    (folder / "game.yaml").write_text(game, encoding="utf-8")
    return punchboard.load(folder)


def load(folder, rules, cards=CARDS, players=2, more=""):
    return load_rules(write(folder, rules, cards, players, more), players)


def faults(folder, rules, **options):
    with pytest.raises(KitError) as raised:
        load(folder, rules, **options)
    return [problem for problem in raised.value.problems if problem.severity == "error"]


class Answers(Bot):
    """Takes the named options in order, and then always the first. It keeps what it was asked."""

    def __init__(self, names):
        self.names, self.asked = list(names), []

    def favourites(self, choice):
        offered = [str(option) for option in choice.options]
        self.asked.append((choice.seat, offered))
        return [choice.options[offered.index(self.names.pop(0)) if self.names else 0]]


class Played:
    def __init__(self, loaded, *answers, seed=0, listener=None, rounds=50):
        self.loaded, self.bot, log = loaded, Answers(answers), GameLog(listener=listener)
        self.game = Game(loaded.rules, SeededChance(seed), [self.bot] * loaded.rules.players, log=log)
        self.outcome = self.game.play(rounds)
        self.lines = [line.strip() for line in log.lines]
        self.events = dict(self.game.statistics.events)
        assert not self.bot.names

    @property
    def offered(self):
        return [options for _, options in self.bot.asked]

    @property
    def turns(self):
        """The seats that took them, from 1, as one word."""
        return "".join(line[7] for line in self.lines if line.endswith("'s turn."))

    def __getitem__(self, expression):
        """In words, at the end of the game, with the first player as `you`."""
        state, source = self.game.state, Source("test")
        state.actor, state.work_left = state.layout.players[0], 10**6
        scope = Scope(self.loaded.rules.program.vocabulary, source)
        return _in_words(compile_expression(scope, ScalarNode(expression, source)).run(state))


def _in_words(value):
    if isinstance(value, list | tuple | range):
        return " ".join(f"[{_in_words(item)}]" if isinstance(item, tuple) else _in_words(item) for item in value)
    return spoken(value)
