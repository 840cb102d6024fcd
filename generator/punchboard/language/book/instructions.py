"""A step that has no steps under it, as an instruction to a player."""

import re
from collections.abc import Callable
from dataclasses import replace

from punchboard.kit.nodes import ScalarNode
from punchboard.language.book.conditions import English
from punchboard.language.book.counting import Counting
from punchboard.language.book.folding import Folding
from punchboard.language.book.handling import Handling
from punchboard.language.book.inflection import about_player, capital
from punchboard.language.book.passages import Passage, Unclear, sentence
from punchboard.language.book.picking import Picking
from punchboard.language.book.reading import Tree
from punchboard.language.book.saying import Sentence
from punchboard.language.book.watching import Compiled
from punchboard.language.document import RulesDocument
from punchboard.language.tokens import name_of

_FIXED = {
    "each player takes a turn": "each player takes a turn, going round the table",
    **dict.fromkeys(("end turn", "end your turn"), "end your turn"),
    "go again": "take another turn after this one",
}
_FATES = {"next": ("go", "goes"), "first": ("go", "goes"), "out": ("are", "is"), "back in": ("are", "is")}


class Instructions:
    def __init__(self, document: RulesDocument, folding: Folding, english: English, counting: Counting) -> None:
        self._folding, self._english = folding, english
        handling, picking = Handling(english), Picking(english)
        self._endings, self._has_round = len(document.named("end")), "round" in document.sections
        self._triggers = [" ".join(name_of(event)) for event in document.named("triggers")]
        self._verbs: dict[str, Callable[[Sentence, Compiled], str]] = {
            "move": handling.move,
            "pass": handling.pass_on,
            "shuffle": lambda step, _: f"shuffle {english.the(step.tree())}",
            "swap": handling.swap,
            "roll": handling.roll,
            "reveal": handling.reveal,
            "look at": lambda step, _: f"look at {handling.things(step.tree())}",
            "set": counting.set_to,
            "add": lambda step, _: counting.change(step, "add", "to"),
            "subtract": lambda step, _: counting.change(step, "subtract", "from"),
            "spend": counting.spend,
            "let": counting.let,
            "pick": picking.pick,
            "may pick": lambda step, compiled: f"you may {picking.pick(step, compiled)}",
            "remember": self._unspoken,
            "obey": handling.obey,
            "announce": self._announce,
            "take turns until": self._take_turns,
            "take a turn": lambda _, compiled: "take a turn" if compiled.scope.has_actor else "the next turn is taken",
            "stop repeating": lambda _, compiled: (
                f"stop {'going through them' if compiled.loop == 'for' else 'repeating'}"
            ),
            "reverse": self._reverse,
            "end round": self._end_round,
            "end game": self._end_game,
        }

    def told(self, typed: ScalarNode, compiled: Compiled) -> Passage:
        """Blank if there is nothing to tell."""
        step = Sentence(typed, compiled.scope, self._folding)
        cursor = step.cursor
        if fixed := cursor.take(*_FIXED):
            cursor.finish()
            return Passage(sentence(_FIXED[fixed]), is_command=not fixed.startswith("each"))
        if_able = cursor.trim("if able")
        verb = cursor.take(*self._verbs)
        text = self._verbs[verb](step, compiled) if verb else self._fate(step)
        cursor.finish()
        if text and if_able and verb != "spend":  # A cost is never paid in part.
            text += (
                ", or as many as you can" if re.match(r"\w+ (the \w+ )?([2-9]|\d\d|as many)", text) else ", if you can"
            )
        is_command = text.startswith(("you ", "draw ", "do ", "stop ", f"{verb} ")) and verb != "let"
        return Passage(text and sentence(text), is_command=is_command)

    def _announce(self, step: Sentence, compiled: Compiled) -> str:
        step.cursor.take("a", "an")
        event = " ".join(step.cursor.words_until("of"))
        about = f" for {self._english.holders(step.tree())}" if step.cursor.take("of") else ""
        return f"this counts as “{event}”{about}" if any(event in trigger for trigger in self._triggers) else ""

    def _take_turns(self, step: Sentence, compiled: Compiled) -> str:
        step.reader.scope = replace(compiled.scope, has_actor=True)
        until = self._english.condition(step.tree())
        return f"take turns, going round the table, until {about_player(until, 'the player about to go')}"

    def _end_round(self, step: Sentence, compiled: Compiled) -> str:
        if not compiled.is_in_turn:
            return "end the round, and skip the rest of its steps"
        if self._has_round:
            return "end your turn, stop taking turns, and go on with what is left of the round"
        return "end your turn and the round"

    def _unspoken(self, step: Sentence, compiled: Compiled) -> str:
        step.cursor.at = len(step.cursor.tokens)
        return ""

    def _reverse(self, step: Sentence, compiled: Compiled) -> str:
        step.cursor.take("turn order", "direction of play", "direction", "order of play", "order")
        return "reverse the order of play"

    def _end_game(self, step: Sentence, compiled: Compiled) -> str:
        cursor = step.cursor
        cursor.take("with", "in", "by")
        name, cursor.at = cursor.text(cursor.at).strip("\"'"), len(cursor.tokens)
        return "end the game" + f" (see “{capital(name)}”)" * (self._endings > 1)

    def _fate(self, step: Sentence) -> str:
        """`PLAYER goes next`, `PLAYER is out`, `PLAYER wins` and `PLAYER misses a turn`."""
        english, cursor = self._english, step.cursor
        cursor.trim("game")
        if cursor.trim("wins") or cursor.trim("win"):
            return f"{self._subject(step.tree(), ('win', 'wins'))}, and the game ends at once"
        for fate, verbs in _FATES.items():
            if any(cursor.trim(f"{verb} {fate}") for verb in verbs):
                who = step.tree()
                return f"{self._subject(who, verbs)} {fate}"
        if not (cursor.trim("turn") or cursor.trim("turns")):
            raise Unclear
        subject = (
            "you miss" if cursor.sees("miss") else self._subject(step.tree(step.reader.listing), ("miss", "misses"))
        )
        cursor.take("miss", "misses")
        return f"{subject} {'a turn' if cursor.take('a') else english.so_many(step.tree(), 'turn')}"

    def _subject(self, who: Tree, verbs: tuple[str, str]) -> str:
        """With the verb that agrees with it."""
        english, is_one = self._english, verbs[0] == "go"
        said = english.the(who, one=is_one)
        is_many = who.shape == "you" or (
            english.is_several(who, is_one) and not said.startswith(("any ", "everyone", "nobody"))
        )
        return f"{said} {verbs[0] if is_many else verbs[1]}"
