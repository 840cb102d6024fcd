"""Exact odds for a card game that has no rules code, from the deal that its game.yaml states."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb
from typing import Any, NamedTuple

from punchboard.kit import limits, values
from punchboard.kit.fields import cell_scope, compile_condition, compile_field, holds, kit_scope
from punchboard.kit.model import Component, Kit
from punchboard.kit.schema import Settings
from punchboard.problems import Fault, Problems, counted, excerpt, suggest

MOST_CONDITIONS = 50
MOST_DEALT = 500  # cards that one condition is about


class Odds(NamedTuple):
    players: int
    claim: str
    wanted: float
    chance: float
    met: bool


def chance_for_all(deck: int, matching: int, hands: int, size: int, allowed: range) -> Fraction:
    """That each of some hands from one shuffled deck holds an allowed number of the matching cards."""
    one_hand = [(count, comb(size, count)) for count in allowed if count <= min(size, matching)]
    # ways[total]: how that many matching cards can lie among the dealt ones so that every hand is content.
    ways = {0: 1}
    for _ in range(hands):
        before, ways = ways, {}
        for total, so_far in before.items():
            for count, here in one_hand:
                ways[total + count] = ways.get(total + count, 0) + so_far * here
    dealt = hands * size
    return sum(
        (
            Fraction(found * comb(matching, total) * comb(deck - matching, dealt - total), comb(dealt, total))
            for total, found in ways.items()
        ),
        Fraction(0),
    ) / comb(deck, dealt)


def check_deal(kit: Kit, counts: Iterable[int], problems: Problems) -> tuple[list[Odds], bool]:
    """The odds of each condition at each player count, and whether the hands can always be dealt."""
    deal: Settings = kit.settings["deal"]
    found: list[Odds] = []
    can_deal = True
    with problems.at(deal.source):
        deck, conditions = _deck(kit, deal), deal.get("expect", ())
        limits.enforce(len(conditions), MOST_CONDITIONS, "conditions on the deal")
        shared = kit_scope(kit)
        matching = [_matching(deck, condition, shared, problems) for condition in conditions]
        for players in counts:
            table = _Deal(deal, deck, {**shared, "players": players})
            can_deal &= table.check_supply(problems)
            for condition, cards in zip(conditions, matching, strict=True):
                with problems.at(condition.source):
                    if cards is not None and table.opening <= deck.count:
                        found.append(table.odds(condition, cards, problems))
    return found, can_deal


def _deck(kit: Kit, deal: Settings) -> Component:
    decks = {name: part for name, part in kit.components.items() if part.traits.cards}
    name = deal.get("deck", next(iter(decks)) if len(decks) == 1 else "")
    if name not in kit.components or kit.components[name].board:
        message = f"There is no deck {excerpt(name)} to deal from." if name else "The deal does not name its deck."
        raise Fault("missing-component", message, suggest(name, decks) or "Add a deck.", deal.place("deck"))
    return kit.components[name]


def _matching(deck: Component, condition: Settings, shared: dict[str, Any], problems: Problems) -> int | None:
    """How many cards a condition is about: those of a type or name, or those for which an expression holds."""
    typed = condition["holds"].strip()
    named = {"type": 0, "name": 0}
    for row in deck.rows:
        for key in named:
            named[key] += row.count * (row.cells.get(key, "").strip().casefold() == typed.casefold())
    if any(named.values()):
        return named["type"] or named["name"]
    with problems.at(condition.place("holds")):
        columns = {key for column in deck.columns for key in (column.key, column.role)}
        if typed.replace(" ", "").isalpha() and not columns & {*typed.split()}:
            known = {row.cells.get(key, "") for row in deck.rows for key in named} - {""}
            message = f"No card has the type or name {excerpt(typed)}."
            raise Fault("unknown-card", message, suggest(typed, sorted(known)))
        field = compile_condition(typed)
        return sum(row.count for row in deck.rows if holds(field.evaluate({**cell_scope(row.cells), **shared})))
    return None


class _Deal:
    """The deal at one player count."""

    def __init__(self, deal: Settings, deck: Component, scope: dict[str, Any]) -> None:
        self.deal, self.deck, self.scope, self.players = deal, deck, scope, scope["players"]
        self.hand, self.draws, self.rounds, self.aside = (
            self.number(deal, key) for key in ("hand", "draws", "rounds", "aside")
        )
        self.opening = self.players * self.hand + self.aside
        self.with_players = f"With {counted(self.players, 'player')}"

    def number(self, settings: Settings, key: str, usual: int = 0) -> int:
        try:
            number = values.whole(str(compile_field(settings.get(key, str(usual))).evaluate(self.scope)))
        except Fault as fault:
            raise Fault(fault.code, f"{key}: {fault.message}", fault.hint, settings.place(key)) from fault
        if not 0 <= number <= limits.COPIES:
            raise Fault("bad-value", f"'{key}' is {number}.", f"Use 0 to {limits.COPIES:,}.", settings.place(key))
        return number

    def check_supply(self, problems: Problems) -> bool:
        cards, each_round = self.deck.count, self.players * self.draws
        if self.opening > cards:
            message = f"{self.with_players}, setting up takes {self.opening} cards, but '{self.deck.name}' has {cards}."
            hint = f"Add {self.opening - cards} more, or deal fewer."
            problems.error("too-few-cards", message, self.deal.place("hand"), hint)
        elif (short := self.opening + each_round * self.rounds - cards) > 0 and not self.deal.get("reshuffle"):
            empty = (cards - self.opening) // each_round + 1
            message = f"{self.with_players}, '{self.deck.name}' runs out in round {empty} of {self.rounds}."
            hint = f"Add {short} more, play fewer rounds, or say 'reshuffle: yes'."
            problems.error("deck-runs-out", message, self.deal.place("rounds"), hint)
        return bool(self.opening <= cards)

    def odds(self, condition: Settings, matching: int, problems: Problems) -> Odds:
        by_round = self.number(condition, "by_round")
        seen = self.hand + self.draws * by_round
        if self.players * seen + self.aside > self.deck.count:
            message = (
                f"{self.with_players}, the deck is used up before round {by_round} ends, so the odds depend on play."
            )
            raise Fault("deck-runs-out", message, "Ask about an earlier round.", condition.place("by_round"))
        least = self.number(condition, "at_least", 0 if "at_most" in condition else 1)
        most = self.number(condition, "at_most", seen)
        hands = self.players if condition.get("everyone") else 1
        limits.enforce(hands * seen, MOST_DEALT, "cards dealt in one condition")
        chance = chance_for_all(self.deck.count, matching, hands, seen, range(least, most + 1))

        if "at_most" not in condition:
            amount = f"at least {least}"
        elif least == most:
            amount = f"exactly {most}"
        else:
            amount = f"{least} to {most}" if least else f"at most {most}"
        article = "a" if by_round else "an"
        whose = "every" if condition.get("everyone") else article
        subject = f"by round {by_round}, {whose} player has drawn" if by_round else f"{whose} opening hand holds"
        claim = f"{subject} {amount} of: {condition['holds'].strip()}"
        wanted = condition.get("chance", Fraction(0))
        if chance < wanted:
            shown = min(round(float(chance) * 100, 2), float(wanted) * 100 - 0.01)
            asked = f"not the {float(wanted) * 100:g}% asked for"
            message = f"{self.with_players}, the chance that {claim} is {shown:g}%, {asked}."
            hint = f"{matching} of the {self.deck.count} cards count. Change the counts, the deal or 'chance'."
            problems.error("deal-odds", message, condition.source, hint)
        return Odds(self.players, claim[0].upper() + claim[1:], float(wanted), float(chance), chance >= wanted)
