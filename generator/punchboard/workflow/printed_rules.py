"""`rules()` in a rulebook: the rules that are played, as blocks to typeset."""

from collections.abc import Sequence
from contextvars import copy_context
from functools import cached_property
from typing import TYPE_CHECKING

from punchboard.draw.text.markup import Span
from punchboard.draw.text.tags import SpanStyle
from punchboard.kit.model import Kit, player_counts
from punchboard.kit.own_words import OwnWords
from punchboard.problems import Fault, KitError, Problems, excerpt, suggest
from punchboard.rulebook.document import Block, Heading, ListBlock, ParagraphBlock, RichText
from punchboard.rulebook.inline import Wording
from punchboard.rulebook.script import ScriptRun

if TYPE_CHECKING:
    from punchboard.language.book.parts import RulesText
    from punchboard.language.book.passages import Passage, Topic

CHAPTERS = {"setup": "Setting up", "turn": "How to play", "end": "The end of the game", "glossary": "Glossary"}


class PrintedRules:
    def __init__(self, kit: Kit, run: ScriptRun) -> None:
        self._kit, self._run = kit, run

    def blocks(self, part: str, wording: Wording) -> list[Block]:
        if part:
            return self._part(part, wording)
        blocks: list[Block] = []
        own_words = OwnWords(self._kit.language, self._kit.settings.get("words"))
        for name, title in CHAPTERS.items():
            if chapter := self._part(name, wording):
                lead = self._topics(self._text.order_of_play(), wording) if name == "turn" else []
                blocks += [Heading(1, self._plain(own_words(title))), *lead, *chapter]
        return blocks

    @cached_property
    def _text(self) -> "RulesText":
        # In a context of its own, as the steps of the book's template are being counted.
        return copy_context().run(rules_text, self._kit, self._run.problems)

    def _part(self, part: str, wording: Wording) -> list[Block]:
        if part not in CHAPTERS:
            hint = suggest(part, CHAPTERS, f"Use one of: {', '.join(CHAPTERS)}.")
            raise Fault("bad-figure", f"The rules have no part called {excerpt(part)}.", hint)
        return self._topics(getattr(self._text, part)(), wording)

    def _topics(self, topics: Sequence["Topic"], wording: Wording) -> list[Block]:
        blocks: list[Block] = []
        for heading, passages, is_steps in topics:
            blocks += [Heading(3, self._plain(heading))] if heading else []
            blocks += self._listed(passages, wording, is_steps)
        return blocks

    def _listed(self, passages: Sequence["Passage"], wording: Wording, is_steps: bool) -> list[Block]:
        items = [self._item(passage, wording) for passage in passages]
        return [ListBlock(items, 1)] if is_steps and len(items) > 1 else [block for item in items for block in item]

    def _item(self, passage: "Passage", wording: Wording) -> list[Block]:
        text = wording.cell(passage.text, self._run.line) if passage.is_own else self._plain(passage.text)
        title = [Span(f"{passage.title} ", SpanStyle(bold=True))] if passage.title else []
        spans = (*title, *(span for span in text.spans if span.text))
        blocks: list[Block] = [ParagraphBlock(RichText(spans, (self._run.line,) * len(spans)))]
        if passage.inner:
            inner = [self._item(each, wording) for each in passage.inner]
            blocks.append(ListBlock(inner, None if passage.has_options or len(inner) == 1 else 1))
        return blocks

    def _plain(self, words: str) -> RichText:
        self._run.count(1 + len(words))
        return RichText.plain(words, self._run.line)


def rules_text(kit: Kit, problems: Problems) -> "RulesText":
    """Raises a Fault unless the kit's rules are data, and can be read."""
    from punchboard.language.book.parts import RulesText
    from punchboard.language.book.watching import Watch
    from punchboard.language.document import read_document
    from punchboard.language.program import compile_program
    from punchboard.play.families import is_data
    from punchboard.play.parts import Parts

    found = Problems()
    parts = Parts(kit, found)
    use = parts.options.text("use", "") if kit.rules is not None else ""
    if not is_data(use):
        hint = "Set `rules` in game.yaml to a family or a rules.yaml, or write this part of the book yourself."
        raise Fault("cannot-play", "rules() prints only rules that are written as data.", hint)
    watch = Watch()
    try:
        document = read_document(kit, use, found)
        program = compile_program(kit, parts, document, player_counts(kit)[-1], found, watch)
    except KitError as error:
        problems.extend(error.problems)
        raise Fault("cannot-play", "rules() cannot print rules that have faults.", "Mend those first.") from None
    text = RulesText(document, program, watch, problems)
    text.warn_of_strays()
    return text
