# yaml-language-server: $schema=game.schema.json
# Change anything here, then run `punchboard build` on this folder.
title: My game
version: "0.1"              # printed on every sheet, so that old and new copies can be told apart
players: 2-4

# Values shared by the cards, the rules and the rulebook. A cell can say {prize}.
vars:
  prize: the Golden Acorn

theme:
  colors: {primary: "#24506b", accent: "#e9a23b"}
  fonts: {title: Russo One, body: Fira Sans}
  icon: compass             # find others with `punchboard list icons WORD`

components:
  cards:
    kind: deck
    size: poker             # `punchboard list sizes`
    data: cards.csv         # open it in any spreadsheet program; .xlsx and .ods work too
    front:
      extends: illustrated  # `punchboard list templates`
      defaults:
        # Used where a row has no `text`. It is made from the columns that the rules read, so the two agree.
        text: >-
          {% if move %}**Go {{ 'on' if move | int > 0 else 'back' }}** {{ move | int | abs }} spaces.{% endif %}
          {% if skip %}**Miss** {{ skip }} turn{{ 's' if skip != 1 }}.{% endif %}
          {% if again == 'yes' %}**Roll again.**{% endif %}
      layers:
        text: {align: center}   # changes one key of one layer
    back: back

  heroes:
    kind: standups
    size: 18x28
    rows:
      - {name: Fox, art: fox-head, color: "#b5482a"}
      - {name: Owl, art: owl, color: "#6a4189"}
      - {name: Frog, art: frog, color: "#2f6b45"}
      - {name: Hare, art: rabbit-head, color: "#24506b"}

  chits:
    kind: chits             # 1 to 6, to draw from a hat if you have no die

  trail:
    kind: board
    track: {shape: snake, spaces: 36, cell: 24}
    rows:
      - {space: 3, goto: 10}
      - {space: 5, draw: cards}
      - {space: 12, draw: cards}
      - {space: 16, skip: 1}
      - {space: 20, draw: cards}
      - {space: 27, draw: cards}
      - {space: 33, goto: 26}

rulebook: rules.md          # `punchboard rulebook` typesets it alone

# `punchboard check` plays this race from the cards and the board above.
# Delete these lines if your game is of another kind.
rules: {use: race, dice: 1d6, finish: bounce, pieces: heroes}
