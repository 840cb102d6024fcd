"""Other ways to say a step. They are tried last, after a kit's own actions and phrases."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode
from punchboard.language.compiler import Compiler, Step
from punchboard.language.document import is_built_in
from punchboard.language.lasting import CANNOT_PLAY
from punchboard.language.model import Kind
from punchboard.language.remembering import NOT_SAID
from punchboard.language.tokens import Cursor, name_of, tokenise
from punchboard.problems import Fault

FIRST_OF_EACH_TEAM = "all players where seat is team"
# What is typed, and the steps that it stands for. A capital stands for any words.
_SENTENCES = {
    "(put|place|return|move|add) A (back )?(on|onto|in|into|to) B": ["move A to B"],
    "move A from B to C": ["move A in B to C"],
    "(put|place|return|move) A (back )?under B": ["move A to bottom of B"],
    "(put|place) A at bottom of B": ["move A to bottom of B"],
    "discard A from (your )?hand": ["discard A"],
    "discard an? A card( from (your )?hand)?": [
        "pick a A card to discard from hand where it is A",
        "move A card to discard",
    ],
    "discard A": ["move A to discard"],
    "remove A from game": ["move A to box"],
    "shuffle A (back )?into B": ["move A to B", "shuffle B"],
    "draw cards until A": ["draw until A"],
    "draw A from B": ["move A from B to hand"],
    "deal A from B to C": ["move A from B to C"],
    "deal A to B": ["move A from deck to B"],
    "(re)?fill A (up )?to B cards from C": ["move (B - number of A) cards from C to A"],
    "(re)?fill A (up )?to B cards": ["move (B - number of A) cards from deck to A"],
    "reroll A": ["roll A"],
    "you A": ["A"],
    "show A": ["reveal A"],
    "increase A by B": ["add B to A"],
    "(decrease|reduce) A by B": ["subtract B from A"],
    "choose A from B": ["pick A from B"],
    "(pick|choose) A between B and C": ["pick A from B to C"],
    "(pick|choose) A in B": ["pick A from B"],
    "(pick|choose) an opponent": ["pick an opponent from opponents"],
    "(pick|choose) another player": ["pick a player from other players"],
}
_BLOCKS = {
    "unless A": ["if not (A)"],
    "while A": ["repeat while A"],
    "until A": ["repeat until A"],
    "repeat twice": ["repeat 2 times"],
    "for every A": ["for each A"],
    "everyone|every player|all players": ["each player"],
    "(everyone|every player|all players) at once": ["each player at once"],
    "(for )?each team": [f"as {FIRST_OF_EACH_TEAM}"],
    "each player ,? ?starting with A": ["as A", "each player"],
}
_REPEATED = "A for (each|every) B"
_OPTIONAL = "(you )?may A"
_GIVEN = "(give|pay) A B to C"
_CONDITION_LAST = re.compile(
    r"(?!.*(?:\botherwise\b|[\"“]))(?P<step>.+?),? (?P<word>if|unless) (?!able\b)(?P<test>.+)", re.IGNORECASE
)
_ANY_WORDS = re.compile(r"\b([A-C])\b")
_NAME_SOMETHING = {"pick", "let", "roll", "choose", "may"}  # The name would end with the sentence.
_SEVERAL = ("each", "every", "everyone", "all", "other", "players", "opponents")  # A condition is then each one's own.
_JOINTS = ("and", "then")
_MOST_READINGS = 20


def is_final(fault: Fault) -> bool:
    """No other reading of the sentence could mend it."""
    return fault.code in ("limit", CANNOT_PLAY, NOT_SAID)


def compile_respelt(c: Compiler, step: Step, first_fault: Fault, own_steps: Iterable[str]) -> bool:
    """Whether it is another way to say a step. If it plainly is, but has a fault of its own, that is raised."""
    if step.others or c.is_respelling or is_built_in(step.sentence.source):
        return False
    words, here, faults = Cursor(tokenise(step.sentence)).text().split(), c.here, []
    others = _said_of_others(step, words, _verbs(c, own_steps))
    meanings = chain(_respellings(step, words), _handed_over(c, step, words), others)
    if conditional := with_condition_first(c, step):
        meanings = chain([[conditional]])
    for meaning in meanings:
        c.is_respelling = meaning[0].body is None
        try:
            for each in meaning:
                c.workshop.compile_step(c, each)
        except Fault as fault:
            if c.here != here or is_final(fault):
                raise
            faults.append(fault)
        else:
            c.workshop.respelt[step.sentence.source, str(step.sentence)] = meaning
            return True
        finally:
            c.is_respelling = False
    telling = [fault for fault in faults if fault.code != "unknown-step"]
    if telling and first_fault.code == "unknown-step":
        raise telling[0]
    return False


def with_condition_first(c: Compiler, step: Step) -> Step | None:
    """`draw a card if hand is empty`. In `A if C otherwise B`, the condition is a part of an expression."""
    found = _CONDITION_LAST.fullmatch(step.sentence) if step.body is None else None
    if not found or is_built_in(step.sentence.source) or found["step"].count("(") != found["step"].count(")"):
        return None
    words = name_of(found["step"])
    is_in_a_name = any(found["word"].casefold() in name for name in c.vocabulary.names)
    if is_in_a_name or not words or words[0] in (*_NAME_SOMETHING, *_SEVERAL, "only", "spend", "raise", "lower", "if"):
        return None
    head = f"if {found['test']}" if found["word"].casefold() == "if" else f"if not ({found['test']})"
    return Step(ScalarNode(head, step.sentence.source), ScalarNode(found["step"], step.sentence.source))


def _handed_over(c: Compiler, step: Step, words: list[str]) -> Iterator[list[Step]]:
    """`give 2 coins to next player`. Several players would each be given what was paid once."""
    for slots in _readings(_ANY_WORDS.split(_GIVEN), words) if step.body is None else ():
        spec = c.vocabulary.values.get(c.vocabulary.names.get(name_of(slots["B"]), ()))
        parser = c.parser(slots["C"])
        receiver = parser.attempt(parser.expression) if spec and spec.per else None
        if receiver and receiver.kind is Kind.PLAYER and not receiver.depth:
            slots["A"] = "1" if slots["A"].casefold() in ("a", "an") else slots["A"]
            steps = [_filled(each, slots) for each in ("spend A from your B", "add A to B of C")]
            yield [Step(ScalarNode(each, step.sentence.source), None) for each in steps]


def _verbs(c: Compiler, own_steps: Iterable[str]) -> set[str]:
    definitions = (*c.workshop.actions, *c.workshop.phrases.values())
    starts = (*own_steps, *(definition.phrase.text for definition in definitions), "put/place/return/show")
    return {verb for start in starts for verb in start.casefold().split()[0].split("/")} - _NAME_SOMETHING


def _respellings(step: Step, words: list[str]) -> Iterator[list[Step]]:
    """Each is a list of steps that it may stand for, the likeliest first."""
    source = step.sentence.source
    if step.body is None and [word.casefold() for word in words[-2:]] == ["if", "able"]:
        for first, *rest in _respellings(step, words[:-2]):
            if first.body is None:
                yield [Step(ScalarNode(f"{first.sentence} if able", source), None), *rest]
    for pattern, meanings in (_SENTENCES if step.body is None else _BLOCKS).items():
        for slots in islice(_readings(_ANY_WORDS.split(pattern), words), _MOST_READINGS):
            sentences = [ScalarNode(_filled(meaning, slots), source) for meaning in meanings]
            yield [Step(each, None) for each in sentences] if step.body is None else [_nested(sentences, step.body)]
    for slots in islice(_readings(_ANY_WORDS.split(_REPEATED), words), _MOST_READINGS if step.body is None else 0):
        yield [Step(ScalarNode(f"repeat (number of {slots['B']}) times", source), ScalarNode(slots["A"], source))]
    if step.body is None and words[-1:] == ["effect"] and len(words) < 3:
        yield [Step(ScalarNode(f"do {step.sentence}", source), None)]
    for slots in _readings(_ANY_WORDS.split(_OPTIONAL), words) if step.body is None else ():
        yield [Step(ScalarNode("may", source), ScalarNode(slots["A"], source))]


def _filled(meaning: str, slots: dict[str, str]) -> str:
    return _ANY_WORDS.sub(lambda slot: slots[slot[1]], meaning)


def _readings(pattern: list[str], words: list[str]) -> Iterator[dict[str, str]]:
    """Every way to share the words out. The pattern is fixed words and slots by turns."""
    fixed, *rest = pattern
    for length in range(min(len(words), 5) + 1):
        if not re.fullmatch(fixed.strip(), " ".join(words[:length]), re.IGNORECASE):
            continue
        if not rest and length == len(words):
            yield {}
        for end in range(length + 1, len(words) + 1) if rest else ():
            for slots in _readings(rest[1:], words[end:]):
                yield {rest[0]: " ".join(words[length:end]), **slots}


def _nested(heads: list[ScalarNode], body: Node) -> Step:
    for head in reversed(heads[1:]):
        body = MapNode([(head, body)], head.source)
    return Step(heads[0], body)


def _said_of_others(step: Step, words: list[str], verbs: set[str]) -> Iterator[list[Step]]:
    """`next player draws 2 cards` is `as next player: draw 2 cards`, in which "you" would be somebody else."""
    source, folded = step.sentence.source, [word.casefold() for word in words]
    for at in range(1, len(words) if step.body is None else 0):
        if _as_an_order(folded[at], verbs) and not {"you", "your"} & set(folded[at:]):
            who = re.sub(r"^(everyone|every player)$", "each player", " ".join(words[:at]), flags=re.IGNORECASE)
            head = who if who.casefold().startswith("each ") else f"as {who}"
            orders: list[list[str]] = []
            for before, word in pairwise(["and", *words[at:]]):
                if before.casefold() in _JOINTS and (verb := _as_an_order(word.casefold(), verbs)):
                    orders.append([verb])
                else:
                    orders[-1].append("your" if word.casefold() == "their" else word)
            steps = [ScalarNode(re.sub(r"(,|,? and|,? then)+$", "", " ".join(each)), source) for each in orders]
            yield [Step(ScalarNode(head, source), ListNode(steps, source) if steps[1:] else steps[0])]


def _as_an_order(word: str, verbs: set[str]) -> str:
    """ "draw" for "draws". Blank if it is no such verb."""
    verb = re.sub(r"(?<=ss)es$|s$", "", word)
    return verb if verb in verbs and verb != word else ""
