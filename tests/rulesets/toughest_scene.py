from tests.play.kits import Scene

DIE = set("123456")
QUIET = ("Frown", 6)  # a draw that changes nothing


class Game(Scene):
    """Heroes on the given spaces, with H1 about to take a turn."""

    def __init__(self, kit, *spaces, hands=(), health=()):
        super().__init__(kit, len(spaces))
        self.state.rolling_off = []
        self.heroes = self.state.heroes
        track, cards = self.loaded.parts.spaces("track"), {c.name: c for c in self.loaded.parts.cards("situations")}
        for hero, space in zip(self.heroes, spaces, strict=True):
            hero.space = track[str(space)]
        for hero, hand in zip(self.heroes, hands, strict=False):
            for name in hand.split():
                self.state.deck.shuffled.remove(cards[name])
                hero.hand.append(cards[name])
        for hero, left in zip(self.heroes, health, strict=False):
            hero.health = left

    def turn(self, *moves):
        """A turn that ends in a harmless draw."""
        return self.play(*moves, *QUIET)

    def again(self):
        self.state.mover = 0
        return self

    @property
    def at(self):
        return [int(hero.space.id) for hero in self.heroes]

    @property
    def health(self):
        return [hero.health for hero in self.heroes]

    @property
    def hands(self):
        return [" ".join(card.name for card in hero.hand) for hero in self.heroes]

    @property
    def cemetery(self):
        return [card.name for card in self.state.deck.discards if card.name != QUIET[0]]
