title: Hearts
players: 4
components:
  cards: {data: cards.csv}
rules: rules.yaml
