# Every built-in template, as it comes.
title: Wildwood
components:
  plain:
    front: plain
    back: back
    rows:
      - {name: Forage, cost: 1, type: Action, text: "Draw two cards, then discard one.", flavour: Not that mushroom.}
      - {name: Badger, cost: 3, type: Beast, text: "**Guard.** Attacks on your other beasts hit this one instead.", Attack: 2, Defence: 5, Speed: 1}
  illustrated:
    front: illustrated
    back: back-pattern
    rows:
      - {name: Tawny Owl, cost: "2{moon}", type: Beast, art: owl, color: "#6a4189", text: Look at one player's hand., flavour: She saw you first.}
  full-art:
    front: full-art
    back: back-picture
    rows:
      - {name: The Old Oak, cost: 5, art: oak, back_art: acorn, color: "#2f6b45", text: "Gain 1 {acorn} at the start of your turn."}
  playing-card:
    front: playing-card
    back: back-plain
    rows: [{rank: 7, suit: hearts}, {rank: Queen, suit: spades}, {rank: 10, suit: acorn, color: "#9a6410"}]
  reference:
    front: reference
    back: back-name
    rows:
      - name: Your turn
        text: "**1. Wake.** Turn your beasts upright.<br>**2. Draw** a card.<br>**3. Play** cards that you can pay for.<br>**4. Roll** and move along the trail."
        Hand limit: Seven cards
        To win: Reach the end of the trail
  health:
    front: health
    rows: [{name: Health, color: "#a23b2c"}]
  game-card:
    front: game-card
    rows: [{name: Grey Wolf, cost: 4, type: Beast, text: Attacks twice at night., Attack: 4, Health: 3, Pack: yes}]
  nameplate:
    front: game-card
    rows: [{name: Hearsay, cost: 2, text: "Look at a rival's hand, then tell the table one true thing about it."}]
  stat-card:
    front: stat-card
    rows: [{name: Rabbit, Speed: 56, Weight: 2, Cunning: 4}, {name: Bear, Speed: 48, Weight: 9, Cunning: 6}]
  spell-card:
    front: spell-card
    rows: [{name: Marsh Light, School: Illusion, Level: 2, Range: 60 paces, Lasts: Until dawn, text: A pale flame drifts where you point. Whoever sees it must follow it for one turn.}]
  picture-card:
    front: picture-card
    rows: [{name: Hedgehog, art: hedgehog}]
  prompt-card:
    front: prompt-card
    rows: [{text: What did the magpie steal this time?}]
  word-card:
    front: word-card
    rows: [{name: Acorn, Taboo: "Oak, Nut, Squirrel, Seed"}]
  flash-card:
    front: flash-card
    back: flash-card-back
    rows: [{Question: Who lives in a sett?, A: A fox, B: A badger, C: An otter, Answer: B}]
  counter:
    kind: counters
    shape: round
    rows: [{name: Acorn, art: acorn, color: "#9a6410"}, {value: 5, color: accent}, {name: Wound, art: hearts, value: -1, color: "#a23b2c"}]
  chit: {kind: chits}
  standup:
    kind: standups
    rows: [{name: Fox, art: fox-head, color: "#b5482a"}]
  die: {kind: die, sides: 20, color: purple}
  dial: {kind: dial, title: Health, numbers: 0-20, art: hearts, color: red}
  domino: {kind: dominoes, rows: [{left: 3, right: 6}]}
  tile:
    kind: tiles
    rows:
      - {edges: "city, road, field, road"}
      - {edges: "forest, river, river, mountain", value: 2}
      - {outline: XXX/.X., name: Copse, type: forest}
  sheet: {kind: sheet, title: Score, size: a7, table: {columns: 4, rows: [Beasts, Acorns, Trail, Bonus], total: yes}}
  track:
    kind: board
    track: {shape: snake, spaces: 34, columns: 7, cell: 20}
    rows:
      - {space: 3, label: Ladder, goto: 11}
      - {space: 6, again: yes}
      - {space: 9, draw: yes}
      - {space: 15, label: Bog, skip: 2}
      - {space: 19, move: 3}
      - {space: 24, label: Snare, hold: yes}
      - {space: 26, repeat: yes}
      - {space: 31, label: Slide, goto: 17}
  map:
    kind: board
    grid:
      shape: hex
      map: |
        f f . m m
         f . T . m
        w . . f S
         w w . . f
      legend: {f: forest, m: mountain, w: water, T: town, S: shrine}
