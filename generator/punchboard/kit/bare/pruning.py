"""The steps of the guess at a bare table's columns that leave some off."""

from collections.abc import Callable, Sequence

from punchboard.kit.bare import bookkeeping, restated, sides, upkeep
from punchboard.kit.bare.column_choices import ColumnChoices
from punchboard.kit.bare.column_signs import are_clauses
from punchboard.kit.bare.counts import counts_likewise
from punchboard.kit.bare.facts import is_a_fact
from punchboard.kit.bare.making import is_of_the_making, is_worked_out
from punchboard.kit.bare.of_play import is_among_tags, rules_of
from punchboard.kit.bare.phrases import LANGUAGE_CODES, words
from punchboard.kit.bare.profile import ColumnProfile
from punchboard.kit.bare.symbol_columns import holds_symbols
from punchboard.kit.bare.two_meanings import is_of_the_game
from punchboard.kit.tables.choice_headers import is_choice
from punchboard.kit.tables.foreign_markup import has_directives
from punchboard.kit.tables.names import squashed
from punchboard.kit.tables.vocabulary import NO
from punchboard.lazy_patterns import lazy_pattern

_ENDS = (("min",), ("max",))
_MOST_EXTRAS = 20  # filled cells on an average card, beyond which none could be read
_KEYWORDS_TOO = words("script sound object source book link key path file page balance style state")
_PROGRAMS_KEY = lazy_pattern(r"[a-z]{4}[a-z\d_-]*|[a-z]+_\w+|[A-Z]{4,}(?:_[A-Z]+)+|[\da-f]{7,}")


def _may_be_the_text(column: ColumnProfile) -> bool:
    if not column.header or column.stands_apart or column.filled < 0.7 or column.variety < 0.7:
        return False
    is_worded = column.share(lambda cell: " " in cell) > 0.7 and (column.is_prose or column.name == "summary")
    is_for_makers = bookkeeping.is_private(column) or bookkeeping.is_technical(column) or bookkeeping.is_data(column)
    return is_worded and not (is_for_makers or column.is_structured or upkeep.is_about_the_art(column))


def _are_rules(column: ColumnProfile) -> bool:
    return column.share(lambda cell: cell.count(" ") > 0 and sides.RULES_TEXT.search(cell)) > 0.5


