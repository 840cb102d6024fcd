"""The sentences that a card with no effect columns may use."""

import re
from collections import Counter
from collections.abc import Iterable

from punchboard.rules import Space
from punchboard.rulesets.common import TRACK_PHRASES

_GO_TO = "Go/move/advance/jump/return (back/forward/ahead/straight/directly) to"
_RIVALS = {
    "the leader": "leader",
    "the player in first (place)": "leader",
    "the player in the lead": "leader",
    "the player in last (place)": "last",
    "any/an/another (other) player/opponent (of your choice)": "any",
}
_PUSHED = {**_RIVALS, "each/every/all other player": "all", "each/every/all opponent": "all", "everyone else": "all"}
_PHRASES = {
    **TRACK_PHRASES,
    f"{_GO_TO} (the) goal/finish/end": "goal",
    "Repeat your/the (last) move/roll": "repeat",
    **{f"Swap/switch/trade/change places/positions with {who}": f"swap {name}" for who, name in _RIVALS.items()},
    **{f"Move/send {who} back {{number}} (spaces/squares)": f"push {name}" for who, name in _PUSHED.items()},
    **{f"Move/send {who} {{number}} spaces/squares back": f"push {name}" for who, name in _PUSHED.items()},
    **{f"{who} go/goes/move back {{number}} (spaces/squares)": f"push {name}" for who, name in _PUSHED.items()},
}
# These already mean something after "Go to".
_TAKEN = frozenset({"start", "beginning", "goal", "finish", "end", "a", "an", "one"})
GO_TO = "go to "  # and then the space's id


def phrases_for(spaces: Iterable[Space], texts: Iterable[str]) -> dict[str, str]:
    """With one for each space that the texts name. So "Go to 99" matches nothing on a track of 40, and is reported."""
    text = " ".join(texts).casefold()
    numbers = set(re.findall(r"\d+", text))
    phrases = dict(_PHRASES)
    labels = {}
    for space in spaces:
        if space.id in numbers:
            phrases[f"{_GO_TO} (space/square) {space.id}"] = GO_TO + space.id
        label = (space.text("label", "") or space.text("name", "")).casefold().removeprefix("the ")
        if re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", label) and label in text:
            labels[space] = label
    # A plural reads as its singular, and a label that two spaces share names neither.
    uses = Counter(label.rstrip("s") for label in labels.values())
    for space, label in labels.items():
        if uses[label.rstrip("s")] == 1 and label.rstrip("s") not in _TAKEN:
            phrases[f"{_GO_TO} (the) {label}"] = GO_TO + space.id
    return phrases
