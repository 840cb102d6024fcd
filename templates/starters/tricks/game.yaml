# Change anything here, then run `punchboard build` on this folder.
title: Owl Light
version: "0.1"
players: 2-4

theme:
  colors:
    primary: "#262a52"
    accent: "#f0d58a"
    paper: "#fbf7ec"
    # card.yaml gives a card the colour that is named after its suit.
    moon: "#4a3f8f"
    leaf: "#2e6b3e"
    pond: "#17698a"
    root: "#96461f"
  fonts: {title: Alegreya, body: Alegreya}
  icon: barn-owl

# The sign of each suit.
icons: {Moon: moon, Leaf: oak-leaf, Pond: drop, Root: mushroom}

# The text on a card is its rule: `punchboard list phrases tricks` shows the sentences that the bots can play.
components:
  cards:
    title: Creatures
    size: bridge
    data: cards.csv
    front: card.yaml
    back: back.yaml

rulebook: rules.md

rules:
  use: tricks
  hand size: 7              # 0 deals as many as go round
  deals: 0                  # 0 is one for each player
  turn up trump: yes        # or name one, as in `trump suit: Moon`
  must follow suit: yes
  points per trick: 1
  cards to pass: 0
  bid bonus: 0              # above 0, each player bids, and scores this for taking exactly that many tricks
  lowest score wins: no
