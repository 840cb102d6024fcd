"""The steps that change a value or name one, in words."""

import re

from punchboard.language.book.conditions import English
from punchboard.language.book.folding import Folding
from punchboard.language.book.inflection import is_plural, singular
from punchboard.language.book.naming import called
from punchboard.language.book.reading import Tree
from punchboard.language.book.saying import Sentence
from punchboard.language.book.shapes import (
    is_no,
    is_number,
    is_open,
    is_yes,
)
from punchboard.language.book.watching import Compiled
from punchboard.language.book.wording import OwnWording
from punchboard.language.document import RulesDocument, sentences_in
from punchboard.language.model import Kind, Name, ValueSpec
from punchboard.language.tokens import name_of


class Counting:
    def __init__(self, document: RulesDocument, folding: Folding, english: English, own: OwnWording) -> None:
        self._folding, self._english, self._own = folding, english, own
        played = [node for section, node in document.sections.items() if section != "strategy"]
        names = [name_of(each) for node in played for each in sentences_in(node)]
        stems = {word: singular(word) for word in {word for name in names for word in name}}
        self._sentences = [(name, " ".join(map(stems.__getitem__, name))) for name in names]

    def set_to(self, step: Sentence, compiled: Compiled) -> str:
        english, target = self._english, step.tree(step.reader.primary)
        step.cursor.take("to")
        value = step.tree()
        if self._is_hidden(target):
            return ""
        if value.expr.kind is not Kind.TRUTH or not target.use:
            return f"set {english.the(target)}{',' * is_open(target)} to {english.the(value, one=True)}"
        return self._flag(english.condition(target), value)

    def _flag(self, applies: str, value: Tree) -> str:
        if is_yes(value) or is_no(value):
            return self._flag_is(applies, "now applies" if is_yes(value) else "no longer applies")
        return f"{self._flag_is(applies, 'now applies')} if {self._english.condition(value)}; otherwise not"

    def _flag_is(self, applies: str, state: str) -> str:
        if deed := re.fullmatch(r"(.+) (has|have) (\w+)", applies):
            return f"{deed[1]} {state.removesuffix(' applies')} count{'s' * (deed[2] == 'has')} as having {deed[3]}"
        return applies.replace("” applies", f"” {state}", 1)

    def change(self, step: Sentence, verb: str, joint: str) -> str:
        amount = step.tree(step.reader.expression)
        step.cursor.take(joint)
        target = step.tree(step.reader.primary)
        if self._is_hidden(target) or is_number(amount, 0):
            return ""
        said = self._english.the(amount, one=True)
        if is_open(amount) or amount.shape == "_ - _" or len(said.split()) > 14:
            return f"{verb} {joint} {self._english.the(target)}: {said}"
        return f"{verb} {said} {joint} {self._english.the(target)}"

    def spend(self, step: Sentence, compiled: Compiled) -> str:
        english = self._english
        amount = None if step.cursor.take("a", "an") else step.tree(step.reader.sum)
        step.cursor.take("from")
        target = step.tree(step.reader.primary)
        if (amount is None or is_number(amount)) and english.is_yours(target) and target.use and not target.parts:
            name = target.use.typed
            number = amount.typed() if amount else "1"
            return f"spend {number} {singular(name) if number == '1' else english.noun(target.use)}"
        return f"spend {english.closed(amount) if amount else 1} from {english.the(target)}"

    def let(self, step: Sentence, compiled: Compiled) -> str:
        cursor = step.cursor
        start, name = cursor.at, cursor.words_until("be")
        typed = cursor.text(start, cursor.at)
        cursor.take("be")
        value = step.tree()
        if is_number(value) and not any(_target(each) == name for each, _ in self._sentences):
            self._folding.fixed_names.append((compiled.names_after[name], value))
            return ""
        if is_yes(value) or is_no(value):
            return f"to begin with, “{typed}” {'applies' if is_yes(value) else 'does not apply'}"
        if value.expr.kind is Kind.TRUTH:
            return self._flag(f"“{typed}” applies", value)
        said = self._english.holders(value, one=not is_plural(typed) and value.expr.ranked)
        title = called(typed)
        return f"let {f'“{title}”' if title.startswith('the ') else title} be {said}"

    def _is_hidden(self, target: Tree) -> bool:
        spec = target.use.store if target.use and not target.use.binding else None
        return isinstance(spec, ValueSpec) and self.is_bookkeeping(spec)

    def is_bookkeeping(self, spec: ValueSpec) -> bool:
        """A value that only the bots read, or that `wording` leaves out."""
        if self._own.of(spec.name, spec.source) == []:
            return True
        if spec.per or spec.on_things or spec.keys:
            return False
        name = name_of(spec.name)
        stem = " ".join(map(singular, name))
        mentions = [each for each, stems in self._sentences if stem in stems]
        return len(mentions) <= sum(_target(each) == name for each in mentions) + 1


def _target(step: Name) -> Name:
    """What a `set`, an `add` or a `subtract` changes."""
    found = re.match(r"set (.+?) to |add .+? to (.+)|subtract .+ from (.+)", " ".join(step))
    return tuple(next(filter(None, found.groups())).split()) if found else ()
