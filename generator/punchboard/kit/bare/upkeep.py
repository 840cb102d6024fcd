"""The columns that show by their cells, or by their neighbours, that they only serve the making of the deck."""

import re
from collections.abc import Mapping, Sequence

from punchboard.kit.bare import restated
from punchboard.kit.bare.of_play import is_among_stats, is_among_tags, is_for_players, is_of_play, rules_of
from punchboard.kit.bare.phrases import pointers, words
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.column_shapes import CLASSES
from punchboard.kit.tables.names import squashed
from punchboard.kit.tables.vocabulary import YES, whole_number
from punchboard.lazy_patterns import lazy_pattern

# The words that are not English are model-written. These two are spelt as `squashed` leaves a header.
_SETTINGS = (
    "size|sz|scale|align|alignment|style|angle|rotation|spacing|margin|width|height|x|y|w|h|colou?r|gro(?:ß|ss)e|farbe"
    "|taille|couleur|tamano|tamanho|dimensione|colore|cor|kolor|kleur"
)
_PART = (
    "text[eo]?|testo|title|titre|titel|titulo|name|font|schrift|police|fuente|fonte|body|desc|description|rules"
    "|flavou?r|icon|image|img|art|header|rahmen|cadre|borde|hintergrund|fond|fondo|fundo|sfondo"
    "|frame|border|marco|moldura|cornice|ramki|t[lł]a|achtergrond"
)
_SETTING_OF_A_PART = lazy_pattern(rf"(?:{_PART})\d?(?:{_SETTINGS})|(?:{_SETTINGS})(?:d[eoua]l?)?(?:{_PART})")
_FINISH = lazy_pattern(
    rf"(?:is)?(?:(?:full|alt|big|large|small|wide|long|dark|light|white|no)(?:{_PART}|bleed)|holo|borderless|inverted)"
)
_PROGRESS = words(
    "test legal active final finished complete completed printed fertig erledigt gedruckt getestet fait fini terminé "
    "imprimé hecho listo impreso feito pronto fatto stampato готово 完成 done ready needed playable"
    " testé testée probado testado provato validé approved reviewed"
)
_OF_PLACING = words("rotate rotation flip scale angle")
_AS_USUAL = words("standard default normal poker")
_DRAFTS = words("old previous prev original draft backup ancien v abbreviated short plain raw")
_DERIVED = words("abbr abbrev abbreviation kürzel raw parsed normalized normalised sortkey")
_STAGES = words(
    "draft wip todo done final revised unchanged original reworked changed tested untested approved pending concept "
    "idea inprogress needswork needsart placeholder"
)
_SWITCHES = words("show hide display draw use has")
_PARTS = words("badge cost icon art image text title name frame border stats footer header")
_CALCULATED = words("calc calculated delta diff ev budget estimate estimated expected ai spawn prob drop balance")
_MEASURES = words("cr challenge weight range speed cooldown time duration height length chance")
_FRACTION = lazy_pattern(r"-?\d+[.,]\d*[1-9]\d*")
_DAY = lazy_pattern(r"(?:(20\d\d)[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](20\d\d))(?: \d\d?:\d\d.*)?")
_IMPRINT = lazy_pattern(r"(?i)v(?:er\.? ?)?\d+(?:\.\d+)*\w?|\d+\.\d+\.\d+|.*(?:©|\(c\) ).*|[a-z]+(?:[._][a-z]+)+")
_PROGRAM = lazy_pattern(
    r"[A-Za-z_][\w.]*\(.*\);?|(?!\d+:)[\w.]+[:=][\w.+-]++(?:[;|,:=&] ?[\w.+:=-]++)*+|(?=.*(?:==|&&|=>|\+=)).*+"
)
_DOTTED_NAMES = lazy_pattern(r"[!\w|:&,]*[a-z]{3}\.[a-z]{3}[!\w|:&,.]*")
_STYLE_WORDS = words("hidden visible show hide inline flex full empty bold italic center justify portrait landscape")
_OF_STUDY = words(
    "box bin due reps repetitions review reviews reviewed seen views correct incorrect wrong right attempts streak "
    "score mastery confidence familiarity progress frequency freq rank priority weight count times time duration "
    "richtig falsch fach gelernt aciertos fallos acertos erros"
)
_OF_A_COLLECTION = words(
    "condition language purchase tradelist wishlist proxy alter altered misprint signed binder owned foil graded"
)
_ART_DIRECTION = lazy_pattern(
    r"(?i)illustration|lighting|\bstyle|vector|cinematic|painting|watercolou?r|close-up|\bart\b"
)
_GEAR = words("weapon armor armour gear item tool equipment")
_SHORT_CODE = lazy_pattern(r"[a-z]+\d+|\w[^\W_]*+_\w++")
_JOINED = lazy_pattern(r"[a-z][A-Z\d]|\w[_.]\w")
_BLANK = lazy_pattern(r"_+")
_FEWEST_ALIKE = 8  # rows, before the same cell on each says anything


