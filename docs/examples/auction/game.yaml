title: Lost Property
players: 3-5
vars: {purse: 20}
components:
  lots:
    back: back-pattern
    rows:
      - {name: Umbrella, art: umbrella, points: 1, count: 4}
      - {name: Top Hat, art: top-hat, points: 2, count: 4}
      - {name: Lantern, art: old-lantern, points: 3, count: 3}
      - {name: Violin, art: violin, points: 5, count: 2}
      - {name: Pocket Watch, art: pocket-watch, points: 7, count: 2}
  ledger:
    kind: sheet
    size: a6
    copies: 5
    table: {columns: [Lot, Bid, Coins left], rows: 15}
rulebook: rules.md
rules: rules.yaml
