# Change anything here, then run `punchboard build` on this folder.
title: Scrapyard
version: "0.1"
players: 2

theme:
  colors:
    primary: "#2b2f33"
    accent: "#f7b500"
    paper: "#f1eee6"
    # A card takes the colour that is named after its type.
    machine: "#b4481c"
    gadget: "#14777d"
  fonts: {title: Black Ops One, body: Fira Sans}
  icon: robot-golem

# The text on a card is its rule: `punchboard list phrases duel` shows the sentences that the bots can play.
components:
  cards:
    title: Cards
    data: cards.csv         # a card with health is a unit; any other is used once, unless its text lasts
    front: card.yaml
    back: back.yaml
  dents:
    title: Damage counters
    kind: counters
    rows:
      - {name: "1", count: 20, color: machine}
      - {name: "3", count: 12, color: primary}

rulebook: rules.md

rules:
  use: duel
  main deck: cards
  deck size: 0              # 0 shares out all the cards; for fixed decks, number them in a `player` column
  hand size: 3
  later seats draw: 2       # more cards at the start, to make up for going second
  later seats energy: 1     # and more energy on that first turn
  starting health: 20
  most energy: 6
