"""Actions and phrases, spelt out where they are used: by a step of the rules, or by a sentence on a card."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce

from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode
from punchboard.language import remembering
from punchboard.language.compiler import Compiler, Definition
from punchboard.language.document import is_built_in, sentence_of
from punchboard.language.expressions import Parser, compile_expression
from punchboard.language.family_slips import check_argument
from punchboard.language.memory import Play
from punchboard.language.misnomers import doubt_whole_component
from punchboard.language.model import Kind, Name, ZoneSpec
from punchboard.language.operators import as_number
from punchboard.language.scope import Binding, Scope, fixed, naming
from punchboard.language.tokens import NUMBER, WORD, Cursor, Token, name_of
from punchboard.language.typed import Expr, constant, list_of
from punchboard.play.text import phrases
from punchboard.play.text.phrases import Item, Match, Placeholder
from punchboard.play.text.sentences import words_of
from punchboard.problems import Fault, excerpt

VALUE_NAME, ZONE_NAME = "value name", "zone name"
_VALUE_RISES = f"when {VALUE_NAME} rises"
_MOST_SPLITS = 50
_Filled = dict[Placeholder, Sequence[Token]]


def inline(c: Compiler, definition: Definition, slots: dict[Name, Binding]) -> None:
    c.inlining.append(definition)
    try:
        with c.block(is_real=False, names=c.scope.apart() | remembering.names(c, definition.phrase) | slots):
            c.steps(definition.node)
    finally:
        c.inlining.pop()


def play_match(c: Compiler, match: Match) -> None:
    """A sentence on a card. A phrase may come up inside itself here, since the sentence grows shorter each time."""
    play: Play = partial(play_as, c, match, c.workshop.phrases[match.phrase])
    reduce(lambda inner, hook: partial(hook, inner), c.memory.around.get(match, ()), play)()


def play_as(c: Compiler, match: Match, definition: Definition) -> None:
    if VALUE_NAME in match.values:
        definition = definition._replace(node=_with_event_named(definition.node, str(match.values[VALUE_NAME])))
    with remembering.fading(c, match):
        inline(c, definition, _slots_of(c, match))


def _with_event_named(node: Node, value: str) -> Node:
    """`when` knows a value only by its own name, and not by that of a slot."""
    if isinstance(node, ListNode):
        return ListNode([_with_event_named(step, value) for step in node], node.source)
    if isinstance(node, MapNode) and _VALUE_RISES in node:
        return MapNode([(ScalarNode(f"when {value} rises", node.source), node[_VALUE_RISES])], node.source)
    return node


def _slots_of(c: Compiler, match: Match) -> dict[Name, Binding]:
    names: dict[Name, Binding] = {}
    for slot in match.phrase.slots:
        value = match.values[slot.name]
        if isinstance(value, int):
            binding = fixed(constant(value, Kind.NUMBER), str(value))
        elif isinstance(value, str):
            binding = word_slot(c, slot, value)
        elif slot.kind == phrases.EFFECT:
            binding = Binding(effect=partial(play_match, c, value), text=value.text)
        elif value.phrase in c.workshop.book.terms:
            binding = Binding(partial(_term, c, value, slot.kind, remembering.names(c, value.phrase)), text=value.text)
        else:
            binding = remembering.rolled(c, partial(play_match, c, value), value.text)
        names |= named_slot(slot, binding)
    return names


def named_slot(slot: Placeholder, binding: Binding) -> dict[Name, Binding]:
    if slot.kind in (phrases.NUMBER, phrases.AMOUNT):
        return {name_of(slot.name): binding, ("that", *name_of(slot.name)): binding}
    return naming(name_of(slot.name), binding)


def word_slot(c: Compiler, slot: Placeholder, word: str) -> Binding:
    if slot.kind in (VALUE_NAME, ZONE_NAME):
        stores = c.vocabulary.values if slot.kind == VALUE_NAME else c.vocabulary.zones
        return Binding(store=stores[name_of(word)], text=word)
    return fixed(constant(c.vocabulary.components.word(word), Kind.WORD), word)


def _term(c: Compiler, match: Match, kind: str, recalled: dict[Name, Binding]) -> Expr:
    node = sentence_of(c.workshop.phrases[match.phrase].node)
    scope = replace(c.scope, names=c.scope.apart() | recalled | _slots_of(c, match))
    is_named = not match.phrase.slots and name_of(match.phrase.text) in c.vocabulary.modifiers
    found = Parser(scope, Cursor([])).term(name_of(match.phrase.text)) if is_named else compile_expression(scope, node)
    if (found.kind is Kind.TRUTH) != (kind == phrases.CONDITION):
        wanted = "a condition" if kind == phrases.CONDITION else "an amount"
        raise Fault("cannot-play", f"{excerpt(match.text)} is not {wanted}.")
    if kind == phrases.CONDITION:
        return found
    return as_number(scope, found)


def do(c: Compiler, parser: Parser) -> None:
    cursor = parser.cursor
    if cursor.take("nothing"):
        return
    name = cursor.longest(c.scope.names)
    effect = c.scope.names[name].effect if name else None
    if effect is None:
        raise cursor.confused("`nothing` or an effect", "Only a phrase with an {effect} in it can `do effect`.")
    cursor.at += len(name)
    effect()


def call(c: Compiler, parser: Parser, definitions: Iterable[Definition]) -> bool:
    """Whether the sentence is one of these. If its words fit one but its slots do not, that fault is raised."""
    tokens, fault = parser.cursor.tokens, None
    stems = [_stem(token) for token in tokens]
    for definition in sorted(definitions, key=_order):
        if definition in c.inlining or any(slot.kind == phrases.EFFECT for slot in definition.phrase.slots):
            continue
        # In a step, "discard them" means what was picked.
        if definition.phrase.looks_back or definition.phrase.is_whole_sentence:
            continue
        for spelling in definition.phrase.spellings:
            if isinstance(spelling[0], str) and spelling[0] not in ("the", *stems[:1]):
                continue
            items = [item for item in spelling if item != "the"]
            for _, filled in zip(range(_MOST_SPLITS), _splits(items, tokens, stems), strict=False):
                try:
                    found = {slot: _argument(c.scope, slot, words) for slot, words in filled.items()}
                    if is_built_in(definition.node.source) and not _suits_a_built_in(c, filled, found):
                        continue
                    for slot in found if is_built_in(definition.node.source) else ():
                        check_argument(definition.phrase, slot, found[slot])
                except Fault as error:
                    fault = fault or error
                    continue
                slots = [named_slot(slot, _bound(c, slot, words)) for slot, words in filled.items()]
                inline(c, definition, {name: binding for each in slots for name, binding in each.items()})
                return True
    if fault:
        raise fault
    return False


def _zone_called(c: Compiler, words: Sequence[Token]) -> ZoneSpec | None:
    return c.vocabulary.zones.get(c.vocabulary.names.get(tuple(word.text for word in words), ()))


def _suits_a_built_in(c: Compiler, filled: _Filled, found: dict[Placeholder, Expr]) -> bool:
    """Its zones are `your` own, and in `gain 1 fuel`, a value is not the {name} of a card."""
    if any(slot.kind in ("name", "type") and each.target and each.kind is Kind.NUMBER for slot, each in found.items()):
        return False
    return all(_zone_called(c, words) for slot, words in filled.items() if slot.kind == ZONE_NAME)


def _order(definition: Definition) -> tuple[int, int]:
    return -definition.phrase.rank, len(definition.phrase.slots)


def _stem(token: Token) -> str:
    words = words_of(token.typed) if token.kind in (WORD, NUMBER) else ()
    return words[0].stem if len(words) == 1 else token.typed


def _splits(items: Sequence[Item], tokens: Sequence[Token], stems: Sequence[str]) -> Iterator[_Filled]:
    if not items or not tokens:
        if not items and not tokens:
            yield {}
        return
    first, rest = items[0], items[1:]
    if not isinstance(first, Placeholder):
        if stems[0] == first:
            yield from _splits(rest, tokens[1:], stems[1:])
        return
    if not all(item in stems for item in rest if isinstance(item, str)):
        return
    for length in range(1, len(tokens) + 1) if rest else [len(tokens)]:
        for filled in _splits(rest, tokens[length:], stems[length:]):
            yield {first: tokens[:length], **filled}


def _argument(scope: Scope, slot: Placeholder, words: Sequence[Token]) -> Expr:
    if slot.kind in (phrases.NUMBER, phrases.AMOUNT) and [word.text for word in words] in (["a"], ["an"]):
        return constant(1, Kind.NUMBER)  # not the ace
    parser = Parser(scope, Cursor(words))
    found = parser.expression()
    parser.cursor.finish()
    if slot.kind in (phrases.NUMBER, phrases.AMOUNT):
        return as_number(scope, found)
    if found.is_any_one:  # `trash a card` is the phrase, which asks which one, and not the action `trash {card}`.
        list_of(found.kind, found)
    is_store = found.target if slot.kind == VALUE_NAME else found.zone
    if slot.kind in (VALUE_NAME, ZONE_NAME) and not is_store:
        raise Fault("wrong-kind", f"{excerpt(found.text)} is not a {slot.kind.split()[0]}.")
    return found


def _bound(c: Compiler, slot: Placeholder, words: Sequence[Token]) -> Binding:
    """A zone or a value is handed over itself; anything else is worked out first."""
    scope, chance_uses = c.scope, c.vocabulary.chance_uses
    found, text = _argument(scope, slot, words), Cursor(words).text()
    doubt_whole_component(scope, found)
    if found.target and slot.kind == VALUE_NAME:
        return Binding(store=found.target.spec, text=text)
    if found.zone or (found.target and slot.kind not in (phrases.NUMBER, phrases.AMOUNT)):
        store = _zone_called(c, words) if slot.kind == ZONE_NAME else None
        return Binding(lambda: _argument(scope, slot, words), store=store, text=text)
    binding = c.let(found, uses_chance=c.vocabulary.chance_uses != chance_uses)
    return replace(binding, text=text)