def is_upkeep(column: ColumnProfile, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]) -> bool:
    if "name" in roles and not is_for_players(column) and is_a_key(column, roles["name"]):
        return True
    if "name" in roles and len(column.cells) > 3 and _AS_USUAL.issuperset(column.distinct) and column.name == "size":
        return True
    if "name" in roles and "art" in roles and _names_the_files(column, roles["art"]):
        return True
    if not column.header and column.is_numbers and "text" in roles and "name" not in roles:
        # Over a sentence, several numbers with no labels can only be meant for a program.
        return sum(each.is_numbers and each not in roles.values() for each in columns) > 1
    if not column.words or is_for_players(column) or roles.keys().isdisjoint(("name", "text", "front")):
        return False
    if is_a_setting(column, columns) or is_about_the_art(column) or _never_varies(column, columns, roles):
        return True
    if column.is_numbers and (("calc" in column.words and len(column.words) > 1) or _measures_the_text(column, roles)):
        return True
    if _is_derived(column, columns, roles.get("name")) or _tracks_the_making(column, columns, roles):
        return True
    if _is_a_draft(column, roles) or is_progress(column) or _counts_the_blanks(column, roles):
        return True
    if _STYLE_WORDS.issuperset(column.distinct) or column.share(_DOTTED_NAMES.fullmatch) > 0.5:
        return True
    if "id" in roles and "name" in roles and _refers_to(column, roles["id"]):
        return True
    if "type" in roles and _abbreviates(column, roles["type"]):
        return True
    if _is_of_a_collection(column) and sum(map(_is_of_a_collection, columns)) > 2:
        return True
    if column.words[0] == "total" and column.is_numbers and "count" in roles:
        return True
    if column.words[-1] in ("no", "nr", "num") and column.only_rises:
        return True
    if _marks_one_of_each(column, columns) or _is_said_in_words(column, columns):
        return True
    if any(_is_a_copy(column, other) for other in columns[: column.index]):
        return True
    text = roles.get("text")
    if not text or not restated.is_worded(text):
        return False
    if _steers_a_program(column, columns, roles):
        return True
    return _are_recent_days(column) or _is_calculated(column, roles) or column.share(_PROGRAM.fullmatch) > 0.6


def is_a_study_record(column: ColumnProfile) -> bool:
    """Beside the sides of a flash card: how it has gone so far, and when it is next due."""
    if is_for_players(column) and column.name != "rank":
        return False
    if column.name in ("tag", "tags"):
        return column.share(lambda cell: "_" in cell or "::" in cell) > 0.5
    if column.is_numbers and (not column.header or has_fractions(column) or not _OF_STUDY.isdisjoint(column.words)):
        return True
    return column.is_yes_or_no or _are_recent_days(column)


def is_progress(column: ColumnProfile) -> bool:
    return column.is_yes_or_no and column.words[-1] in _PROGRESS


