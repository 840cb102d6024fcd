"""Where a line may break: Unicode's UAX 14, tailored for game text, with a model for Thai words.

The tailoring is for scripts that put spaces between words. There, UAX 14 would also part `+1/-1`, `2–4`, `e-mail`, a
number from its icon and a row of emoji, so a word is parted only after a hyphen, dash or slash between letters.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate, pairwise

_ASCII_WORDS = re.compile(r" *[^ ]+(?: +[!?:;][!?.,\"')]*+(?![^ ]))* *")
_ODD_SPACE = re.compile(" [ !?:;]")
# Patterns left as text are compiled when first needed, which for many decks is never.
_IN_SPACED_TEXT = (
    r"(?<= )(?<!« )(?<!\A• )(?! |[!?:;»؟؛।॥][!?.,\"')”’»…]*+(?: |$))"  # French puts a space before these marks
    r"|(?<=[^\W\d]{2}[-/–—])(?=[^\W\d]{2})"
    r"|(?<=\u200b)(?! )"
    r"|(?<=\xad)(?=\w)"
)
_UNTAILORED_RANGES = (
    ("\u05be", "\u05be"),  # the Hebrew hyphen
    ("\u0e00", "\u109f"),  # Thai, Lao, Tibetan and Myanmar
    ("\u1361", "\u1361"),  # the Ethiopic word space
    ("\u1780", "\u17ff"),  # Khmer
    ("\u2000", "\u200a"),  # spaces of fixed widths
    ("\u2e80", "\ua4cf"),  # Chinese, Japanese and Yi. Korean has spaces
    ("\uf900", "\ufaff"),
    ("\ufe10", "\ufe6f"),
    ("\uff00", "\uffef"),
    ("\U00020000", "\U0003ffff"),
)
_THAI = "[\u0e01-\u0e4e]{2,}"
_THAI_LEADING_VOWELS = "เแโใไ"
_THAI_NEVER_FIRST = "[\u0e2f-\u0e3a\u0e45-\u0e4e]"  # vowels that follow, tones, and the repeat sign


def unbreakable_parts(text: str) -> list[str]:
    """A paragraph, cut wherever a line may end. Each part keeps the spaces after it; some may be empty."""
    if text.isascii():
        if "-" in text or "/" in text:
            return re.split(_IN_SPACED_TEXT, text)
        if text.startswith(" ") or "\0" in text or _ODD_SPACE.search(text):
            return _ASCII_WORDS.findall(text)
        return text.replace(" ", " \0").split("\0")  # the same, in a third of the time
    untailored = set(filter(_is_untailored, set(text)))
    if not untailored:
        return re.split(_IN_SPACED_TEXT, text)
    from unicode_segmentation_rs import line_break_units

    def beside_untailored(place: int) -> bool:
        return not untailored.isdisjoint(text[place - 1 : place + 1])

    places = {found.start() for found in re.finditer(_IN_SPACED_TEXT, text)}
    for place in accumulate(map(len, line_break_units(text))):
        # A variation selector hides the ideograph that it follows.
        if beside_untailored(place) or (place > 1 and text[place - 2] in untailored and _is_selector(text[place - 1])):
            places.add(place)
    places.update(_between_thai_words(text))
    return [text[start:end] for start, end in pairwise(sorted({0, *places, len(text)}))]


def _is_untailored(character: str) -> bool:
    return character >= "\u05be" and any(first <= character <= last for first, last in _UNTAILORED_RANGES)


def _is_selector(character: str) -> bool:
    return "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"


def _between_thai_words(text: str) -> Iterator[int]:
    for run in re.finditer(_THAI, text):
        place = run.start()
        for word in _thai_words()(run[0])[:-1]:
            place += len(word)
            # The model can be wrong about a word, but must not be wrong about a syllable's own marks.
            if word[-1] not in _THAI_LEADING_VOWELS and not re.match(_THAI_NEVER_FIRST, text[place]):
                yield place


@cache
def _thai_words() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_thai_parser().parse
