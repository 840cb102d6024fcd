format: 1
title: The Toughest
players: 2-4

vars:
  health: 10
  stake_limit: 3    # the most health that can be staked on a fight
  gate_price: 3     # the value of cards that buys the easy path
  weapons_lost: 3   # the value of weapons given up on a Lose Weapons space

rules: {use: toughest}

components:
  # The rules read each space's `type`: start, fight, gate, lose weapons, bullet, boss, or blank.
  # From the gate, the main line is the easy path and the branch is the torture path.
  track:
    kind: board
    track:
      shape: snake
      spaces: 69
      branches:
        torture: {from: 27, to: 45, spaces: 34-44}
    data: spaces.csv

  situations:
    kind: deck
    size: poker
    data: situations.csv

  missions:
    kind: deck
    size: poker
    data: missions.csv

  health:
    kind: deck
    size: poker
    rows:
      - {name: Health, count: 4}

  heroes:
    kind: standups
    rows:
      - {name: Jack Bauer}
      - {name: Chuck Norris}
      - {name: Lara Croft}
      - {name: G.I. Jane}

  chits:
    kind: chits