def has_fractions(column: ColumnProfile) -> bool:
    return column.is_numbers and column.share(_FRACTION.fullmatch) > 0.25


def is_a_setting(column: ColumnProfile, columns: Sequence[ColumnProfile]) -> bool:
    """It tells another program how to draw a part of the card, as `rules_size`, `badge_x` and `ShowBadge` do."""
    *part, last = column.words
    if column.is_yes_or_no and part and (last in ("visible", "hidden") or column.header.startswith("#Show")):
        return True
    if column.is_yes_or_no and part and part[0] in _SWITCHES:
        is_for_a_layout = part[0] in ("show", "hide") and " " not in column.header
        return (
            is_for_a_layout
            or last in _PARTS
            or any(other.is_numbers and other.words[:1] == (last,) for other in columns)
        )
    if _SETTING_OF_A_PART.fullmatch(column.name):
        return True
    if column.is_yes_or_no and any(_is_a_finish(each) and each.sample == column.sample for each in columns):
        return True
    if column.header.endswith("?") and any(each.is_pictures and each.words == column.words for each in columns):
        return True
    others = {other.words: other for other in columns}
    if not part and last in ("x", "y", *_OF_PLACING) and {("x",), ("y",)} <= others.keys():
        return any(other.is_pictures or "font" in other.name or other.name == "scale" for other in columns)
    if (
        not part
        and last in _OF_PLACING
        and column.index
        and _SETTING_OF_A_PART.fullmatch(columns[column.index - 1].name)
    ):
        return True
    if part and column.filled < 0.3 and tuple(part) in others:  # the same setting is on offer for other columns too
        return sum((*heading, last) in others for heading in others) > 2
    if part and last in ("r", "g", "b") and all((*part, channel) in others for channel in "rgb"):
        return "cost" not in part and not column.holds_counts(30)
    if not part or not re.fullmatch(_SETTINGS, last):
        return False
    if (*part, "x") in others and (*part, "y") in others:
        return column.is_numbers
    drawn = others.get(tuple(part)) or (
        others.get((*part, "text")) if last == "size" and _are_point_sizes(column) else None
    )
    return drawn is not None and (drawn.is_prose or drawn.is_pictures)


def _are_point_sizes(column: ColumnProfile) -> bool:
    return column.share(lambda cell: (whole_number(cell) or 0) > 5) == 1


def _is_a_finish(column: ColumnProfile) -> bool:
    return _FINISH.fullmatch(column.name) is not None


def is_a_key(column: ColumnProfile, names: ColumnProfile) -> bool:
    """Each is a card's name run together with something more, or a short code where the header says name."""
    if column.variety < 1 or column.filled < 1 or len(column.cells) < 3 or any(" " in cell for cell in column.cells):
        return False
    if "name" in column.words:
        return column.share(_SHORT_CODE.fullmatch) > 0.5
    pairs = zip(names.sample, column.sample, strict=True)
    holding = sum(len(name) > 2 and name.isascii() and squashed(name) in squashed(key) for name, key in pairs)
    return holding > 0.7 * len(column.sample) and column.share(_JOINED.search) > 0.5


def _names_the_files(column: ColumnProfile, art: ColumnProfile) -> bool:
    """A formula may have made `art/oak.png` from it."""
    pairs = zip(column.sample, art.sample, strict=True)
    stems = sum(
        bool(cell) and path.replace("\\", "/").rpartition("/")[2].startswith(f"{cell}.") for cell, path in pairs
    )
    return column.variety > 0.9 and not column.is_numbers and stems > 0.8 * len(column.sample) > 2


def _is_of_a_collection(column: ColumnProfile) -> bool:
    return not _OF_A_COLLECTION.isdisjoint(column.words)


