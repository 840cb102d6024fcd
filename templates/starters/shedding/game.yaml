# Change anything here, then run `punchboard build` on this folder.
title: Clown Car
version: "0.1"
players: 2-5

theme:
  colors:
    primary: "#c22b2b"
    accent: "#ffd23f"
    paper: "#fff8e7"
    # card.yaml gives a card the colour that is named after its suit.
    lion: "#d9730d"
    seal: "#1769aa"
    juggler: "#c2255c"
    elephant: "#23824a"
  fonts: {title: Bangers, body: Fira Sans}
  icon: clown

# The sign of each suit.
icons: {Lion: lion, Seal: juggling-seal, Juggler: juggler, Elephant: elephant}

# The text on a card is its rule: `punchboard list phrases shedding` shows the sentences that the bots can play.
components:
  cards:
    title: Cards
    size: bridge
    data: cards.csv         # a card with no suit is wild
    front: card.yaml
    back: back.yaml

rulebook: rules.md

rules:
  use: shedding
  hand size: 6
  cards drawn: 1            # by a player who does not play
  play after drawing: yes
  may always draw: no       # even with a card that could be played
