"""The words that Punchboard prints of its own accord, in a kit's language or as the kit replaces them."""

import re
from collections.abc import Mapping
from functools import cache

import yaml

from punchboard import bundled
from punchboard.kit.language import primary
from punchboard.kit.model import Kit
from punchboard.kit.nodes import source_of
from punchboard.problems import Problems, excerpt, suggest

TRANSLATED = ("de", "es", "fr")

_BLANK = re.compile(r"\{(\w+)\}")
_STRAIGHT_QUOTES = str.maketrans("“”‘’", "\"\"''")


class OwnWords:
    """Call it with a phrase of templates/words.yaml, and the values for its blanks."""

    def __init__(self, language: str = "", replacements: Mapping[str, str] | None = None) -> None:
        self._english = primary(language) in ("", "en")
        self._texts: dict[str, str] = {}
        if primary(language) in TRANSLATED:
            self._texts = {_key(phrase): texts[primary(language)] for phrase, texts in phrases().items()}
        self._texts |= {_key(phrase): text for phrase, text in (replacements or {}).items()}

    def __contains__(self, phrase: str) -> bool:
        """Whether it has another wording for it."""
        return _key(phrase) in self._texts

    def __call__(self, phrase: str, **values: object) -> str:
        text = self._texts.get(_key(phrase), phrase) if self._texts else phrase
        return _BLANK.sub(lambda blank: self._shown(values.get(blank[1], blank[0])), text) if values else text

    def capitalised(self, phrase: str) -> str:
        text = self(phrase)
        return text[:1].upper() + text[1:]

    def amount(self, count: int, nouns: tuple[str, str]) -> str:
        """`nouns` are the English for one and for several."""
        return self("{count} " + nouns[count != 1], count=count)

    def span(self, figures: str) -> str:
        """A figure, or two as in "8 to 10"."""
        least, _, most = figures.partition(" to ")
        return self("{least} to {most}", least=least, most=most) if most else least

    def _shown(self, value: object) -> str:
        # In most other languages a comma starts the decimals.
        return f"{value:,}" if isinstance(value, int) and self._english else str(value)


@cache
def phrases() -> dict[str, dict[str, str]]:
    """Each phrase in English, with its translations by language."""
    text = (bundled.TEMPLATES / "words.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def check_own_words(kit: Kit, problems: Problems) -> None:
    replacements = kit.settings.get("words", {})
    known = {_key(phrase): phrase for phrase in phrases()} if replacements else {}
    for phrase, text in replacements.items():
        source = source_of(phrase, kit.source)
        if _key(phrase) not in known:
            hint = suggest(phrase, known.values(), "See the phrases with: punchboard list words")
            problems.warning("unknown-key", f"Punchboard never prints {excerpt(phrase)}.", source, hint)
        elif set(_BLANK.findall(text)) != set(blanks := _BLANK.findall(known[_key(phrase)])):
            wanted = " and ".join(f"{{{blank}}}" for blank in blanks) or "nothing in braces"
            message = f"{excerpt(text)} does not have the blanks of {excerpt(phrase)}."
            problems.error("bad-value", message, source, f"It should have {wanted}.")
    if primary(kit.language) not in ("", "en", *TRANSLATED) and not replacements and not kit.bare:
        message = (
            f"The guide's, footers' and rulebook's own words do not come in '{kit.language}', so they are English."
        )
        hint = "Replace them under 'words' in game.yaml. See them with: punchboard list words"
        problems.note("language", message, kit.source, hint)


def _key(phrase: str) -> str:
    return " ".join(phrase.translate(_STRAIGHT_QUOTES).casefold().split())
