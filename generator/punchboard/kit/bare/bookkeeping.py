"""The columns that are for the designer or for another program, and not for the card."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from punchboard import bundled
from punchboard.kit.bare.phrases import Pointer, less_language, pointers, words
from punchboard.kit.bare.profile import ColumnProfile, is_formula
from punchboard.kit.column_shapes import ANSWERS, BACKS, ICON_KEYS
from punchboard.kit.nodes import ScalarNode
from punchboard.kit.tables.choice_headers import is_choice
from punchboard.kit.tables.names import column_key, slug
from punchboard.kit.tables.vocabulary import SPREADSHEET_ERRORS, TOTAL, is_sentence
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Problems, Source, excerpt, suggest

_PRIVATE = words(
    "notes note comments comment remarks remark todo memo feedback notizen notiz kommentar kommentare anmerkung "
    "anmerkungen bemerkung bemerkungen commentaire commentaires remarque remarques notas comentario comentarios "
    "obs rationale intent inspiration observaciones observações commenti opmerking opmerkingen notities "
    "balancing équilibrage equilibrio balanceamento anythingelse "
    "uwagi notatki poznámka poznámky заметки примечание примечания комментарий 備考 メモ 备注 備註 비고 메모"
)
_NEVER_RULES = words("todo feedback rationale intent inspiration")
_DOUBT = lazy_pattern(
    r"(?i)\?|\b(?:todo|tbd|wip|maybe|perhaps|probably|nerf\w*|buff\w*|op|too|needs?|should|playtest\w*|balanc\w+|i|we"
    r"|art|idea|consider|placeholder|changed|was|v\d)\b"
)
# Chinese, Japanese and Korean headers have no spaces.
_PRIVATE_PART = lazy_pattern("备注|備註|備考|メモ|비고|设计|設計|实装|実装|实现|脚本|路径|资源名|担当|기획|パス$")
_TECHNICAL_PART = lazy_pattern(
    r"\w\[\d\]$|参数|參數|パラメータ|权重|權重|重み|解锁|特效|音效|动画|效果(?:类型|值)|[^\x00-\u2e7f] ?I[Dd]$"
)
# Anywhere in a header.
_TECHNICAL = words(
    "artist illustrator override watermark template layout css html font fontsize filename filepath file path folder "
    "url urls uri uris href uuid guid hash slug timestamp unused deprecated playtest playtested playtesting changelog "
    "implemented offset zoom padding opacity rgb hex px dpi legalities prices ids vorlage datei dateiname schriftart "
    "fichier police gabarit archivo plantilla modello unnamed script prefab stripped votes "
    "sfx vfx audio animation anim shader debug updated implementation ascii palette seo gradient classname likes "
    "midjourney dalle simulation "
    "printed reprint reprints hue saturation attribution photographer bildnachweis bildquelle"
)
# As the whole of a header, or as its last word.
_LAST_WORDS = words("id index idx pos key page author designer version revision")
_WHOLE = words(
    "status state done ready approved reviewed tested checked wip draft changed changes created createdat updated "
    "updatedat modified lastmodified lastupdated dateadded releasedat author creator credit copyright license licence "
    "source book sourcebook page pagenumber sort sortorder displayorder categoryorder rownumber link links lang locale "
    "object style balance balancescore powerscore estimatedvalue ev rating total totalcards totalcount sum percent "
    "percentage ofdeck probability titlesize iconback backicon backgroundimage bg srd basicrules reprint foil nonfoil "
    "yourname idea ideas setnumber collector ease interval lapses 状態 状态 "
    "statut estatus statusu balanced "
    "sound unlocked sizehint settotal isexample digital künstler autor "
    "quelle seite auteur illustrateur fuente autore fonte"
)
# In a table as wide as a database's, these describe a printing, or are worked out from other columns.
_CATALOGUE = words(
    "code cmc convertedmanacost manavalue colors coloridentity finishes games booster collectible collectornumber "
    "edhrecrank pennyrank frame frameeffects highresimage settype setcode packcode cyclecode reserved oversized promo "
    "promotypes variation textless storyspotlight securitystamp producedmana availability printings "
    "foreigndata hasfoil hasnonfoil isreprint releasedate regulationmark nationalpokedexnumbers elite setname"
)
_CATALOGUE_WIDTH = 12
_ART_WORDS = words("art artwork image img picture illustration icon frame border")
_SIZED = words("text title name card body point")
_SAME_THROUGHOUT = words(
    "set deck game pack expansion edition language langue sprache idioma lingua setname setcode packcode"
)
_COLOUR_HEADERS = words("color colour farbe couleur colore cor")
_SIDES = frozenset({Pointer("front", True), Pointer("back", True)})
_OF_THE_FRAME = words("background backdrop hintergrund fond fondo fundo sfondo")
_TAGS = ("tags", "tag")
_WORKINGS = words("ratio efficiency winrate pickrate playrate average avg summary")
_OF_REFEREES = words("rulings faq errata clarifications")
_HISTORY = words("version revision created creation modified edited added release")
_STEPS_OF_MAKING = words("print art artwork design dev test review edit translation production card")
_GROUPINGS = words("category deck set pack group theme topic")

_UUID = r"(?:\w+-)?[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{0,32}"
_CODE = lazy_pattern(
    rf"{_UUID}|(?:0x)?[0-9a-f]{{20,}}|(?=\S{{24}})\w++:\w++:\S++|\d{{4}}-\d\d-\d\d[T ]\d\d:\d\d.*", re.IGNORECASE
)
_COLOUR = lazy_pattern(
    r"#[0-9a-f]{3,8}|\{\{ ?colou?r\w* ?\}\}|0x[0-9a-f]{6,8}|(?:rgb|hsl)a?\(.*\)|\((?:[RGBA]=[\d.]+,? ?){3,4}\)",
    re.IGNORECASE,
)
_CHANNELS = lazy_pattern(r"[(\[]?[\d.]+(?:[,; ]+[\d.]+){2,3}[)\]]?|[0-9A-Fa-f]{6}")
_BARE_HEX = lazy_pattern(r"(?!\d+d\d+$)(?=.*\d)(?=.*[a-f])[\da-f]{6}")  # but not dice
_DATA = lazy_pattern(r"""\[?\{\s*["']\w+["']\s*:.*|\[\[["'\d].*\]""", re.DOTALL)
_CSS = lazy_pattern(r"(?:font|border|color|background|margin|padding|text|display|width|height)[a-z-]*: ?\S.*")
_CSS_MODIFIER = lazy_pattern(r"--?[a-z][a-z-]{2,}")
_CONSTANT = lazy_pattern(r"[A-Z][A-Z\d_]+")
_EXPRESSION = lazy_pattern(r"(?=.{32})(?=.*\w[.:=]\w)[\w.:=|&!,;-]+")
_IDENTIFIER = lazy_pattern(r"[a-z][a-z0-9_]*|[A-Z][A-Z0-9_]*")
_WORD_TWICE = lazy_pattern(r"(?<![a-z])([a-z]+)_\1(?![a-z])")
_STYLE_COLOUR = lazy_pattern(r"(?:text|title|icon|font|border|frame|stroke|bar|bg|background)colou?r")
_OF_A_FILE = lazy_pattern(r"(?:art|image|img|icon|pic)(?:file|path|url)(?:name)?")
_PLACING = lazy_pattern(r"(?:crop|margin|pad|inset|anchor)(?:top|bottom|left|right|[xywh]|width|height)")
_WORD = lazy_pattern(r"[A-Za-z]{3}|\S.{3}\S")
_READABLE_TAG = lazy_pattern(r"[A-Z][^,;_]* [a-z][^,;_]*$")
_SCRAMBLED = lazy_pattern(r"(?=(?:.*?[a-z\d][A-Z]){2})[\w-]{10,40}", re.ASCII)
_INITIALS = lazy_pattern(r"[A-Z]{4,8}")
_RATIO = lazy_pattern(r"(?i)\w ?(?:/| per ) ?(?:cost|mana|price|energy)\b")
_WORKED_OUT = lazy_pattern(r"-?\d+[.,](?:\d{5,}|3333|6667)%?")


def is_private(column: ColumnProfile) -> bool:
    return not _PRIVATE.isdisjoint((*column.words, column.name)) or _PRIVATE_PART.search(column.header) is not None


def may_be_rules(column: ColumnProfile) -> bool:
    """Whether notes read as a card's text does, and not as a designer's doubts."""
    is_plain = len(column.words) == 1 and column.name not in _NEVER_RULES
    return is_plain and column.is_prose and column.filled >= 0.4 and column.share(_DOUBT.search) < 0.2


def are_finished_sentences(column: ColumnProfile) -> bool:
    """On every card, and with no doubts in them, as jottings seldom are."""
    return column.filled > 0.9 and column.share(is_sentence) > 0.9 and not column.share(_DOUBT.search)


def is_technical(column: ColumnProfile) -> bool:
    """By its header."""
    found = column.words
    if column.header == "@" and column.is_short_words:  # the layer of a drawing that each card is made from
        return True
    if not found or column.name in ANSWERS or (found[-1] == "page" and not column.is_numbers):
        return False
    if (column.name == "pagename" and column.is_numbers) or (column.name.endswith("markdown") and column.is_yes_or_no):
        return True
    if _RATIO.search(column.header) and (column.is_numbers or column.share(is_formula)):
        return True
    if found[0] in ("version", "ai") or column.name in _TECHNICAL or _OF_A_FILE.fullmatch(column.name):
        return True
    is_of_history = found[0] in _HISTORY or (found[0] == "last" and not _HISTORY.isdisjoint(found))
    if is_of_history and found[-1] in ("date", "time", "by", "on", "number"):
        return True
    if found[0] in _STEPS_OF_MAKING and found[-1] in ("status", "state", "stage", "progress"):
        return True
    if _STYLE_COLOUR.fullmatch(column.name) or _PLACING.fullmatch(column.name) or _TECHNICAL_PART.search(column.header):
        return True
    if (found[-1] == "version" and column.share(lambda cell: " " in cell) > 0.5) or (
        found[0] == "votes" and len(found) > 1
    ):
        return False  # an easier version, or the votes to pass
    if column.header in ("order_num", "order_no", "sort_num"):
        return True
    if found == ("key",):  # unless it is a musical one, or a word to remember
        return column.share(_IDENTIFIER.fullmatch) > 0.9 and column.share(lambda cell: "_" in cell) > 0.3
    if found == ("pos",):  # unless it is a part of speech, or the positive one of two numbers
        return column.is_numbers and column.variety > 0.8
    if found[-1] == "template" and column.is_prose and pointers(" ".join(found[:-1])) == [Pointer("text", True)]:
        return False
    if column.header.startswith(("@", "_", "$", "//")) or found[-1] in _LAST_WORDS or not _TECHNICAL.isdisjoint(found):
        return True
    is_style = len(found) > 1 and found[-1] in (
        "size",
        "x",
        "y",
        "w",
        "h",
        "width",
        "height",
        "scale",
        "align",
        "style",
    )
    return is_style and (found[0] in _ART_WORDS or found[0] in _SIZED or "print" in found)


def is_data(column: ColumnProfile) -> bool:
    """Unique codes, times, JSON, or long expressions."""
    if column.share(lambda cell: cell.isascii() and " " not in cell) == 1 and column.share(_EXPRESSION.fullmatch) > 0.1:
        return True
    if column.variety == 1 and len(set(map(len, column.cells))) == 1 and column.share(_SCRAMBLED.fullmatch) > 0.5:
        return len(column.cells) > 3  # such as the ids of videos
    return column.share(_CODE.fullmatch) > 0.5 or column.share(_DATA.fullmatch) > 0.3


def styles_among(columns: Sequence[ColumnProfile]) -> list[ColumnProfile]:
    """Those of CSS. With no header, one small word just before it, such as `teal`, is more of the same."""
    styles = [column for column in columns if column.share(_CSS.fullmatch) > 0.8]
    before = [each for each in columns if not each.header and any(each.index + 1 == style.index for style in styles)]
    return styles + [each for each in before if each.share(lambda cell: cell.isalpha() and cell.islower()) == 1]


def _names_routines(column: ColumnProfile, kept: Sequence[ColumnProfile]) -> bool:
    """One for each card, such as DRAWTWOCARDS, where people write in small letters."""
    if column.variety < 0.8 or column.share(_CONSTANT.fullmatch) < 1 or max(map(len, column.cells)) < 13:
        return False
    return any(other.is_short_words and other.variety > 0.8 and other.share(str.isupper) < 0.5 for other in kept)


def is_bookkeeping(column: ColumnProfile, kept: Sequence[ColumnProfile], width: int) -> bool:
    """`kept` are the columns that are printed so far, of `width` in all."""
    if is_private(column) or is_technical(column) or column.is_addresses or column.is_pictures:
        return True
    # A game may have a Status or a Source of its own, but then it has little else.
    is_in_words = column.name in ("lang", "sort", "sum") and column.is_short_words and column.variety > 0.5
    if column.name in _WHOLE and (len(kept) > 1 or width > 4) and not is_in_words:
        return True
    if width >= _CATALOGUE_WIDTH and (column.name in _CATALOGUE or (column.name == "position" and column.is_numbers)):
        return True
    if not _OF_REFEREES.isdisjoint(column.words) and len(kept) > 1 and any(each.is_prose for each in kept):
        return True
    if column.name in ("pack", "row") and column.is_numbers:
        return True
    if len(column.words) > 1 and column.words[-1] in _TAGS and column.share(_READABLE_TAG.match) < 0.8:
        return True
    if not _ART_WORDS.isdisjoint(column.words) and not column.is_numbers and column.share(_WORD.search) > 0.5:
        return True
    if is_data(column) or column.share(_COLOUR.fullmatch) > 0.5 or _names_routines(column, kept):
        return True
    is_for_colours = not _COLOUR_HEADERS.isdisjoint(column.words) or column.name.endswith(("color", "colour", "farbe"))
    if (is_for_colours or column.share(_BARE_HEX.fullmatch) > 0.5) and column.share(_CHANNELS.fullmatch) > 0.5:
        return True
    if is_for_colours and column.share(lambda cell: cell.endswith(("_color", "_colour", "Color"))) > 0.8:
        return True
    if column.name in ("size", "class") and column.share(_CSS_MODIFIER.fullmatch) == 1:
        return True
    if column.name in _OF_THE_FRAME and column.share(_IDENTIFIER.fullmatch) == 1:
        return True
    # Beside the sentence that people read, `pay_each` tells a program the same.
    is_coded = column.share(_IDENTIFIER.fullmatch) == 1 and column.share(lambda cell: "_" in cell) > 0.15
    is_coded = is_coded and not column.share(_WORD_TWICE.search)  # as in a price of wood_wood_clay
    if is_coded and any(other.is_prose and Pointer("flavour", True) not in pointers(other.header) for other in kept):
        return True
    if column.name in ("tag", "code") and column.variety > 0.7 and kept and column.share(_INITIALS.fullmatch) == 1:
        return True
    says_more = len(kept) > 2 or any(each.is_prose for each in kept)
    is_a_side = column.name in BACKS or (len(column.words) == 2 and not _SIDES.isdisjoint(pointers(column.header)))
    if is_a_side and column.variety < 0.7 and not (column.is_prose or column.is_numbers) and says_more:
        return True
    if column.share(_WORKED_OUT.fullmatch) > 0.2 or column.share(SPREADSHEET_ERRORS.__contains__) > 0.5:
        return True
    is_ticked = column.is_yes_or_no and not column.is_numbers
    if column.name in _SAME_THROUGHOUT and len(column.cells) > 5 and len(set(column.cells)) == 1 and not is_ticked:
        return True
    if column.key in ICON_KEYS and kept and not are_drawn(column):
        return True
    if column.name in _WORKINGS or any(_is_average_of(column, other) for other in kept):
        return True
    if not column.header and column.share(lambda cell: cell.lower() in ("true", "false")) == 1:
        return True
    # Said again on every card of a group, it describes the group.
    describes = column.is_prose and len(column.words) > 1 and column.words[0] in _GROUPINGS
    if describes and column.variety < 0.5:
        return True
    # A few remarks, or a key, typed beside a table that has headers.
    is_a_key = " = " in column.header and not column.is_prose
    if (not column.header or is_a_key) and column.filled < 0.4 and any(other.header for other in kept):
        return True
    return any(_repeats(column, other) for other in kept)


def _is_average_of(column: ColumnProfile, other: ColumnProfile) -> bool:
    """As `VP average` is, beside `VP`."""
    rest = tuple(word for word in column.words if word not in ("average", "avg"))
    return column.is_numbers and rest == other.words != column.words


def in_the_margin(columns: Sequence[ColumnProfile]) -> list[ColumnProfile]:
    """Past an empty column, a few cells beside the table are its totals or its key."""
    apart = [column for column in columns if column.stands_apart]
    if not any(column.header for column in columns):  # with no headers, an empty column may be one of the table's
        apart = [column for column in apart if all(later.filled < 0.7 for later in columns[column.index :])]
    headers = {column.name for column in columns if column not in apart} - {""}
    is_a_tally = any(each.name in headers or any(map(TOTAL.fullmatch, each.distinct)) for each in apart)
    is_a_tally = is_a_tally or (len(apart) == 2 and apart[1].header.isdecimal())  # as `Deck size` and 54 are
    return [column for column in apart if column.filled < (1 if is_a_tally else 0.7)]


def are_drawn(column: ColumnProfile) -> bool:
    return column.share(_is_drawn) >= 0.7


def _is_drawn(cell: str) -> bool:
    return cell.strip("{}") in bundled.icon_names() or not any(sign.isalpha() for sign in cell)


def _repeats(column: ColumnProfile, other: ColumnProfile) -> bool:
    """The same words as another column, or a translation of them."""
    own = less_language(column.words)
    if own and len(own) < len(column.words) and own == less_language(other.words):
        # Beside "Text EN", "Text DE" is a translation. Beside "Word EN", "Word DE" may be the answer.
        return len(other.words) == len(own) or other.is_prose or Pointer("name", True) in pointers(own[-1])
    if len(own) < len(column.words) and own and pointers(" ".join(own)) == pointers(other.header) != []:
        return len(less_language(other.words)) == len(other.words)
    if column.is_numbers or column.is_yes_or_no or column.name in ANSWERS or is_choice(column.header):
        return False
    if column.mean_length < 3 or len(column.cells) < 2 or column.filled < 0.7 * other.filled:
        return False
    pairs: Iterable[tuple[str, str]] = zip(column.sample, other.sample, strict=True)
    if column.name == "key":  # It may be just the start of the name.
        pairs = ((cell, beside[: len(cell)] if cell.islower() else beside) for cell, beside in pairs)
    same = [slug(cell) == slug(beside) != "" for cell, beside in pairs if cell]
    # A "colour" that is mostly the type again, or a "key" that is mostly the name, is for some other program.
    return sum(same) * 2 > len(same) if column.name in (*_COLOUR_HEADERS, "key") else all(same)


@dataclass
class LeftOff:
    """What --hide and --show ask for, and what is left off by guess, over all of a file's decks."""

    hide: Sequence[ScalarNode]
    show: Sequence[ScalarNode]
    guessed: dict[str, None] = field(default_factory=dict)
    _headers: dict[str, str] = field(default_factory=dict)  # by key

    def meet(self, columns: Sequence[ColumnProfile]) -> None:
        self._headers.update({column.key: column.reference for column in columns})

    def is_hidden(self, column: ColumnProfile) -> bool:
        return column.key in self._keys(self.hide)

    def is_shown(self, column: ColumnProfile) -> bool:
        shown = self._keys(self.show)
        return column.key in shown or ("all" in shown and not self.is_hidden(column))

    def report(self, source: Source, problems: Problems) -> None:
        for typed in (*self.hide, *self.show):
            for name in self._names(typed):
                if self._headers and column_key(name) not in self._headers and name.lower() != "all":
                    hint = suggest(name, self._headers.values())
                    problems.error("unknown-column", f"There is no column {excerpt(name)}.", typed.source, hint)
        if names := list(self.guessed):
            listed = ", ".join(excerpt(name, 30) for name in names[:20])
            more = f" and {len(names) - 20} more" if len(names) > 20 else ""
            hint = f"To print one, add --show {column_key(names[0])}; for every one, --show all."
            problems.note("left-off", f"Left off the cards: {listed}{more}.", source, hint)

    def _keys(self, typed: Sequence[str]) -> set[str]:
        return {column_key(name) for listed in typed for name in self._names(listed)}

    def _names(self, typed: str) -> list[str]:
        """One header, which may hold a comma, or several with commas between."""
        if column_key(typed) in self._headers:
            return [typed]
        return [name.strip() for name in typed.split(",") if name.strip()]
