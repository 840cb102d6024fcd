"""The holes that rules as data can have, each with the default that fills it."""

from punchboard.language.state import GameState
from punchboard.play.holes import Hole
from punchboard.problems import Source, excerpt

ENDLESS_CHAIN = "endless chains: "
FEWER_SETS = "Pick fewer, or from fewer, as in `pick 3 to 5 cards from hand where suit is that suit`."


class Holes:
    """Each method notes a hole that play might come to, and gives the name of the event that counts it."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._by_event: dict[str, Hole] = {}

    def find(self, event: str) -> Hole | None:
        if not event.startswith(ENDLESS_CHAIN):
            return self._by_event.get(event)
        what = f"these set each other off for ever: {event.removeprefix(ENDLESS_CHAIN)}"
        hint = "Change what one of them answers to, or keep count in a value with `reset: turn`."
        return Hole("endless-chain", what, "Play went on without them.", hint, self._source)

    def runs_dry(self, zone: str, source: Source) -> str:
        hint = "Give it a `refill` or more cards, end the game when it is empty, or add `if able` to the step."
        hole = Hole("runs-dry", f"the {zone} runs dry", "Fewer cards were moved.", hint, source)
        return self._add(f"{zone} runs dry", hole)

    def no_move(self, source: Source) -> str:
        hint = (
            "Add an option for that case, such as passing, or add `if able` to the step. "
            "If an earlier `pick` led here, put it inside each option, so that only what can be done is offered."
        )
        hole = Hole("no-legal-move", "a player has no legal move", "The choice was skipped.", hint, source)
        return self._add(f"no legal move at {source}", hole)

    def tie(self, text: str, source: Source) -> str:
        hint = "Break it with `then the highest ...`, or say `first of` or `last of`."
        hole = Hole("unbroken-tie", f"{excerpt(text, 80)} is a tie", "The first was taken.", hint, source)
        return self._add(f"ties at {source}", hole)

    def tie_of_all(self, text: str, source: Source) -> str:
        hint = "Break it with `then the highest ...`, or write `players` or `cards in ...` if all are meant."
        hole = Hole("unbroken-tie", f"{excerpt(text, 80)} is a tie", "All who were level were taken.", hint, source)
        return self._add(f"ties of all at {source}", hole)

    def tie_for_the_lead(self, text: str, source: Source) -> str:
        hint = "Add `then the most ...`. If level will do, write `you are one of (players with the most ...)`."
        hole = Hole("unbroken-tie", f"several have {excerpt(text, 80)}", "Each counted as having it.", hint, source)
        return self._add(f"ties for the lead at {source}", hole)

    def unchosen(self, zone: str, source: Source) -> str:
        hint = f"Write `pick a card from {zone}` and move that; or `a random card from {zone}`, if chance is meant."
        what = f"the rules take a card from the {zone}, which has no top, and do not say which"
        return self._add(f"unchosen cards at {source}", Hole("unchosen-card", what, "Chance decided.", hint, source))

    def misnamed(self, name: str, word: str, items: str, source: Source) -> str:
        hint = f"Write `{items} where it is {word}`; or give it another name, if any card will do."
        what = f"a card that is not {excerpt(word)} can be taken as the {excerpt(name)}"
        return self._add(f"misnamed cards at {source}", Hole("unclear-rule", what, "Any card did.", hint, source))

    def known_card(self, items: str, source: Source) -> str:
        hint = f"For a blind draw, write `pick a random card from {items}`. To choose, `look at` it first."
        what = "a player picks from another's hidden hand, and can ask for a card that they know is there"
        return self._add(f"known cards at {source}", Hole("unclear-rule", what, "It was on offer.", hint, source))

    def tied_winners(self, ending: str, source: Source) -> str:
        hint = "Break it with `then the highest ...` in `winner`, or write `ties: shared`."
        what = f"the ending '{ending}' is a tie that the rules do not break"
        return self._add(f"ties for the win ({ending})", Hole("unbroken-tie", what, "They all won.", hint, source))

    def no_winner(self, ending: str, source: Source) -> str:
        hint = "Those who are out are not among the `players`. To count them too, write `all players`."
        what = f"the ending '{ending}' finds no winner among those who are still in"
        return self._add(f"no winner ({ending})", Hole("nobody-left", what, "Nobody won.", hint, source))

    def passed_over(self, ending: str, source: Source) -> str:
        hint = "Write `all players`. If they are meant to lose, write `(all players where it is not out)`."
        what = f"the ending '{ending}' comes while a player is out only for the time being"
        return self._add(f"passed over ({ending})", Hole("unclear-rule", what, "They could not win.", hint, source))

    def outdone(self, ending: str, source: Source) -> str:
        hint = "Write `all players`. If those who are out are meant to lose, write `(all players where it is not out)`."
        what = f"in the ending '{ending}', a player who is out has done better than the winner"
        return self._add(f"outdone ({ending})", Hole("unclear-rule", what, "They could not win.", hint, source))

    def again_out_of_turn(self, source: Source) -> str:
        hint = "If that is meant, write `you go next`. Otherwise put `only if you are current player` first."
        hole = Hole("unclear-rule", "a player goes again in another's turn", "Play jumped to them.", hint, source)
        return self._add(f"going again out of turn at {source}", hole)

    def again_twice(self, source: Source) -> str:
        hint = "Say in the rulebook that extra turns do not add up, or keep count of them in a value."
        hole = Hole("unclear-rule", "a player is given two extra turns at once", "They took one.", hint, source)
        return self._add("two extra turns at once", hole)

    def same_pick(self, source: Source) -> str:
        hint = "Say who gets it: test `if card is in ZONE:` before the move."
        what, default = "two players pick the same card at once", "The later took it from the earlier."
        return self._add(f"same pick at {source}", Hole("unclear-rule", what, default, hint, source))

    def unpaid(self, value: str, source: Source) -> str:
        hint = (
            "Put the `spend` at the start of an option, so that only those who can pay may choose it; "
            "or follow it with `if not you did:`."
        )
        what = f"a player must spend {value} that they do not have"
        return self._add(
            f"unpaid {value}", Hole("unpaid-cost", what, "The rest of its block was skipped.", hint, source)
        )

    def full(self, zone: str, source: Source) -> str:
        hint = "Make room first, raise its `capacity`, or add `if able` to the step."
        hole = Hole("zone-full", f"the {zone} is too full", "What did not fit stayed where it was.", hint, source)
        return self._add(f"{zone} is full", hole)

    def no_room_to_swap(self, zone: str, source: Source) -> str:
        hint = "Test with `if` that there is room, or raise its `capacity`."
        hole = Hole("zone-full", f"the {zone} has no room for a swap", "Nothing was swapped.", hint, source)
        return self._add(f"no room to swap into {zone}", hole)

    def too_many_sets(self, source: Source) -> str:
        what, default = "a pick has too many sets of cards to try", "Only the smaller sets were on offer."
        return self._add(f"too many sets at {source}", Hole("too-many-sets", what, default, FEWER_SETS, source))

    def nobody_left(self, source: Source) -> str:
        hint = "Add an ending for when there are no players."
        hole = Hole("nobody-left", "every player is out, and no ending applies", "Nothing more happened.", hint, source)
        return self._add("nobody left", hole)

    def _add(self, event: str, hole: Hole) -> str:
        self._by_event.setdefault(event, hole)
        return event


def fall_into(state: GameState, hole: str) -> None:
    state.statistics.events[hole] += 1
    if state.log:
        state.table.say(f"Here the rules have a hole: {hole}.")
