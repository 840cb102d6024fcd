"""The `wording` section: a designer's own words for a part of the rules, or `none` to leave it out of the book."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode, source_of
from punchboard.language.book.changes import Changes
from punchboard.language.book.folding import Folding
from punchboard.language.book.inflection import is_plural, singular
from punchboard.language.book.passages import Doubt, Passage
from punchboard.language.book.reading import Tree
from punchboard.language.book.saying import whole_tree
from punchboard.language.book.shapes import LISTED, is_no, is_number, is_yes
from punchboard.language.compiler import Step, steps_of
from punchboard.language.document import RulesDocument, is_built_in, sentences_in
from punchboard.language.keys import STEP_SECTIONS
from punchboard.language.narration import joined
from punchboard.language.scope import Scope, Vocabulary
from punchboard.language.tokens import name_of
from punchboard.problems import Fault, Problems, Source, excerpt, suggest

_BRACES = re.compile(r"\{([^{}]+)\}( \w+s\b)?")


class OwnWording:
    def __init__(self, document: RulesDocument, vocabulary: Vocabulary, folding: Folding, changes: Changes) -> None:
        self._changes = changes
        self.changed_terms = set[str]()  # by the kit, under the family's words that have been given so far
        self._document, self._vocabulary, self._folding = document, vocabulary, folding
        sections = document.sections
        self.typed = [*STEP_SECTIONS, *(each for node in sections.values() for each in sentences_in(node))]
        self._nodes = {name_of(key): (key, node) for key, node in document.wording.items()}

    def of(self, key: str, source: Source | None) -> list[Passage] | None:
        """None if it has no wording. A family's words do not hold where a kit has put steps of its own."""
        worded, node = self._nodes.get(name_of(key), ("", None))
        if worded != key and worded in self.typed and worded.casefold() == key.casefold():
            return None  # It is for the ending `fold`, say, and this is the option `Fold`.
        if node is None or (is_built_in(node.source) and not is_built_in(source)):
            return None
        if node in ("", "none"):
            return []
        if not is_built_in(node.source):
            return self._passages(node)
        if self._changes.has_other_steps(key):
            return None
        told = self._passages(node)
        terms = dict(self._changes.terms_under(key))
        self.changed_terms |= set(terms)
        doubts = tuple(
            Doubt(typed, str(worded), changed_term=name) for name, typed in terms.items() if not self.is_kits(name)
        )
        return [replace(told[0], doubts=doubts), *told[1:]] if told else []

    def is_kits(self, key: str) -> bool:
        return name_of(key) in self._nodes and not is_built_in(self._nodes[name_of(key)][1].source)

    def text(self, key: str, source: Source | None) -> str | None:
        passages = self.of(key, source)
        return None if passages is None else " ".join(passage.text for passage in passages)

    def of_keywords(self) -> Iterator[tuple[str, str]]:
        """Each spelling of a key that is a phrase with no slot, or that is no part of the rules, with its words."""
        typed = {name_of(each) for each in self.typed}
        phrases = {name_of(key): node.source for key, node in self._document.named("phrases").items()}
        for key, node in self._document.wording.items():
            name = name_of(key)
            is_keyword = (name in phrases or name not in typed) and "{" not in key
            if is_keyword and (words := self.text(key, phrases.get(name, node.source))):
                yield from ((spelling, words) for spelling in _spellings(key))

    def _passages(self, node: Node) -> list[Passage]:
        """Only a small `if` with a colon is a test. Any other "If" or "Otherwise" starts a sentence to print."""
        passages: list[Passage] = []
        for step in steps_of(node):
            branches = (step, *step.others)
            if step.body is None or not step.sentence.startswith("if "):
                passages += map(self._passage, branches)
            elif chosen := next((each.body for each in branches if self._holds(each.sentence)), None):
                passages += self._passages(chosen)
        return passages

    def _passage(self, step: Step) -> Passage:
        if isinstance(step.body, ListNode | MapNode):
            return Passage(f"{self._filled(step.sentence)}:", tuple(self._passages(step.body)), is_own=True)
        # YAML takes a colon in a sentence for a key's.
        return Passage(
            self._filled(step.sentence if step.body is None else f"{step.sentence}: {step.body}"), is_own=True
        )

    def _holds(self, sentence: ScalarNode) -> bool:
        condition = re.sub(r"^(otherwise|else)?,?\s*(if\b)?", "", sentence)
        if not condition:
            return True
        found = self._tree(condition, sentence.source)
        if not (found and (is_yes(found) or is_no(found))):
            message = f"The book cannot tell whether {excerpt(condition, 80)}."
            hint = "Under `wording`, `if` tests settings and vars. To print the sentence, start it with a capital."
            raise Fault("bad-rule", message, hint, sentence.source)
        return is_yes(found)

    def _tree(self, typed: str, source: Source) -> Tree | None:
        return whole_tree(ScalarNode(typed, source), Scope(self._vocabulary, source), self._folding)

    def _filled(self, text: str) -> str:
        """Braces that hold no setting, var or sum of them are left for an icon."""
        vocabulary = self._vocabulary

        def value(found: re.Match[str]) -> str:
            tree, noun = self._tree(found[1], self._document.source), found[2] or ""
            name = name_of(found[1])
            is_known = any(name in names for names in (vocabulary.settings, vocabulary.vars, vocabulary.terms))
            if not tree or not (is_known or (is_number(tree) and not found[1].isdecimal() and len(name) > 1)):
                return found[0]
            if LISTED.fullmatch(tree.shape) and all(part.is_fixed for part in tree.parts):
                return joined([part.typed() for part in tree.parts]) + noun
            if not tree.is_fixed:
                return found[0]
            is_one = is_number(tree, 1) and noun and is_plural(noun) and not noun.endswith("as")
            return tree.typed() + (f" {singular(noun)}" if is_one else noun)

        return _BRACES.sub(value, text)

    def warn_of_strays(self, problems: Problems, is_on_a_card: Callable[[str], bool]) -> None:
        """A step that is changed loses its wording, which the designer should hear of."""
        known = {name_of(each) for each in self.typed}
        for key, node in self._document.wording.items():
            if not (name_of(key) in known or is_built_in(node.source) or any(map(is_on_a_card, _spellings(key)))):
                hint = suggest(
                    key, map(str, self.typed), "Give a part's name, or a sentence just as the rules have it."
                )
                message = f"The rules have no {excerpt(key, 80)} for this wording to stand for."
                problems.warning("unused-rule", message, source_of(key, node.source), hint)


def _spellings(key: str) -> list[str]:
    return [key] if " " in key else key.split("/")
