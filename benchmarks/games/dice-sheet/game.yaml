title: Dice sheet
players: 1
vars: {goal: 62}
components:
  die: {kind: die}
rules: {use: rules.py, long_game: 20}
