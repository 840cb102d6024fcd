format: 1
title: Raid on Bananama
players: 2
credits: >-
  A game by Paul Lidberg (TSR, 1990). This is an unofficial edition, with its own map, art and wording.

vars:
  attack: 3                     # an attack succeeds on this roll or less
  capture: 4                    # and so does a capture
  speed: 2                      # steps that a piece may take in a turn
  movement: [0, 0, 0, 1, 1, 2]  # steps that a counter takes on a roll of 1 to 6
  pinning: yes                  # a piece cannot walk out of a space that it shares with an enemy

rules: {use: bananama}
rulebook: {text: rules.md, columns: 2, cover: templates/cover.yaml}

theme:
  colors:
    ink: "#22302c"
    paper: "#fff9e6"
    primary: "#1f6b4a"
    accent: "#ffd23f"
    bad_boys: "#24579a"
    cartel: "#c93f26"
    sea: "#c9ebea"
    sand: "#fbefc6"
    rock: "#5d4d66"
  fonts: {title: Alfa Slab One, body: Fira Sans Condensed, flavour: Alegreya}
  icon: banana-bunch

# Each side's badge and colour go by the name of its component.
icons:
  bad_boys: {path: M256 20 318 190 498 196 356 308 406 482 256 381 106 482 156 308 14 196 194 190Z}
  cartel: {path: M126 66H386L492 186H20ZM20 216H492L256 486Z}

components:
  map:
    kind: board
    title: Map
    margin: [11, 82, 11, 11]    # the right margin holds the title, the charts and the legend
    front: templates/map.yaml
    space: templates/space.yaml
    grid:
      shape: square
      map: map.txt
      cell: 37                  # room for two stand-ups and a counter; hexes need 42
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
    size: 24.6x40               # holds a circle of 14.2 mm, so a counter drops in
    front: {extends: templates/figure.yaml, defaults: {side: bad_boys}}
    back: {extends: templates/figure-back.yaml, defaults: {side: bad_boys}}
    rows:
      - {name: Sarge, art: art/people/sarge.svg, motto: This IS my indoor voice.}
      - {name: Sparks, art: art/people/sparks.svg, motto: Your raid is important to us.}
      - {name: Tiny, art: art/people/tiny.svg, motto: The bear outranks me.}

  cartel:
    kind: standups
    title: Cartel
    size: 24.6x40
    front: {extends: templates/figure.yaml, defaults: {side: cartel}}
    back: {extends: templates/figure-back.yaml, defaults: {side: cartel}}
    rows:
      - {name: The Boss, art: art/people/boss.svg, motto: "People slip, dear. So sad."}
      - {name: The Driver, art: art/people/driver.svg, motto: The rest of the car is coming.}
      - {name: The Accountant, art: art/people/accountant.svg, motto: I only cook the books.}

  presidentes:
    kind: counters
    title: El Presidente counters
    shape: round
    size: 13
    fold: yes
    secret: yes
    # The top uses no cell, and both sides have one ground, so that no fold or cut tells them apart.
    front:
      layers:
        ground: {fill: accent}
        face: {picture: art/people/presidente.svg, box: [12%, 13%, 76%, 76%], fit: contain}
    back: templates/identity.yaml
    rows:
      - {name: El Presidente, real: yes, count: 1}
      - {name: Double, real: no, count: 5}

  chits:
    kind: chits
    title: Dice chits
    size: 18
    front:
      extends: chit
      defaults: {color: paper}
      layers:
        rim: {box: [1.5, 1.5, 100%-3, 100%-3], radius: 2.5, stroke: primary, stroke_width: 0.6, decor: yes}
        pips: {box: [21%, 21%, 58%, 58%]}

  markers:
    kind: counters
    title: Markers
    size: 18
    front: templates/marker.yaml
    rows:
      - {name: Initiative, art: banana-peeled, label: Top banana, color: accent, count: 1}
      - {name: Bad Boy resting, art: night-sleep, label: Resting, side: bad_boys, color: bad_boys lighter 80%, count: 3}
      - {name: Cartel resting, art: night-sleep, label: Resting, side: cartel, color: cartel lighter 80%, count: 3}

  aids:
    kind: counters              # which can fold, so that nothing in the kit needs two-sided printing
    shape: square
    title: Player aids
    size: 88x118
    fold: yes
    front: templates/aid.yaml
    back: templates/aid-back.yaml
    rows:
      - {name: Bad Boys, side: bad_boys, orders: "Bring him home alive. He has some explaining to do."}
      - {name: Cartel, side: cartel, orders: "Bring him home quietly, before he does any explaining."}
