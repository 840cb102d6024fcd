# Change anything here, then run `punchboard build` on this folder.
title: One More Fathom
version: "0.1"
players: 2-5

theme:
  colors:
    primary: "#0b3c5d"
    accent: "#ffcf56"
    paper: "#f2fbfa"
    # A card takes the colour that is named after its type.
    treasure: "#0d7f8c"
    danger: "#9c2542"
    gear: "#4b4fa3"
  fonts: {title: Russo One, body: Fira Sans}
  icon: diving-helmet

# The text on a card is its rule: `punchboard list phrases push-your-luck` shows the sentences that the bots can play.
components:
  cards:
    title: Cards
    data: cards.csv         # the rules read `points` and `danger` as well as the text
    front: card.yaml
    back: back.yaml

rulebook: rules.md

rules:
  use: push-your-luck
  goal: 40                  # the round in which someone reaches it is played out
  bust at: 2                # cards with the same danger
