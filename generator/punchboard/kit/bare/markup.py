"""Whether a bare table's cells hold another tool's markup, or signs that its own generator would have replaced."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.bare.restated import placeholder_columns
from punchboard.kit.picture_search import PICTURE_ROLES
from punchboard.kit.tables.foreign_markup import converted, first_mark, has_directives, icon_for
from punchboard.problems import excerpt

_AS_TYPED = "To print the cells as typed, add --markup keep."
_BREAKS = ("||", "|", "¶", "\\\\", "//")
_NOT_A_BREAK = re.compile(r"://|[{\[][^{}\[\]]*\||\\\\[a-z]|\|\w\||\|-")  # an address, a link, |x| or a table
_SYMBOL = re.compile(r"(?<![^\W\d])(?<![#$@&=\"'])[#$@][a-z]{3,16}(?:_[a-z]{2,16})?\b(?![$@({]|\.[a-z])")
_BRACED = re.compile(r"\{([A-Za-z]{2,16})\}")
_HEX = re.compile(r"#[a-f]+")


def guess_markup(guess: DeckGuess, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]) -> None:
    if "markup" in guess.typed or "markup" in guess.keys:
        return
    pictures = [roles[role] for role in PICTURE_ROLES if role in roles and (role == "art" or roles[role].is_pictures)]
    printed = [each for each in columns if each not in pictures and each.reference not in guess.keys.get("hide", ())]
    cells = [cell for column in printed for cell in column.distinct]
    if swaps := _line_breaks(guess, printed, pictures) | _symbols(guess, cells) | _icons(guess, cells, columns):
        guess.keys["replace"] = swaps
    if "text" in roles and (filling := placeholder_columns(roles["text"], columns)):
        guess.keys["markup"] = "fill"
        message = f"Where the text names a column in braces, such as {filling[0].label}, that row's cell is put in."
        guess.note("markup", message, "To keep the braces, add --markup convert.")
    elif cell := next((cell for cell in cells if converted(cell) != cell), None):
        guess.keys["markup"] = "convert"
        message = f"Another tool's markup, such as {excerpt(first_mark(cell))}, is read as formatting."
        guess.note("markup", message, _AS_TYPED)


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
            guess.note("markup", f"Each '{sign}' starts a new line.", _AS_TYPED)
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
    if len(found) < 3 or not (counted or len(found) >= 2 * len(uses) > 2):
        return {}
    swaps = {}
    for symbol in uses:
        icon, word = icon_for(symbol[1:]), symbol[1:].replace("_", " ")
        swaps[symbol] = f"{{{icon}}}" if icon else f"<b>{word}</b>"
        if not icon and all(each.start() == 0 for each in found if each[0] == symbol):
            swaps[symbol] = f"<b>{word.capitalize()}:</b>"
        elif symbol in counted and not icon:
            swaps[symbol] = swaps[f" {symbol}"] = f" {swaps[symbol]}"
    message = f"Words such as {excerpt(uses.most_common(1)[0][0])} are read as symbols, and print as icons or in bold."
    guess.note("markup", message, _AS_TYPED)
    return swaps


def _icons(guess: DeckGuess, cells: Sequence[str], columns: Sequence[ColumnProfile]) -> dict[str, str]:
    """`{sword}` is meant as an icon, though ours has another name. It may instead stand for a column."""
    named = dict.fromkeys(word for cell in cells if "{" in cell for word in _BRACED.findall(cell))
    keys = {column.key for column in columns}
    icons = {word: icon_for(word) for word in named if word.lower() not in keys}
    swaps = {f"{{{word}}}": f"{{{icon}}}" for word, icon in icons.items() if icon and icon != word.lower()}
    # Not inside `{{sword}}` or `\textbf{sword}`.
    swaps = {
        old: new for old, new in swaps.items() if not re.search(rf"(?:\{{|\\\w+){re.escape(old)}", "\n".join(cells))
    }
    if swaps:
        guess.note("markup", f"Words such as {excerpt(next(iter(swaps)))} are printed as icons.", _AS_TYPED)
        return swaps
    return {}
