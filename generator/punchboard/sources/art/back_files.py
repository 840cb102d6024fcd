"""Which files are backs, and whose."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from punchboard.problems import Fault, LongShot, Problems, Source, counted, excerpt
from punchboard.sources.art.files import for_each, some_files
from punchboard.sources.art.names import ArtName, name_key, shared_words

_FOR_ALL = frozenset({"", "card", "cards", "deck", "all", "default", "common", "shared", "generic", "standard"})
_LETTERED = re.compile(r"(.*(?:[0-9]|[ _.-]))([abf])", re.IGNORECASE)
_ONLY_A_BACK = re.compile(r"(card|deck|flip)[ _-]?(back|side)|back[ _-]?side|ckseite", re.IGNORECASE)
# Words that tell one design of back from another.
_DESIGNS = re.compile(
    r"[0-9]+|[a-z]|alt|alternat(e|ive)|old|new|final|copy|plain|dark|light|design|cards?|deck|option|version|cover|art"
    r"|image"
    r"|red|blue|green|yellow|black|white|gr[ae]y|purple|orange|pink|brown|gold|silver"
    r"|rouge|bleu|vert|noir|blanc|rot|blau|grün|schwarz|rojo|azul|verde|negro|rosso|blu"
)
_MOST_BY_CHANCE = 4  # one in each suit
_AS_CARDS = ("--back-from", "none")


class Paired(NamedTuple):
    front: ArtName
    back: ArtName | None = None


def pair_by_name(
    names: Sequence[ArtName], content: Callable[[ArtName], object], source: Source, problems: Problems
) -> list[Paired]:
    """Every file is a front or some front's back, or is reported. `content` is equal for files that are alike."""
    names = _with_lettered_sides(names)
    backs = [name for name in names if name.side == "back"]
    if len(backs) == len(names):
        return [Paired(name) for name in names]
    if not backs:
        return _by_repeats(names, content, source, problems)
    fronts = [name for name in names if name.side != "back"]
    if numbered := _by_numbers(fronts, backs):
        _report({pair.front: pair.back for pair in numbered}, [], source, problems)
        return numbered
    by_key = {(back.group, back.key): back for back in reversed(backs)}
    # A number may be only the place in an export, as in 00_back.
    shared = {back.group: back for back in reversed(backs) if back.key in _FOR_ALL}
    chosen = _without_chance_pairs({front: _own_back(front, by_key) for front in fronts})
    if len(backs) == 1 and shared and not any(_shared_back(front.group, shared) for front in fronts):
        shared = {"": backs[0]}  # it is kept in a folder of its own
    spare = [back for back in backs if back not in {*chosen.values(), *shared.values()}]
    if len(spare) == len(fronts) > 2 and not any(chosen.values()) and all(back.key.isdecimal() for back in spare):
        message = "There are as many numbered backs as fronts, so they are paired in the order of their names."
        problems.warning("back-files", message, source, "To be sure, give each back the name of its front.")
        return list(map(Paired, fronts, spare))
    unused = _choose_designs(spare, fronts, chosen, shared, source, problems)
    spare = [back for back in spare if back not in (*unused, *shared.values())]
    names, backs = ([name for name in each if name not in unused] for each in (names, backs))
    for back in list(spare):
        alone = sum(other.group == back.group for other in backs) == 1
        if alone and not back.plain_words and _shared_back(back.group, shared) is None:
            shared[back.group] = back
            spare.remove(back)
            if not back.key.isdecimal():
                message = f"{excerpt(back.file, 60)} is taken for the back of the other cards."
                problems.warning("back-files", message, source, "If it is a card, give --back-from none.", _AS_CARDS)
    chosen = {front: own or _shared_back(front.group, shared) for front, own in chosen.items()}
    used = set(chosen.values())
    _report(chosen, [back for back in backs if back not in used], source, problems)
    cards = [name if name.side != "back" else name._replace(title=name.stem) for name in names if name not in used]
    return [Paired(card, chosen.get(card) or _shared_back(card.group, shared)) for card in cards]


