# Change anything here, then run `punchboard build` on this folder.
title: Comet Raiders
version: "0.1"
players: 2

theme:
  colors:
    primary: "#231a45"
    accent: "#5fe0d0"
    # A card takes the colour that is named after its faction.
    miners: "#a85a14"
    drifters: "#1c6f9c"
    swarm: "#4d7a1e"
  fonts: {title: Russo One, body: Fira Sans}
  icon: burning-meteor

# The text on a card is its rule: `punchboard list phrases deckbuilder-combat` shows the sentences that the bots can play.
components:
  cards:
    title: Cards
    data: cards.csv         # `start` is how many each player gets; a card with a `defence` is a base
    hide: [start]
    front:
      extends: illustrated
      defaults: {faction: ""}
      let:
        tint: "{{ faction | lower if faction in ['Miners', 'Drifters', 'Swarm'] else 'primary lighter 20%' }}"
      layers:
        type: {text: "{{ faction }} {{ type }}"}
    back: back

rulebook: rules.md

rules:
  use: deckbuilder-combat
  starting health: 30
  hand size: 5
  handicap: 2               # the first player draws this many fewer, at the start only
  market row: 5             # shuffled cards on offer
