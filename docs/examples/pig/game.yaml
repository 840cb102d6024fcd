title: Pig
players: 2
vars: {goal: 20, bank_at: 20}
components:
  die: {kind: die}
  scores: {kind: sheet, size: a6}
rulebook: rules.md
rules: {use: rules.yaml, long_game: 20}