def pair_with(back: ArtName, names: Sequence[ArtName], source: Source, problems: Problems) -> list[Paired]:
    """By --back-from and a file. Other backs are no cards."""
    fronts = [name for name in names if name.side != "back"]
    keys, common = {"", *(front.key for front in fronts)}, shared_words(fronts)
    others = [name for name in names if name.side == "back" and (name.key in keys or _is_a_design(name, common))]
    if not fronts or not others:
        return [Paired(name, back) for name in names]
    _report_other_backs(others, source, problems)
    return [Paired(name, back) for name in names if name not in others]


def pair_by_place(names: Sequence[ArtName], told: str) -> list[Paired]:
    """By --back-from: even, first, last, or a number from 1."""
    if told in ("even", "even-turned"):
        backs: list[ArtName | None] = [*names[1::2], None]
        return [Paired(front, back) for front, back in zip(names[::2], backs, strict=False)]
    number = {"first": 1, "last": len(names)}.get(told) or int(told[:9])
    if not 1 <= number <= len(names):
        raise Fault("missing-page", f"There is no picture {told}.", f"There are {len(names)}.")
    return [Paired(name, names[number - 1]) for name in names if name != names[number - 1]]


def _choose_designs(
    spare: Sequence[ArtName],
    fronts: Sequence[ArtName],
    own: dict[ArtName, ArtName | None],
    shared: dict[str, ArtName],
    source: Source,
    problems: Problems,
) -> list[ArtName]:
    """A deck may come with a choice of backs. Adds the first of them to `shared`, and gives those that are not used."""
    common, paired = shared_words(fronts), {front.group for front, back in own.items() if back}
    choices: dict[str, list[ArtName]] = {}
    for back in spare:
        if back.group not in paired and _is_a_design(back, common):
            choices.setdefault(back.group, []).append(back)
    unused: list[ArtName] = []
    for group, designs in choices.items():
        first = shared.setdefault(group, designs[0])
        if others := [back for back in designs if back != first]:
            message = f"There is a choice of backs, and {excerpt(first.file, 60)} is used."
            mend = ("--back-from", others[0].file) if len(shared) == 1 and not paired else ()
            problems.warning("back-files", message, source, "Choose another with --back-from.", mend)
            unused += others
    if unused:
        _report_other_backs(unused, source, problems)
    return unused


def _report_other_backs(backs: Sequence[ArtName], source: Source, problems: Problems) -> None:
    """--show all would not do here, as it leaves backs to be backs."""
    files = [back.file for back in backs]
    mend = LongShot(for_each("--show", files))
    message = f"Left out as other backs: {some_files(files)}."
    problems.note("files-left-out", message, source, "If one is a card, name it with --show.", mend)


def _is_a_design(back: ArtName, common: set[str]) -> bool:
    """As back_red is, but not fall_back."""
    words = [word for word in back.key.split() if word not in common]
    return all(map(_DESIGNS.fullmatch, words)) or bool(_ONLY_A_BACK.search(back.stem))


def _with_lettered_sides(names: Sequence[ArtName]) -> Sequence[ArtName]:
    """1a and 1b, or goblin_f and goblin_b, if every file has such a partner."""
    plain = [name for name in names if not name.side]
    matches = [_LETTERED.fullmatch(name.title) for name in plain]
    backed = {(name.group, match[1]) for name, match in zip(plain, matches, strict=True) if match and match[2] == "b"}
    if len(backed) > 1 and 2 * len(backed) == len(plain):  # 001 and 001b
        matches = [match or _LETTERED.fullmatch(f"{name.title}a") for name, match in zip(plain, matches, strict=True)]
    letters: dict[tuple[str, str], list[str]] = {}
    for name, match in zip(plain, matches, strict=True):
        if not match:
            return names
        letters.setdefault((name.group, name_key(match[1])), []).append(match[2].lower())
    if len(letters) < 2 or any(sorted(pair) not in (["a", "b"], ["b", "f"]) for pair in letters.values()):
        return names
    sided = {
        name: name._replace(title=match[1].rstrip(" _.-"), side="back" if match[2] in "bB" else "front")
        for name, match in zip(plain, matches, strict=True)
        if match
    }
    return [sided.get(name, name) for name in names]


