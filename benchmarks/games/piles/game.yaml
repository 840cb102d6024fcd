title: Open piles
players: 2-4
components:
  market: {data: market.csv}
rules: {use: deckbuilder}
