"""What a rules file declares: its players, settings, terms, zones and values."""

import re
from collections.abc import Hashable

from punchboard.kit.model import Kit
from punchboard.kit.nodes import ListNode, Node, ScalarNode, source_of
from punchboard.language import keys, zones
from punchboard.language.components import Components
from punchboard.language.constants import copies_of, fixed_number, flag, scope_at_load, worded
from punchboard.language.document import RulesDocument, is_built_in, one_of, read_keys, sentence_of, sentences_in
from punchboard.language.events import Modifiers
from punchboard.language.forms import RESERVED
from punchboard.language.holes import Holes
from punchboard.language.model import Kind, Name, Player, SpaceInfo, Store, ValueSpec, ZoneInfo, ZoneSpec
from punchboard.language.opening import Opening
from punchboard.language.scope import Vocabulary
from punchboard.language.slotted_terms import read_slotted_term
from punchboard.language.state import Fixtures, GameState
from punchboard.language.tokens import LONGEST_NAME, name_of
from punchboard.language.typed import Expr, as_list, wrong_kind
from punchboard.language.zones import Thing, Zone
from punchboard.play.parts import MISSING_PART, Parts
from punchboard.play.statistics import Statistics
from punchboard.problems import Fault, Problems, excerpt

ROUND_NUMBER = ("round", "number")
MOST_THINGS = 20_000
_KINDS_OF_SLOT = ("number", "amount", "condition", "effect", "value name", "zone name")
_MODIFIED = re.compile(r"\s*(?:raise|lower)\s+(?:your\s+)?(.+?)\s+by\s", re.IGNORECASE)


