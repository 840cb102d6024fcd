title: Clock patience
players: 1
components:
  cards: {data: cards.csv}
rules: rules.yaml
