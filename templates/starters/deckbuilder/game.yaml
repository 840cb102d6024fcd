# Change anything here, then run `punchboard build` on this folder.
title: Cloudport
version: "0.1"
players: 2-4

theme:
  colors:
    primary: "#1d4e6e"
    accent: "#f2b544"
    paper: "#fffaf0"
    # A card takes the colour that is named after its type.
    cargo: "#a8621b"
    crew: "#1f6f8b"
    attack: "#a5302f"
    building: "#5b4a8a"
    landmark: "#2f7350"
    trouble: "#55595f"
  fonts: {title: Alfa Slab One, body: Fira Sans, flavour: Alegreya}
  icon: zeppelin

# The text on a card is its rule: `punchboard list phrases deckbuilder` shows the sentences that the bots can play.
components:
  market:
    title: Market cards
    data: market.csv        # a new row needs only a name, a count, a cost and a text
    front: card.yaml
    back: back.yaml
  starting:
    title: Starting cards
    data: starting.csv      # `start` is how many each player gets
    front: card.yaml
    back: back.yaml

rulebook: rules.md

rules:
  use: deckbuilder
  market cards: market
  hand size: 5
  handicap: 1               # the first player draws this many fewer, at the start only
  buys per turn: 2
  market row: 5             # shuffled cards on offer, beside those with a `pile`; 0 puts every design in a pile
  finish the round: yes     # so that everyone has as many turns
  lasting type: Building    # these stay in play
  actions per turn: 1       # limits only cards of the type Action, and this game has none
