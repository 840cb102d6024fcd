"""Every key of a rules file. The same tables check a file and give its JSON Schema."""

from typing import Any

SECTIONS = {
    "extends": "A family, or another rules file, whose parts this one adds to and replaces.",
    "settings": "Named values that a kit can change under `rules` in its game.yaml.",
    "columns": "For a column: what a blank cell means, or a list of its words from low to high.",
    "teams": "How many teams there are. Seats join them in turn.",
    "text": "The column that holds each card's rules text; `none` if the text is not to be played.",
    "zones": "Where things can lie, and who sees them there.",
    "values": "Numbers and other facts that change during play. Everyone can see them.",
    "terms": "Names for what is worked out, and the conditions that card text may use.",
    "setup": "The steps that start a game.",
    "round": "The steps of a round. Without it, a round is one turn for each player.",
    "turn": "The steps of one player's turn.",
    "actions": "Named steps that the rules use.",
    "phrases": "The sentences that cards may use, and the steps of each.",
    "triggers": "Steps to take whenever something happens.",
    "end": "The ways in which the game ends, by name.",
    "needs": "Conditions that the kit must meet before the set-up, each with what to say if it does not.",
    "strategy": "For the greedy bot: how much it likes each option or pick.",
    "wording": "For the rulebook: your own words for a name or a sentence of the rules, or `none` to leave it out.",
}
STEP_SECTIONS = ("setup", "round", "turn")
NAMED_SECTIONS = (
    "settings",
    "columns",
    "zones",
    "values",
    "terms",
    "actions",
    "phrases",
    "triggers",
    "end",
    "needs",
    "strategy",
    "wording",
)

_EACH = "`player` or `team`, and perhaps also `space`, a column or a range such as `1 to 4`: one for each."
ZONE = {
    "each": _EACH,
    "seen by": "Who can see the things in it.",
    "holds": "What starts in it.",
    "shuffled": "Whether it starts shuffled.",
    "ordered": "Whether it has a top and a bottom. It does, unless only its owner or team sees it.",
    "refill": "What is shuffled to make more when it runs out.",
    "capacity": "The most things that it can hold.",
    "active": "Whether the lasting text of a card works while it is here.",
}
VALUE = {
    "each": f"{_EACH} Or `card`.",
    "start": "What it starts as: 0, unless you say otherwise.",
    "reset": "When it goes back to its start.",
    "least": "It never goes below this.",
    "most": "It never goes above this.",
}
ENDING = {
    "when": "The condition. Without one, only `end the game with NAME` reaches this ending.",
    "check": "When the condition is looked at.",
    "first": "Steps to take before the winner is found, such as scoring.",
    "winner": "A player, several players, `everyone` or `nobody`.",
    "ties": "`shared` if players who are level all win. Otherwise a tie is reported as a hole in the rules.",
}
WORDS = {
    "seen by": ("everyone", "owner", "team", "others", "nobody"),
    "reset": ("turn", "round", "move"),
    "check": ("always", "after each turn", "after each round"),
    "ties": ("shared",),
}

_SENTENCE = {"type": ["string", "number", "boolean", "null"]}
_SENTENCE_OR_LIST = {"anyOf": [_SENTENCE, {"type": "array", "items": _SENTENCE}]}
_STEPS = {"$ref": "#/$defs/steps"}


def rules_schema() -> dict[str, Any]:
    parts: dict[str, Any] = {
        "zones": {"anyOf": [_record(ZONE), {"type": "null"}]},
        "values": {"anyOf": [_record(VALUE), _SENTENCE]},
        "end": {"anyOf": [_record(ENDING), {"const": "none"}]},
        **dict.fromkeys(("actions", "phrases", "triggers", "wording"), _STEPS),
    }
    properties = {}
    for section, about in SECTIONS.items():
        shape: dict[str, Any] = _STEPS if section in STEP_SECTIONS else _SENTENCE
        if section in NAMED_SECTIONS:
            shape = {"type": ["object", "null"], "additionalProperties": parts.get(section, _SENTENCE_OR_LIST)}
        properties[section] = {**shape, "description": about}
    steps = [_SENTENCE, {"type": "array", "items": _STEPS}, {"type": "object", "additionalProperties": _STEPS}]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Punchboard rules",
        "type": "object",
        "properties": properties,
        "additionalProperties": False,
        "$defs": {"steps": {"anyOf": steps}},
    }


def _record(keys: dict[str, str]) -> dict[str, Any]:
    properties = {}
    for key, about in keys.items():
        shape: dict[str, Any] = _STEPS if key == "first" else _SENTENCE_OR_LIST
        properties[key] = {**({"enum": list(WORDS[key])} if key in WORDS else shape), "description": about}
    return {"type": "object", "properties": properties, "additionalProperties": False}
