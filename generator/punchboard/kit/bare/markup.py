"""Whether a bare table's cells hold another tool's markup, or signs that its own generator would have replaced."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from punchboard.kit.bare.guess import AS_TYPED, DeckGuess
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.bare.prompt_codes import prompt_swaps
from punchboard.kit.bare.restated import placeholder_columns
from punchboard.kit.picture_search import PICTURE_ROLES
from punchboard.kit.tables.foreign_markup import converted, first_mark, has_directives, icon_for
from punchboard.problems import excerpt

_BREAKS = ("||", "|", "¶", "\\\\", "//")
_NOT_A_BREAK = re.compile(r"://|[{\[][^{}\[\]]*\||\\\\[a-z]|\|\w\||\|-")  # an address, a link, |x| or a table
_SYMBOL = re.compile(r"(?<![^\W\d])(?<![#$@&=\"'])[#$@][a-z]{3,16}(?:_[a-z]{2,16})?\b(?![$@({]|\.[a-z])")
_BRACED = re.compile(r"\{([A-Za-z]{2,16})\}")
_INNER_BRACES = re.compile(r"(?:\{|\\\w++)(?=(\{[A-Za-z]{2,16}\}))")
_HEX = re.compile(r"#[a-f]+")
# Dashes, spaces and quotation marks that the bundled fonts lack.
_ORDINARY = {
    "\u2e3a": "——",
    "\u2e3b": "———",
    "\ufe58": "—",
    "\u301c": "~",
    "\u3000": " ",
    "\u22ef": "…",
    "\u2034": "′′′",
    "\u2e42": "„",
    **dict.fromkeys("\u2e5d\ufe63\uff0d", "-"),
    **dict.fromkeys("\u201b\u2035", "‘"),
    **dict.fromkeys("\u201f\u2036\u301d", "“"),
    **dict.fromkeys("\u301e\u301f", "”"),
    "\uff02": '"',
    "\uff07": "'",
}


def guess_markup(guess: DeckGuess, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]) -> None:
    if "markup" in guess.typed:
        return
    pictures = [roles[role] for role in PICTURE_ROLES if role in roles and (role == "art" or roles[role].is_pictures)]
    printed = [each for each in columns if each not in pictures and each.reference not in guess.keys.get("hide", ())]
    cells = [cell for column in printed for cell in column.distinct]
    swaps = _rare_signs(guess, cells, pictures)
    if "markup" not in guess.keys:
        swaps |= _line_breaks(guess, printed, pictures) | _symbols(guess, cells) | _icons(guess, cells, columns)
        swaps |= prompt_swaps(guess, cells)
        _guess_conversion(guess, cells, columns, roles)
    if swaps:
        guess.keys["replace"] = swaps


def _guess_conversion(
    guess: DeckGuess, cells: Sequence[str], columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]
) -> None:
    if "text" in roles and (filling := placeholder_columns(roles["text"], columns)):
        guess.keys["markup"] = "fill"
        message = f"Where the text names a column in braces, such as {filling[0].label}, that row's cell is put in."
        guess.note("markup", message, "To keep the braces, add --markup convert.")
    elif cell := next((cell for cell in cells if converted(cell) != cell), None):
        guess.keys["markup"] = "convert"
        message = f"Another tool's markup, such as {excerpt(first_mark(cell))}, is read as formatting."
        guess.note("markup", message, AS_TYPED)


def _rare_signs(guess: DeckGuess, cells: Sequence[str], pictures: Sequence[ColumnProfile]) -> dict[str, str]:
    said, paths = "".join(cells), "".join(cell for column in pictures for cell in column.distinct)
    swaps = {rare: plain for rare, plain in _ORDINARY.items() if rare in said and rare not in paths}
    if swaps and any(sign > "\u3040" and sign.isalpha() for sign in said):  # an East Asian font has the wide ones
        swaps = {rare: plain for rare, plain in swaps.items() if rare < "\u22ef"}
    if swaps:
        rare, plain = next(iter(swaps.items()))
        message = f"Rare signs print as ordinary ones, such as the {unicodedata.name(rare).lower()} as '{plain}'."
        guess.note("markup", message, AS_TYPED)
    return swaps


def _line_breaks(
    guess: DeckGuess, printed: Sequence[ColumnProfile], pictures: Sequence[ColumnProfile]
) -> dict[str, str]:
    """A sign between the words of many cells, where nobody has typed a real line break."""
    worded = [each for each in printed if each.mean_length > 14 and each.share(lambda cell: " " in cell) > 0.5]
    for sign in _BREAKS:
        if not any(each.share(_has_inside(sign)) > max(0.2, 1 / len(each.cells)) for each in worded):
            continue
        marked = [cell for each in (*printed, *pictures) for cell in each.distinct if sign in cell]
        if not any("\n" in cell or has_directives(cell) or _NOT_A_BREAK.search(cell) for cell in marked):
            if sign == "||" and any("|" in cell.replace(sign, "") for cell in marked):  # it holds an empty part
                guess.note("markup", "Each '|' parts a cell, and prints as a dot.", AS_TYPED)
                return dict.fromkeys(("|||", "||", "|"), " · ")
            guess.note("markup", f"Each '{sign}' starts a new line.", AS_TYPED)
            return {sign: "\n"}
    return {}


def _has_inside(sign: str) -> Callable[[str], bool]:
    return lambda cell: sign in cell.strip(sign)


def _symbols(guess: DeckGuess, cells: Sequence[str]) -> dict[str, str]:
    """Such as `3#heat`. Unlike hashtags they follow numbers, or a few of them recur."""
    found = [each for cell in cells if "#" in cell or "$" in cell or "@" in cell for each in _SYMBOL.finditer(cell)]
    found = [each for each in found if not _HEX.fullmatch(each[0])]
    uses = Counter(each[0] for each in found)
    counted = {each[0] for each in found if each.string[each.start() - 1 : each.start()].isdecimal()}
    later = {each[0] for each in found if each.start()}
    among_words = {each[0] for each in found if each[0] != each.string}
    if len(found) < 3 or not (counted or not among_words or len(found) >= 2 * len(uses) > 2):
        return {}
    swaps = {}
    for symbol in uses:
        icon, word = icon_for(symbol[1:]), symbol[1:].replace("_", " ")
        swaps[symbol] = f"{{{icon}}}" if icon else f"<b>{word}</b>"
        if not icon and symbol not in among_words:
            swaps[symbol] = word
        elif not icon and symbol not in later:
            swaps[symbol] = f"<b>{word.capitalize()}:</b>"
        elif symbol in counted and not icon:
            swaps[symbol] = swaps[f" {symbol}"] = f" {swaps[symbol]}"
    message = f"Words such as {excerpt(uses.most_common(1)[0][0])} are read as symbols, and print as icons or in bold."
    guess.note("markup", message, AS_TYPED)
    return swaps


def _icons(guess: DeckGuess, cells: Sequence[str], columns: Sequence[ColumnProfile]) -> dict[str, str]:
    """`{sword}` is meant as an icon, though ours has another name. It may instead stand for a column."""
    named = dict.fromkeys(word for cell in cells if "{" in cell for word in _BRACED.findall(cell))
    keys = {column.key for column in columns}
    icons = {word: icon_for(word) for word in named if word.lower() not in keys}
    swaps = {f"{{{word}}}": f"{{{icon}}}" for word, icon in icons.items() if icon and icon != word.lower()}
    # Not inside `{{sword}}` or `\textbf{sword}`.
    inside = set(_INNER_BRACES.findall("\n".join(cells))) if swaps else set()
    swaps = {old: new for old, new in swaps.items() if old not in inside}
    if swaps:
        guess.note("markup", f"Words such as {excerpt(next(iter(swaps)))} are printed as icons.", AS_TYPED)
    return swaps
