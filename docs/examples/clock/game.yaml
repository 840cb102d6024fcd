title: Clock patience
players: 1
components:
  cards:
    front: playing-card
    back: back-pattern
    combine:
      rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]
      suit: [clubs, diamonds, hearts, spades]
rulebook: rules.md
rules: {use: rules.yaml, long_game: 60}
