"""What a kit has changed beneath a part of a family, whose wording was written without that change."""

from collections.abc import Iterator

from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode
from punchboard.language.book.watching import Watch
from punchboard.language.document import RulesDocument, is_built_in, sentences_in
from punchboard.language.model import Kind, Name
from punchboard.language.scope import Vocabulary
from punchboard.language.tokens import name_of

_JOINTS = ("+", "otherwise", ",")


class Changes:
    def __init__(self, document: RulesDocument, vocabulary: Vocabulary, watch: Watch) -> None:
        self._vocabulary = vocabulary
        self._calls = {typed: step.calls.node for typed, step in watch.steps() if step.calls}
        self._parts: dict[Name, Node] = {}
        for section, node in document.sections.items():
            if section in ("setup", "round", "turn", "actions", "triggers", "end", "terms"):
                for key, part in _entries(MapNode([(section, node)], node.source)):
                    if section != "terms" or name_of(key) not in self._parts:
                        self._parts[name_of(key)] = part

    def has_other_steps(self, key: str) -> bool:
        """Whether it comes to an action that the kit has replaced."""
        return not all(is_built_in(node.source) for node in self._steps(key))

    def terms_under(self, key: str) -> Iterator[tuple[str, ScalarNode]]:
        """The kit's terms that it depends on, but for those that only say what the kit's columns are called."""
        terms, waiting, met = self._vocabulary.terms, self._steps(key), set[Name]()
        while waiting:
            text = " ".join(f" {' '.join(name_of(each))} " for each in sentences_in(waiting.pop()))
            for name in [name for name in terms if name not in met and f" {' '.join(name)} " in text]:
                met.add(name)
                if is_built_in(terms[name].source):
                    waiting.append(terms[name])
                elif not self._is_columns(terms[name]):
                    yield " ".join(name), terms[name]

    def _steps(self, key: str) -> list[Node]:
        nodes = [self._parts[name_of(key)]] if name_of(key) in self._parts else []
        for node in nodes:
            for typed in sentences_in(node):
                if (called := self._calls.get(typed.strip())) is not None and not any(called is each for each in nodes):
                    nodes.append(called)
        return nodes

    def _is_columns(self, term: ScalarNode) -> bool:
        columns = {word for name in self._vocabulary.components.column_keys[Kind.THING] for word in name}
        return all(word in columns or word in _JOINTS for word in name_of(term))


def _entries(node: Node) -> Iterator[tuple[str, Node]]:
    """Each named part or step, with all that it holds."""
    if isinstance(node, MapNode):
        for key, part in node.items():
            yield from _entries(part)
            yield key, part
    elif isinstance(node, ListNode):
        for item in node:
            yield from _entries(item)
