title: Sealed bids
players: 3
components:
  die: {kind: die}
rules: {use: rules.py, long_game: 20}
