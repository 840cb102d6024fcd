title: Nim
players: 2
components:
  stones:
    kind: counters
    size: 20
    rows: [{name: Stone, art: stone-sphere, count: 16}]
rulebook: rules.md
rules: {use: rules.yaml, long_game: 20}
variants:
  four-heaps: {rules: {sizes: [1, 3, 5, 7]}}
