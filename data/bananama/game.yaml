format: 1
title: Raid on Bananama
players: 2

vars:
  attack: 3                     # an attack succeeds on this roll or less
  capture: 4                    # and so does a capture
  speed: 2                      # steps that a piece may take in a turn
  movement: [0, 0, 0, 1, 1, 2]  # steps that a counter takes on a roll of 1 to 6
  pinning: yes                  # a piece cannot walk out of a space that it shares with an enemy

rules: {use: bananama}

components:
  map:
    kind: board
    grid:
      shape: square
      map: map.txt
      cell: 36
      # The rules read `role` (start, hq, centre, exit) and `side`.
      legend:
        ".": {type: jungle}
        "#": {type: rock, blocked: yes}
        A: {type: base, side: bad_boys, role: start hq}
        B: {type: base, side: cartel, role: start hq}
        P: {type: palace, role: centre}
        E: {type: exit, role: exit}

  bad_boys:
    kind: standups
    title: Bad Boys
    rows:
      - {name: Sarge}
      - {name: Sparks}
      - {name: Tiny}

  cartel:
    kind: standups
    title: Cartel
    rows:
      - {name: The Boss}
      - {name: The Driver}
      - {name: The Accountant}

  presidentes:
    kind: counters
    shape: square
    size: 16
    fold: yes
    secret: yes
    rows:
      - {name: El Presidente, real: yes, count: 1}
      - {name: Double, real: no, count: 5}

  chits:
    kind: chits
