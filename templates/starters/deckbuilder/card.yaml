# The front of every card. A `u` is 1 mm on a poker card.
defaults:
  {cost: "", type: "", text: "", flavour: "", art: zeppelin, pile: "", start: "",
   money: "", coins: "{{ money }}", draw: "", actions: "", buys: "", victory_points: "", vp: "{{ victory_points }}", points: "{{ vp }}"}
let:
  # For a table that keeps these in columns, and not in the text.
  figures: >-
    {{ ['Coins ' ~ coins if coins, 'Draw ' ~ draw if draw, 'Actions ' ~ actions if actions, 'Buys ' ~ buys if buys,
    'Points ' ~ points if points] | select | join(' · ') }}
  emblem: >-
    {{ {'Cargo': 'cargo-crate', 'Crew': 'ship-wheel', 'Attack': 'crossed-sabres', 'Building': 'house',
    'Landmark': 'round-star', 'Trouble': 'raining'}.get(type, 'compass') }}
  note: "{{ 'Starting card' if start else 'Pile' if pile == 'yes' else 'Stays in play' if type == 'Building' }}"
layers:
  ground: {fill: paper}
  sky: {box: [0, 0, 100%, 58u], fill: ["{{ tint }} lighter 45%", "{{ tint }} lighter 85%"], decor: yes}
  rays: {box: [0, 10u, 100%, 48u], clip: yes, shape: rays, points: 18, fill: white opacity 22%, decor: yes}
  sun: {box: [50%-18u, 16.5u, 36u, 36u], shape: circle, fill: white opacity 55%, decor: yes}
  clouds:
    box: [-3u, 46u, 100%+6u, 13u]
    view: [70, 13]
    path: M0 13V3A7 7 0 0 1 11 4A5 5 0 0 1 19 7A6 6 0 0 1 28 9A9 9 0 0 1 42 9A6 6 0 0 1 51 7A5 5 0 0 1 59 4A7 7 0 0 1 70 3V13Z
    fill: paper
    decor: yes
  art: {art: "{{ art }}", box: [50%-16u, 18u, 32u, 32u], fit: contain, color: "{{ tint }} darker 40%"}
  band: {box: [0, 0, 100%, 14u], fill: "{{ tint }}"}
  name:
    text: "{{ name }}"
    box: [4.5u, 3.6u, "100%-{{ 9 if cost == '' else 22 }}u", 9.6u]
    font: title
    size: 13
    line_height: 1
    color: "on {{ tint }}"
    valign: middle
  cost:
    text: "{{ cost }}"
    box: [100%-16.5u, 4u, 12.5u, 12.5u]
    shape: circle
    fill: accent
    stroke: paper
    stroke_width: 0.7u
    font: title
    size: 19
    line_height: 1
    color: on accent
    align: center
    valign: middle
  body:
    box: [5u, 56u, 100%-10u, 100%-66u]
    stack: down
    gap: 1u
    valign: middle
    layers:
      figures: {text: "{{ figures }}", size: 11, bold: yes, color: "{{ tint }} darker 30%", align: center}
      text:
        text: "{{ text }}"
        size: "{{ 15 if text | length < 20 else 12 if text | length < 45 else 10.5 }}"
        min_size: 7
        bold: "{{ text | length < 20 }}"
        line_height: 1.15
        align: center
      flavour: {text: "{{ flavour }}", font: flavour, italic: yes, size: 9, color: "{{ tint }} darker 30%", align: center}
  foot: {box: [0, 100%-9u, 100%, 9u], fill: "{{ tint }}"}
  emblem: {icon: "{{ emblem }}", box: [4.5u, 100%-8u, 4.2u, 4.2u], color: "on {{ tint }}"}
  type: {text: "{{ type }}", box: [10u, 100%-8u, 27u, 4.2u], size: 8, bold: yes, upper: yes, spacing: 0.06, color: "on {{ tint }}", valign: middle}
  note: {text: "{{ note }}", box: [100%-26u, 100%-8u, 21.5u, 4.2u], size: 7.5, color: "on {{ tint }}", align: right, valign: middle}
  edge: {stroke: "#a0a0a0", stroke_width: 0.12}