class Declarations:
    def __init__(
        self, kit: Kit, parts: Parts, document: RulesDocument, seats: int, learnt: dict[str, Expr], problems: Problems
    ) -> None:
        self._document, self._problems = document, problems
        components = Components(kit, parts, document.named("columns"))
        players = [Player(seat, f"Player {seat + 1}", seat, 1 << seat) for seat in range(seats)]
        self.layout = Fixtures(players, [], components.spaces, (1 << seats) - 1)
        self.vocabulary = vocabulary = Vocabulary(components, self.layout, Holes(document.source))
        self.start = vocabulary.start = GameState(self.layout)
        self.start.actor, self.start.statistics, self.start.log = players[0], Statistics(), None
        vocabulary.bring_in = self._bring_in
        vocabulary.vars = {name_of(name): value for name, value in kit.vars.items() if isinstance(value, str)}
        self._name_everything()
        box = ZoneSpec("box", document.source, seen_by="nobody", ordered=False)
        self._add_copies_of(box)
        vocabulary.zones.setdefault(("box",), box)
        vocabulary.index_names()
        self._read_settings()
        self._read_teams()
        self.opening = Opening(vocabulary, learnt, problems)
        self._lay_out()

    def _name_everything(self) -> None:
        vocabulary, document = self.vocabulary, self._document
        taken: dict[Name, str] = {}
        for section in ("settings", "terms", "zones", "values"):
            for typed, node in document.named(section).items():
                source, name = source_of(typed, node.source), name_of(typed)
                if section == "terms" and (re.search(r"[{(/]", typed) or len(name) > LONGEST_NAME or name in RESERVED):
                    self._note_slots(str(typed), node)
                    continue
                with self._problems.at(source):
                    _check_name(typed, name, taken.get(name))
                    taken[name] = section
                    if section == "zones":
                        vocabulary.zones[name] = ZoneSpec(str(typed), source)
                    elif section == "values":
                        vocabulary.values[name] = ValueSpec(str(typed), source)
                    else:
                        (vocabulary.terms if section == "terms" else vocabulary.settings)[name] = sentence_of(node)
        sentences = [sentence for node in document.sections.values() for sentence in sentences_in(node)]
        for found in filter(None, map(_MODIFIED.match, sentences)):
            vocabulary.modifiers.setdefault(name_of(found[1]), Modifiers())
        self.counts_rounds = ROUND_NUMBER not in taken and any("round number" in each.casefold() for each in sentences)
        if self.counts_rounds:
            vocabulary.values[ROUND_NUMBER] = ValueSpec("round number", document.source)

    def _note_slots(self, term: str, node: Node) -> None:
        """Any other term that cannot be a name is for cards alone."""
        if isinstance(node, ScalarNode) and not is_built_in(node.source):
            kinds = {*map(name_of, (*_KINDS_OF_SLOT, *self.vocabulary.components.word_columns()))} - {()}
            self.vocabulary.slotted_terms += filter(None, [read_slotted_term(term, node, kinds)])

    def _read_settings(self) -> None:
        """A setting that is only a word needs no quotes. One that a kit changes must stay the same kind of thing."""
        for name, sentence in list(self.vocabulary.settings.items()):
            with self._problems.at(sentence.source):
                default = sentence_of(self._document.defaults.get(name, sentence))
                usual = self._kind_of(default, may_be_words=True)
                found = self._kind_of(sentence, may_be_words=usual in (None, Kind.WORD, Kind.MIXED))
                if usual in (Kind.NUMBER, Kind.TRUTH, Kind.THING) and found not in (usual, None):
                    message = f"The setting '{' '.join(name)}' is a {usual.value}, such as {excerpt(default)}."
                    raise Fault("bad-value", message, f"{excerpt(sentence)} is not.")

    def _kind_of(self, sentence: ScalarNode, may_be_words: bool) -> Kind | None:
        """None for `none`, and for what cannot be known before the zones and values are."""
        in_use = dict(self.vocabulary.components.in_use)
        self.vocabulary.bring_in = lambda name: None
        try:
            found = worded(
                self.vocabulary, sentence, scope_at_load(self.vocabulary, sentence), may_be_words, components_first=True
            )
        except Fault as fault:
            if fault.code in ("unknown-name", MISSING_PART):
                raise
            return None
        finally:
            self.vocabulary.bring_in, self.vocabulary.components.in_use = self._bring_in, in_use
        return None if found.is_none else found.kind

    def _read_teams(self) -> None:
        if node := self._document.sections.get("teams"):
            with self._problems.at(node.source):
                teams = fixed_number(self.vocabulary, node)
                for player in self.layout.players if teams > 0 else ():
                    player.team = player.seat % teams
                if 0 < teams < len(self.layout.players) and len(self.layout.players) % teams:
                    message = f"With {len(self.layout.players)} players, the {teams} teams are of different sizes."
                    self._problems.note("uneven-teams", message, node.source, "If that is not meant, change `players`.")

    def _lay_out(self) -> None:
        """Zones and values first take their places, since what any of them starts with may name another."""
        records: dict[Store, dict[str, Node]] = {}
        for section, stores in (("zones", self.vocabulary.zones), ("values", self.vocabulary.values)):
            nodes = {name_of(typed): node for typed, node in self._document.named(section).items()}
            for name, spec in stores.items():
                if name == ROUND_NUMBER and self.counts_rounds:
                    nodes[name] = ScalarNode("1", spec.source)
                if name in nodes:
                    with self._problems.at(spec.source):
                        records[spec] = self._declare(spec, nodes[name])
        self._problems.raise_errors()
        for store, record in sorted(records.items(), key=lambda pair: isinstance(pair[0], ZoneSpec)):
            with self._problems.at(store.source):
                if isinstance(store, ValueSpec):
                    self.opening.start_value(store, record)
                elif isinstance(store, ZoneSpec):
                    self.opening.fill_zone(store, record)

    def _declare(self, spec: Store, node: Node) -> dict[str, Node]:
        is_zone = isinstance(spec, ZoneSpec)
        what = f"The {'zone' if is_zone else 'value'} '{spec.name}'"
        record = read_keys(node, keys.ZONE if is_zone else keys.VALUE, what, "" if is_zone else "start")
        if "each" in record:
            self._read_each(spec, record["each"])
        if isinstance(spec, ZoneSpec):
            spec.seen_by = one_of(record, "seen by", "everyone")
            if spec.seen_by in ("owner", "team", "others") and not spec.per:
                raise Fault("bad-rule", f"{what} has no owner to be seen by.", "Add `each: player`.")
            spec.ordered = flag(record, "ordered", spec.seen_by not in ("owner", "team"))
            spec.active = flag(record, "active", False)
            self._add_copies_of(spec)
            if "capacity" in record:
                self.opening.limit_zone(spec, record["capacity"])
        elif isinstance(spec, ValueSpec):
            spec.reset = one_of(record, "reset", "")
            if spec.reset == "move" and not spec.on_things:
                raise Fault(
                    "bad-rule", f"{what} cannot be reset on a move, as no card carries it.", "Add `each: card`."
                )
            self._add_value(spec)
        return record

    def _read_each(self, spec: Store, node: Node) -> None:
        parts = (
            node if isinstance(node, ListNode) else re.split(r"\s+and\s+|,(?![^(]*\))", sentence_of(node), maxsplit=1)
        )
        owners = [part for part in parts if name_of(str(part)) in (("player",), ("team",), ("card",))]
        others = [str(part) for part in parts if part not in owners]
        owner = name_of(str(owners[0]))[0] if owners else ""
        if len(owners) > 1 or (owner == "card" and (others or not isinstance(spec, ValueSpec))):
            hint = "Use `player` or `team`, and perhaps one more, as in `player and space`. Only a value takes `card`."
            raise Fault("bad-rule", f"'{spec.name}' cannot have one for each {excerpt(str(sentence_of(node)))}.", hint)
        if isinstance(spec, ValueSpec) and owner == "card":
            spec.on_things = True
            return
        spec.per = owner
        if not others:
            return
        is_column = name_of(others[0]) in self.vocabulary.components.column_keys[Kind.THING]
        text = f"({', '.join(others)})" if len(others) > 1 else f"every {others[0]}" if is_column else others[0]
        found = as_list(
            worded(
                self.vocabulary,
                ScalarNode(text, node.source),
                scope_at_load(self.vocabulary, node),
                len(others) > 1 or "," in text,
            )
        )
        if found.kind in (Kind.THING, Kind.PLAYER, Kind.TRUTH) or found.depth > 1:
            raise wrong_kind(
                found, "a list of spaces, numbers or words", "For one for each design, write `each: name`."
            )
        listed: list[Hashable] = list(dict.fromkeys(found.run(self.start)))
        spec.keys = {key: index for index, key in enumerate(listed)}
        spec.key_kind, spec.key_column = found.kind, found.column if is_column else None

    def _add_copies_of(self, spec: ZoneSpec) -> None:
        layout = self.layout
        spec.first = len(layout.zones)
        for label, members, key in copies_of(self.vocabulary, spec):
            owners = sum(player.bit for player in members)
            team = sum(player.bit for player in layout.players if any(player.team == each.team for each in members))
            viewers = {"everyone": layout.everyone, "owner": owners, "team": team, "others": layout.everyone & ~owners}
            info = ZoneInfo(spec, len(layout.zones), label, viewers.get(spec.seen_by, 0), members=members, key=key)
            info.owner = members[0] if spec.per == "player" else None
            info.space = key if isinstance(key, SpaceInfo) else None
            layout.zones.append(info)
            self.start.zones.append(Zone(info))

    def _add_value(self, spec: ValueSpec) -> None:
        if spec.on_things:
            spec.first = len(self.layout.thing_values)
            self.layout.thing_values.append(spec)
            for designs in self.vocabulary.components.designs.values():
                for design in designs:
                    design.start_values += (0,)
            return
        copies = list(copies_of(self.vocabulary, spec))
        spec.first, spec.labels = len(self.start.values), [copy.label for copy in copies]
        spec.owners = [copy.players[0] if copy.players else None for copy in copies]
        self.start.values += [0] * len(copies)
        self.layout.values.append(spec)

    def _bring_in(self, name: str) -> None:
        components, box = self.vocabulary.components, self.start.zones[0]
        if name in components.in_use:
            return
        components.in_use[name] = None
        box.things += [Thing(box, design, 0, None, design.start_values, 0) for design in components.copies(name)]
        box.things.sort(key=zones.by_design)
        if sum(len(zone.things) for zone in self.start.zones) > MOST_THINGS:
            raise Fault("limit", f"The rules may play with {MOST_THINGS:,} cards and pieces.")


def _check_name(typed: str, name: Name, section: str | None) -> None:
    if section:
        raise Fault("bad-rule", f"{excerpt(typed)} is already a name under `{section}`.", "Rename one of them.")
    if not 0 < len(name) <= LONGEST_NAME or name in RESERVED or name[0].isdecimal():
        hint = f"Use up to {LONGEST_NAME} words that the language does not use, starting with a letter."
        raise Fault("bad-rule", f"{excerpt(typed)} cannot be a name.", hint)
