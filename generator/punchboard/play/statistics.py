"""What rules count while they are played."""

from collections import defaultdict

from punchboard.play.parts import Card, Space

RESHUFFLES = "reshuffles"
EMPTY_DRAWS = "empty draws"


class Statistics:
    """Games that share one add up in it."""

    def __init__(self) -> None:
        self.visits: defaultdict[Space, int] = defaultdict(int)
        self.drawn: defaultdict[Card, int] = defaultdict(int)
        self.used: defaultdict[Card, int] = defaultdict(int)
        self.events: defaultdict[str, int] = defaultdict(int)
