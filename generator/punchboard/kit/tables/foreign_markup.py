"""Other tools' markup -> ours: Squib, nanDECK, CardMaker, RPG-cards, Anki, 5etools, LaTeX, BBCode and HTML."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from pathlib import PurePosixPath

from punchboard import bundled
from punchboard.kit.tables.clozes import CLOZE
from punchboard.kit.tables.names import in_plain_words
from punchboard.lazy_patterns import lazy_pattern

_MARKS = lazy_pattern(r"[%\\{<\[|#$`]|notion\.so|\b_|_{25}|[ﬀ-ﬄ]|:[\w-]+:|\A'[-+=]")
# Each of those holds one of these, or "notion.so". A search for one class is far quicker.
_MAY_MARK = lazy_pattern(r"[%\\{<\[|#$`_ﬀ-ﬄ:']")
_LONGEST_CHECKED = 3000  # characters, beyond which counting tags would be slow
_Replacement = str | Callable[[re.Match[str]], str]

# What is raised or lowered: a group, a whole number or one letter. Of `x_max`, nobody can say how much.
_SCRIPT = r"(?:\{([^{}]*)\}|(\d++(?:\.\d+)?|[^\W_](?![^\W_])))"
_LIKE_AN_ESCAPE = lazy_pattern(r"\\(?:neq?|neg|nu|nabla|not|notin|noindent|q?quad)(?![a-z])")  # LaTeX's commands
_LATEX_SIZE = "tiny|scriptsize|footnotesize|small|normalsize|[Ll]arge"
_LATEX_BRACE = lazy_pattern(r"\\[a-z]{3,12}\{|[\^_]\{")
_OF_ANY_ICON = frozenset({"fa", "fas", "far", "solid", "ra", "ms", "icon", "glyphicon", "symbol", "sprite"})
_OF_SPACING = frozenset({"clear", "clearfix", "spacer", "space", "gap", "divider", "separator", "line", "hr", "break"})
_MOST_BOXES = 200

# Words that designers use for icons, where the bundled icon has another name.
_ICON_FOR = {
    **dict.fromkeys(("gold", "coin", "coins", "money", "credit"), "two-coins"),
    **dict.fromkeys(("heart", "health", "life", "hp"), "hearts"),
    **dict.fromkeys(("sword", "attack", "damage"), "broadsword"),
    **dict.fromkeys(("defence", "defense", "armor", "armour"), "shield"),
    **dict.fromkeys(("energy", "lightning"), "power-lightning"),
    **dict.fromkeys(("air", "wind"), "tornado"),
    **dict.fromkeys(("die", "dice"), "perspective-dice-six-faces-one"),
    **dict.fromkeys(("tap", "exhaust"), "clockwise-rotation"),
    "water": "water-drop",
    "earth": "stone-pile",
    "ice": "snowflake-1",
    "leaf": "oak-leaf",
    "star": "round-star",
    "wood": "wood-pile",
    "stone": "stone-block",
    "brick": "brick-pile",
    "metal": "metal-bar",
    "food": "meal",
    "skull": "skull-crossed-bones",
    "gem": "cut-diamond",
    "time": "hourglass",
    "magic": "magic-swirl",
}

LATEX_SIGNS: dict[str, str] = dict(
    re.findall(
        r"(\w+)=(.)",
        "rightarrow=→ to=→ leftarrow=← times=× cdot=· div=÷ pm=± le=≤ leq=≤ ge=≥ geq=≥ ne=≠ neq=≠ approx=≈ infty=∞ "
        "alpha=α beta=β gamma=γ delta=δ Delta=Δ theta=θ lambda=λ mu=μ pi=π sigma=σ omega=ω ldots=… dots=… "
        "textregistered=® texttrademark=™ copyright=© SymbReg=® euro=€",
    )
)


def icon_for(word: str) -> str:
    """The bundled icon that a word stands for, or ""."""
    name = "-".join(word.lower().replace("_", " ").split())
    return name if name in bundled.icon_names() else _ICON_FOR.get(name, "")


def icon_meant(cell: str) -> str:
    """Also by game-icons.net's names, with an artist before them or the number of a variant after."""
    name = cell.rpartition("/")[2] if cell.count("/") == 1 else cell
    return icon_for(name) or icon_for(re.sub(r"-\d$", "", name))