def _by_numbers(fronts: Sequence[ArtName], backs: Sequence[ArtName]) -> list[Paired]:
    """card_01 with back_01, if each back has the number of one front, and most fronts have a back."""
    numbered = {(back.group, back.key): back for back in backs if back.key.isdecimal()}
    wanted = [(front.group, front.key.rpartition(" ")[2]) for front in fronts]
    is_one_to_one = len(set(wanted)) == len(wanted) and numbered.keys() <= set(wanted)
    if not (is_one_to_one and max(1, len(fronts) / 2) < len(backs) == len(numbered)):
        return []
    return [Paired(front, numbered.get(key)) for front, key in zip(fronts, wanted, strict=True)]


def _by_repeats(
    names: Sequence[ArtName], content: Callable[[ArtName], object], source: Source, problems: Problems
) -> list[Paired]:
    """A two-sided design that is exported page by page has the same back in every second file."""
    if len(names) >= 4 and len(names) % 2 == 0:
        back = content(names[1])
        if all(content(name) == back for name in names[3::2]) and all(content(name) != back for name in names[::2]):
            message = "Every second picture is the same, so it is taken for the back of the one before."
            problems.note("back-files", message, source, "--back-from none prints them as cards.")
            return pair_by_place(names, "even")
    return [Paired(name) for name in names]


def _own_back(front: ArtName, by_key: dict[tuple[str, str], ArtName]) -> ArtName | None:
    """The one with its name, or with the start of it: monster_back and monsters_back are for monster_01."""
    words = front.key.split()
    for key in (" ".join(words[:length]) for length in range(len(words), 0, -1)):
        for group in (front.group, ""):
            back = by_key.get((group, key)) or by_key.get((group, f"{key}s"))
            if back and (key == front.key or not back.plain_words):
                return back
    return by_key.get(("", name_key(front.group))) if front.group else None


def _without_chance_pairs(own: dict[ArtName, ArtName | None]) -> dict[ArtName, ArtName | None]:
    """back2 is not for 2_of_clubs, nor red_back for red_joker, if most cards have no such partner."""
    uses = Counter(filter(None, own.values()))
    if 2 * uses.total() >= len(own):
        return own

    def is_chance(front: ArtName, back: ArtName) -> bool:
        is_named_for_it = back.key == front.key and name_key(back.stem).startswith(front.key)
        return _DESIGNS.fullmatch(back.key) is not None and uses[back] <= _MOST_BY_CHANCE and not is_named_for_it

    return {front: None if back and is_chance(front, back) else back for front, back in own.items()}


def _shared_back(group: str, shared: dict[str, ArtName]) -> ArtName | None:
    """That of its own folder, or of the nearest above."""
    above = [other for other in shared if f"{group} ".startswith(f"{other} ") or not other]
    return shared[max(above, key=len)] if above else None


def _report(
    chosen: dict[ArtName, ArtName | None], spare: Sequence[ArtName], source: Source, problems: Problems
) -> None:
    backs = list(dict.fromkeys(back for back in chosen.values() if back))
    bare = [front for front, back in chosen.items() if not back]
    if len(backs) == 1 and not bare:
        may_be_a_card = backs[0].plain_words and not _ONLY_A_BACK.search(backs[0].stem)  # as Silver Back may
        mend = LongShot(_AS_CARDS) if may_be_a_card else ()
        problems.note("back-files", f"The back is {excerpt(backs[0].file, 60)}.", source, mend=mend)
    elif backs:
        front, back = next((front, back) for front, back in chosen.items() if back)
        message = f"Backs are matched by name, such as {excerpt(back.file, 60)} behind {excerpt(front.file, 60)}."
        may_be_cards = len(backs) <= len(bare) and all(each.plain_words for each in backs)  # as Strike Back may
        mend = LongShot(_AS_CARDS) if may_be_cards else ()
        problems.note("back-files", message, source, "--back-from none prints them as cards.", mend)
    if backs and bare:
        message = f"There is no back for {counted(len(bare), 'file')}, such as {excerpt(bare[0].file, 60)}."
        problems.warning(
            "no-back", message, source, "A picture called back.png serves all that have none of their own."
        )
    if unsure := [back for back in spare if not (back.plain_words and backs)]:
        message = (
            f"{excerpt(unsure[0].file, 60)} is named like a back, but matches no front, so it is printed as a card."
        )
        hint = "To put it behind every card, name it with --back-from."
        problems.warning("back-files", message, source, hint, () if backs else ("--back-from", unsure[0].file))
