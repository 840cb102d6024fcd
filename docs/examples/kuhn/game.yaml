title: Kuhn poker
players: 2
components:
  cards:
    rows:
      - {name: Jack, rank: 1}
      - {name: Queen, rank: 2}
      - {name: King, rank: 3}
rules: {use: rules.yaml, long_game: 20}
