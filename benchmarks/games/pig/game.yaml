title: Pig, with no strategy
players: 2
vars: {goal: 100}
components:
  die: {kind: die}
rules: {use: rules.py}