def _icon_or_word(found: re.Match[str]) -> str:
    """For markup that is surely a symbol."""
    word = PurePosixPath(found[1].replace("\\", "/")).stem if "." in found[1] else found[1]
    icon = icon_for(word)
    before = found.string[found.start() - 1 : found.start()]
    gap = " " if before.isalnum() or before == found[0][-1] != ">" else ""
    return f"{{{icon}}}" if icon else f"{gap}<b>{word}</b>"


def _icon_or_typed(found: re.Match[str]) -> str:
    """For markup that may be plain text."""
    icon = icon_for(found[1])
    return f"{{{icon}}}" if icon else found[0]


def _character(found: re.Match[str]) -> str:
    """nanDECK numbers a character as Windows does."""
    code = int(found[1])
    if code in (10, 13):
        return "\n"
    return bytes([code]).decode("cp1252", "ignore") if 32 <= code <= 255 else found[0]


def _reference(found: re.Match[str]) -> str:
    """{@tag name|book|words to show}"""
    tag, parts = found[1], found[2].strip().split("|")
    is_reworded = len(parts) > 2 and parts[2] and tag not in ("filter", "book", "quickref", "adventure")
    words = parts[2] if is_reworded else parts[0]
    if tag in ("scaledamage", "scaledice"):
        words = parts[-1]
    if tag in ("b", "bold", "i", "italic"):
        return f"<{tag[0]}>{words}</{tag[0]}>"
    return {"dc": f"DC {words}", "hit": f"+{words}".replace("+-", "-"), "h": "<i>Hit:</i> "}.get(tag, words)


def _circled(found: re.Match[str]) -> str:
    """{2} and {R}, as trading card games write their costs."""
    sign = found[1]
    if _LATEX_BRACE.search(found.string, 0, _LONGEST_CHECKED):
        return found[0]
    if sign.isalpha():
        return chr(ord("🅐") + ord(sign) - ord("A"))
    return "⓿➊➋➌➍➎➏➐➑➒➓⓫⓬⓭⓮⓯⓰⓱⓲⓳⓴"[int(sign)]


def _latex_sign(found: re.Match[str]) -> str:
    return LATEX_SIGNS.get(found[1], found[0])


def _formula(found: re.Match[str]) -> str:
    """The simplest LaTeX mathematics. Anything more is left as it was typed."""
    text = re.sub(r"\\([A-Za-z]+)", _latex_sign, (found[1] or found[2]).strip())
    text = re.sub(rf"\^{_SCRIPT}", r"<sup>\1\2</sup>", text.replace(" dot ", " · "))
    text = re.sub(rf"_{_SCRIPT}", r"<sub>\1\2</sub>", text)
    return found[0] if any(sign in text for sign in "\\{^_") else text


def _styled_icon(found: re.Match[str]) -> str:
    """An empty element, which a style sheet would have filled with a symbol."""
    words = [word for word in re.findall(r"[^\W_]+", found[2].lower()) if word not in _OF_ANY_ICON]
    if not words or not _OF_SPACING.isdisjoint(words):
        return found[0]
    icon = icon_for(" ".join(words))
    return f"{{{icon}}}" if icon else f"<b>{' '.join(words)}</b>"


def _closing_tag(found: re.Match[str]) -> str:
    """A browser passes over one that closes nothing."""
    if len(found.string) > _LONGEST_CHECKED:
        return found[0]
    before = found.string[: found.start()].lower()
    return found[0] if len(re.findall(rf"<{found[1].lower()}\b", before)) > before.count(found[0].lower()) else ""


def _escapes(found: re.Match[str]) -> str:
    """One word with backslashes in it. A path is left alone."""
    word = found[0]
    if re.match(r"""[("']?(?:[A-Za-z]:\\|\\\\[^n]|\.\.?\\)""", word) or re.search(r"\.[a-z]{3,4}\W?$", word):
        return word
    if _LIKE_AN_ESCAPE.search(word):
        return word
    word = re.sub(r"(?:\\r)?\\{1,2}n", "\n", word)
    return re.sub(r"\\c(?![a-z])", ",", word).replace("\\q", '"')


def _listed(found: re.Match[str]) -> str:
    items = [double or single for double, single in re.findall(r""""([^"]*)"|'([^']*)'""", found[0])]
    return ("\n" if any(item.endswith(".") or "," in item for item in items) else ", ").join(items)


