"""Steps in their order: blocks, guards, options and the actions that they call."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from punchboard.kit.nodes import Node, ScalarNode
from punchboard.language.book.conditions import English
from punchboard.language.book.counting import Counting
from punchboard.language.book.folding import Folding
from punchboard.language.book.inflection import is_plural, plural, starts_with_verb, to_second_person, to_third_person
from punchboard.language.book.instructions import Instructions
from punchboard.language.book.passages import Passage, Topic, Unclear, heading_of, sentence, under
from punchboard.language.book.reading import Tree
from punchboard.language.book.saying import UNREADABLE, Sentence, as_typed, said
from punchboard.language.book.shapes import is_no, is_yes, searched
from punchboard.language.book.watching import Compiled, Watch
from punchboard.language.book.wording import OwnWording
from punchboard.language.calls import VALUE_NAME, ZONE_NAME
from punchboard.language.compiler import Definition, Step, steps_of
from punchboard.language.document import RulesDocument
from punchboard.language.respelling import FIRST_OF_EACH_TEAM
from punchboard.language.scope import Scope
from punchboard.language.tokens import name_of, tokenise

_SILENT = re.compile(r"(say|count|do nothing)\b", re.IGNORECASE)
_SECRET = ("pick", "may pick", "let ", "only if ")
_TIMES = {"1 time": "once", "2 times": "twice"}
_LAST_RESORT = ("nothing else is possible", "there is no other option", "no other option is possible")


class Telling:
    """`sections` gathers the actions that are spelt out under headings of their own."""

    def __init__(
        self, document: RulesDocument, watch: Watch, folding: Folding, english: English, own: OwnWording
    ) -> None:
        self._watch, self._folding, self._english, self._own = watch, folding, english, own
        self._actions = document.named("actions")
        self.counting = Counting(document, folding, english, own)
        self._instructions = Instructions(document, folding, english, self.counting)
        self.sections: dict[str, Topic] = {}

    def steps(self, node: Node, is_outermost: bool = False) -> list[Passage]:
        return self._sequence(steps_of(node), is_outermost)

    def _read(self, typed: str, scope: Scope) -> Sentence:
        return Sentence(typed, scope, self._folding)

    def _test(self, typed: ScalarNode, scope: Scope) -> Tree | None:
        """What follows its `if`. None if that is no expression that the book can read."""
        step = self._read(typed, scope)
        step.cursor.words_until("if")
        step.cursor.take("if")
        try:
            return step.tree()
        except UNREADABLE:
            return None

    def _condition(self, typed: ScalarNode, scope: Scope) -> str:
        step = self._read(typed, scope)
        step.cursor.words_until("if")
        step.cursor.take("if")
        return "nothing else is possible" if step.cursor.take(*_LAST_RESORT) else self._english.condition(step.tree())

    def _sequence(self, steps: Sequence[Step], is_outermost: bool = False) -> list[Passage]:
        passages: list[Passage] = []
        for at, step in enumerate(steps):
            compiled = self._watch[step.sentence]
            if not self._is_guard(step):
                told = self._step(step, compiled, is_outermost)
                if compiled.can_go_unpaid and len(told) == 1 and told[0].is_sentence:
                    if not compiled.goes_on_unpaid:
                        return passages + _if_paid(told[0], self._sequence(steps[at + 1 :]))
                    told = _if_paid(told[0], [])
                passages += told
            elif self._never_holds(step):
                break
            elif (guard := self._guard(step.sentence, compiled)) and compiled.limits:
                passages.append(guard)
            elif guard:
                return passages + under(guard, self._sequence(steps[at + 1 :]))
        return passages

    def _is_limit(self, step: Step) -> bool:
        return self._is_guard(step) and bool(self._watch[step.sentence].limits)

    def _is_guard(self, step: Step) -> bool:
        return step.body is None and name_of(step.sentence)[0] == "only" and not self._watch[step.sentence].calls

    def _never_holds(self, step: Step) -> bool:
        test = self._test(step.sentence, self._watch[step.sentence].scope) if self._is_guard(step) else None
        return test is not None and is_no(test)

    def _guard(self, typed: ScalarNode, compiled: Compiled) -> Passage | None:
        """A limit on an option or a pick; or, for one that skips the rest of its block, the lead to that rest."""
        own, test = self._own.of(typed, typed.source), self._test(typed, compiled.scope)
        if own == [] or (test and is_yes(test)):
            return None
        if own:
            return replace(own[0], text=" ".join(each.text for each in own))
        if name_of(typed)[1] == "once":
            period = name_of(typed)[-1]
            who = "you have" if compiled.scope.has_actor else "the players have"
            is_limit = bool(compiled.limits)
            return Passage(
                f"Only once per {period}." if is_limit else f"If {who} not yet done this during this {period}."
            )
        lead = {"option": "only if", "pick": "your pick is allowed only if", "": "if"}[compiled.limits]
        return said(typed, lambda: f"{lead} {self._condition(typed, compiled.scope)}")

    def _step(self, step: Step, compiled: Compiled, is_outermost: bool) -> list[Passage]:
        typed, body = step.sentence, step.body
        if _SILENT.match(typed) and not compiled.calls:
            return []
        if body is not None and typed.casefold().startswith("if "):
            return self._branches(step, compiled.scope, is_outermost)
        if meaning := self._watch.respelt(typed):
            told = self._respelt(step, meaning)
        elif body is not None:
            told = self._block(typed, compiled.scope, body)
        elif compiled.calls:
            told = self._call(typed, compiled, compiled.calls, is_outermost)
        else:
            told = [each for each in [said(typed, lambda: self._instructions.told(typed, compiled))] if each.text]
        is_action = compiled.calls and not meaning and name_of(compiled.calls.phrase.text) == name_of(typed)
        own = None if is_action else self._own.of(typed, typed.source)
        return told if own is None or not told else own

    def _respelt(self, step: Step, meaning: list[Step]) -> list[Passage]:
        """A doubt must name the sentence that the designer typed."""
        typed, told = step.sentence, self._sequence(meaning)
        if not any(doubt.sentence.source == typed.source for passage in told for doubt in passage.all_doubts()):
            return told
        return [as_typed(typed)] if step.body is None else under(as_typed(typed), self.steps(step.body))

    def _call(self, typed: ScalarNode, compiled: Compiled, called: Definition, is_outermost: bool) -> list[Passage]:
        name, node = called.phrase.text, called.node
        if name not in self._actions or called.phrase.rank == 0:  # A phrase speaks for itself, as it does on a card.
            is_deal = name in self._actions and name.startswith("deal ") and "each" not in name_of(typed)
            ending = (" to each player" if called.phrase.slots else ", one at a time, round the table") * is_deal
            own = self._own.of(typed, typed.source)
            return own if own is not None else [said(typed, lambda: self._filled(typed, compiled, called, ending))]
        heading = heading_of(name)
        body = self.sections[name].passages if name in self.sections else self._own.of(name, node.source)
        body = self.steps(node) if body is None else body
        if not body:
            return []
        if called.phrase.slots:
            self.sections[name] = Topic(heading, body)
            return [said(typed, lambda: self._filled(typed, compiled, called, f" (see “{heading}”)"))]
        if is_outermost and name not in self.sections:
            if len(body) == 1 and not body[0].title:
                return [replace(body[0], title=sentence(heading))]
            return [Passage("", tuple(body), sentence(heading))]
        if len(body) == 1 and not (body[0].inner or body[0].title):
            return body
        self.sections[name] = Topic(heading, body)
        return [Passage(sentence(f"{heading} (see below)"))]

    def _filled(self, typed: str, compiled: Compiled, called: Definition, ending: str) -> Passage:
        """The sentence of a call, with the book's words for what fills its slots."""
        rest, told = str(typed), ""
        for slot in called.phrase.slots:
            argument = (compiled.slots or {})[name_of(slot.name)].text
            before, rest = _around(argument, rest)
            is_amount = slot.kind in ("number", "amount")
            is_plain = slot.kind == VALUE_NAME or not (is_amount or ending or slot.kind == ZONE_NAME)
            if argument in ("a", "an") or argument.isdecimal() or is_plain:
                told += f"{before}{' ' * (before not in ('+', '-'))}{argument} "
                continue
            tree = self._read(argument, compiled.scope).tree()
            if is_amount and len(rest.split()) == 1 and (is_plural(rest) or not ending):
                told, rest = f"{told}{before} {self._amount_of(tree, rest)}", ""
                break
            if slot.kind == ZONE_NAME:
                before, words = re.sub(r"(?i)\s*\byour$", "", before), self._english.the(tree)
            elif tree.shape == "you" and not (told or before):
                verb, _, rest = rest.partition(" ")
                words = f"you {to_second_person(verb)}"
            else:
                words = self._english.closed(tree) if rest else self._english.holders(tree)
            told += f"{before} {'yourself' if words == 'you' else words} "
        is_command = isinstance(called.phrase.spellings[0][0], str) and starts_with_verb(typed)
        return Passage(sentence(" ".join(f"{told}{rest.rstrip('.')}{ending}".split())), is_command=is_command)

    def _amount_of(self, count: Tree, noun: str) -> str:
        """A value such as `gold` has no plural."""
        said, spec = self._english.so_many(count, noun), self._english.vocabulary.values.get(name_of(noun))
        if spec is None or is_plural(spec.name):
            return said
        return said.replace(plural(noun), noun, 1).replace("as many", "as much", 1)

    def _branches(self, step: Step, scope: Scope, is_outermost: bool) -> list[Passage]:
        """An empty branch is kept as "do nothing" if a later one depends on its not being taken."""
        told: list[tuple[ScalarNode, bool, list[Passage]]] = []
        for typed, body, _ in (step, *step.others):
            test = self._test(typed, scope)
            is_sure = is_yes(test) if test else "if" not in name_of(typed)
            if body is not None and not (test and is_no(test)):
                if is_sure and not told:
                    return self.steps(body, is_outermost)
                told.append((typed, is_sure, self.steps(body)))
            if is_sure:
                break
        while told and not told[-1][2]:
            told.pop()
        return [each for at, branch in enumerate(told) for each in self._branch(*branch, scope, is_first=not at)]

    def _branch(
        self, typed: ScalarNode, is_sure: bool, inner: list[Passage], scope: Scope, is_first: bool
    ) -> list[Passage]:
        if is_sure:
            return under(Passage("otherwise"), inner)
        if (own := self._own.of(typed, typed.source)) is not None:
            return own
        lead = said(typed, lambda: f"{'if' if is_first else 'otherwise, if'} {self._condition(typed, scope)}")
        return under(lead, inner or [Passage("Do nothing.")])

    def _block(self, typed: ScalarNode, scope: Scope, body: Node) -> list[Passage]:
        first, _, label = typed.partition(" ")
        if first.casefold() == "may":
            return self._may(label.strip(), steps_of(body))
        step = self._read(typed, scope)
        cursor = step.cursor
        if cursor.take("choose"):
            return self._options(body)
        if cursor.take("repeat"):
            return under(said(typed, lambda: self._repeat(step)), self.steps(body), ": ")
        start = cursor.take("for each", "each", "as")
        if start == "for each" and {"in", "from", "of"} & set(name_of(typed)):
            return under(said(typed, lambda: self._for_each(step)), self.steps(body))
        if not start:
            return under(as_typed(typed), self.steps(body))
        if cursor.trim("at once"):
            return self._at_once(typed, lambda: self._who(step, start), steps_of(body))
        who, inner = said(typed, lambda: self._who(step, start)), self.steps(body)
        is_whole_table = [name_of(each.sentence) for each in steps_of(body)] == [("each", "player")]
        if is_whole_table and len(inner) == 1 and not (who.doubts or who.text.startswith("Each") or inner[0].is_own):
            first, text = who.text[:1].lower() + who.text[1:-1], inner[0].text
            return [replace(inner[0], text=f"Starting with {first}, {text[:1].lower()}{text[1:]}")]
        return self._as_players(who, inner)

    def _repeat(self, step: Sentence) -> str:
        cursor = step.cursor
        if word := cursor.take("until", "while"):
            return f"repeat {word} {self._english.condition(step.tree())}"
        if cursor.done:
            return "repeat until you are told to stop"
        cursor.cut(len(cursor.tokens) - 1)
        times = self._english.so_many(step.tree(), "time")
        return f"do this {_TIMES.get(times, times)}"

    def _for_each(self, step: Sentence) -> str:
        english, cursor = self._english, step.cursor
        start, step.reader.alias = cursor.at, cursor.words_until("in", "from", "of")
        name = cursor.text(start, cursor.at)
        _ = step.reader.take_in() or cursor.take("from", "of")
        items = step.tree()
        group, head = english.each(items), english.head(items)
        if head in (name, "item") or searched(items).shape == "_ to _":
            return f"for each {group.replace(head, name, 1)}"
        return f"for each {group} (call it {name if len(name) < 3 else f'“the {name}”'})"

    def _who(self, step: Sentence, start: str) -> str:
        english, players = self._english, step.tree()
        if step.cursor.text(1) == FIRST_OF_EACH_TEAM:
            return "each team’s first player"
        if start == "as" and not english.is_several(players):
            return english.the(players)
        return f"each {english.group(players, several=False).replace('remaining ', '', 1)}"

    def _as_players(self, who: Passage, inner: list[Passage]) -> list[Passage]:
        if who.doubts:
            return under(who, inner)
        name = who.text.rstrip(".")
        is_short = len(inner) == 1 and inner[0].is_sentence and inner[0].is_command
        # "Their" must not be left to stand for two players.
        if is_short and not re.search(r"\b(their|that player)\b", inner[0].text) and not re.search(r"\b[Yy]ou", name):
            return [Passage(sentence(f"{name} {to_third_person(inner[0].text.rstrip('.'))}"))]
        verb = "do" if name == "You" else "does"
        return under(replace(who, text=f"{name} {verb} this{', in turn' * name.startswith('Each')}"), inner, ": ")

    def _at_once(self, typed: ScalarNode, word_who: Callable[[], str], steps: list[Step]) -> list[Passage]:
        """Only the picks are made at the same time."""
        secret = next((at for at, each in enumerate(steps) if not each.sentence.casefold().startswith(_SECRET)), None)
        picks, rest = steps[:secret], steps[secret:] if secret else []
        lead = said(typed, lambda: f"at the same time and in secret, {word_who()} does this")
        told = under(lead, self._sequence(picks), ": ")
        return told + under(Passage("when all have picked, each does this, in turn"), self._sequence(rest), ": ")

    def _limits(self, steps: list[Step]) -> tuple[Passage, list[Step]]:
        """The guards that an option starts with, as one passage; and its other steps."""
        count = next((at for at, step in enumerate(steps) if not self._is_limit(step)), len(steps))
        guards = self._sequence(steps[:count])
        doubts = tuple(doubt for guard in guards for doubt in guard.doubts)
        text = " ".join(guard.text for guard in guards)
        return Passage(text, is_own=any(guard.is_own for guard in guards), doubts=doubts), steps[count:]

    def _is_never_offered(self, steps: list[Step]) -> bool:
        return any(self._never_holds(step) and self._watch[step.sentence].limits for step in steps)

    def _may(self, label: str, steps: list[Step]) -> list[Passage]:
        if self._is_never_offered(steps):
            return []
        limits, rest = self._limits(steps)
        inner = self._sequence(rest)
        if len(inner) == 1 and inner[0].is_sentence and inner[0].is_command and not (label or limits.text):
            text = inner[0].text.removeprefix("You ").removeprefix("may ")
            return [Passage(f"You may {text[:1].lower()}{text[1:]}", is_command=True)]
        proviso = limits.text.rstrip(".").replace(". Only", ", and only")
        proviso = f", but {proviso[:1].lower()}{proviso[1:]}" * bool(proviso)
        told = under(replace(limits, text=f"you may {label or 'do this'}{proviso}"), inner, ": ")
        return [replace(each, is_command=each.is_sentence) for each in told]

    def _options(self, body: Node) -> list[Passage]:
        options = []
        for option in steps_of(body):
            steps = steps_of(option.sentence if option.body is None else option.body)
            if self._is_never_offered(steps):
                continue
            limits, rest = self._limits(steps)
            own, title = self._own.of(option.sentence, option.sentence.source), sentence(option.sentence)
            limits, inner = (limits, self._sequence(rest)) if own is None else (Passage(""), own)
            if len(inner) < 3 and all(each.is_sentence for each in inner) and not limits.is_own:
                text = " ".join([limits.text, *(each.text for each in inner)]).strip()
                options.append(replace(limits, text=text, title=title))
            elif len(inner) == 1 and not (limits.text or inner[0].title):
                options.append(replace(inner[0], title=title))
            else:
                options.append(replace(limits, inner=tuple(inner), title=title))
        return [Passage("Choose one:", tuple(options), has_options=True)] if options else []


def _if_paid(cost: Passage, rest: list[Passage]) -> list[Passage]:
    """A cost that cannot be met is not paid in part, and the rest of its block is skipped."""
    text = cost.text.rstrip(".")
    if not rest:
        return [replace(cost, text=f"{text}, if there is enough.")]
    return under(Passage(f"if you can {text[:1].lower()}{text[1:]}, do so, and then"), rest, " ")


def _around(argument: str, typed: str) -> tuple[str, str]:
    """What is typed before and after it. The compiler keeps an argument without its "the"."""
    words = r"\s*(?:the\s+)?".join(re.escape(token.typed) for token in tokenise(argument))
    found = re.search(rf"(?i)(?<!\w)(?:the\s+)?{words}(?!\w)", typed)
    if not found:
        raise Unclear
    return typed[: found.start()].strip(), typed[found.end() :].strip()