def _counts_the_blanks(column: ColumnProfile, roles: Mapping[str, ColumnProfile]) -> bool:
    """A program needs to be told. `Pick` is for the players."""
    text = roles.get("text")
    if not text or not column.is_numbers or is_of_play(column, "") or text.share(lambda cell: "_" in cell) < 0.3:
        return False
    pairs = zip(column.sample, text.sample, strict=True)
    return sum(cell == str(len(_BLANK.findall(sentence)) or 1) for cell, sentence in pairs) > 0.9 * len(text.sample)


def _measures_the_text(column: ColumnProfile, roles: Mapping[str, ColumnProfile]) -> bool:
    """A formula counts its letters or its words, to show what will not fit."""
    texts = roles["text"].sample if "text" in roles else []
    lengths = [[str(len(each)) for each in texts], [str(len(each.split())) for each in texts]]
    return len(column.distinct) > 2 and column.sample in lengths


def _is_a_copy(column: ColumnProfile, other: ColumnProfile) -> bool:
    """The same numbers again for a program, as `value_int` is."""
    is_named_so = column.words[-1] in ("int", "num", "numeric", "raw", "str") and column.words[-1:] != other.words[-1:]
    return is_named_so and column.sample == other.sample


def _steers_a_program(
    column: ColumnProfile, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]
) -> bool:
    """Beside a text that never speaks of it: when an app offers a card, how often, and what it becomes."""
    subject = column.words[-1 if column.words[0] in ("is", "has") else 0]
    if subject != "next" and subject in " ".join(roles["text"].cells).casefold():
        return False
    if column.is_yes_or_no and not column.is_numbers and roles.keys().isdisjoint(("name", "cost")):
        return column.header[:1].islower()
    if "id" not in roles or column.is_prose:
        return False
    if column.words[-1] == "next" or column.words[0] == "next":
        return column.share(roles["id"].distinct.__contains__) > 0.5
    if column.words[0] in ("upgraded", "upgrade"):
        return column.is_numbers and any(each.is_prose and each.words[:1] == column.words[:1] for each in columns)
    is_gear = "type" in roles and not _GEAR.isdisjoint(map(squashed, roles["type"].distinct))
    is_a_chance = column.words[-1] == "weight" and column.is_numbers and column.variety < 0.8 and not is_gear
    return is_a_chance or column.words[0].startswith("unlock")


def _is_derived(column: ColumnProfile, columns: Sequence[ColumnProfile], names: ColumnProfile | None) -> bool:
    """As `Suit abbr` and `cost_raw` are, from the column that their headers name. A name's may be there to learn."""
    sources = (each for each in columns if each.words == column.words[:-1] and each.cells)
    return column.words[-1] in _DERIVED and any(
        each is not names and each.index < column.index and (each.variety < 1 or each.is_numbers) for each in sources
    )


def _tracks_the_making(
    column: ColumnProfile, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]
) -> bool:
    """Whatever its header, a few words such as `revised` and `draft` say how far each card has come."""
    if column.variety > 0.8 or not _STAGES.issuperset(map(squashed, column.distinct)) or is_of_play(column, ""):
        return False
    said = set(re.findall(r"\w+", rules_of(columns, roles)))
    return len(column.distinct) > 1 and said.isdisjoint(cell.casefold() for cell in column.distinct)


def _is_a_draft(column: ColumnProfile, roles: Mapping[str, ColumnProfile]) -> bool:
    """Such as `Old cost` beside `Cost`, or `Text v2` beside `Text`."""
    rest = tuple(word for word in column.words if word not in _DRAFTS and not word.isdecimal())
    latest = (tuple(word for word in other.words if word not in ("final", "new")) for other in roles.values())
    return not _DRAFTS.isdisjoint(column.words) and bool(rest) and rest in latest


