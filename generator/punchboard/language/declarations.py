"""What a rules file declares: its players, settings, zones and values, and the table before the set-up."""

import re
from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from punchboard.kit import values
from punchboard.kit.model import Kit
from punchboard.kit.nodes import ListNode, Node, ScalarNode, source_of
from punchboard.language import keys, zones
from punchboard.language.components import Components
from punchboard.language.document import RulesDocument, is_built_in, one_of, read_keys, sentence_of, sentences_in
from punchboard.language.drawing import NOT_ENOUGH
from punchboard.language.events import Modifiers
from punchboard.language.expressions import RESERVED, compile_expression
from punchboard.language.holes import Holes
from punchboard.language.model import Kind, Name, Player, SpaceInfo, Store, ValueSpec, ZoneInfo, ZoneSpec, spoken
from punchboard.language.operators import as_number, as_one
from punchboard.language.scope import Scope, Vocabulary
from punchboard.language.state import Fixtures, GameState
from punchboard.language.tokens import LONGEST_NAME, name_of
from punchboard.language.typed import Expr, Subject, as_list, list_of, wrong_kind
from punchboard.language.zones import Thing, Zone
from punchboard.play.parts import MISSING_PART, Parts
from punchboard.play.statistics import Statistics
from punchboard.problems import Fault, Problems, excerpt

ROUND_NUMBER = ("round", "number")
MOST_COPIES = 20_000  # of all zones and values together
MOST_THINGS = 20_000
_MODIFIED = re.compile(r"\s*(?:raise|lower)\s+(?:your\s+)?(.+?)\s+by\s", re.IGNORECASE)
_PLAIN_WORD = re.compile(r"[^\W\d][\w '’-]*|\d+")


class _Copy(NamedTuple):
    label: str
    players: list[Player]  # who own it
    key: Any


