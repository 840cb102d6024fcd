title: Kuhn poker
players: 2
components:
  cards:
    front: playing-card
    back: back-pattern
    combine: {rank: [J, Q, K], suit: [spades]}
  chips:
    kind: counters
    rows: [{name: Chip, art: token, count: 4}]
rulebook: rules.md
rules: {use: rules.yaml, long_game: 20}
