"""Conditions in words: as sentences, and as the clauses that describe the items of a search."""

import re
from dataclasses import replace

from punchboard.language.book.amounts import PREPOSITIONS, Amounts
from punchboard.language.book.inflection import is_plural, plural, possessive, singular, with_article
from punchboard.language.book.passages import Unclear
from punchboard.language.book.reading import Tree, Use
from punchboard.language.book.shapes import (
    CONDITIONAL,
    COUNT,
    ORDERS,
    is_compound,
    is_nothing,
    is_number,
    is_open,
    is_yes,
    members,
    plain,
    searched,
)
from punchboard.language.model import Kind, ValueSpec

_OR_MORE = {f"_ or {word}": "at least" for word in ("more", "higher")}
_OR_MORE |= {f"_ or {word}": "at most" for word in ("less", "fewer", "lower")}
_OPPOSITES = {"at least": "less than", "less than": "at least", "at most": "more than", "more than": "at most"}
_MIRRORED = {"at least": "at most", "at most": "at least", "less than": "more than", "more than": "less than"}
_TEST = re.compile(r"_ (?:(?P<not>is not|are not|isn't|aren't|!=|not(?= in))|is|are|=|(?=[<>]|in ))\s?(?P<rest>.*)")
_INCLUDES = re.compile(r"_ (?:(?P<not>has no|do(es)? not \w+)|includes?|holds|contains|has) _(( ,| or| , or) _)*")
_MORE_THAN = re.compile(r"_ ha(?:s|ve) (more|fewer|less) _ than _(?: ha(?:s|ve))?")
_PATTERNS = {"all same": "are all the same", "same": "are all the same", "all different": "are all different"}
_PATTERNS["a run"] = "form a run"
_DEEDS = [(word,) for word in ("passed", "folded", "knocked", "moved", "voted", "acted", "played", "drawn", "bid")]
_EXISTS = ("any _", "any of _", "no _")