class Declarations:
    """`learnt` says what each value that starts as `none` is later set to."""

    def __init__(
        self, kit: Kit, parts: Parts, document: RulesDocument, seats: int, learnt: dict[str, Expr], problems: Problems
    ) -> None:
        self._document, self._problems, self._learnt = document, problems, learnt
        self.undecided: set[ValueSpec] = set()
        self.unshuffled: list[ZoneSpec] = []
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
        self._lay_out()

    def _name_everything(self) -> None:
        vocabulary, document = self.vocabulary, self._document
        taken: dict[Name, str] = {}
        for section in ("settings", "terms", "zones", "values"):
            for typed, node in document.named(section).items():
                source, name = source_of(typed, node.source), name_of(typed)
                if section == "terms" and (re.search(r"[{(/]", typed) or len(name) > LONGEST_NAME or name in RESERVED):
                    continue  # It is for cards alone.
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

    def _scope(self, node: Node) -> Scope:
        return Scope(self.vocabulary, node.source, at_load=True)

    def _read_settings(self) -> None:
        """A setting that is only a word needs no quotes. One that a kit changes must stay the same kind of thing."""
        for name, sentence in list(self.vocabulary.settings.items()):
            default = self._document.defaults.get(name, sentence)
            with self._problems.at(sentence.source):
                usual = self._kind_of(sentence_of(default), may_be_words=True)
                found = self._kind_of(sentence, may_be_words=usual in (None, Kind.WORD, Kind.MIXED))
                if usual in (Kind.NUMBER, Kind.TRUTH, Kind.THING) and found not in (usual, None):
                    message = f"The setting '{' '.join(name)}' is a {usual.value}, such as {excerpt(default)}."  # type: ignore[arg-type]
                    raise Fault("bad-value", message, f"{excerpt(sentence)} is not.")

    def _kind_of(self, sentence: ScalarNode, may_be_words: bool) -> Kind | None:
        """None for `none`, and for what cannot be known before the zones and values are."""
        in_use = dict(self.vocabulary.components.in_use)
        self.vocabulary.bring_in = lambda name: None
        try:
            found = self._worded(sentence, self._scope(sentence), may_be_words, components_first=True)
        except Fault as fault:
            if fault.code in ("unknown-name", MISSING_PART):
                raise
            return None
        finally:
            self.vocabulary.bring_in, self.vocabulary.components.in_use = self._bring_in, in_use
        return None if found.is_none else found.kind

    def _worded(self, sentence: ScalarNode, scope: Scope, may_be_words: bool = True, **options: bool) -> Expr:
        """YAML drops the quotes round "day", so a sentence that is only unknown words brings those words in."""
        try:
            return compile_expression(scope, sentence, **options)
        except Fault as fault:
            words = [word.strip() for word in sentence.strip("()").split(",") if word.strip()]
            is_plain = all(_PLAIN_WORD.fullmatch(word) and len(word.split()) < 3 for word in words)
            if fault.code != "unknown-name" or not (may_be_words and is_plain):
                raise
        self.vocabulary.words |= {name_of(word): word for word in words if not word.isdecimal()}
        return compile_expression(scope, sentence, **options)

    def _number(self, node: Node) -> int:
        scope = self._scope(node)
        try:
            return int(as_number(scope, compile_expression(scope, sentence_of(node))).run(self.start))
        except Fault as fault:
            raise fault.at(node.source) from None

    def _read_teams(self) -> None:
        if node := self._document.sections.get("teams"):
            with self._problems.at(node.source):
                teams = self._number(node)
                for player in self.layout.players if teams > 0 else ():
                    player.team = player.seat % teams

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
                    self._start_value(store, record)
                elif isinstance(store, ZoneSpec):
                    self._fill_zone(store, record)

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
            spec.ordered = _flag(record, "ordered", spec.seen_by not in ("owner", "team"))
            spec.active = _flag(record, "active", False)
            spec.capacity = max(0, self._number(record["capacity"])) if "capacity" in record else None
            self._add_copies_of(spec)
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
        found = as_list(self._worded(ScalarNode(text, node.source), self._scope(node), len(others) > 1 or "," in text))
        if found.kind in (Kind.THING, Kind.PLAYER, Kind.TRUTH) or found.depth > 1:
            raise wrong_kind(found, "spaces, numbers or words", "For one for each design, write `each: name`.")
        listed: list[Hashable] = list(dict.fromkeys(found.run(self.start)))
        spec.keys = {key: index for index, key in enumerate(listed)}
        spec.key_kind, spec.key_column = found.kind, found.column if is_column else None

    def _copies(self, spec: Store) -> Iterator[_Copy]:
        players = self.layout.players
        owners: list[tuple[str, list[Player]]] = [("the", [])]
        if spec.per == "player":
            owners = [(f"{player}'s", [player]) for player in players]
        elif spec.per == "team":
            teams = range(max(player.team for player in players) + 1)
            owners = [(f"Team {team + 1}'s", [each for each in players if each.team == team]) for team in teams]
        if len(self.layout.zones) + len(self.start.values) + len(owners) * spec.width > MOST_COPIES:
            raise Fault("limit", f"The rules may have {MOST_COPIES:,} zones and values, counting each copy.")
        for whose, members in owners:
            for key in spec.keys if spec.keys is not None else [None]:
                which = "" if key is None else f" {'on' if isinstance(key, SpaceInfo) else 'for'} {spoken(key)}"
                yield _Copy(f"{whose} {spec.name}{which}", members, key)

    def _add_copies_of(self, spec: ZoneSpec) -> None:
        layout = self.layout
        spec.first = len(layout.zones)
        for label, members, key in self._copies(spec):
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
        copies = list(self._copies(spec))
        spec.first, spec.labels = len(self.start.values), [copy.label for copy in copies]
        spec.owners = [copy.players[0] if copy.players else None for copy in copies]
        self.start.values += [0] * len(copies)
        self.layout.values.append(spec)

    def _start_value(self, spec: ValueSpec, record: dict[str, Node]) -> None:
        spec.least, spec.most = (self._number(record[key]) if key in record else None for key in ("least", "most"))
        sentence = sentence_of(record.get("start") or ScalarNode("0", spec.source))
        subject = Subject(Expr(id, Kind.THING if spec.on_things else spec.key_kind, column=spec.key_column))
        scope = self._scope(sentence)
        scope = scope.searching(subject) if spec.on_things or spec.keys else scope
        start = as_one(scope, self._worded(sentence, scope))
        shape = self._learnt.get(spec.name, start) if start.is_none else start
        spec.kind, spec.column = shape.kind, shape.column if shape.column and shape.column.ordered else None
        if start.is_none and start.kind is Kind.MIXED and spec.name not in self._learnt:
            self.undecided.add(spec)
        if spec.on_things:
            for design in (each for designs in self.vocabulary.components.designs.values() for each in designs):
                subject.item = Thing(self.start.zones[0], design, 0, None, design.start_values, 0)
                starts = list(design.start_values)
                starts[spec.first] = start.run(self.start)
                design.start_values = tuple(starts)
                spec.starts = [starts[spec.first]]
            for thing in self.start.zones[0].things:
                thing.values = thing.design.start_values
            return
        for _, members, subject.item in self._copies(spec):
            self.start.actor = (members or self.layout.players)[0]
            spec.starts.append(start.run(self.start))
        self.start.values[spec.first : spec.first + len(spec.starts)] = spec.starts

    def _fill_zone(self, spec: ZoneSpec, record: dict[str, Node]) -> None:
        if "refill" in record:
            node = record["refill"]
            scope = Scope(self.vocabulary, node.source, has_actor=bool(spec.per))
            spec.refill = list_of(Kind.THING, compile_expression(scope, sentence_of(node))).run
        copies = [zone for zone in self.start.zones if zone.info.spec is spec]
        if "holds" in record:
            self._deal_out(spec, copies, record["holds"])
        if _flag(record, "shuffled", False):
            for zone in copies:
                zone.shuffle()
        elif spec.ordered and spec.seen_by == "nobody" and any(len({t.design for t in z.things}) > 1 for z in copies):
            self.unshuffled += [] if "shuffled" in record else [spec]

    def _deal_out(self, spec: ZoneSpec, copies: list[Zone], node: Node) -> None:
        subject, box = Subject(Expr(id, spec.key_kind, column=spec.key_column)), self.start.zones[0]
        scope = self._scope(node).searching(subject) if spec.keys else self._scope(node)
        held = list_of(Kind.THING, compile_expression(scope, sentence_of(node), components_first=True))
        by_key = spec.key_column if spec.key_column and not (subject.reads or held.wanted) else None
        for zone in copies:
            subject.item, self.start.actor = zone.info.key, (zone.info.members or self.layout.players)[0]
            try:
                things = [thing for thing in held.run(self.start) if thing.zone is box]
            except Fault as fault:
                if fault.code != NOT_ENOUGH:
                    raise fault.at(node.source) from None
                message = f"There are too few cards for {zone.info.label}: {fault.message}."
                raise Fault(
                    MISSING_PART, message, "Print more, or change `players`.", fault.source or node.source
                ) from None
            things = [thing for thing in things if not by_key or thing.design.cells[by_key.key] == zone.info.key]
            if spec.capacity is not None and len(things) > spec.capacity:
                message = f"{len(things)} cards do not fit in {zone.info.label}, whose capacity is {spec.capacity}."
                raise Fault("bad-value", message, source=node.source)
            zones.move(things[::-1], zone, self.layout.everyone)
            for thing in things:
                thing.pool = zone.info.index
        if copies and not any(zone.things for zone in copies) and not (held.wanted or is_built_in(node.source)):
            message = f"No card is left for the {spec.name} to hold."
            self._problems.warning(
                "empty-zone", message, node.source, "Zones are filled in the order that they are listed."
            )
        if spec.per and len(copies) > spec.width and copies[0].things and not copies[spec.width].things:
            hint = "Say how many each gets, as in `holds: 10 cards from starters` or `holds: cards counted by start`."
            raise Fault(MISSING_PART, f"Nothing is left for {copies[spec.width].info.label}.", hint, node.source)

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


def _flag(record: dict[str, Node], key: str, default: bool) -> bool:
    if key not in record:
        return default
    try:
        return values.flag(sentence_of(record[key]))
    except Fault as fault:
        raise fault.at(record[key].source) from None
