# The board. Paths are in mm from its corner, like the track's points in game.yaml.
layers:
  ground: {fill: paper, decor: yes}
  glare:
    clip: yes
    decor: yes
    layers:
      rays: {box: [-20, -290, 1000, 700], shape: rays, points: 30, fill: accent lighter 76%}
  smoke:
    decor: yes
    fill: blaze lighter 80%
    path: >-
      M-3 353V236A24 24 0 0 1 34 250L140 270A22 22 0 0 1 176 250A26 26 0 0 1 222 256A20 20 0 0 1 258 262A28 28 0 0 1 308 252
      A22 22 0 0 1 348 246A26 26 0 0 1 394 240A24 24 0 0 1 436 226A22 22 0 0 1 470 206A22 22 0 0 1 503 186V353Z
  near_smoke:
    decor: yes
    fill: blaze lighter 62%
    path: >-
      M-3 353V300A18 18 0 0 1 26 306L136 322A16 16 0 0 1 164 312L228 322A9 9 0 0 1 246 318L306 314A9 9 0 0 1 324 318
      L382 306A9 9 0 0 1 400 300L482 290A14 14 0 0 1 503 278V353Z
  flash: {decor: yes, path: M480 54L484 26L489 44L503 30V98L489 84L484 102L480 74Z, fill: blaze}
  flash_core: {decor: yes, path: M482 56L490 50L503 46L496 58L503 64L496 70L503 82L490 78L482 72Z, fill: accent}

  hammer:
    path: M62 92L46 88Q38 76 38 64Q24 64 17 52Q14 42 22 39Q34 48 46 46L62 58Z
    fill: steel darker 45%
    stroke: ink
    stroke_width: 2
  hammer_eye: {box: [41, 54, 8, 8], shape: circle, fill: paper, stroke: ink, stroke_width: 1}
  sights: {path: M70 34L73 19H83V24H89V19H95L102 34Z M440 34L452 20H462L464 34Z, fill: steel darker 45%, stroke: ink, stroke_width: 2}
  muzzle: {path: M470 48H483Q486 48 486 51V77Q486 80 483 80H470Z, fill: steel darker 45%, stroke: ink, stroke_width: 2}
  trigger:
    path: M206 128H238Q228 150 234 166Q239 178 253 185Q252 190 245 189Q219 182 210 158Q206 144 206 128Z
    fill: steel darker 45%
    stroke: ink
    stroke_width: 2
  # The second outline runs the other way round, which leaves the hole in the trigger guard.
  frame:
    path: >-
      M54 94H458V116Q458 132 442 132H362Q348 132 348 146V198Q348 231 312 231H196Q178 231 168 218Q156 210 154 224
      L139 311H17Q17 296 20 282L43 164Q49 138 42 126Q36 116 20 114Q14 108 22 103Z
      M200 132Q184 132 186 148L196 184Q199 197 214 197H294Q314 197 314 176V146Q314 132 300 132Z
    fill: khaki
    stroke: ink
    stroke_width: 2.4
  grip_panel:
    path: M62 134H126Q138 134 141 146L153 172Q155 178 153 190L133 308H24Q23 298 25 288L50 152Q53 134 62 134Z
    fill: khaki darker 17%
    decor: yes
  magazine: {path: M17 309H139L143 332Q144 340 136 340H18Q10 340 11 332Z, fill: steel, stroke: ink, stroke_width: 2.4}
  slide:
    path: M66 32H462Q474 32 474 44V86Q474 97 462 97H52L56 42Q57 32 66 32Z
    fill: steel
    stroke: ink
    stroke_width: 2.4
  shine: {path: M66 35.5H462, stroke: white opacity 70%, stroke_width: 1.6, decor: yes}
  serrations:
    box: [66, 42, 80, 47]
    repeat: 8
    view: [10, 47]
    path: M5 0H10L5 47H0Z
    fill: steel darker 45%
  rail: {box: [366, 128, 72, 4], repeat: 6, gap: 7, fill: ink, decor: yes}
  pin: {box: [437, 108, 10, 10], shape: circle, fill: steel, stroke: ink, stroke_width: 1, decor: yes}

  easy_lane: {path: M136 114H331, stroke: army lighter 35%, stroke_width: 29}
  torture_lane: {board: links, branch: torture, stroke: plum lighter 30%, stroke_width: 29}
  links: {board: links, stroke: ink, stroke_width: 9.5}
  spaces: {board: spaces}
  arrows: {board: links, stroke: none, arrows: yes, color: accent}

  easy_sign:
    box: [264, 137, 46, 18]
    layers:
      pointer: {box: [0, 0, 6, 6], shape: triangle, fill: army}
      title: {text: Easy path, box: [7.5, 0, 35, 7.5], font: title, size: 19, spacing: 0.03, line_height: 1, color: army darker 15%}
      text: {text: "Pay cards worth **{{ vars.gate_price }}** at the gate.", box: [7.5, 7.5, 30, 9], size: 9.5, min_size: 7, line_height: 1.1}
  torture_sign:
    box: [264, 179, 46, 14]
    layers:
      pointer: {box: [0, 1, 6, 6], shape: triangle, rotate: 180, fill: plum}
      title: {text: Torture path, box: [7.5, 0, 39, 7.5], font: title, size: 19, spacing: 0.03, line_height: 1, color: plum}
      text: {text: "Free. In a sense.", box: [7.5, 7.5, 32, 5], size: 9.5, min_size: 7}

  title:
    text: "{{ game.title }}"
    box: [356, 164, 137, 72]
    font: title
    size: 104
    min_size: 20
    line_height: 0.88
    spacing: 0.02
    color: primary
    outline: ink
    outline_width: 1.2
    align: center
    valign: middle
  tagline:
    text: "One bomb. No back-up. Get to {boss} first."
    box: [360, 143, 132, 11]
    padding: [1, 3]
    fill: ink
    font: Russo One
    size: 13
    min_size: 7
    color: accent
    align: center
    valign: middle

  piles:
    repeat: [[Situations, pistol-gun, Face down.<br>Draw one to end your turn., 167], [Cemetery, tombstone, Used cards.<br>Shuffle for a new deck., 243], [Missions, time-bomb, Face down.<br>A failed one goes underneath., 319]]
    box: ["{{ item[3] }}", 246, 67, 92]
    radius: 4
    fill: paper
    stroke: ink
    stroke_width: 0.8
    layers:
      icon: {icon: "{{ item[1] }}", box: [17, 14, 33, 33], color: khaki}
      name: {text: "{{ item[0] }}", box: [4, 53, 59, 11], font: title, size: 26, spacing: 0.04, line_height: 1, align: center}
      help: {text: "{{ item[2] }}", box: [11, 66, 45, 16], size: 10, align: center}
  legend:
    box: [395, 246, 97, 92]
    radius: 4
    fill: white
    stroke: ink
    stroke_width: 0.8
    padding: 3.5
    layers:
      entries:
        repeat: >-
          {{ [['primary', 'punch-blast', '**Fight.** Pick any opponent who is not on Start, the gate or the boss. You set the stake.'],
              ['accent', 'barrier', '**The gate.** Stop for {gatekeeper}. Choose your path as you leave.'],
              ['plum', 'disarmed', '**Lose ' ~ vars.weapons_lost ~ ' Weapons.** Give up weapons worth ' ~ vars.weapons_lost ~ ' or more, or all that you have.'],
              ['accent', 'silver-bullet', '**The bullet.** Come back here if you fail a mission. Then try again.'],
              ['ink', 'time-bomb', '**The boss.** Stop and draw a mission. Pass it to beat {boss} and win.']] }}
        columns: 1
        gap: 1.5
        layers:
          icon: {icon: "{{ item[1] }}", box: [0, 50%-6.5, 13, 13], shape: circle, fill: "{{ item[0] }}", stroke: ink, color: "on {{ item[0] }}", icon_size: 66%}
          text: {text: "{{ item[2] }}", box: [16, 0, 100%-16, 100%], size: 10.5, min_size: 7, line_height: 1.12, valign: middle}
  credits: {text: "{{ game.credits }}", box: [266, 340.5, 226, 5], size: 8, min_size: 7, align: right}
