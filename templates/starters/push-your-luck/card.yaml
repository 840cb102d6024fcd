# The front of every card. A `u` is 1 mm on a poker card.
defaults:
  type: ""
  text: ""
  flavour: ""
  art: bubbles
  # The rules know these columns by several names.
  loot: ""
  gold: "{{ loot }}"
  gems: "{{ gold }}"
  value: "{{ gems }}"
  points: "{{ value }}"
  hazard: "{{ name if type | lower in ['danger', 'hazard', 'trap'] }}"
  danger: "{{ hazard }}"
let:
  warning: "{{ game.rules['bust at'] ~ ' of these in your row, and you go **bust**.' if danger }}"
layers:
  sea: {fill: ["{{ tint }} lighter 22%", "{{ tint }} darker 50%"], decor: yes}
  light: {box: [0, -4u, 100%, 68u], view: [64, 68], path: M18 0H26L8 68H-8ZM32 0H38L42 68H24ZM44 0H48L72 68H58Z, fill: white opacity 9%, decor: yes}
  bubbles:
    repeat: [[7, 46, 4], [11, 38, 2.5], [8, 31, 1.8], [54, 50, 3], [56, 42, 2], [53, 24, 3.5]]
    box: ["{{ item[0] }}u", "{{ item[1] }}u", "{{ item[2] }}u", "{{ item[2] }}u"]
    shape: circle
    stroke: white opacity 45%
    stroke_width: 0.3u
    decor: yes
  art: {art: "{{ art }}", box: [50%-19u, 20u, 38u, 38u], fit: contain, color: "{{ 'accent' if type == 'Treasure' else 'paper' }}"}
  points: {text: "{{ points }}", box: [4u, 4u, 14u, 14u], shape: circle, fill: accent, font: title, size: 24, line_height: 1, color: on accent, align: center, valign: middle}
  danger: {text: "{{ '!' if danger }}", box: [4u, 4u, 15u, 13.5u], shape: triangle, fill: paper, padding: [3.5u, 0, 0, 0], font: title, size: 21, line_height: 1, color: danger, align: center, valign: middle}
  name: {text: "{{ name }}", box: [20u, 5u, 100%-25u, 12u], font: title, size: 18, line_height: 1, color: white, align: right, valign: middle}
  sand: {box: [-4u, 60u, 100%+8u, 100%-56u], view: [72, 33], path: M0 33V3Q12 -1 24 2T48 3T72 1V33Z, fill: paper}
  body:
    box: [5u, 65u, 100%-10u, 100%-69u]
    stack: down
    gap: 0.8u
    valign: middle
    layers:
      type: {text: "{{ type }}", font: title, size: 8, upper: yes, spacing: 0.15, color: "{{ tint }}", align: center}
      text: {text: "{{ [warning, text] | select | join(' ') }}", size: 11.5, min_size: 7, line_height: 1.1, align: center}
      flavour: {text: "{{ flavour }}", italic: yes, size: 10.5, color: "{{ tint }} darker 30%", align: center}
  edge: {stroke: "#a0a0a0", stroke_width: 0.12}
