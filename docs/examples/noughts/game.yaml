title: Noughts and crosses
players: 2
components:
  board:
    grid:
      shape: square
      cell: 40
      map: |
        . . .
        . . .
        . . .
  marks:
    kind: counters
    size: 25
    rows:
      - {name: X, count: 5}
      - {name: O, count: 4}
rulebook: rules.md
rules: rules.yaml
