"""Steps, as instructions to a player."""

import re
from collections.abc import Sequence
from dataclasses import replace

from punchboard.kit.nodes import Node, ScalarNode
from punchboard.language.book.english import English, about_them, to_third_person
from punchboard.language.book.folding import NO, YES, ZERO, Folding, Words, outermost, parted
from punchboard.language.book.passages import Passage, Topic, capital, sentence, with_article
from punchboard.language.book.wording import OwnWording
from punchboard.language.compiler import Step, steps_of
from punchboard.language.document import RulesDocument, sentences_in
from punchboard.language.model import Kind, Name
from punchboard.language.scope import Vocabulary
from punchboard.language.tokens import NUMBER, Cursor, name_of, tokenise
from punchboard.play.text.phrases import Phrase, Placeholder
from punchboard.play.text.sentences import singular, words_of

_SILENT = re.compile(r"(say|count|do nothing)\b", re.IGNORECASE)
_SLOT = re.compile(r"\{\s*([^{}]*?)\s*\}")
_FIXED_SENTENCES = {
    "each player takes a turn": "each player takes a turn, going round the table",
    "end turn": "end your turn",
    "go again": "take another turn",
}


class Telling:
    """`sections` gathers the actions that are spelt out under headings of their own."""

    def __init__(
        self, document: RulesDocument, vocabulary: Vocabulary, folding: Folding, english: English, own: OwnWording
    ) -> None:
        self._vocabulary, self._folding, self._english, self._own = vocabulary, folding, english, own
        self._actions = sorted(document.named("actions").items(), key=lambda pair: pair[0].count("{"))
        self._endings = len(document.named("end"))
        played = [node for section, node in document.sections.items() if section != "strategy"]
        self._sentences = [name_of(each) for node in played for each in sentences_in(node)]
        self._triggers = [" ".join(name_of(event)) for event in document.named("triggers")]
        self._open: list[str] = []
        self.sections: dict[str, Topic] = {}

    def steps(self, node: Node, is_outermost: bool = False) -> list[Passage]:
        return self._sequence(steps_of(node), is_outermost)

    def _sequence(self, steps: Sequence[Step], is_outermost: bool = False) -> list[Passage]:
        outer, self._folding.locals = self._folding.locals, dict(self._folding.locals)
        passages: list[Passage] = []
        for at, step in enumerate(steps):
            if (guard := self._guard(step)) is None:
                passages += self._step(step, is_outermost)
            elif guard != YES:
                rest = [] if guard == NO else self._sequence(steps[at + 1 :])
                passages += under(f"if {self._english.condition(guard)}", rest)
                break
        self._folding.locals = outer
        return passages

    def _guard(self, step: Step) -> Words | None:
        if step.body is not None or not step.sentence.casefold().startswith("only if "):
            return None
        guard = self._folding.folded(tokenise(step.sentence)[2:])
        return YES if guard != NO and self._own.of(step.sentence, step.sentence.source) == [] else guard

    def _step(self, step: Step, is_outermost: bool) -> list[Passage]:
        typed = step.sentence
        if _SILENT.match(typed) and not self._action_of(typed):
            return []
        if step.body is None and (action := self._action_of(typed)):
            return self._call(typed, *action, is_outermost)
        if step.body is not None and typed.casefold().startswith("if "):
            return self._branches(step, is_outermost)
        told = self._plain(tokenise(typed)) if step.body is None else self._block(typed, step.body)
        own = self._own.of(typed, typed.source)
        return told if own is None or not told else own

    def _action_of(self, typed: str) -> tuple[str, Node] | None:
        stems = " ".join(word.stem for word in words_of(typed) if word.stem != "the")
        for name, node in self._actions:
            kinds = [slot.casefold().split()[-1] for slot in _SLOT.findall(name) if slot]
            for spelling in Phrase.parse(str(name), kinds).spellings if name not in self._open else ():
                parts = [
                    _slot_pattern(item) if isinstance(item, Placeholder) else re.escape(item)
                    for item in spelling
                    if item != "the"
                ]
                if re.fullmatch(" ".join(parts), stems):
                    return name, node
        return None

    def _call(self, typed: ScalarNode, name: str, node: Node, is_outermost: bool) -> list[Passage]:
        slots = _SLOT.findall(name)
        heading = capital(_SLOT.sub(lambda slot: with_article(slot[1]), re.sub(r"/\w+|[()]", "", name)))
        if name in self.sections:
            body = self.sections[name].passages
        elif (worded := self._own.of(name, node.source)) is not None:
            body = worded
        else:
            outer, self._folding.locals = self._folding.locals, dict.fromkeys(map(name_of, slots))
            self._open.append(name)
            body = self.steps(node)
            self._open.pop()
            self._folding.locals = outer
        if not body:
            return []
        is_short = len(body) == 1 and not (body[0].inner or body[0].title)
        if is_outermost and not slots and name not in self.sections:
            if len(body) == 1 and not body[0].title:
                return [replace(body[0], title=sentence(heading))]
            return [Passage("", tuple(body), sentence(heading))]
        if is_short and not slots:
            return body
        self.sections[name] = Topic(heading, body)
        if not slots:
            return [Passage(sentence(f"{heading} (see below)"))]
        verb, *rest = tokenise(typed)
        return [Passage(sentence(f"{verb.typed} {self._amount(tuple(rest))} (see “{heading}”)"))]

    def _branches(self, step: Step, is_outermost: bool) -> list[Passage]:
        """An empty branch is kept as "do nothing" if a later one depends on its not being taken."""
        live: list[tuple[Words, ScalarNode, Node]] = []
        for typed, body, _ in (step, *step.others):
            words = parted(tokenise(typed), "if")[1]
            condition = self._folding.folded(words) if words else YES
            if condition != NO and body is not None:
                live.append((condition, typed, body))
            if condition == YES:
                break
        if not live or live[0][0] == YES:
            return self.steps(live[0][2], is_outermost) if live else []
        told = [(condition, typed, self.steps(body)) for condition, typed, body in live]
        while told and not told[-1][2]:
            told.pop()
        passages = []
        for at, (condition, typed, inner) in enumerate(told):
            if (own := self._own.of(typed, typed.source)) is not None and condition != YES:
                passages += own
                continue
            test = "" if condition == YES else f"if {self._english.condition(condition)}"
            lead = ", ".join(filter(None, ["otherwise" * bool(at), test]))
            passages += under(lead, inner or [Passage("Do nothing.")])
        return passages

    def _block(self, typed: ScalarNode, body: Node) -> list[Passage]:
        if typed.casefold().split()[0] == "may":
            inner, label = self.steps(body), typed[3:].strip()
            if len(inner) == 1 and inner[0].is_sentence and not label:
                return under("you may", inner, " ")
            return under(f"you may {label or 'do this'}", inner, ": ")
        words = tokenise(typed)
        cursor = Cursor(words)
        if cursor.take("choose"):
            return self._options(body)
        if cursor.take("repeat"):
            if word := cursor.take("until", "while"):
                lead = f"repeat {word} {self._condition(words[2:])}"
            else:
                lead = f"repeat {self._amount(words[1:-1])} times" if words[1:] else "repeat until you are told to stop"
            return under(lead, self.steps(body), ": ")
        name, items = parted(words[2:], "in", "from", "of")
        if cursor.take("for each") and items and name[0].text not in ("player", "other", "opponent"):
            lead = f"for each {Cursor(name).text()} {words[2 + len(name)].typed} {self._amount(items, 'from')}"
            self._folding.locals[_name(name)] = None
            lead = lead.removesuffix(f" in every {Cursor(name).text()}")
            return under(lead, self.steps(body))
        return self._for_players(words, cursor, body)

    def _for_players(self, words: Words, cursor: Cursor, body: Node) -> list[Passage]:
        is_each = not cursor.take("as")
        cursor.take("each")
        at_once = cursor.trim("at once")
        who = self._amount(tuple(cursor.tokens[cursor.at :]), "each" * is_each)
        who = f"each {who}" if is_each else who
        inner = self.steps(body)
        if at_once:
            return under(f"at the same time and in secret, {who} does this", inner, ": ")
        if len(inner) == 1 and inner[0].is_sentence and not inner[0].text.startswith(("If ", "For ", "The ", "Repeat")):
            return [Passage(sentence(f"{about_them(who)} {to_third_person(inner[0].text.rstrip('.'))}"))]
        return under(f"{who} does this{', in turn' * is_each}", inner, ": ")

    def _options(self, body: Node) -> list[Passage]:
        options = []
        for option in steps_of(body):
            steps = steps_of(option.sentence if option.body is None else option.body)
            guards = []
            while steps and (guard := self._guard(steps[0])) is not None:
                guards.append(guard)
                steps.pop(0)
            if NO in guards:
                continue
            tests = " and ".join(self._english.condition(guard) for guard in guards if guard != YES)
            text = sentence(f"only if {tests}") if tests else ""
            inner = self._own.of(option.sentence, option.sentence.source)
            text, inner = (text, self._sequence(steps)) if inner is None else ("", inner)
            title = sentence(option.sentence)
            if len(inner) < 3 and all(each.is_sentence for each in inner):
                options.append(Passage(" ".join([text, *(each.text for each in inner)]).strip(), title=title))
            elif len(inner) == 1 and not (text or inner[0].title):
                options.append(replace(inner[0], title=title))
            else:
                options.append(Passage(text, tuple(inner), title))
        return [Passage("Choose one:", tuple(options), has_options=True)] if options else []

    def _plain(self, words: Words) -> list[Passage]:
        cursor = Cursor(words)
        if_able = cursor.trim("if able")
        verb = cursor.take("move", "may pick", "pick", "let", "set", "add", "subtract", "obey", "end game", "pass")
        rest = tuple(cursor.tokens[cursor.at :])
        match verb:
            case "move":
                told = self._move(rest)
            case "pick" | "may pick":
                told = f"{'you ' * (verb != 'pick')}{verb} {self._pick(rest)}"
            case "let":
                told = self._let(*parted(rest, "be"))
            case "set" | "add" | "subtract":
                told = self._change(verb, rest)
            case "obey":
                told = f"do what {self._amount(rest)} says"
            case "end game":
                told = "end the game" + (f" (see “{capital(Cursor(rest[1:]).text())}”)" if self._endings > 1 else "")
            case "pass":
                passed, receiver = (self._amount(part) for part in parted(rest, "to"))
                told = about_them(f"everyone passes {passed} to {receiver}")
            case _:
                told = self._other(tuple(cursor.tokens))
        if told and if_able:
            told += ", or as many as you can" if re.search(r"\bcards\b", told) else ", if you can"
        return [Passage(sentence(told))] if told else []

    def _other(self, words: Words) -> str:
        cursor = Cursor(words)
        if fixed := _FIXED_SENTENCES.get(cursor.text().casefold()):
            return fixed
        if cursor.take("announce"):
            cursor.take("a", "an")
            event = " ".join(cursor.words_until("of"))
            return f"this counts as “{event}”" if any(event in trigger for trigger in self._triggers) else ""
        if cursor.take("reverse"):
            return "reverse the order of play"
        if cursor.take("take turns until"):
            return f"take turns until {self._condition(words[3:])}"
        if verb := cursor.take("roll", "shuffle", "reveal", "look at", "spend"):
            said = re.sub(r"^d(?=\d)", "a d", self._amount(words[cursor.at :]))
            return f"{verb} {'the die' if said == 'die' else said}"
        at = next(outermost(words, "goes", "go", "is", "are", "misses"), 0)
        if at and words[-1].text in ("next", "first", "out", "in", "turn", "turns"):
            return (
                f"{self._amount(words[:at])} {words[at].typed} {Cursor(self._folding.folded(words[at + 1 :])).text()}"
            )
        return f"{words[0].typed} {self._amount(words[1:])}".strip()

    def _move(self, words: Words) -> str:
        cursor = Cursor(words)
        if cursor.trim("face up"):
            told = self._move(tuple(cursor.tokens))
            return told and f"{told}, face up"
        at = self._joint(words, "to")
        things, to = self._folding.folded(words[:at]), words[at + 1 :]
        if things[:1] == ZERO:
            return ""
        end = f"the {to[0].typed} of " if Cursor(to).sees("top of", "bottom of") else ""
        said, place = self._english.amount(things), self._amount(to[2:] if end else to)
        said = re.sub(
            r"^(?!the (?:top|bottom) )((?:the|your) .+?|\(.+\)) cards from", r"as many cards as \1, from", said
        )
        if place == "your hand" and (
            drawn := re.fullmatch(r"(.+ cards?(?: as .+)?) (?:from|of) ((?:the|your) deck)", said)
        ):
            return f"draw {drawn[1].replace('the top card', 'a card')} from {drawn[2]}"
        return f"move {said} to {end}{place}"

    def _joint(self, words: Words, joint: str) -> int:
        """The `to` that is the step's own, and not part of a name such as `suit to follow`."""
        inside_names = {
            at + more for at in range(len(words)) for more in range(1, len(self._folding.name_at(words, at)))
        }
        return next((at for at in outermost(words, joint) if at not in inside_names), len(words))

    def _pick(self, words: Words) -> str:
        wanted, among = parted(words, "from")
        start = 2 if Cursor(wanted).sees("up to") else 0
        length = len(self._folding.name_at(wanted, start))
        is_counted = length and wanted[start + length :] and wanted[start + length].text != "to"
        if wanted[start].text == "(":
            length, is_counted = next(outermost(wanted, ")")) + 1 - start, True
        what = Cursor(wanted).text()
        if is_counted:
            count = self._amount(wanted[start : start + length])
            what = f"{'up to ' * bool(start)}{count} {Cursor(wanted[start + length :]).text()}"
        elif wanted[0].kind != NUMBER and not Cursor(wanted).sees("a", "an", "one", "any", "up to"):
            what = with_article(what)
        cursor = Cursor(among)
        by_chance = cursor.trim("at random")
        said = self._amount(tuple(cursor.tokens), "card from")
        noun = _name(parted(wanted[start + (length if is_counted else 0) :], "to")[0])
        noun = noun[1:] if len(noun) > 1 and (noun[0] in ("a", "an", "one") or noun[0].isdecimal()) else noun
        self._folding.locals[noun[2:] if noun[:2] == ("number", "of") else noun[3:] if "any" in noun else noun] = None
        told = what if said == f"every {' '.join(noun)}" else f"{what} from {said}"
        return re.sub(r"^1 (\w+)s\b", r"1 \1", told) + " at random" * by_chance

    def _let(self, name: Words, value: Words) -> str:
        value, key = self._folding.folded(value), _name(name)
        is_changed = any(
            each[0] in ("set", "add", "subtract") and _target(each) == key for each in self._sentences if each
        )
        if len(value) == 1 and value[0].kind == NUMBER and not is_changed:
            self._folding.locals[key] = value
            return ""
        said = self._english.amount(value)
        self._folding.locals[key] = None
        if re.match(r"(the top|the bottom|\S+) cards?\b", said):
            return f"take {said}" + f", and call this “{Cursor(name).text()}”" * (key not in (("card",), ("cards",)))
        return f"work out the {Cursor(name).text()}: {said}"

    def _change(self, verb: str, words: Words) -> str:
        joint = "from" if verb == "subtract" else "to"
        at = self._joint(words, joint)
        target, value = (words[:at], words[at + 1 :]) if verb == "set" else (words[at + 1 :], words[:at])
        value = self._folding.folded(value)
        names = (self._folding.name_at(target, place) for place in range(len(target)))
        spec = next(filter(None, map(self._vocabulary.values.get, names)), None)
        if (spec and self.is_bookkeeping(name_of(spec.name))) or (verb != "set" and value == ZERO):
            return ""
        whose = self._english.amount(target)
        if verb != "set":
            return f"{verb} {self._english.amount(value)} {joint} {whose}"
        if spec and spec.kind is Kind.TRUTH and value in (YES, NO) and len(target) == len(name_of(spec.name)):
            return f"“{spec.name}” {'now applies' if value == YES else 'no longer applies'}"
        if self._english.is_condition(value):
            return f"set {whose} to whether {self._english.condition(value)}"
        return f"set {whose} to {self._english.amount(value)}"

    def is_bookkeeping(self, name: Name) -> bool:
        """A value that only the bots read, or that `wording` leaves out."""
        spec = self._vocabulary.values[name]
        if self._own.of(spec.name, spec.source) == []:
            return True
        stem = " ".join(map(singular, name))
        mentions = [each for each in self._sentences if stem in " ".join(map(singular, each))]
        changes = [each for each in mentions if each[0] in ("set", "add", "subtract") and _target(each) == name]
        return not (spec.per or spec.on_things or spec.keys) and len(mentions) <= len(changes) + 1

    def _amount(self, words: Words, before: str = "") -> str:
        return self._english.amount(self._folding.folded(words), before)

    def _condition(self, words: Words) -> str:
        return self._english.condition(self._folding.folded(words))


def under(lead: str, inner: Sequence[Passage], joint: str = ", ") -> list[Passage]:
    """One short step joins the sentence that leads to it."""
    if len(inner) == 1 and inner[0].is_sentence and not inner[0].text.startswith(("If ", "For ", "Repeat")):
        return [Passage(capital(f"{lead}{joint}{inner[0].text[:1].lower()}{inner[0].text[1:]}"))]
    if len(inner) == 1 and inner[0].has_options and not inner[0].title:
        return [replace(inner[0], text=capital(f"{lead}{joint.replace(':', ',')}choose one:"))]
    return [Passage(f"{capital(lead)}:", tuple(inner))] if inner else []


def _name(words: Words) -> Name:
    return tuple(token.text for token in words)


def _target(step: Name) -> Name:
    """What a `set`, an `add` or a `subtract` changes."""
    text = " ".join(step)
    found = re.match(r"set (.+) to |add .+? to (.+)|subtract .+ from (.+)", text)
    return tuple(next(filter(None, found.groups())).split()) if found else ()


def _slot_pattern(slot: Placeholder) -> str:
    """So that the phrase `gain 2 coins` is not taken for the action `gain {card}`."""
    return ".+" if slot.kind in ("number", "amount") else r"(?!\d+ \w+$).+"
