"""The sentences that a house card may use. `situations` plays them."""

from punchboard.rules import Card, Parts
from punchboard.rulesets.common import TRACK_PHRASES

PHRASES = {
    "(You) gain/regain/recover/restore/heal {number} (health/life/HP/hearts) (points)": "heal",
    "+{number} health/life/HP/hearts": "heal",
    "(You) regain/recover/restore/heal (all) (your/to) (full) health": "heal fully",
    "(You) lose {number} health/life/HP/hearts (points)": "hurt",
    "(You) take/suffer {number} damage": "hurt",
    "-{number} health/life/HP/hearts": "hurt",
    "Each/every/all other player/hero loses {number} health": "hurt others",
    "Each/every/all opponent loses {number} health": "hurt others",
    "Everyone/everybody else loses {number} health": "hurt others",
    "Each/every/all player/hero loses {number} health": "hurt all",
    "Everyone/everybody loses {number} health": "hurt all",
    "Each/every/all player/hero gains/regains/heals {number} health": "heal all",
    "Everyone/everybody gains/regains/heals {number} health": "heal all",
    "(The) player/hero with the most/highest health loses {number} health": "hurt healthiest",
    "(The) player/hero with the least/lowest health gains/regains/heals {number} health": "heal weakest",
    "(You) discard/lose {number} cards": "discard cards",
    "(You) discard/lose {number} weapons": "discard weapons",
    "(You) discard/lose {number} vehicles": "discard vehicles",
    "(You) discard/lose your (whole) hand": "discard all cards",
    "(You) discard/lose all (of) (your) cards": "discard all cards",
    "(You) discard/lose all (of) (your) weapons": "discard all weapons",
    "(You) discard/lose all (of) (your) vehicles": "discard all vehicles",
    **TRACK_PHRASES,
}
SETBACKS = frozenset({"hurt", "hurt others", "hurt all", "hurt healthiest", "back", "start"})


def effects_of(card: Card, parts: Parts) -> list[tuple[str, int]]:
    """Each effect with its number, which is 1 where the sentence gives none."""
    return [(effect, numbers[0] if numbers else 1) for effect, numbers in parts.effects(card, PHRASES)]
