format: 1
title: The Game of the Goose
players: 3-4        # two players can both be held for ever, one in the well and one in the prison
credits: A traditional game, played in Europe since the sixteenth century.

# `&road` marks a value and `*road` uses it again, so the spaces follow the lane that is drawn.
vars:
  road: &road >-        # the spiral, as SVG path data in mm
    M 48 338 H 305 A 150 150 0 0 0 305 38 H 185 A 130.5 130.5 0 0 0 185 299
    H 305 A 111 111 0 0 0 305 77 H 185 A 91.5 91.5 0 0 0 185 260
    H 270 C 300 260 318 245 320 210

# The board prints these rules in words.
rules:
  use: race
  dice: 2d6
  finish: bounce    # the excess of a roll is counted back from the last space
  occupied: return  # landing on another player sends you back to where your turn began
  pieces: geese
  openings:         # from the start, a 9 would hop from goose to goose all the way home
    - {roll: [4, 5], goto: 53}
    - {roll: [3, 6], goto: 26}

rulebook: {text: rules.md, columns: 2, cover: templates/cover.yaml, contents: no, size: 11}

theme:
  icon: goose
  fonts: {title: Alegreya, body: Alegreya, flavour: Alegreya}
  colors:
    ink: "#3b2a20"
    paper: "#fffaec"
    primary: "#a83a2b"
    accent: "#e3ab3c"
    meadow: "#edf0cf"
    sky: "#c9e3ea"
    hedge: "#9dba74"
    lane: "#f5e2b0"
    moss: "#47703f"
    river: "#2f6386"
    plum: "#74447a"

components:
  # The rules and the templates both read the columns goto, skip, repeat and hold.
  track:
    kind: board
    title: Board
    size: 490x376
    track: {spaces: 63, cell: 31, path: *road}
    data: spaces.csv
    front: templates/board.yaml
    space: templates/space.yaml

  geese:
    kind: standups
    size: 25x36     # folded, it stands inside a 31 mm space
    front: templates/goose.yaml
    rows:
      - {name: Greylag, art: art/geese/greylag.svg, color: primary}
      - {name: Barnacle, art: art/geese/barnacle.svg, color: river}
      - {name: Snow, art: art/geese/snow.svg, color: moss}
      - {name: Brent, art: art/geese/brent.svg, color: plum}

  # One set for each die. Draw one of each colour, then put them back.
  chits:
    kind: chits
    title: Dice chits
    combine: {color: [primary, lane], value: [1, 2, 3, 4, 5, 6]}
    front:
      extends: chit
      layers:
        edge: {box: [1.6, 1.6, 100%-3.2, 100%-3.2], radius: 2.5, stroke: accent, stroke_width: 0.4, decor: yes}
        pips: {box: [22%, 22%, 56%, 56%]}
