title: Crazy Eights
players: 2-4
components:
  cards: {data: cards.csv}
rules: rules.yaml