_CHANGES: list[tuple[str, _Replacement]] = [
    (r"""\A\[ ?(?:(?:"[^"]*+"|'[^']*+')(?:, ?| ?(?=\])))++\]\Z""", _listed),  # a program's list, saved in one cell
    (r"\A#(?:nodraw|empty)\Z", ""),
    (r"\A['`](?=[-+=][^'`\s]*+(?!\S))", ""),  # it kept a spreadsheet from taking the cell for a formula
    (r"(?<![0-9])%n|%n(?![a-z])", "\n"),
    (r"\\(\d{1,3})\\", _character),
    (rf"\{{\\(?:{_LATEX_SIZE}) ([^{{}}]{{0,500}})\}}", r"\1"),
    (rf"(?<![\w:.])\\(?:{_LATEX_SIZE}|centering|textbf|textit) +", ""),
    (r"\{\\(b|i)(?:f|fseries|t|tshape) ([^{}]{0,500})\}", r"<\1>\2</\1>"),
    (r"(?<![\w}])\{\\text(b|i)[ft]\{([^{}]{0,500})\}\}", r"<\1>\2</\1>"),
    (r"\\text(b|i)[ft]\{([^{}]{0,500})\}", r"<\1>\2</\1>"),
    (r"\\(?:texttt|textsc|textsf|textrm|lstinline|mbox|enquote)\{ ?([^{}]{0,500}?) ?\}", r"\1"),
    (r"\\underline\{([^{}\\]{1,500})\}", r"<u>\1</u>"),
    (r"\\emph\{([^{}]{0,500})\}", r"<i>\1</i>"),
    (r"\$(?=[^$]{0,80}[\\^_])( [^\s$\d][^$]{0,76} |[^\s$](?:[^$]{0,78}[^\s$])?)\$(?!\d)|\\\((.{1,80}?)\\\)", _formula),
    (r"\\(l?dots|textregistered|texttrademark|copyright|SymbReg|euro)\b(?:\{\})?", _latex_sign),
    (r"\\og\b(?:\{\})? ?", "«\u00a0"),
    (r" ?\\fg\b(?:\{\})?", "\u00a0»"),
    (r"#(?:text|align|box)\([^\[\]]{0,200}?, ?\[([^\[\]]{0,1000})\]\)", r"\1"),  # Typst's
    (r"#(?:text|align|box)\([^\[\]]{0,200}\)\[([^\[\]]{0,1000})\]", r"\1"),
    (r"#strong\[([^\[\]]{1,500})\]", r"<b>\1</b>"),
    (r"#emph\[([^\[\]]{1,500})\]", r"<i>\1</i>"),
    (r"\\(?:newline|linebreak|par)\b ?", "\n"),
    (r"\\(?:blank|underl)\b(?:\{\})?|\\underline\{\\hspace\{\w{1,8}\}\}", "_____"),
    (r"\\([%&])", r"\1"),
    (r"(?<!`)```([^`<>\n]{1,200})```(?!`)", r"<i>\1</i>"),
    (r"``([^`']{1,300})''", r"“\1”"),
    (r"(?<![`\w])`([^`<>\n]{1,60})`(?![`\w])", r"<i>\1</i>"),
    (r"(?<![^\s(“\"])_([^\W_][^_\n]{0,200}[^\s_])_(?!\w)", r"<i>\1</i>"),
    (r"(?<![^\s(“\"])_(?![^\s.,;:?!)”\"])", "_____"),
    (r"(?<!\S)[^\s\\]*+\\\S++", _escapes),
    (r"\{@(\w{1,20})( [^{}]{0,300}|)\}", _reference),
    (CLOZE.pattern, r"<b>\1</b>"),
    (r"(?<!\{)\{([A-Z]|1?[0-9]|20)\}(?!\})", _circled),
    (r"\{([A-Z2]/[A-Z])\}", r"(\1)"),
    (r"\A\[x\](?=\S)|(?<!\w)\$(?=\d{1,2}\s(?:extra\s)?damage)|(?<=Restore )#(?=\d)", ""),
    (
        r" \((?:https://www\.notion\.so/[^\s()]{1,300}|[^\s()]{1,300}%20[\da-f]{32}\.(?:md|csv|html))\)",
        "",
    ),  # a relation
    (r"\[sound:[^\[\]]{1,200}\]", ""),
    (
        r"\{\{ ?(?:icon[_-])?(\w[\w -]{0,40}?(?:\.(?:svg|png))?)(?::\w{1,12}|(?<=g) \d{1,4}(?:x\d{1,4})?)? ?\}\}",
        _icon_or_word,
    ),
    (r"\{\{ ?(?:assets|design|icons|images)\.(?:\w{1,20}\.)??([\w-]{1,40})(?:\.url)? ?\}\}", _icon_or_word),
    (r"@\[(\w[\w -]{0,40})\]", _icon_or_word),
    (r"""(?i)<img\b[^<>]{0,100}?src=["']?([^"'<>]{1,200})[^<>]{0,200}>""", _icon_or_word),
    (r"(?i)<img[=:]([^<>;]{1,200})[^<>]{0,100}>", _icon_or_word),
    (r"(?i)\[img[^\[\]]{0,40}\]([^\[\]]{1,200})\[/img\]", _icon_or_word),
    (r"(?i)\[(/?(?:b|i|u|s|sup|sub))\]", lambda found: f"<{found[1]}>" if _is_paired(found) else found[0]),
    (r"(?i)\[(color=[#\w]{1,20}|/color)\]", r"<\1>"),
    (r"(?i)\[/?(?:url|center|size|font)(?:=[^\[\]]{0,300})\]|\[/(?:url|center|size|font)\]|\[center\]", ""),
    (r"\[([a-z]{3,12})\]([^\[\]]{1,200})\[/\1\]", r"<b>\2</b>"),
    (r"(?<!\S):([a-z][a-z_-]{2,30}):(?![\w:])", _icon_or_word),
    (r"(?<![\w:]):([A-Za-z][\w-]{2,30}):", _icon_or_typed),
    (r"(?<!\w)%([A-Za-z][\w-]{2,30})%", _icon_or_typed),
    (r"\$([A-Za-z][\w-]{2,30})\$", _icon_or_typed),
    (r"\[\[([a-z][a-z_-]{2,30})\]\]", _icon_or_typed),
    (r"\[\[[^\[\]|]{1,80}\|([^\[\]|]{1,80})\]\]", r"\1"),  # a wiki's link, and the words that it shows
    (r"(?<!!)\[\[([A-Z][a-z][\w' -]{1,60})\]\]", _icon_or_word),
    (r"\[([a-z][a-z_-]{2,30})\](?!\()", _icon_or_typed),
    (r"""(?i)<(div|span|i) class=["']([\w -]{1,60})["']></\1>""", _styled_icon),
    (r"(?i)<li\b[^<>]{0,200}>", "\n• "),
    (r"(?i)<h[1-6]\b[^<>]{0,200}>", "\n<b>"),
    (r"(?i)</h[1-6]>", "</b>\n"),
    (r"(?i)\[br\]|<n>|<line>|</?(?:p|div|ul|ol|hr|tr|table|blockquote)(?: [^<>]{0,300})?/?>", "\n"),
    (r"(?i)</t[dh]>", " "),
    (r"(?i)</li>|<a [^<>]{0,500}>|</a>|<t[dh]\b[^<>]{0,200}>", ""),
    (r"(?i)</?(?:center|left|justify|tbody|thead|code|tt|kbd|cite|ins|mark|big|nobr|ac|al|ar)>", ""),
    (r"(?i)<(?:fs|fc|f|bgc|xo|yo|ls)[=:][^<>]{0,100}>|</(?:fs|fc|f|bgc|xo|yo|ls)>", ""),
    (r"(?i)</(span|font|[biu])>", _closing_tag),
    (r"_{25,}", "_" * 24),  # a line to write on, which would be wider than the card
    (r"[ﬀ-ﬄ]", lambda found: unicodedata.normalize("NFKC", found[0])),  # copied from a PDF
    (r"<q>|</q>", '"'),
    (r"<c>", ","),
    (r"<spc(?:=\d{1,3})?>", " "),
]


