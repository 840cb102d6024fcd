title: Plain money
players: 1
components:
  cards:
    back: back-pattern
    hide: [start]
    filter: name != 'Library'
    rows:
      - {name: Penny, type: Money, art: token, coins: 1, start: 7, count: 7}
      - {name: Shed, type: Land, art: hut, start: 3, count: 3}
      - {name: Shilling, type: Money, art: two-coins, cost: 3, coins: 2, count: 20}
      - {name: Crown, type: Money, art: crown-coin, cost: 6, coins: 3, count: 17}
      - {name: Manor, type: Land, art: castle, cost: 8, points: 1, count: 4}
      - {name: Library, type: Action, art: bookshelf, cost: 4, text: Draw 3 cards., count: 1}
rulebook: rules.md
rules: rules.yaml
variants:
  one-library: {components: {cards: {filter: "true"}}}
