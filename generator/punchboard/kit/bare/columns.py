"""What each column of a bare table is for, beyond what its header says outright."""

import re
from collections.abc import Sequence

from punchboard.kit.abilities import abilities_in
from punchboard.kit.bare import bookkeeping, restated, sides
from punchboard.kit.bare.column_signs import (
    DECOYS,
    SERIALS,
    are_amounts_in_words,
    are_clauses,
    first_line_of,
    has_a_twin,
    has_digits,
    is_description,
    is_german_type,
    is_numbered_side,
    may_be,
    names_faces,
    numbers_the_rows,
    opens,
    suits,
)
from punchboard.kit.bare.counts import CountCandidates, are_written_out, doubt_count
from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.headerless import guess_headerless
from punchboard.kit.bare.naming import ColumnNaming
from punchboard.kit.bare.of_play import rules_of
from punchboard.kit.bare.pasted_art import are_strays
from punchboard.kit.bare.phrases import Pointer, is_third_side, pointers, words
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.bare.pruning import ColumnPruning
from punchboard.kit.bare.serial_names import are_serials, is_a_key_to_prose
from punchboard.kit.bare.symbol_columns import OF_THE_RULES
from punchboard.kit.tables.choice_headers import is_choice
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.vocabulary import is_sentence
from punchboard.lazy_patterns import lazy_pattern

# The layouts know these by their headers, or need their labels.
_KEEP_THEIR_HEADERS = words("question answer q a prompt term definition front back suit icon top bottom left right")
_NAMED_GROUPS = words("category categoryname categorylabel typename typelabel")
_SHORTHAND = lazy_pattern(r"(?:\d+[A-Z]){2,}|\d[A-Z*]|\w+(?:[;|]\w+)+")  # a price, as in 2G3R or wood;nail
_KEY_THEN_TITLE = lazy_pattern(r"(?:abilitie|action|attack|feature|move|power|skill|trait)s [A-Z][a-z]{2}")
_FIGURE = lazy_pattern(r"[\d+-]+")
_RULES = words("effect effects ability abilities rule rules effekt efekt effet effets efecto efeito effetto habilidad")
_DESCRIPTIONS = words("description desc story beschreibung descripción descrição descrizione")
_NO_ART = OF_THE_RULES | words("background bg frame border overlay symbol")
_OF_A_WHOLE_CARD = words("face render rendered preview")
_PAIRS = (("left", "right"), ("yes", "no"), ("accept", "reject"), ("success", "failure"))
_GROUPS = words("group part section pack set deck category faction class rarity color colour")


def guess_columns(
    guess: DeckGuess, raw: RawTable, columns: Sequence[ColumnProfile], left_off: bookkeeping.LeftOff
) -> dict[str, ColumnProfile]:
    """Sets `columns` and `hide`, and gives the column of each role."""
    left_off.meet(columns)
    return _ColumnGuess(guess, raw, columns, left_off).settle()


def _is_side(side: str, column: ColumnProfile, pointing: Sequence[Pointer]) -> bool:
    """`Front` is, and so is `Front text`."""
    is_its_text = len(column.words) == 2 and {Pointer(side, False), Pointer("text", False)} <= set(pointing)
    return is_its_text or Pointer(side, True) in pointing


def _has_the_benefit_of_doubt(role: str, column: ColumnProfile) -> bool:
    """Under a header that surely means the role, flavour may be brief, and a title may be long."""
    is_long_title = role == "name" and column.is_prose and column.share(is_sentence) < 0.2
    return is_long_title or (role == "flavour" and not (column.is_numbers or column.is_yes_or_no))


def _names_no_type(column: ColumnProfile) -> bool:
    """A class in some program, or a tick box."""
    is_ticked = column.distinct.keys() == {"TRUE", "FALSE"} and column.filled < 1  # a quiz answers every row
    return column.header.startswith(("_", "$")) or is_ticked


def _names_an_ability(column: ColumnProfile) -> bool:
    """As `abilities: {Quick Feet: ...}` does. As the text, it would lose that name."""
    is_keyed_so = _KEY_THEN_TITLE.match(column.header) is not None
    return is_keyed_so and all(each.role != "text" for each in pointers(column.words[-1]))


def _is_one_of_a_pair(column: ColumnProfile, columns: Sequence[ColumnProfile]) -> bool:
    headers = {each.words for each in columns}
    sides = (pair for pair in _PAIRS if len(column.words) > 1 and column.words[0] in pair)
    return any(all((side, *column.words[1:]) in headers for side in pair) for pair in sides)


