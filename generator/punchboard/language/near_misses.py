"""What to write in place of words that people reach for, and that the language does not have."""

import re

_STEPS = {
    r"(put|place|discard|give|take|return|play|remove)\b": "Write `move THINGS to ZONE`, or add it under `actions`.",
    r".*\bloses?( game)?$": "Write `PLAYER is out`, or `other players win`.",
    r"(players?|next player|previous player)\b": "Say who first, as `as PLAYERS:`, and the step after its colon.",
    r"eliminate\b": "Write `PLAYER is out`.",
    r"skip\b|.* is skipped$": "Write `PLAYER misses a turn`.",
    r"(multiply|double|halve|divide|reset)\b": "Use `set`, as in `set coins to coins * 2`.",
    r"(flip|toss) a coin": "Write `roll d2`.",
    r"(flip|turn)\b": "Write `reveal THINGS`, or move them to a zone that everyone sees.",
    r"(re)?fill\b": "Write it like this: refill market to 5 cards from deck",
    r"(stop|break)$": "Write `stop repeating`, `end the turn` or `end the game with NAME`.",
}
_WORDS = {
    "equals equal matches same": "Write `is`, as in `suit is suit of top of discard`.",
    "exceeds beats": "Write `is more than`.",
    "min minimum smaller lesser lower": "Write `lowest of (A, B)`.",
    "max maximum larger greater higher": "Write `highest of (A, B)`.",
    "most fewest": "Write `players with the most coins`, or `you have the most coins`.",
    "more fewer": "Write `you have more coins than next player`, or `any (other players where coins > your coins)`.",
    "pair pairs": "Write `largest set of rank of hand >= 2`; or, of dice in a zone, `face of cup is all the same`.",
    "half": "Write `/ 2`, which rounds down. To round up, add 1 first.",
    "twice": "Write `* 2`.",
    "double doubles": "Write `* 2`; or, of dice in a zone, `face of cup is all the same`.",
    "average mean": "Divide the `sum of` them by the `number of` them.",
    "abs absolute": "Write `difference between A and B`.",
    "there": "Write `any LIST` or `no LIST`, as in `no hearts in hand`.",
    "second third fourth": "Write `item 2 of LIST`.",
    "highest lowest": "Write it like this: hand with the highest rank",
    "cheapest dearest best worst": "Write it like this: market with the lowest cost",
    "left right": "Write `next player` or `previous player`.",
    "without excluding": "Write `LIST except LIST`, or `LIST where suit is not hearts`.",
    "rest remaining": "Write `LIST except LIST`.",
    "whose which who": "Write `LIST where ...`, as in `hand where cost > 2`.",
    "if unless": "Put the condition first, as `if ...:`, and the step after its colon.",
    "teams": "A team's own values can be asked of its players, as in `players with the highest score`.",
    "partner": "Write `teammates`.",
    "neither nor": "Write `not (A or B)`.",
    "only": "Count them, as in `number of players is 1`.",
    "face": "Who sees a card follows from its zone. Only `face up` can be added, to show it on the way.",
    "then": "Give each step a line of its own.",
}
_BY_WORD = {word: hint for words, hint in _WORDS.items() for word in words.split()}


def hint_for_step(words: str) -> str:
    return next((hint for start, hint in _STEPS.items() if re.match(start, words, re.IGNORECASE)), "")


def hint_for_word(word: str) -> str:
    return _BY_WORD.get(word, "")
