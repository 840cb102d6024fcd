"""The guide's, the footers' and the rulebook's own words, read back from real PDFs."""

import re

import pytest
import yaml

from punchboard.kit.kinds import KINDS
from punchboard.kit.own_words import TRANSLATED, phrases
from tests.printed import errors, printed, run
from tests.rulebook.books import Book, book

# Every name in it is Greek, so a Latin word on a page is one of ours.
GAME = """
title: Ω
version: "2"
players: 2-4
credits: Ω
components:
  α: {rows: [Α, Β], back: back}
  β: {kind: counters, rows: [Α], fold: yes, back: back}
  γ: {kind: standups, rows: [Α]}
  δ: {kind: standups, style: tent, rows: [Α]}
  ε: {kind: die}
  ζ: {kind: box}
  η: {kind: board, track: {shape: snake, spaces: 11, columns: 4, cell: 70}, space: {layers: {a: {fill: white}}}}
"""
NOT_WORDS = {"mm", "backs", "pdf", "Fira", "Sans", "Condensed", "Alegreya", "Russo", "One"}


def test_every_phrase_has_every_translation_with_its_blanks():
    for phrase, texts in phrases().items():
        assert sorted(texts) == sorted(TRANSLATED), phrase
        assert all(set(re.findall("{.*?}", text)) == set(re.findall("{.*?}", phrase)) for text in texts.values()), (
            phrase
        )
    nouns = {noun for kind in KINDS.values() for size in (1, 1000) for noun in kind.nouns((size, size))}
    assert {f"{{count}} {noun}" for noun in nouns} <= phrases().keys()


@pytest.mark.parametrize("backs", ["duplex", "separate", "fold"])
def test_a_kit_can_replace_every_word_of_ours(tmp_path, backs):
    listed = yaml.safe_load(run("list", "words").stdout)
    words = {phrase: " ".join(["ω", *re.findall("{.*?}", phrase)]) for phrase in listed}
    game = GAME + yaml.safe_dump({"words": words})
    text = printed(tmp_path, game, backs=backs).all_text()
    if backs == "duplex":
        text += " ".join(book(tmp_path, "", game=game, booklet=True).pages)
    assert set(re.findall("[A-Za-z]{2,}", text)) <= NOT_WORDS


def test_a_language_translates_them_and_a_kit_has_the_last_word(tmp_path):
    game = GAME + "language: de-AT\nrulebook: {text: r.md, contents: yes}\nwords: {Assembly guide: Anleitung}"
    made = printed(tmp_path, game, {"r.md": "# Ω\n> [!EXAMPLE] Ω\n> Ω"})
    sheets, rules = made.all_text(), " ".join(Book(made.folder / "rulebook.pdf").pages)
    assert all(words in sheets for words in ("Seite 1 von", "2 Karten", "Spielmaterial", "· Anleitung ·"))
    assert all(words in rules for words in ("Spielregeln", "2–4 Personen", "Inhalt", "Beispiel: Ω"))


def test_a_phrase_that_is_never_printed_is_reported(tmp_path):
    (found,) = printed(tmp_path, "components: {a: {rows: [A]}}\nwords:\n  Contnets: x").problems
    assert (found.severity, found.line) == ("warning", 3) and "'Contents'" in found.hint


def test_a_replacement_must_keep_the_blanks(tmp_path):
    (found,) = errors(tmp_path, 'components: {a: {rows: [A]}}\nwords:\n  "Page {page} of {pages}": "Blz. {page}"')
    assert found.line == 3 and "{page} and {pages}" in found.hint
