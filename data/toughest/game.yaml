format: 1
title: The Toughest
players: 2-4
credits: An unofficial edition and a parody, with its own track, cards and art. Nobody named in it has endorsed it.

vars:
  health: 10
  stake_limit: 3    # the most health that can be staked on a fight
  gate_price: 3     # the value of cards that buys the easy path
  weapons_lost: 3   # the value of weapons given up on a Lose Weapons space
  # The cast is these two and the rows of `heroes`. Write {boss} or {gatekeeper} anywhere else.
  boss: Osama Bin Laden
  gatekeeper: Phillip Bauer-Norris

rules: {use: toughest}
rulebook: {text: rules.md, columns: 2, cover: templates/cover.yaml}

theme:
  icon: pistol-gun
  fonts: {title: Bangers, body: Fira Sans Condensed, flavour: Alegreya}
  colors:
    ink: "#211d29"
    paper: "#fffaf0"
    primary: "#d3321f"
    accent: "#ffc425"
    blaze: "#f47b20"
    steel: "#a9b8c6"
    khaki: "#cdbb8c"
    army: "#4c7a2c"
    navy: "#1c6ea4"
    plum: "#6d3f97"

icons:
  motorcycle:
    path: >-
      M8 340A88 88 0 1 1 184 340A88 88 0 1 1 8 340Z M38 340A58 58 0 1 0 154 340A58 58 0 1 0 38 340Z
      M328 340A88 88 0 1 1 504 340A88 88 0 1 1 328 340Z M358 340A58 58 0 1 0 474 340A58 58 0 1 0 358 340Z
      M18 190L120 196Q160 222 206 214Q240 164 322 178L338 214Q280 250 204 246L120 238Q60 226 18 212Z
      M176 258L322 250L336 262Q304 306 312 372L204 376Q212 306 176 258Z
      M84 330L198 322L200 350L86 354Q72 342 84 330Z
      M268 112L326 116L430 334Q428 358 406 348L312 138L268 134Z
      M366 168L410 154Q426 184 410 214L384 206Z M396 228Q456 218 494 262L484 272Q448 238 402 244Z
  disarmed:
    path: >-
      M6 256A250 250 0 1 1 506 256A250 250 0 1 1 6 256Z M46 256A210 210 0 1 0 466 256A210 210 0 1 0 46 256Z
      M120 160H424V232H310V280H232L212 384H124L152 236L116 228Z M240 232L236 258H288V232Z
      M84 110L110 84L428 402L402 428Z
  rifle:
    path: >-
      M4 236L110 226L122 212H340V222H440V190H452L462 222H508V240H400V256H306Q310 320 352 362L304 392Q256 336 250 268H236
      V296H186L166 362H122L146 270L112 264L16 322H4Z M194 268L190 284H224V268Z
      M150 204V166H296L304 204H280L276 184H172V204Z
  frag:
    path: >-
      M206 70L296 70L296 138L206 138Z
      M306 70Q420 130 430 330L406 334Q392 170 306 110Z
      M92 100A52 52 0 1 1 196 100A52 52 0 1 1 92 100Z M108 100A36 36 0 1 0 180 100A36 36 0 1 0 108 100Z
      M196 152L212 152L196 216L138 216Q158 174 196 152Z M226 152L276 152L292 216L210 216Z
      M290 152L306 152Q344 174 364 216L306 216Z
      M132 230L194 230L188 304L116 304Q118 264 132 230Z M208 230L294 230L300 304L202 304Z
      M308 230L370 230Q384 264 386 304L314 304Z
      M116 318L188 318L194 392L132 392Q118 358 116 318Z M202 318L300 318L294 392L208 392Z
      M314 318L386 318Q384 358 370 392L308 392Z
      M138 406L196 406L214 472Q164 456 138 406Z M210 406L292 406L274 476L228 476Z
      M306 406L364 406Q338 456 288 472Z

templates:
  poster: templates/poster.yaml
  situation: templates/situation.yaml
  mission: templates/mission.yaml
  situation-back: templates/situation-back.yaml
  mission-back: templates/mission-back.yaml
  health-card: templates/health.yaml
  turn-reference: templates/turn-reference.yaml
  fight-reference: templates/fight-reference.yaml
  box-back: templates/box-back.yaml
  hero: templates/hero.yaml
  marker: templates/marker.yaml
  pistol: templates/pistol.yaml
  pistol-space: templates/space.yaml

