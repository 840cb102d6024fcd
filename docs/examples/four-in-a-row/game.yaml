title: Four in a row
players: 2
components:
  board:
    grid:
      shape: square
      cell: 24
      map: |
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
  discs:
    kind: counters
    size: 20
    rows:
      - {name: Sun, art: sun, color: orange, player: 1, count: 21}
      - {name: Moon, art: moon, color: navy, player: 2, count: 21}
    hide: [player]
rulebook: rules.md
rules: rules.yaml