class _ColumnGuess(ColumnNaming, ColumnPruning):
    def settle(self) -> dict[str, ColumnProfile]:
        self._leave_off_margin()
        self._drop_unsuited()
        self._drop_serial_name()
        self._take_files_as_pictures()
        for column in bookkeeping.styles_among(self._free()):
            self._leave_off(column)
        if self._raw.headers.count("") * 2 >= len(self._columns):
            self._take_headerless()
        self._take_phrases()
        self._take_title_over_key()
        self._take_named_groups()
        self._take_pictures()
        self._take_art_over_frame()
        self._leave_off_bookkeeping()
        self._leave_off_the_making()
        self._take_sides()
        self._take_by_cells()
        self._leave_off_quiz_settings()
        self._leave_off_upkeep()
        self._keep_the_games_own()
        self._leave_off_keyed_type()
        self._leave_off_restated()
        self._leave_off_rest_of_a_set()
        self._leave_off_spilt()
        self._weigh_count()
        self._leave_off_other_counts()
        self._take_description()
        self._leave_off_surplus()
        self._leave_off_spelt_ids()
        self._keep_the_only_prose()
        self._keep_something()
        self._write()
        return self._roles

    def _drop_unsuited(self) -> None:
        """A usual header above cells of another sort."""
        two_sided = self._is_two_sided()
        for role, column in list(self._roles.items()):
            if role in self._decided:
                continue
            if column in self._hidden and role not in ("count", "print"):
                del self._roles[role]
            elif role == "type" and _names_no_type(column):
                self._leave_off(self._roles.pop(role))
            elif role in ("front", "back"):
                if not two_sided and not names_faces(column, self._guess.names_a_template):
                    del self._roles[role]
                    if column.name in ("template", "layout") or (column.variety < 0.3 and not column.is_prose):
                        self._leave_off(column)
            elif role == "name" and is_a_key_to_prose(column, self._columns):
                self._leave_off(self._roles.pop(role))
            elif (role == "count" and column.name == "amount" and self._is_restated(column)) or (
                role == "text" and restated.is_coded(column) and any(map(is_description, self._free()))
            ):
                del self._roles[role]
            elif not suits(role, column, usual=True):
                del self._roles[role]
                if role == "count" and column.cells:
                    message = f"{column.label} does not hold numbers of copies, such as 2, so there is one of each."
                    hint = "To print more, type whole numbers in digits."
                    self._guess.problems.warning("weak-count", message, self._guess.source, hint)
                if role == "id" and column.is_pictures:
                    self._give("art", column)
                elif role == "art" and is_german_type(column):
                    self._give("type", column)
                elif column.key == "art" or (role in ("id", "art", "type") and column.mean_length > 4):
                    self._leave_off(column)

    def _is_two_sided(self) -> bool:
        front, back = self._roles.get("front"), self._roles.get("back")
        if front is None or back is None or front.name != "front":
            return False
        # Where a side is a set of keys, most entries have `front text` and the like instead.
        parts = [each for each in self._free() if each.words[:1] == ("front",)]
        return front.filled > 0.5 or all(each.filled <= 0.5 for each in parts)

    def _take_headerless(self) -> None:
        found, tools = guess_headerless(self._guess, self._free(), self._decided | self._roles.keys())
        for role, column in found.items():
            self._give(role, column)
        for column in tools:
            self._leave_off(column)

    def _take_phrases(self) -> None:
        pointing = {column: pointers(column.header) for column in self._free()}
        faces = [
            [column for column in pointing if _is_side(side, column, pointing[column])] for side in ("front", "back")
        ]
        if not faces[0] and sum(each.words[:1] == ("back",) for each in pointing) == 1:
            faces[0] = [each for each in pointing if each.words in (("front", "title"), ("front", "name"))]
        # Dice, tiles and dominoes have sides too.
        is_no_card = any(is_third_side(each.header) for each in pointing) or any(map(is_numbered_side, faces[0]))
        if all(faces) and faces[0][0] is not faces[1][0] and self._lacks("text") and not is_no_card:
            self._give("front", faces[0][0])
            self._give("back", faces[1][0])
        for sure in (True, False):
            for role in ("id", "count", "print", "art", "flavour", "type", "name", "text", "cost"):
                fitting = [
                    column
                    for column in self._free()
                    if Pointer(role, sure) in pointing[column]
                    and suits(role, column, usual=sure and _has_the_benefit_of_doubt(role, column))
                    and not is_choice(column.header)
                    and (sure or may_be(role, column))
                    and (sure or role not in ("name", "cost") or not self._is_of_an_ability(column))
                ]
                if role == "text":  # a program's steps give way to words
                    worded = [each for each in self._free() if Pointer(role, False) in pointing[each]]
                    has_words = any(map(restated.is_worded, worded))
                    fitting = [each for each in fitting if not (each.is_structured and has_words)]
                    fitting = [each for each in fitting if not _names_an_ability(each)]
                if role == "art":  # a picture of the whole card is a poor illustration
                    fitting.sort(key=lambda each: not _OF_A_WHOLE_CARD.isdisjoint(each.words))
                if role == "name" and not sure:  # `Left label` and `Right label` name two choices
                    fitting = [each for each in fitting if not _is_one_of_a_pair(each, self._columns)]
                # Of "Fire cost" and "Water cost", neither is the cost.
                if role == "cost" and fitting and re.search(r"[ _][A-Za-z]$", fitting[0].header):
                    continue  # nor is "Cost W", though w is a word in Polish
                if role == "text" and fitting and fitting[0].words[-1] in ("top", "upper", "main"):
                    del fitting[1:]
                if fitting and (sure or len(fitting) == 1 or role in ("name", "art", "count")):
                    self._give(role, fitting[0])

    def _is_of_an_ability(self, column: ColumnProfile) -> bool:
        """`Ability name` is, beside `Ability text`, unless nothing else could name the cards."""
        first, abilities = self._columns[0], abilities_in([each.header for each in self._columns])
        has_names = "name" in self._roles or (first is not column and first.is_short_words and first.variety == 1)
        return has_names and any(column.index in (ability.name, *ability.others) for ability in abilities)

    def _take_named_groups(self) -> None:
        """`Category name` is the type, unless another column tells the cards apart."""
        named = next((each for each in self._free() if each.name in _NAMED_GROUPS and len(each.distinct) > 1), None)
        current = self._roles.get("type")
        if named and current and len(current.distinct) == 1 and "type" not in self._decided:
            self._leave_off(self._roles.pop("type"))
        self._give("type", named)
        letters = {each.name: each for each in self._free() if len(each.name) == 1}
        if letters.keys() == {"q", "a", "c"} and letters["c"].variety < 0.7:  # question, answer and category
            self._give("type", letters["c"])
        self._take_type_in_words()
        # A few words that recur under Icon are suits, whether or not we can draw them.
        icons = [each for each in self._free() if each.name == "icon" and each.is_short_words and each.variety < 0.7]
        self._give("type", next((each for each in icons if not bookkeeping.are_drawn(each)), None))

    def _take_type_in_words(self) -> None:
        """`Type` may hold a key, or an icon's name, for what `Type text` says to the player."""
        key = self._roles.get("type")
        twins = (each for each in self._free() if key and each.words[:-1] == key.words != () and each.is_short_words)
        worded = next((each for each in twins if each.words[-1] in ("text", "label", "name")), None)
        if key and worded and restated.is_coded(key) and "type" not in self._decided:
            self._roles["type"] = worded
            if bookkeeping.are_drawn(key) and self._lacks("art"):
                self._roles["art"] = key
            else:
                self._leave_off(key)

    def _take_pictures(self) -> None:
        # With no headers to go by, a picture that is on every card is likely to be its background.
        for column in sorted(self._free(), key=lambda each: not each.header and len(each.distinct) == 1):
            if column.is_pictures and Pointer("back", True) in pointers(column.header):
                self._give("back", column)
            elif column.is_pictures and not (DECOYS - words("file folder")).isdisjoint(column.words):
                if not words("back reverse").isdisjoint(column.words):
                    self._give("back", column)
            elif column.is_pictures and _NO_ART.isdisjoint(column.words) and not are_strays(column):
                art = self._roles.get("art")
                if art and art.key == "icon" and not art.is_pictures and "art" not in self._decided:
                    del self._roles["art"]  # the layouts draw an icon where there is no picture
                self._give("art", column)

    def _take_art_over_frame(self) -> None:
        """A picture that is on every card is its blank frame, if another column's pictures differ."""
        art = self._roles.get("art")
        if art and len(art.distinct) == 1 < len(art.cells) and "art" not in self._decided:
            varied = (each for each in self._free() if each.is_pictures and len(each.distinct) > 1)
            if better := next((each for each in varied if may_be("art", each)), None):
                self._roles["art"] = better
                self._leave_off(art)

    def _take_sides(self) -> None:
        if self._decided & {"name", "text", "front", "back"} or self._roles.keys() & {"front", "back", "cost"}:
            return
        if answer := sides.answer_to_clues(self._free()):
            self._give("name", answer)
        elif found := sides.guess_sides(self._guess, self._free(), self._roles):
            self._roles = {role: each for role, each in self._roles.items() if each not in found.values()} | found

    def _take_by_cells(self) -> None:
        free = [column for column in self._free() if not self._left_off.is_shown(column)]
        if serial := next(filter(numbers_the_rows, free), None):
            self._give("id", serial)
            if self._roles.get("id") is not serial and serial.name in SERIALS:
                self._leave_off(serial)
        if "front" in self._roles and "back" in self._roles and not self._roles["front"].is_pictures:
            return
        free = [each for each in free if each.name not in _KEEP_THEIR_HEADERS | _GROUPS and not is_choice(each.header)]
        named = [each for each in free if each.is_short_words and each.filled > 0.8 and each.variety > 0.6]
        named = [each for each in named if not _is_one_of_a_pair(each, self._columns)]
        named = [each for each in named if "icon" not in each.words and each.share(_FIGURE.fullmatch) < 0.8]
        named = [each for each in named if each.share(_SHORTHAND.fullmatch) < 0.8 and not self._is_a_code(each)]
        texts = [each for each in free if each.words[1:] == ("text",)]  # each of several parts has its own
        named = [each for each in named if len(texts) < 2 or each not in texts]
        if "text" in self._roles:
            named = [each for each in named if not (are_serials(each) and each.mean_length > 5)]
        if not any(each.is_prose for each in self._columns):  # a task is a card's text, though it has no full stop
            tasks = [each for each in named if each.mean_length > 18 and are_clauses(each) and each.index < 4]
            self._give("text", next(iter(tasks), None))
            named = [each for each in named if each not in self._roles.values()]
        if text := self._roles.get("text"):  # after a task, `Up 3` and `Down 1` are its outcomes
            outcomes = [each for each in free if each.index > text.index and are_amounts_in_words(each)]
            named = [each for each in named if each not in outcomes or len(outcomes) < 2]
        named.sort(key=lambda each: each.mean_length < 2.5)  # a letter or a sign is a poor name
        is_asked = any(column.name in ("question", "q", "prompt", "term") for column in self._columns)
        if not is_asked and not sides.headed_sides(self._free(), self._roles):  # a name could give the answer away
            self._give("name", next((each for each in named if may_be("name", each) and each.index < 4), None))
        self._take_first_as_name(named)
        self._take_id_as_name()
        self._take_subject()
        prose = [column for column in self._free() if column.is_prose]
        if not prose and "name" in self._roles:
            prose = [column for column in self._free() if are_clauses(column)]
        if len(prose) == 1 and prose[0] in free and prose[0].filled >= 0.5 and not has_a_twin(prose[0], free):
            self._give("text", first_line_of(prose[0], free))
        if not sides.headed_sides(self._free(), self._roles):
            self._give("text", next((each for each in prose if each.name in ("prompt", "question")), None))
            if "name" not in self._roles:  # an event, say, before its outcomes
                self._give("text", next((each for each in prose if each in free and opens(each, prose)), None))
        text = self._roles.get("text")
        # A few words over a card's numbers are its name, whatever their header.
        is_brief = text is not None and text.is_short_words and text.mean_length < 24 and not are_clauses(text)
        has_numbers = any(each.is_numbers and each.name != "pick" for each in free)
        if is_brief and has_numbers and self._lacks("name") and "text" not in self._decided:
            self._roles["name"] = self._roles.pop("text")

    def _is_a_code(self, column: ColumnProfile) -> bool:
        is_likely = column.variety < 1 or column.name in ("action", "effect", "op")
        return is_likely and restated.is_coded(column) and self._is_restated(column)

    def _weigh_count(self) -> None:
        if "count" in self._decided:
            return
        candidates = CountCandidates(self._raw, self._columns, self._free())
        self._give("count", candidates.likely(self._roles.get("name")))
        count = self._roles.get("count")
        if not count:
            is_flash = sides.headed_sides(self._free(), self._roles)
            candidates.offer(self._guess, rules_of(self._columns, self._roles), is_wary=bool(is_flash))
        elif are_written_out(self._raw, count, self._roles.get("id")):
            self._leave_off(self._roles.pop("count"))
            message = f"Each row is already repeated as often as {count.label} says, so it is printed once."
            self._guess.offer("written-out", message, "", ("--column", f"count={count.reference}"))
        else:
            doubt_count(self._guess, self._raw, count)

    def _take_description(self) -> None:
        """Beside the rules, a description is flavour."""
        text = self._roles.get("text")
        if text and restated.is_worded(text):
            self._give("flavour", next((each for each in self._free() if each.name == "info" and each.is_prose), None))
        if text and restated.is_worded(text) and not _RULES.isdisjoint(text.words):
            described = (each for each in self._free() if each.name in _DESCRIPTIONS and each.is_prose)
            self._give("flavour", next((each for each in described if not each.share(has_digits)), None))
        elif text and self._lacks("flavour") and "text" not in self._decided and text.share(has_digits) < 0.2:
            rules = (each for each in self._free() if each.words and each.words[0] in _RULES and not each.is_numbers)
            if any(each.share(has_digits) > 0.5 and not restated.is_coded(each) for each in rules):
                self._roles["flavour"] = self._roles.pop("text")