def is_about_the_art(column: ColumnProfile) -> bool:
    """A request to the artist, a tick when it is done, or a sprite's number."""
    pointing = {pointer.role: pointer.sure for pointer in pointers(column.header)}
    if "prompt" in column.words and column.share(lambda cell: cell.count(",") > 1 and cell[-1] != "?") > 0.6:
        return True
    if column.is_prose and column.share(lambda cell: cell.count(",") > 1 and _ART_DIRECTION.search(cell)) > 0.6:
        return True
    if "art" not in pointing or "type" in pointing:
        return False
    return column.mean_length > 16 or column.is_yes_or_no or (column.is_numbers and pointing["art"])


def _never_varies(column: ColumnProfile, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]) -> bool:
    if column.filled < 1 or len(column.distinct) > 1 or len(column.cells) < 2 or column.name in CLASSES:
        return False
    if _IMPRINT.fullmatch(column.cells[0]):
        return True
    if column.words[-1] == "label" and column.words[0] in CLASSES:
        return False
    if column.words[-1] == "label" and any(each.words == column.words[:-1] and each.is_numbers for each in columns):
        return False
    is_a_rule = column.is_prose or any(map(str.isdigit, column.cells[0]))
    if column.cells[0].lower() in YES:
        is_a_rule = is_among_tags(column, columns)
    if column.is_numbers:
        is_a_stat = is_of_play(column, rules_of(columns, roles)) or is_among_stats(column, columns, roles)
        is_a_rule = is_a_stat and column.cells[0] != "0"
    return len(column.cells) >= _FEWEST_ALIKE and not is_a_rule


def _marks_one_of_each(column: ColumnProfile, columns: Sequence[ColumnProfile]) -> bool:
    """Of rows that are otherwise the same card, it ticks one."""
    if len(column.distinct) > 1 or column.filled == 1 or not column.is_yes_or_no:
        return False
    rows = list(zip(*(each.sample for each in columns if each is not column), strict=True))
    ticked = [row for row, cell in zip(rows, column.sample, strict=True) if cell]
    unticked = [row for row, cell in zip(rows, column.sample, strict=True) if not cell]
    is_once = len(set(ticked)) == len(ticked) > 0.7 * len(set(rows))
    return is_once and len(set(ticked) & set(unticked)) > 2


def _is_said_in_words(column: ColumnProfile, columns: Sequence[ColumnProfile]) -> bool:
    """`Range value` and `Range unit` are, beside `Range text`."""
    parts = {each.words[-1] for each in columns if each.words[:-1] == column.words[:-1] != ()}
    return column.words[-1] in ("value", "unit") and {"value", "unit"} < parts and bool(parts & {"text", "desc"})


def _refers_to(column: ColumnProfile, ids: ColumnProfile) -> bool:
    """It names other cards by their long serial numbers."""
    return column.share(lambda cell: len(cell) > 3 and cell.isdecimal() and cell in ids.distinct) == 1


def _abbreviates(column: ColumnProfile, types: ColumnProfile) -> bool:
    """A small letter or two that follow from the type."""
    are_letters = all(len(cell) < 3 and cell.isascii() and cell.islower() for cell in column.distinct)
    pairs = set(zip(types.sample, column.sample, strict=True))
    return are_letters and len(pairs) == len(set(types.sample)) < len(column.sample)


def _are_recent_days(column: ColumnProfile) -> bool:
    """When each was last worked on. The dates of a history game lie further apart."""
    years = [int(found[1] or found[2]) for cell in column.cells if (found := _DAY.fullmatch(cell))]
    return len(years) > 0.8 * len(column.cells) and max(years) - min(years) <= 2


def _is_calculated(column: ColumnProfile, roles: Mapping[str, ColumnProfile]) -> bool:
    """A card that is paid for in whole numbers has no use for 0.35."""
    if not column.is_numbers:
        return False
    if len(column.words) > 1 and not _CALCULATED.isdisjoint(column.words):
        return has_fractions(column) or column.words[-1] in ("weight", "rate", "score", "calc")
    is_bought = "cost" in roles and not has_fractions(roles["cost"])
    return has_fractions(column) and (column.name in _CALCULATED or (is_bought and _MEASURES.isdisjoint(column.words)))
