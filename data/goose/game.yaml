format: 1
title: The Game of the Goose
players: 3-4        # two players can both be held for ever, one in the well and one in the prison

rules:
  use: race
  dice: 2d6
  finish: bounce    # the excess of a roll is counted back from the last space
  occupied: return  # landing on another player sends you back to where your turn began
  pieces: geese
  openings:         # from the start, a 9 would hop from goose to goose all the way home
    - {roll: [4, 5], goto: 53}
    - {roll: [3, 6], goto: 26}

components:
  # The rules read the columns goto, skip, repeat and hold.
  track:
    kind: board
    track: {shape: spiral, spaces: 63}
    data: spaces.csv

  geese:
    kind: standups
    rows:
      - {name: Greylag}
      - {name: Barnacle}
      - {name: Snow}
      - {name: Brent}

  chits:
    kind: chits
