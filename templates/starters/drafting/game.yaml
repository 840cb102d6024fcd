# Change anything here, then run `punchboard build` on this folder.
title: Window Box
version: "0.1"
players: 2-5

theme:
  colors:
    primary: "#2d6a5a"
    accent: "#f4a7a0"
    paper: "#fffdf6"
    # A card takes the colour that is named after its type.
    flower: "#b83a68"
    herb: "#3f7d32"
    fruit: "#c8501e"
    visitor: "#35679e"
  fonts: {title: Fira Sans Condensed, body: Fira Sans}
  icon: flower-pot

# The text on a card is its rule: `punchboard list phrases drafting` shows the sentences that the bots can play.
components:
  cards:
    title: Cards
    data: cards.csv
    front: card.yaml
    back: back.yaml

rulebook: rules.md

rules:
  use: drafting
  hand size: 6
  rounds: 3
  keep cards: no            # yes: what you keep stays from round to round, and is scored once, at the end
  alternate passing: yes    # even rounds pass the other way
