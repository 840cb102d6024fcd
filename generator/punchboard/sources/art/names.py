"""What the name of a picture's file says: its card, which side it is, and how many to print."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

_SIDES = {
    "back": r"(?:card|deck|karten)?[ _-]?(?:back(?:[ _-]?side|cover)?s?|r(?:ü|ue|u)ckseiten?|reverse)"
    r"|flip[ _-]?sides?|dos|versos?|reversos?|dorsos?|retro|achterkant|rewers|рубашка|裏面?|背面|卡背|뒷면",
    "front": r"(?:card|deck)?[ _-]?(?:front(?:[ _-]?side)?s?|faces?)"
    r"|vorderseiten?|rectos?|anversos?|fronte|frente|voorkant|awers|表面?|正面|앞면",
}
_LETTER = r"[^\W\d_]"
_ALONE = r"(?<![^\W_])(?:{})(?![^\W_])"  # with no letter or digit on either side
_COPIES = r"([0-9]{1,3})"
_COUNTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\[\s*x?{_COPIES}x?\s*\]",
        rf",\s*{_COPIES}\s*(?=\])",  # Goblin[face,3]
        _ALONE.format(rf"{_COPIES}[ _-]?(?:copies|copy|pcs)"),
        _ALONE.format(rf"(?:qty|quantity|copies)[ _=-]?{_COPIES}"),
        # 63 x 88 and 2.5x3.5 are sizes.
        r"(?<![0-9][ ](?=x ))" + _ALONE.format(rf"[x×] ?{_COPIES}(?![.,][0-9])"),
        r"(?<![0-9][.,])" + _ALONE.format(rf"{_COPIES} ?[x×](?! [0-9]+(?:\W|$))"),
        rf"×{_COPIES}$",
    )
]
_BRACKETED = re.compile(rf"(.+?)[ _]?\({_COPIES}\)")
# A design tool's scale, as in Orc@2x; the Google Drive id that MPC Autofill adds; Forge's .full; Figma's Name=.
_TOOL_MARKS = re.compile(r"@[0-9.]+x|\s*\((?=[\w-]*[0-9])[\w-]{25,}\)|\.full(?:border)?$|\b[A-Z][\w ]*=(?=\D)")
_BESIDE_REVERSE = re.compile(r"skip|wild ?(?:$|card|draw|[0-9])")
_MARKS = " _-.,[]()"


class ArtName(NamedTuple):
    file: str
    title: str  # without its side and its count
    group: str  # its folders, but for those that give only a side or a count
    side: str = ""
    copies: int | None = None
    plain_words: bool = False  # its side may be only a word of its title, as in "Fall Back"

    @property
    def key(self) -> str:
        return name_key(self.title)

    @property
    def stem(self) -> str:
        return PurePosixPath(self.file).stem


def name_key(text: str) -> str:
    """Names match whatever their case and punctuation, and 007 is 7."""
    words = re.findall(rf"[0-9]+|{_LETTER}+", unicodedata.normalize("NFC", text).casefold().replace("'", ""))
    return " ".join(word.lstrip("0") or "0" for word in words)


def short_keys(keys: Sequence[str]) -> dict[str, str]:
    """A list may say Wolf for `01 Wolf.jpg`, if no other card is called that. Each such key, with the whole one."""
    short = {key: re.sub(r"^\d+ (?=[^\W\d])(?!of )", "", key) for key in keys}
    uses = Counter(short.values())
    return {rest: key for key, rest in short.items() if rest != key and uses[rest] == 1}


def read_name(file: str, path: PurePosixPath, counted: bool = True) -> ArtName:
    """`path` is the file's, from the folder that was given."""
    side, copies, groups = "", None, []
    for folder in (part for part in path.parent.parts if not path.stem.endswith(f"@{part}")):  # 4x/Orc@4x is a scale
        rest, count = _without_count(folder) if counted else (folder, None)
        untitled, its_side, _ = _without_side(rest)
        if untitled:  # as in "Fall Back"
            groups.append(rest)
        else:
            side = its_side or side
        copies = copies if count is None else count
    stem = _TOOL_MARKS.sub("", path.stem)
    title, count = _without_count(stem) if counted else (stem, None)
    title, own_side, plain_words = _without_side(title)
    if side == "back" or (side and own_side == "back" and plain_words):  # the folder has settled it
        own_side, plain_words = side, False
    return ArtName(file, title, " ".join(groups), own_side or side, copies if count is None else count, plain_words)


