title: Caravan
players: 4
components:
  goods:
    rows:
      - {name: Salt, value: 1, count: 10}
      - {name: Tea, value: 2, count: 8}
      - {name: Silk, value: 4, count: 6}
      - {name: Jade, value: 7, count: 4}
rules: {use: rules.py, long_game: 20}
