title: Night Train
players: 2-4
components:
  cards:
    back: back-pattern
    rows:
      - {name: Inspector, rank: 1, count: 6, art: magnifying-glass, text: Guess a rival's rank to knock them out.}
      - {name: Porter, rank: 2, count: 3, art: key, text: Look at a rival's hand.}
      - {name: Gambler, rank: 3, count: 2, art: rolling-dices, text: "Compare hands with a rival: the lower is out."}
      - {name: Sleeper, rank: 4, count: 2, art: night-sleep, text: You are safe until your next turn.}
      - {name: Conductor, rank: 5, count: 2, art: ticket, text: A rival discards their hand and draws a card.}
      - {name: Pickpocket, rank: 6, count: 2, art: robber, text: Swap hands with a rival.}
      - {name: Stowaway, rank: 7, count: 2, art: hood, text: You are out.}
rulebook: rules.md
rules: {use: rules.yaml, long_game: 20}
