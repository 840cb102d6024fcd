# The front of every card, as a seed packet. A `u` is 1 mm on a poker card.
defaults: {type: "", text: "", art: flower-pot, victory_points: "", score: "{{ victory_points }}", vp: "{{ score }}", points: "{{ vp }}"}
let:
  emblem: "{{ {'Flower': 'twirly-flower', 'Herb': 'linden-leaf', 'Fruit': 'shiny-apple', 'Visitor': 'feather'}.get(type, 'sprout') }}"
layers:
  ground: {fill: "{{ tint }} lighter 82%", decor: yes}
  window: {box: [9u, 20u, 100%-18u, 42u], view: [46, 42], path: M0 42V20A23 20 0 0 1 46 20V42Z, fill: paper, stroke: "{{ tint }} lighter 40%", stroke_width: 0.6u}
  art: {art: "{{ art }}", box: [50%-16u, 26.5u, 32u, 32u], fit: contain, color: "{{ tint }}"}
  awning:
    box: [-4u, 11u, 100%+8u, 7u]
    repeat: 9
    columns: 9
    shape: ellipse
    fill: "{{ tint }}"
    decor: yes
  band: {box: [0, 0, 100%, 14.5u], fill: "{{ tint }}"}
  emblem: {icon: "{{ emblem }}", box: [4.5u, 5u, 8u, 8u], color: "on {{ tint }}"}
  name: {text: "{{ name }}", box: [14u, 3.6u, 100%-28u, 11u], font: title, bold: yes, upper: yes, size: 17, line_height: 1, color: "on {{ tint }}", align: center, valign: middle}
  points: {text: "{{ points }}", box: [4u, 20u, 12u, 12u], shape: circle, fill: "{{ tint }}", font: title, bold: yes, size: 20, line_height: 1, color: "on {{ tint }}", align: center, valign: middle}
  box: {box: [0, 62u, 100%, 100%-62u], fill: paper}
  sill: {box: [0, 60u, 100%, 5.5u], fill: "{{ tint }} darker 25%"}
  type: {text: "{{ type }}", box: [5u, 60u, 100%-10u, 5.5u], size: 9, bold: yes, upper: yes, spacing: 0.15, color: white, align: center, valign: middle}
  text:
    text: "{{ text }}"
    box: [5u, 66.5u, 100%-10u, 100%-70.5u]
    size: "{{ 17 if text | length < 20 else 12 }}"
    min_size: 7
    bold: "{{ text | length < 20 }}"
    line_height: 1.12
    align: center
    valign: middle
  edge: {stroke: "#a0a0a0", stroke_width: 0.12}
