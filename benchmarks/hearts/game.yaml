title: Hearts
players: 4
components:
  cards:
    front: playing-card
    back: back-pattern
    combine:
      rank: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]
      suit: [clubs, diamonds, hearts, spades]
rules: rules.py
