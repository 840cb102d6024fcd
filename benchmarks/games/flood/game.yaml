title: Flood
players: 3
components:
  die: {kind: die}
rules: {use: rules.py}