def with_bracketed_counts(names: list[ArtName]) -> list[ArtName]:
    """Reads "Goblin (3)" as three, unless there is another Goblin: that is how Windows numbers files."""
    matches = [_BRACKETED.fullmatch(name.title) for name in names]
    bases = [
        (name.group, name.side, name_key(match[1] if match else name.title))
        for name, match in zip(names, matches, strict=True)
    ]
    if len(set(bases)) < len(bases) or any(name.copies is not None for name in names):
        return names
    return [
        name._replace(title=match[1], copies=int(match[2])) if match else name
        for name, match in zip(names, matches, strict=True)
    ]


def with_sides_settled(names: list[ArtName]) -> list[ArtName]:
    """Some names show their side only beside the others."""
    return _with_reverse_cards(_with_joined_sides(_with_sided_folders(names)))


def _with_sided_folders(names: list[ArtName]) -> list[ArtName]:
    """A folder Quest Backs holds the backs of Quest Fronts, or of Quest."""
    read = {name.group: _without_side(name.group)[:2] for name in names}
    backed = {name_key(title) for title, side in read.values() if side == "back"}
    decks = {name_key(title): title for title, side in read.values() if side != "back" and name_key(title) in backed}

    def settled(name: ArtName) -> ArtName:
        title, side = read[name.group]
        if not side or name_key(title) not in decks:
            return name
        return name._replace(group=decks[name_key(title)], side=side, plain_words=False)

    return list(map(settled, names))


def _with_joined_sides(names: list[ArtName]) -> list[ArtName]:
    """orcback is a back if there is an orcfront."""
    found = {name: match for name in names if (match := re.fullmatch("(.+)(front|back)", name.title, re.IGNORECASE))}
    sides = Counter((name.group, match[1]) for name, match in found.items())
    paired = {name: match for name, match in found.items() if sides[name.group, match[1]] == 2}
    return [
        name._replace(title=paired[name][1], side=paired[name][2].lower()) if name in paired else name for name in names
    ]


def _with_reverse_cards(names: list[ArtName]) -> list[ArtName]:
    """A lone Reverse is a card unless others are named as fronts. Beside a Skip or a Wild, so is red_reverse."""
    fronts = {name.key for name in names if name.side != "back"}
    titles = {
        name: _without_count(name.stem)[0]
        for name in names
        if name.side == "back" and re.search(r"reverse(?!.*back)", name.stem, re.IGNORECASE) and name.key not in fronts
    }
    if not any(_BESIDE_REVERSE.search(name.key) for name in names):
        is_lone = len(titles) == 1 and not any(name.side == "front" and not name.plain_words for name in names)
        titles = {name: title for name, title in titles.items() if is_lone and name_key(title) == "reverse"}
    return [name._replace(side="", title=titles[name], plain_words=False) if name in titles else name for name in names]


def shared_words(names: Sequence[ArtName]) -> set[str]:
    """Those that nearly every name has, such as the deck's own."""
    counts = Counter(word for name in names for word in set(name.key.split()))
    return {word for word, count in counts.items() if count > max(2, 0.8 * len(names))}


def _without_count(text: str) -> tuple[str, int | None]:
    for pattern in _COUNTS:
        if match := pattern.search(text):
            return _cut(text, match), int(match[1])
    return text, None


def _without_side(text: str) -> tuple[str, str, bool]:
    """The title, the side, and whether only spaces part the two."""
    composed = unicodedata.normalize("NFC", text)
    for side, words in _SIDES.items():
        # GoblinBack has no separator, but Drawback and Piggyback are words.
        pattern = rf"(?:(?<!{_LETTER})|(?-i:(?<=[a-z])(?=[A-Z])))(?:{words})(?:(?!{_LETTER})|(?-i:(?=[A-Z][a-z])))"
        matches = list(re.finditer(pattern, composed, re.IGNORECASE))
        if matches:
            match = matches[-1]
            title = _cut(composed, match)
            in_words = re.fullmatch(r"[\w' ]+", composed.replace("_", "/")) and re.search(_LETTER, title)
            return title, side, bool(in_words)
    return text, "", False


def _cut(text: str, match: re.Match[str]) -> str:
    before, after = text[: match.start()], text[match.end() :]
    if before.endswith(("(", "[")) and after.startswith((")", "]")):
        before, after = before[:-1], after[1:]
    return (
        f"{before.rstrip(' _-.,')} {after.lstrip(' _-.,')}".replace(" ]", "]").strip()
        if (before + after).strip(_MARKS)
        else ""
    )
