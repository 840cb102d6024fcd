"""Language tags (BCP 47), and what a language changes in plain text."""

import re
import unicodedata

from punchboard.problems import Fault, excerpt

_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,4}")
# What people write for a language, where that is not its tag: its name, or its country's code.
_MEANT = {
    "ar": ("arabic",),
    "cs": ("cz", "czech"),
    "da": ("dk", "danish"),
    "de": ("german", "deutsch", "ger", "deu"),
    "el": ("gr", "greek"),
    "en": ("english", "eng"),
    "es": ("spanish", "español", "sp", "spa"),
    "fr": ("french", "français", "fre", "fra"),
    "he": ("hebrew", "il"),
    "hi": ("hindi",),
    "it": ("italian", "italiano", "ita"),
    "ja": ("jp", "japanese", "jpn"),
    "ko": ("korean", "kor"),
    "th": ("thai",),
    "tr": ("turkish", "türkçe"),
    "uk": ("ua", "ukrainian"),
    "zh": ("cn", "chinese"),
}
_RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}
_DOTTED_CAPITAL_I = {"az", "crh", "tr"}

# Patterns left as text are compiled when first needed, which for many decks is never.
_GREEK_WORD = "[\u0370-\u03ff\u1f00-\u1fff][\u0370-\u03ff\u1f00-\u1fff\u0300-\u036f]*"
_GREEK_ACCENTS = "[\u0300\u0301\u0304\u0306\u0313\u0314\u0342]"
# An accent on the first of two vowels says that they are spoken apart. In capitals, a diaeresis says so instead.
_GREEK_HIATUS = "(?:[ΑΕΟΥ]\u0301Ι|[ΑΕΗΟ]\u0301Υ)(?!\u0308)"
_GREEK_OR = "Η\u0301"  # keeps its accent, or it would be the article


def language_tag(text: str) -> str:
    """The tag in its usual spelling: pt_br is pt-BR."""
    typed = text.strip().lower().replace("_", "-")
    meant = next((tag for tag, names in _MEANT.items() if typed in names), "")
    if meant or not _TAG.fullmatch(typed):
        hint = f"Write {meant}." if meant else "Write one such as de, tr, pt-BR or zh-Hant."
        raise Fault("bad-value", f"{excerpt(text)} is not a language tag.", hint)
    first, *others = typed.split("-")
    spelt = {2: str.upper, 4: str.title}
    return "-".join([first, *(spelt.get(len(part), str.lower)(part) for part in others)])


def primary(language: str) -> str:
    """The language without its script or region."""
    return language.partition("-")[0]


def is_right_to_left(language: str) -> bool:
    parts = language.split("-")
    if "Latn" in parts:
        return False
    return parts[0] in _RIGHT_TO_LEFT or "Arab" in parts or "Hebr" in parts


def capitals(text: str, language: str) -> str:
    """Greek drops its accents in any language; a Turkish i keeps its dot only if we know that it is Turkish."""
    if primary(language) in _DOTTED_CAPITAL_I:
        text = text.replace("i", "İ")
    if text.isascii():
        return text.upper()
    return re.sub(_GREEK_WORD, _without_accents, text.upper())


def _without_accents(found: re.Match[str]) -> str:
    word = unicodedata.normalize("NFD", found[0])
    if word != _GREEK_OR:
        word = re.sub(_GREEK_HIATUS, "\\g<0>\u0308", word)
        word = re.sub(_GREEK_ACCENTS, "", word)
    return unicodedata.normalize("NFC", word)