@cache
def _changes() -> list[tuple[re.Pattern[str], _Replacement]]:
    """Most decks have no markup, and compiling these takes a while."""
    return [(re.compile(pattern), replacement) for pattern, replacement in _CHANGES]


# RPG-cards lists a card's contents as `directive | value | value`.
_DIRECTIVE = lazy_pattern(r"(?m)^(?:subtitle|property|description|text|section|bullet|dndstats|center|justify) *\|")
_ONLY_LAYOUT = frozenset({"rule", "ruler", "fill", "picture", "disabled", ""})
_IN_PARTS = lazy_pattern(r"[^|\n{]++(?:(?<! )\|(?! )[^|\n]*+){2,6}")
_AMOUNT = lazy_pattern(r"[-+x×]?\d{1,4}[+x×]?")
_ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")


def has_directives(cell: str) -> bool:
    return "|" in cell and _DIRECTIVE.search(cell) is not None


def is_in_parts(cell: str) -> bool:
    """Such as the move `Ember|F|20|Flip a coin.`, of which a part may be empty."""
    if not _IN_PARTS.fullmatch(cell):
        return False
    first, *rest = cell.split("|")
    return first[-1].isalpha() and any(not part or _AMOUNT.fullmatch(part) for part in rest)


def converted(cell: str) -> str:
    if not (_MAY_MARK.search(cell) or "notion.so" in cell) or not _MARKS.search(cell):
        return cell
    text = cell
    if has_directives(text):
        text = "\n".join(filter(None, map(_directive, text.split("\n"))))
    elif is_in_parts(text):
        text = " · ".join(filter(None, text.split("|")))
    for pattern, replacement in _changes():
        text = pattern.sub(replacement, text)
    if text == cell:
        return cell
    lines = "\n".join(line.strip() for line in text.split("\n"))
    # The end of one HTML block and the start of the next are one break.
    return re.sub(r"\n{2,}", "\n" if "</" in cell else "\n\n", lines).strip()