components:
  # The rules read each space's `type`: start, fight, gate, lose weapons, bullet, boss, or blank.
  # From the gate, the main line is the easy path and the branch is the torture path.
  track:
    kind: board
    title: Board
    size: 500x350
    front: pistol
    space: pistol-space
    data: spaces.csv
    track:
      spaces: 69
      cell: 23.5
      points: [
        # 0-27: up the grip
        [91, 324], [36, 324],
        [38, 294], [65, 294], [92, 294], [119, 294],
        [124, 265], [97, 265], [70, 265], [43, 265],
        [48, 236], [75, 236], [102, 236], [129, 236],
        [134, 207], [107, 207], [80, 207], [53, 207],
        [58, 178], [85, 178], [112, 178], [139, 178],
        [122, 149], [95, 149], [68, 149],
        [73, 116], [100, 116], [134.5, 116],
        # 28-33 and 45-48: along the frame
        [169, 114], [196, 114], [223, 114], [250, 114], [277, 114], [304, 114],
        [331, 114], [358, 114], [385, 114], [412, 114],
        # 49-69: back along the slide, then down the barrel
        [412, 80], [385, 80], [358, 80], [331, 80], [304, 80], [277, 80], [250, 80], [223, 80], [196, 80], [169, 80],
        [169, 50], [196, 50], [223, 50], [250, 50], [277, 50], [304, 50], [331, 50], [358, 50], [385, 50], [412, 50],
        [449.5, 64]]
      branches:
        torture:
          from: 27
          to: 45
          spaces: 34-44
          points: [
            [163, 143], [166, 170], [169, 197], [196, 214], [223, 214], [250, 214], [277, 214], [304, 214],
            [331, 196], [331, 169], [331, 142]]

  situations:
    kind: deck
    title: Situation cards
    size: poker
    data: situations.csv
    front: situation
    back: situation-back

  missions:
    kind: deck
    title: Mission cards
    size: poker
    data: missions.csv
    front: mission
    back: mission-back

  # `hero` counts down the rows of `heroes`.
  health:
    kind: deck
    title: Health cards
    size: poker
    front: health-card
    back: health-card
    rows:
      - {name: Health, hero: 1}
      - {name: Health, hero: 2}
      - {name: Health, hero: 3}
      - {name: Health, hero: 4}

  reference:
    kind: deck
    title: Reference cards
    size: poker
    front: turn-reference
    back: fight-reference
    rows:
      - {name: Reference, count: 4}

  heroes:
    kind: standups
    size: 16x32     # two, wall to wall, stand across a space from corner to corner
    front: hero
    rows:
      - {name: Jack Bauer, color: navy, art: art/agent.svg}
      - {name: Chuck Norris, color: primary, art: art/ranger.svg}
      - {name: Lara Croft, color: plum, art: art/explorer.svg}
      - {name: G.I. Jane, color: army, art: art/commando.svg}

  markers:
    kind: counters
    title: Miss-a-turn markers
    size: 17
    front: marker
    rows:
      - {name: Miss a turn, count: 4}

  chits:
    kind: chits
    title: Dice chits
    size: 15
    front: {extends: chit, defaults: {color: primary}}

  die:
    kind: die
    size: 18
    front: {extends: chit, defaults: {color: accent}, layers: {edge: none}}

  box:
    kind: box
    title: Tuck box
    front: {extends: situation-back, layers: {deck: {text: "{{ game.players }} players"}}}
    back: box-back
    side: {extends: spine, layers: {ground: {fill: ink}, title: {color: accent, spacing: 0.04}}}

variants:
  # The same game with nobody real or borrowed in it: `punchboard build toughest --variant fiction`.
  fiction:
    credits: An unofficial edition, with its own track, cards and art. Everyone named in it is invented.
    vars:
      boss: Baron Vex Malgrave
      gatekeeper: Sergeant Turnpike
    components:
      heroes:
        rows:
          - {name: Dirk Deadline, color: navy, art: art/agent.svg}
          - {name: Buck Gristle, color: primary, art: art/ranger.svg}
          - {name: Tess Torrent, color: plum, art: art/explorer.svg}
          - {name: Major Roz Flak, color: army, art: art/commando.svg}
      situations:
        replace: {Humvee: Battle Truck}
