"""What each card costs and gives, going by what is printed on it and on the others."""

import re
from collections import Counter
from collections.abc import Mapping

from punchboard.play.general_bots.features import CardKey
from punchboard.play.hooks import COST_WORDS, Hooks, Worth
from punchboard.play.parts import Card

_SENTENCE_END = re.compile(r"[.;!\n](?!\d)|<br\s*/?>")
_WORD = re.compile(r"[-−]?\d+|[^\W\d]+")
_BOOST = re.compile(r"\+(\d+) ?/ ?\+(\d+)")
_SUPPLY = ("pile", "start")  # These columns say where a card is found, not what it gives.
_DRAWBACKS = COST_WORDS | {"risk", "difficulty", "upkeep", "penalty", "fee", "toll", "tax", "delay", "cooldown"}
# With one of these, a greater number may be worse, or may be a condition.
_IN_DOUBT = frozenset({"lose", "pay", "discard", "miss", "skip", "cost", "if", "unless", "every", "per", "least", "of"})


def worths_of(hooks: Hooks, designs: Mapping[CardKey, Card]) -> dict[CardKey, Worth | None]:
    texts = {key: _words(card.text("text")) if card.has("text") else [] for key, card in designs.items()}
    spoken = {key: f" {' '.join(words)} " for key, words in texts.items()}
    worths = {}
    for key, card in designs.items():
        worth = hooks.worth(card)
        worth = worth and _with_boosts(worth)
        if worth and not worth.is_complete and isinstance(worth.otherwise, str):
            worth = _with_sentences(worth, worth.otherwise)
        if worth:
            columns = hooks.card_numbers(card) if not worth.is_complete else {}
            costs = {name: n for name, n in worth.gives.items() if name in columns and is_drawback(name)}
            gives = {name: n for name, n in worth.gives.items() if name not in (*_SUPPLY, *costs)}
            worth = worth._replace(costs={**worth.costs, **costs}, gives=gives)
        name = f" {' '.join(_words(card.name))} "
        if worth and any(name in text for other, text in spoken.items() if other != key):
            worth = worth._replace(is_complete=False)  # Another card may give it a use.
        worths[key] = worth
    return worths


def is_drawback(column: str) -> bool:
    """Whether its name says that more of it is worse."""
    return not _DRAWBACKS.isdisjoint(column.split("_"))


def amounts_of(worth: Worth) -> Mapping[str, float]:
    """Its gifts, and the number in each other sentence, which may or may not be one."""
    sentences = worth.otherwise if isinstance(worth.otherwise, tuple) else ()
    return _with_sentences(worth, "\n".join(sentences)).gives if sentences else worth.gives


def _with_boosts(worth: Worth) -> Worth:
    """A sentence with +2/+3 in it gives two things."""
    is_text = isinstance(worth.otherwise, str)
    if not isinstance(worth.otherwise, str | tuple):
        return worth
    gives: Counter[str] = Counter(worth.gives)
    others = []
    for sentence in _SENTENCE_END.split(worth.otherwise) if isinstance(worth.otherwise, str) else worth.otherwise:
        if (boost := _BOOST.search(sentence)) and _IN_DOUBT.isdisjoint(_words(sentence)):
            for place, amount in enumerate(boost.groups()):
                gives[_BOOST.sub(f"#{place}", sentence).strip()] += int(amount)
        else:
            others.append(sentence)
    return worth._replace(gives=dict(gives), otherwise="\n".join(others) if is_text else tuple(others))


def _with_sentences(worth: Worth, text: str) -> Worth:
    """Where the rules do not say what a text means, "Earn 3 gold" is still taken to give more than "Earn 1 gold"."""
    gives: Counter[str] = Counter(worth.gives)
    others = []
    for words in filter(None, map(_words, _SENTENCE_END.split(text))):
        numbers = [word for word in words if word[-1].isdecimal()]
        if len(numbers) == 1 and numbers[0].isdecimal() and _IN_DOUBT.isdisjoint(words):
            gives[" ".join("#" if word in numbers else word for word in words)] += int(numbers[0])
        else:
            others.append(" ".join(words))
    return worth._replace(gives=dict(gives), otherwise=tuple(sorted(others)))


def _words(text: str) -> list[str]:
    """Singular and plural are alike."""
    return [word.removesuffix("s") if not word.endswith("ss") else word for word in _WORD.findall(text.casefold())]