def first_mark(cell: str) -> str:
    """The first markup that `converted` changes, to show as an example."""
    if has_directives(cell):
        return next(line for line in cell.split("\n") if _DIRECTIVE.match(line))
    if is_in_parts(cell):
        return cell
    for pattern, replacement in _changes():
        for found in pattern.finditer(cell):
            if (replacement(found) if callable(replacement) else replacement) != found[0]:
                return found[0]
    return ""


def _is_paired(tag: re.Match[str]) -> bool:
    """[B] and [S] alone are as likely to be a cost."""
    name, text = tag[1].lstrip("/").lower(), tag.string.lower()
    return f"[{name}]" in text and f"[/{name}]" in text


def _directive(line: str) -> str:
    name, *values = (part.strip() for part in line.split("|"))
    words = " · ".join(filter(None, values))
    if name in _ONLY_LAYOUT:
        return ""
    if not values and name != "boxes":
        return "" if re.fullmatch(r"[a-z][a-z\d_]+", name) else line  # such as `smallend`
    if name == "p2e_trait":
        return f"<i>{values[-1]}</i>"
    if name in ("property", "description", "p2e_activity"):
        label = values[0].rstrip(":.")
        rest = [f"<b>{value}</b>" if value.endswith(":") else value for value in values[1:-1]] + values[1:][-1:]
        return " ".join(filter(None, [f"<b>{label}:</b>" if label.strip("_") else values[0], *rest]))
    if name == "dndstats":
        return " · ".join(f"<b>{label}</b>&nbsp;{score}" for label, score in zip(_ABILITIES, values, strict=False))
    if name == "boxes":
        number = next(iter(values), "") or "1"
        is_drawn = number.isdecimal() and len(number) < 4 and int(number) <= _MOST_BOXES
        return " ".join("☐" * int(number)) if is_drawn else f"☐ × {number}"
    if name == "icon":
        icon = icon_for(values[0])
        return f"{{{icon}}}" if icon else values[0]
    styled = {"subtitle": f"<i>{words}</i>", "section": f"<b>{words}</b>", "bullet": f"• {words}"}
    styled["table_header"] = styled["section"]
    if name in ("text", "center", "justify", "table_row", *styled):
        return styled.get(name, words) if words else ""
    if not re.fullmatch(r"[a-z][a-z\d_]+", name):
        return line
    # One that a designer has added to that program.
    return "" if re.search("picture|image", name) else f"<b>{in_plain_words(name).capitalize()}:</b> {words}"
