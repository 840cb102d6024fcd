"""The table before the set-up: what each value starts as, and what each zone holds."""

from punchboard.kit.nodes import Node, ScalarNode
from punchboard.language import zones
from punchboard.language.constants import copies_of, fixed_number, flag, scope_at_load, worded
from punchboard.language.document import is_built_in, sentence_of
from punchboard.language.drawing import NOT_ENOUGH
from punchboard.language.expressions import compile_expression
from punchboard.language.model import Kind, ValueSpec, ZoneSpec
from punchboard.language.operators import as_number, as_one
from punchboard.language.scope import Scope, Vocabulary
from punchboard.language.typed import Expr, Subject, list_of, some
from punchboard.language.zones import Thing, Zone
from punchboard.play.parts import MISSING_PART
from punchboard.problems import Fault, Problems


class Opening:
    """`learnt` says what each value that starts as `none` is later set to."""

    def __init__(self, vocabulary: Vocabulary, learnt: dict[str, Expr], problems: Problems) -> None:
        self.vocabulary, self.start, self.layout = vocabulary, vocabulary.start, vocabulary.layout
        self._learnt, self._problems = learnt, problems
        self.undecided: set[ValueSpec] = set()
        self.unshuffled: list[ZoneSpec] = []

    def start_value(self, spec: ValueSpec, record: dict[str, Node]) -> None:
        spec.least, spec.most = (
            fixed_number(self.vocabulary, record[key]) if key in record else None for key in ("least", "most")
        )
        sentence = sentence_of(record.get("start") or ScalarNode("0", spec.source))
        subject = Subject(some(Kind.THING if spec.on_things else spec.key_kind, spec.key_column))
        scope = scope_at_load(self.vocabulary, sentence)
        scope = scope.searching(subject) if spec.on_things or spec.keys else scope
        start = as_one(scope, worded(self.vocabulary, sentence, scope))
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
            designs = self.vocabulary.components.designs.values()
            spec.is_mark = len({design.start_values[spec.first] for each in designs for design in each}) == 1
            for thing in self.start.zones[0].things:
                thing.values = thing.design.start_values
            return
        for _, members, subject.item in copies_of(self.vocabulary, spec):
            self.start.actor = (members or self.layout.players)[0]
            spec.starts.append(start.run(self.start))
        self.start.values[spec.first : spec.first + len(spec.starts)] = spec.starts

    def limit_zone(self, spec: ZoneSpec, node: Node) -> None:
        """The capacity can be read from each copy's key, such as a column of its space."""
        subject, scope = self._about_key(spec, node)
        copies = [info for info in self.layout.zones if info.spec is spec]
        try:
            number = as_number(scope, compile_expression(scope, sentence_of(node))).run
            for info in copies:
                subject.item = info.key
                info.capacity = max(0, int(number(self.start) or 0))
        except Fault as fault:
            raise fault.at(node.source) from None
        spec.capacity = max((info.capacity or 0 for info in copies), default=0)

    def fill_zone(self, spec: ZoneSpec, record: dict[str, Node]) -> None:
        if "refill" in record:
            node = record["refill"]
            scope = Scope(self.vocabulary, node.source, has_actor=bool(spec.per))
            spec.refill = list_of(Kind.THING, compile_expression(scope, sentence_of(node))).run
        copies = [zone for zone in self.start.zones if zone.info.spec is spec]
        if "holds" in record:
            self._deal_out(spec, copies, record["holds"])
        if flag(record, "shuffled", False):
            for zone in copies:
                zone.shuffle()
        elif spec.ordered and spec.seen_by == "nobody" and any(len({t.design for t in z.things}) > 1 for z in copies):
            self.unshuffled += [] if "shuffled" in record else [spec]

    def _about_key(self, spec: ZoneSpec, node: Node) -> tuple[Subject, Scope]:
        """The key of one copy of a zone, and a scope in which a sentence can read it."""
        subject, scope = Subject(some(spec.key_kind, spec.key_column)), scope_at_load(self.vocabulary, node)
        return subject, scope.searching(subject) if spec.keys else scope

    def _deal_out(self, spec: ZoneSpec, copies: list[Zone], node: Node) -> None:
        subject, scope = self._about_key(spec, node)
        box = self.start.zones[0]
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
            capacity = zone.info.capacity
            if capacity is not None and len(things) > capacity:
                message = f"{len(things)} cards do not fit in {zone.info.label}, whose capacity is {capacity}."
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
