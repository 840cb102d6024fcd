title: Beggar-my-neighbour
players: 2
components:
  cards:
    front: playing-card
    back: back-pattern
    combine:
      rank: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]
      suit: [clubs, diamonds, hearts, spades]
rulebook: rules.md
rules: {use: rules.yaml, round_limit: 2000, long_game: 200}
# Two published deals, top card first. Each card is given as what it demands: 1 to 4 for J, Q, K and A.
variants:
  longest:
    rules:
      first hand: [0, 0, 0, 4, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 4, 3, 2, 1, 1, 0, 2, 3]
      second hand: [0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 3, 1, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0]
  endless:
    rules:
      first hand: [0, 0, 0, 3, 0, 0, 0, 2, 0, 3, 2, 4, 1, 0, 0, 0, 0, 0, 4, 4, 1, 0, 0, 1, 0, 0]
      second hand: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 2, 0, 1, 0, 0, 0, 0, 0, 3, 4]
