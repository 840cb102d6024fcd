from dataclasses import dataclass

from punchboard.rules import Deck, Rules, best


@dataclass
class State:
    decks: list
    supply: Deck
    row: list
    vp: list
    seat: int = 0


class Guild(Rules):
    endings = ("goal", "market empty")
    explorable = False
    round_limit = 60

    def read(self, parts):
        self.market = parts.cards("market")
        start = parts.cards("start")
        self.start = [c for c in dict.fromkeys(start) for _ in range(c.count // 4)]
        every = set(self.market) | set(start)
        self.n = {c: {k: c.whole(k, 0) for k in ("cost", "coins", "draw", "vp", "trash")} for c in every}
        self.hand, self.rowsize, self.goal = (parts.vars.whole(k) for k in ("hand", "row", "goal"))

    def setup(self, table):
        supply = Deck(self.market)
        row = [table.draw(supply) for _ in range(self.rowsize)]
        vp = sum(self.n[c]["vp"] for c in self.start)
        return State([Deck(self.start) for _ in range(self.players)], supply, row, [vp] * self.players)

    def step(self, s, table):
        deck, hand, todo = s.decks[s.seat], [], self.hand
        while todo:
            todo -= 1
            c = table.draw(deck)
            if c is None:
                break
            hand.append(c)
            table.use(c)
            todo += self.n[c]["draw"]
        for _ in range(sum(self.n[c]["trash"] for c in hand)):
            c = table.choose(s.seat, "Trash?", [None] + [c for c in dict.fromkeys(hand) if not self.n[c]["trash"]])
            if c:
                hand.remove(c)
                s.vp[s.seat] -= self.n[c]["vp"]
        coins = sum(self.n[c]["coins"] for c in hand)
        table.say(f"{self.seats[s.seat]} plays {', '.join(c.name for c in hand)}: {coins} coins.")
        bought = False
        while True:
            can = [c for c in dict.fromkeys(s.row) if self.n[c]["cost"] <= coins]
            c = table.choose(s.seat, "Buy?", [*can, None]) if can else None
            if c is None:
                break
            bought = True
            coins -= self.n[c]["cost"]
            s.row.remove(c)
            hand.append(c)
            s.vp[s.seat] += self.n[c]["vp"]
            table.say(f"  buys {c.name}")
            table.count("bought " + c.name)
        if not bought and s.row:
            s.row.pop(0)
        while len(s.row) < self.rowsize and len(s.supply):
            s.row.append(table.draw(s.supply))
        for c in hand:
            deck.discard(c)
        if s.seat == self.players - 1 and (max(s.vp) >= self.goal or not s.row):
            table.end(
                "goal" if max(s.vp) >= self.goal else "market empty", *[i for i, v in enumerate(s.vp) if v == max(s.vp)]
            )
        s.seat = table.next_seat(s.seat)

    def greedy(self, view, question, options, about):
        if question == "Trash?":
            return [c for c in options if c and c.name == "Hut"] or [None]
        return best(options, lambda c: self.n[c]["cost"] if c else -1)