class ColumnPruning(ColumnChoices):
    def _leave_off_margin(self) -> None:
        margin = bookkeeping.in_the_margin(self._columns)
        for column in margin:
            role = next((role for role, each in self._roles.items() if each is column), "")
            is_tallied = role == "count" and self._columns[column.index - 1] in margin
            if not role or (is_tallied and role not in self._decided):
                self._leave_off(self._roles.pop(role, column))

    def _leave_off_bookkeeping(self) -> None:
        printed = [column for role, column in self._roles.items() if role not in ("count", "print", "id")]
        free = self._free()
        has_text = "text" in self._roles or any(each.is_prose and not bookkeeping.is_private(each) for each in free)
        is_rpg_cards = "text" in self._roles and self._roles["text"].share(has_directives) > 0.5
        is_flash = bool(sides.headed_sides(free, self._roles))
        for column in free:
            # Notes may be all that the card says.
            is_needed = not has_text and len(free) == 1 and len(column.words) == 1 and bookkeeping.is_private(column)
            if not (has_text or is_flash or is_needed) and bookkeeping.is_private(column):
                has_text = is_needed = self._take_notes_as_text(column)
            # A learner's notes go on the back with the answer.
            is_needed |= is_flash and column.name in ("note", "notes") and column.is_prose
            is_needed |= is_a_fact(column, self._columns, is_played=has_text or "cost" in self._roles)
            is_needed |= self._is_a_keyword(column) or holds_symbols(column, printed)
            if is_rpg_cards or (not is_needed and bookkeeping.is_bookkeeping(column, printed, len(self._columns))):
                self._leave_off(column)
            else:
                printed.append(column)
        self._keep_labels_over_codes(printed)
        self._leave_off_other_language()
        if not printed and self._hidden:  # blank cards help nobody
            for column in free:
                if column in self._hidden and not (column.is_addresses or column.is_pictures):
                    self._bring_back(column)

    def _keep_labels_over_codes(self, printed: Sequence[ColumnProfile]) -> None:
        """`level: leger` and `level_label: Léger` say the same, and the second was written to be read."""
        labels = [each for each in self._hidden if len(each.words) > 1 and each.words[-1] in ("label", "name")]
        for label in (each for each in labels if each.reference in self._left_off.guessed and each.is_short_words):
            code = next((each for each in printed if each.words == label.words[:-1] and each in self._free()), None)
            if code and restated.is_coded(code) and not restated.is_coded(label):
                self._bring_back(label)
                self._leave_off(code)

    def _leave_off_other_language(self) -> None:
        """Once `Name EN` is left off as a translation, so is `Element EN` beside `Element FR`."""
        coded = [each for each in self._columns if len(each.words) > 1 and each.words[-1] in LANGUAGE_CODES]
        shown = {each.words[:-1] for each in coded if each not in self._hidden}
        dropped = {each.words[-1] for each in coded if each in self._hidden and each.words[:-1] in shown}
        kept = {each.words[:-1] for each in coded if each.words[-1] not in dropped}
        for column in self._free():
            if column in coded and column.words[-1] in dropped and column.words[:-1] in kept:
                self._leave_off(column)

    def _is_a_keyword(self, column: ColumnProfile) -> bool:
        """In a run of ticked columns, `Script` is a word of the game, though `Playtested` is not."""
        if column.name in _KEYWORDS_TOO and _are_rules(column):  # as those in the column before are
            return any(_are_rules(each) for each in self._free() if each.index == column.index - 1)
        if column.name == "note" and column.filled == 1 and column.variety <= 0.5 and column.mean_length < 9:
            return column.index < len(self._columns) / 2  # a scent's, or a tune's
        if not column.is_yes_or_no or column.is_numbers or len(column.words) != 1 or upkeep.is_progress(column):
            return False
        is_of_the_game = column.name in _KEYWORDS_TOO or column.name in rules_of(self._columns, self._roles)
        return is_of_the_game and is_among_tags(column, self._columns)

    def _keep_the_only_prose(self) -> None:
        """Whatever its header suggests, unless that is notes, art or a program's affairs."""
        has_prose = any(each.is_prose or are_clauses(each) for each in (*self._free(), *self._roles.values()))
        if has_prose or not self._lacks("text") or sides.headed_sides(self._free(), self._roles):
            return
        guessed = [each for each in self._hidden if each.reference in self._left_off.guessed]
        if column := next(filter(_may_be_the_text, guessed), None):
            self._bring_back(column)
            self._print_as_text(column)

    def _print_as_text(self, column: ColumnProfile) -> None:
        self._give("text", column)
        message = f"{column.label} is printed as the cards' text, since they have no other."
        self._guess.offer("notes-as-text", message, "It may be only for you.", ("--hide", column.reference))

    def _take_notes_as_text(self, notes: ColumnProfile) -> bool:
        others = [each for each in self._free() if each is not notes]
        say_enough = "flavour" in self._roles or any(each.share(lambda cell: " " in cell) > 0.5 for each in others)
        if say_enough or not bookkeeping.may_be_rules(notes) or not self._lacks("text"):
            return False
        self._print_as_text(notes)
        return True

    def _leave_off_other_counts(self) -> None:
        """Such as those for fewer players, or for another deck."""
        count = self._roles.get("count")
        others = [each for each in self._free() if count and each.is_numbers and counts_likewise(each, count)]
        to_print = next((each for each in others if "print" in each.words), None)
        if count and to_print and "print" not in count.words and "count" not in self._decided:
            others[others.index(to_print)], count = count, to_print
            self._roles["count"] = count
        for column in others:
            self._leave_off(column)
        if count and others and "count" not in self._decided:
            message = f"Both {count.label} and {others[0].label} could give the copies. {count.label} was used."
            mend = ("--column", f"count={others[0].reference}")
            self._guess.doubt("two-counts", message, "The other may be meant.", mend)

    def _leave_off_upkeep(self) -> None:
        asking = sides.headed_sides(self._free(), self._roles)
        is_a_quiz = len(asking) > 1 and sides.offers_choices(self._free(), asking[1])
        for column in (each for each in self._free() if each not in asking):
            is_a_record = bool(asking) and (bool(column.header) or not is_a_quiz) and upkeep.is_a_study_record(column)
            if is_a_record or (not holds_symbols(column, ()) and upkeep.is_upkeep(column, self._columns, self._roles)):
                self._leave_off(column)

    def _printed(self) -> list[ColumnProfile]:
        return [each for each in self._columns if each.cells and each not in self._hidden]

    def _leave_off_the_making(self) -> None:
        if len(self._printed()) < 2:
            return
        rules = rules_of(self._columns, self._roles)
        asking = sides.headed_sides(self._free(), self._roles)
        for column in self._free():
            if column not in asking and is_of_the_making(column, self._columns, rules):
                self._leave_off(column)

    def _keep_the_games_own(self) -> None:
        printed = self._printed()
        guessed = [each for each in self._hidden if each.reference in self._left_off.guessed]
        own = [each for each in guessed if is_of_the_game(each, printed) and not is_worked_out(each, self._columns)]
        for column in own if len(own) < 3 else ():  # More are a block of bookkeeping.
            self._bring_back(column)

    def _leave_off_quiz_settings(self) -> None:
        """Anki's `Basic` is no type of card, and a program's tally of `answers` is no answer."""
        asking, kind = sides.headed_sides(self._free(), self._roles), self._roles.get("type")
        if asking and kind and list(kind.distinct) == ["Basic"] and "type" not in self._decided:
            self._leave_off(self._roles.pop("type"))
        is_tallied = len(asking) > 1 and asking[1].name == "answers" and asking[1].holds_counts(9)
        is_tallied = (
            is_tallied and asking[1].variety < 0.6 and not any(is_choice(each.header) for each in self._columns)
        )
        if is_tallied and asking[1] in self._free() and not sides.offers_choices(self._free(), asking[1]):
            self._leave_off(asking[1])

    def _leave_off_keyed_type(self) -> None:
        """A type that no two cards share, such as OakDoorCard, names a class in some program."""
        kind, name = self._roles.get("type"), self._roles.get("name")
        if kind and name and "type" not in self._decided and upkeep.is_a_key(kind, name):
            self._leave_off(self._roles.pop("type"))

    def _leave_off_restated(self) -> None:
        coded = list(filter(self._is_restated, self._free()))
        # Of `Keyword 1` and `Keyword 2`, or `Range min` and `Range max`, a card needs both or neither.
        coded = self._unless_a_partner_stays(coded, lambda column: column.name[-1:].isdecimal())
        coded = self._unless_a_partner_stays(coded, lambda column: column.words[-1:] in _ENDS)
        # If the text says `boost Combat`, it says the rarer `boost Science` too.
        parents = {each.words[:-1] for each in coded if each.is_numbers} - {()}
        rare = [each for each in self._free() if each.words[:-1] in parents and each.is_numbers and each not in coded]
        coded += [each for each in rare if len(each.cells) < 3 and restated.is_often_said(each, self._roles["text"])]
        steps = tuple(f"{column.header} " for column in self._columns if self._are_restated_steps(column))
        for column in (*coded, *(each for each in self._free() if each.header.startswith(steps))):
            self._leave_off(column)
        if "name" not in self._roles and any(map(restated.is_coded, coded)):
            # A sentence and the program's step for it: the numbers are that step's.
            for column in self._free():
                if column.is_numbers and restated.is_often_said(column, self._roles["text"]):
                    self._leave_off(column)
        if "text" in self._roles and self._guess.typed.get("markup", "fill") == "fill":
            for column in restated.placeholder_columns(self._roles["text"], self._columns):
                if column in self._free() and not restated.is_stat(column):
                    self._leave_off(column)

    def _leave_off_rest_of_a_set(self) -> None:
        """Where most keys of `rules: {draw: 1, reveal: hand}` are left off, so are those that few cards have."""
        if not self._guess.file.is_tree or "text" not in self._roles:
            return
        inner = [each for each in self._columns if " " in each.header and each.cells]
        for parent in {each.header.split()[0] for each in inner}:
            keys = [each for each in inner if each.header.split()[0] == parent]
            gone = [each for each in keys if each.reference in self._left_off.guessed]
            if len(gone) > 2 and len(gone) * 2 >= len(keys):
                for column in (each for each in self._free() if each in keys):
                    if column.filled < 0.5 and not (column.is_prose or column.is_numbers):
                        self._leave_off(column)

    def _unless_a_partner_stays(
        self, going: Sequence[ColumnProfile], has_partners: Callable[[ColumnProfile], bool]
    ) -> list[ColumnProfile]:
        """Partners' headers differ only in their last word."""
        staying = {each.words[:-1] for each in self._free() if each not in going and has_partners(each)}
        return [each for each in going if not (has_partners(each) and each.words[:-1] in staying)]

    def _are_restated_steps(self, column: ColumnProfile) -> bool:
        """Then so is `effect kind`, where one card's effect had enough keys to be spread over columns."""
        return column.is_structured and self._is_restated(column)

    def _is_restated(self, column: ColumnProfile) -> bool:
        return "text" in self._roles and restated.restates(column, self._roles["text"], len(self._columns))

    def _leave_off_spilt(self) -> None:
        """Numbers with no header, just after a column that is left off, are more of the same."""
        for column in self._free():
            before = self._columns[column.index - 1]
            if column.index and not column.header and column.is_numbers and before.header and before in self._hidden:
                self._leave_off(column)

    def _leave_off_surplus(self) -> None:
        """A database's dump has more columns than a card has room for. The first are the likeliest to matter."""
        free = self._free()
        if sum(column.filled for column in free) > _MOST_EXTRAS:  # `Speed (raw)` goes before `Speed` does
            plain = {column.words for column in free}
            qualified = [each for each in free if each.is_numbers and each.words[:-1] in plain - {()}]
            for column in qualified if len(qualified) > 3 else ():
                self._leave_off(column)
        cells = 0.0
        for column in self._free():
            cells += column.filled * column.share(lambda cell: cell.lower() not in NO)
            if cells > _MOST_EXTRAS and not column.is_prose:
                self._leave_off(column)

    def _leave_off_spelt_ids(self) -> None:
        """`ionTurrets` says nothing that the name Ion Turrets does not, and nor does a database's key."""
        if "id" in self._roles and "name" in self._roles and "id" not in self._decided:
            pairs = list(zip(self._roles["id"].sample, self._roles["name"].sample, strict=True))
            spelt = sum(squashed(key) == squashed(name) or bool(_PROGRAMS_KEY.fullmatch(key)) for key, name in pairs)
            if spelt * 2 > len(pairs):
                self._leave_off(self._roles["id"])

    def _keep_something(self) -> None:
        """A list of ids and counts has nothing else to tell its cards apart."""
        if self._free() or self._roles.keys() - {"count", "print", "id"} or self._decided & {"name", "id"}:
            return
        keys = [each for each in self._hidden if each.reference in self._left_off.guessed and each.mean_length < 40]
        if key := self._roles.pop("id", None) or max(keys, key=lambda each: each.variety, default=None):
            self._roles["name"] = key
            if key in keys:
                self._bring_back(key)