class English(Amounts):
    def condition(self, tree: Tree, is_negated: bool = False) -> str:
        shape, parts = tree.shape, tree.parts
        if tree.is_fixed:
            return "always" if is_yes(tree) != is_negated else "never"
        if shape == "not _":
            return self.condition(parts[0], not is_negated)
        if shape in ("_ and _", "_ or _"):
            return self._joined(tree, is_negated)
        if shape in CONDITIONAL:
            first, other = (self._bracketed(part, is_negated) for part in parts[::2])
            return f"{first} when {self.condition(parts[1])}, and otherwise {other}"
        if shape in _EXISTS:
            return self._exists(parts[0], is_negated == (shape == "no _"))
        if shape == "every: _ _":
            return self._every(parts[0], parts[1], is_negated)
        if re.match(r"_ ha(s|ve) (most|fewest|highest|lowest) _", shape):
            verb = self._verb(parts[0], "have", is_negated)
            return f"{self.closed(parts[0])} {verb} {self._ranking(tree)}"
        if shape in ("_ holds: _", "_ lacks: _"):
            verb = self._verb(parts[0], "have", is_negated != (shape == "_ lacks: _"))
            card = self.the(parts[1])
            card = card if self.playing_card(parts[1]) else f"any {card}" if is_plural(card) else with_article(card)
            return f"{self.closed(parts[0])} {verb} {card} in hand"
        if (more := _MORE_THAN.fullmatch(shape)) and parts[1].shape in ("@", "cards in _"):
            verb = self._verb(parts[0], "have", is_negated)
            held = " ".join(each.typed() for each in (parts[1], *parts[1].parts))
            return f"{self.closed(parts[0])} {verb} {more[1]} {held} than {self.closed(parts[2])}"
        if shape == "_ has: _":
            assert parts[1].subject
            self.people[parts[1].subject] = self.closed(parts[0])
            return self.condition(parts[1], is_negated)
        if tree.term:
            applies = "does not apply" if is_negated else "applies"
            if len(parts) == 1 and tree.items[-1] is parts[0]:
                return f"“{name_before_slot(tree.typed())}” {applies} to {self.holders(parts[0])}"
            return f"“{self.filled(tree)}” {applies}"
        if tree.use:
            return self._applies(tree, is_negated)
        if parts and parts[0].shape in _EXISTS:  # A test of `any hand` is not one of whether there is a hand.
            raise Unclear
        if (found := _INCLUDES.fullmatch(shape)) and (parts[0].expr.depth or parts[0].expr.kind is not Kind.PLAYER):
            verb = self._verb(parts[0], "include", is_negated != bool(found["not"]))
            wanted = _either([self._wanted(each, parts[0]) for each in parts[1:]])
            return f"{self.closed(parts[0], one=False)} {verb} {wanted}"
        if found := _TEST.fullmatch(shape):
            return self._test(tree, found["rest"], is_negated != bool(found["not"]))
        raise Unclear

    def _wanted(self, item: Tree, among: Tree) -> str:
        said = self.the(item, one=True)
        if among.expr.kind is not Kind.THING or item.expr.kind is Kind.THING:
            return said
        if item.is_fixed or item.shape in ("a _", "an _"):
            said = with_article(said) if said.isdecimal() else said
            return said if said.startswith(("a ", "an ")) else f"any {said}"
        return f"{with_article(self.head(among))} that matches {said}"

    def _every(self, items: Tree, test: Tree, is_negated: bool) -> str:
        assert test.subject
        self.items[test.subject] = self.head(items).split()[-1], False
        if is_negated:
            return f"there is {with_article(self.group(items, several=False))} {self.clause(test, False, True)}"
        each, clause = self.each(items), self.clause(test, several=False)
        if clause.startswith("whose ") and len(each.split()) < 3 and " not " not in clause:
            return f"every {possessive(each)} {clause.removeprefix('whose ')}"
        if (
            is_open(items)
            or test.shape.endswith((" and _", " or _"))
            or not re.match(r"(that|who) (?!is not|has no)", clause)
        ):
            return f"there is no {self.group(items, several=False)} {self.clause(test, False, True)}"
        return f"every {each} {clause.partition(' ')[2]}"

    def _operands(self, tree: Tree) -> list[Tree]:
        """Of `a and b and c`."""
        return [each for part in tree.parts for each in (self._operands(part) if part.shape == tree.shape else [part])]

    def _bracketed(self, tree: Tree, is_negated: bool) -> str:
        said = self.condition(tree, is_negated)
        return f"({said})" if _has_parts(tree) else said

    def _joined(self, tree: Tree, is_negated: bool) -> str:
        """Its opposite is said part by part: "not (a or b)" is "not a, and not b"."""
        parts = self._operands(tree)
        joint = "and" if (tree.shape == "_ and _") != is_negated else "or"
        has_comma = joint == "or" or any(map(is_open, parts[:-1]))
        return f"{',' * has_comma} {joint} ".join(self._bracketed(part, is_negated) for part in parts)

    def _exists(self, items: Tree, does: bool) -> str:
        if not items.expr.depth:
            return f"{self.the(items)} {'is not' if does else 'is'} {'0' if items.expr.kind is Kind.NUMBER else 'none'}"
        if is_nothing(items):
            return "never" if does else "always"
        group = self.group(items, several=False)
        return f"there is {with_article(group) if does else f'no {group}'}"

    def _applies(self, tree: Tree, is_negated: bool) -> str:
        """A yes-or-no name."""
        use, holder, subject = tree.use, self.holder(tree), self.subject_of(tree)
        assert use
        if use.name == ("you", "did"):
            return "you did not" if is_negated else "you did"
        whom = self.holders(holder) if holder else self.item(subject, tree) if subject else "you" * self.is_yours(tree)
        is_many = whom == "you" or (holder and (self.takes_plural_verb(holder) or holder.shape.endswith("players")))
        if whom and use.store and use.store.per and not use.store.keys and _is_deed(use):
            return f"{whom} {'have' if is_many else 'has'} {'not ' * is_negated}{use.typed}"
        if whom and not use.store and (quality := self._quality(use)):
            return f"{whom} {'are' if is_many else 'is'} {'not ' * is_negated}{quality}"
        key = tree.after("for", "on")
        said = f"“{use.typed}” {'does not apply' if is_negated else 'applies'}"
        return said + f" to {whom}" * bool(whom) + (f" for {self.the(key, one=True)}" if key else "")

    def _quality(self, use: Use) -> str:
        """What can follow "is": `cheap`, or "a unit" if there are `units`. Blank for a name such as `has figures`."""
        if len(use.name) > 1 or is_plural(use.typed):
            return ""
        return with_article(use.typed) if (plural(use.name[0]),) in self.vocabulary.terms else use.typed

    def _verb(self, subject: Tree, verb: str, is_negated: bool) -> str:
        is_many = self.takes_plural_verb(subject)
        if verb == "be":
            return ("are" if is_many else "is") + " not" * is_negated
        if is_negated:
            return f"{'do' if is_many else 'does'} not {verb}"
        return verb if is_many else "has" if verb == "have" else f"{verb}s"

    def _test(self, tree: Tree, rest: str, is_negated: bool) -> str:
        left, *others = tree.parts
        order = _OR_MORE.get(rest) or ORDERS.get(rest.removesuffix(" _"))
        if order and is_negated:
            order, is_negated = _OPPOSITES[order], False
        if order and left.is_fixed and not others[0].is_fixed:  # `12 > coins`
            left, others, order = others[0], [left], _MIRRORED[order]
            tree = replace(tree, items=tree.items[::-1])
        if rest == "empty" or (rest == "_" and left.expr.depth and is_nothing(others[0])):
            return self._empty(left, is_negated)
        if rest == "full" and left.expr.zone:
            return f"{self.the(left, one=True)} {self._verb(left, 'be', is_negated)} full"
        if rest in _PATTERNS:
            verb, _, what = _PATTERNS[rest].partition(" ")
            verb = f"{verb} not" if is_negated and verb == "are" else "do not " * is_negated + verb
            return f"{self.holders(left)}{',' * is_open(left)} {verb} {what}"
        if rest == "_" and is_negated and is_number(others[0], 0) and COUNT.fullmatch(left.shape):
            return self._exists(left.parts[0], True)
        is_amount = order or (rest == "_" and not is_negated)
        if is_amount and (counted := self._counted(left, order or "exactly", others[0])):
            return counted
        said = self.closed(left) if is_open(left) else self.holders(left, one=True)
        return f"{said} {self._verb(left, 'be', is_negated)} {self._description(tree, rest, order, is_negated)}"

    def _description(self, tree: Tree, rest: str, order: str | None, is_negated: bool) -> str:
        left, *others = tree.parts
        if not others:
            return tree.typed(len(tree.items) - len(rest.split()))  # even, out, or a quality
        if order:
            is_ranked = left.expr.column and left.expr.column.ordered
            order = order.replace("more", "higher").replace("less", "lower") if is_ranked else order
            return f"{order} {self._right(others[0])}"
        if re.fullmatch(r"_(( ,| or| , or) _)*", rest):
            is_a_name = left.expr.kind in (Kind.THING, Kind.SPACE) and not is_nothing(others[0])
            names = [is_a_name and each.is_fixed and each.expr.kind is not Kind.SPACE for each in others]
            said = _either(
                [
                    f"“{each.typed()}”" if is_name else self._right(each)
                    for each, is_name in zip(others, names, strict=True)
                ]
            )
            is_sum = left.expr.kind is Kind.NUMBER and not (left.expr.column or others[0].is_fixed)
            return f"equal to {said}" if is_sum and self.takes_plural_verb(left) else said
        if rest in ("in _", "one of _"):
            listed = list(members(others[0]))
            if len(listed) > 1 and not any(each.expr.depth for each in listed):
                return _either([self._right(each) for each in listed])
            if others[0].expr.ranked:
                return f"among the {self.group(others[0])}"
            return f"{'in' if self.zone_of(others[0]) else 'among'} {self.the(others[0])}"
        if rest == "next to _":
            is_several = self.is_several(others[0])
            return f"next to {with_article(self.group(others[0], False)) if is_several else self.the(others[0])}"
        if rest == "between _ and _":
            return f"between {self.closed(others[0])} and {self.closed(others[1])} inclusive"
        raise Unclear

    def _right(self, tree: Tree) -> str:
        return self.closed(tree) if tree.shape in CONDITIONAL else self.the(tree, one=True)

    def _empty(self, items: Tree, is_negated: bool) -> str:
        is_everyones = self.is_everyones(plain(items))
        if self.zone_of(items) and (items.expr.zone or (is_everyones and not is_negated)):
            return f"{self.the(items, one=True)} {self._verb(items, 'be', is_negated)} empty"
        return self._exists(items, is_negated)

    def _counted(self, left: Tree, order: str, right: Tree) -> str:
        """As in "there are at least 3 cards in your hand", and "you have fewer than 10 coins"."""
        if not is_number(right):
            return ""
        number, order = right.expr.value, order.replace("less", "fewer")
        if (order, number) == ("more than", 0):
            order, number = "at least", 1
        is_one = number == 1
        if left.shape == "largest set of _" and order in ("at least", "more than"):
            return f"{order} {number} of {self.closed(left.parts[0], one=False)} are the same"
        if left.shape == "longest run of _" and order in ("at least", "more than"):
            return f"{self.closed(left.parts[0], one=False)} include a run of {order} {number}"
        if COUNT.fullmatch(left.shape) and left.parts[0].expr.depth:
            if order == "exactly" and is_number(right, 0):
                return self._exists(left.parts[0], False)
            return f"there {'is' if is_one else 'are'} {order} {number} {self.group(left.parts[0], not is_one)}"
        spec = left.use.store if left.use and not (left.use.binding or left.use.spelling) else None
        if not (isinstance(spec, ValueSpec) and is_plural(spec.name) and spec.per == "player" and not spec.keys):
            return ""
        noun = singular(spec.name) if is_one else spec.name
        amount = f"no {noun}" if (order, number) == ("exactly", 0) else f"{order} {number} {noun}"
        holder, subject = self.holder(left), self.subject_of(left)
        if self.is_everyones(left) or (holder and (holder.expr.depth or is_open(holder))):
            return ""
        who = self.item(subject, left) if subject else self.the(holder) if holder else "you"
        return f"{who} {'have' if who == 'you' else 'has'} {amount}"

    def clause(self, tree: Tree, several: bool, is_negated: bool = False) -> str:
        if tree.shape == "not _":
            return self.clause(tree.parts[0], several, not is_negated)
        if tree.shape not in ("_ and _", "_ or _"):
            return self._one_clause(tree, several, is_negated)
        said: list[str] = []
        for part in self._operands(tree):
            words = self.clause(part, several, is_negated)
            said.append(f"({words})" if _has_parts(part) else words)
        for at in reversed(range(1, len(said))):  # "that is ready and not frozen"
            for start in ("that is ", "that are ", "who is ", "who are "):
                said[at] = said[at].removeprefix(start) if said[at - 1].startswith(start) else said[at]
        return (", or " if (tree.shape == "_ or _") != is_negated else " and ").join(said)

    def _one_clause(self, test: Tree, several: bool, is_negated: bool) -> str:
        subject, said = test.subject, self.condition(test, is_negated)
        assert subject
        is_player = subject.sample.kind is Kind.PLAYER
        that, which = ("who", "whom") if is_player else ("that", "which")
        be = "are" if several else "is"
        first = test.parts[0] if test.parts and not test.use else None
        if test.use and test.shape == "@" and self.subject_of(test) is subject:
            if is_player and _is_deed(test.use):
                return f"who {'have' if several else 'has'} {'not ' * is_negated}{test.use.typed}"
            if quality := self._quality(test.use):
                quality = plural(test.use.typed) if several and quality != test.use.typed else quality
                return f"{that} {be} {'not ' * is_negated}{quality}"
            return f"to {which} “{test.use.typed}” {'does not apply' if is_negated else 'applies'}"
        if first and test.term and first.expr.subject is subject and said.endswith(f" to {self.item(subject, test)}"):
            return f"to {which} {said.rpartition(' to ')[0]}"
        if first and (_TEST.fullmatch(test.shape) or _INCLUDES.fullmatch(test.shape)) and not is_compound(first):
            owner, itself = self.item(subject, test, is_owner=True), self.item(subject, test)
            if is_player and self.subject_of(first) is subject and said.startswith(f"{itself} has "):
                return f"who {'have' if several else 'has'} {said.removeprefix(f'{itself} has ')}"
            if first.use and said.startswith(f"{owner} "):
                return f"whose {said.removeprefix(f'{owner} ')}"
            if first.expr.subject is subject and said.startswith(f"{itself} is "):
                return f"{that} {be} {said.removeprefix(f'{itself} is ')}"
        if is_player and first and first.expr.subject is subject and test.shape == "_ holds: _" and not is_negated:
            return f"who {'have' if several else 'has'} {said.partition(' has ')[2]}"
        if is_player and first and (amount := re.match(r"there (?:is|are) ", said)):
            items = searched(first.parts[0] if COUNT.fullmatch(first.shape) else first)
            if self.zone_of(items) and self.subject_of(items) is subject:
                return f"who {'have' if several else 'has'} {said[amount.end() :]}"
        return f"for {which} {said}"


def _either(words: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def _is_deed(use: Use) -> bool:
    """As `passed` is, of a player: they have passed."""
    return use.store is not None and use.name in _DEEDS


def _has_parts(test: Tree) -> bool:
    return _has_parts(test.parts[0]) if test.shape == "not _" else test.shape in ("_ and _", "_ or _", *CONDITIONAL)


def name_before_slot(words: str) -> str:
    """Of a condition with one slot, at its end: "set", for `set of {cards}`."""
    start, _, last = words.rpartition(" ")
    return start if start and last in PREPOSITIONS else words
