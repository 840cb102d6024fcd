# The front of every card. A `u` is 1 mm on a poker card.
defaults:
  text: ""
  art: paw-print
  # The rules know these columns by several names.
  colour: ""
  color: ""
  suit: "{{ colour or color }}"
  power: ""
  strength: "{{ power }}"
  number: "{{ strength }}"
  value: "{{ number }}"
  rank: "{{ value }}"
  score: ""
  vp: "{{ score }}"
  points: "{{ vp }}"
let:
  has_sign: "{{ suit in ['Moon', 'Leaf', 'Pond', 'Root'] }}"
  shade: "{{ suit | lower if has_sign else tint }}"
  sign: "{{ suit if has_sign else 'round-star' }}"
layers:
  night: {fill: ["{{ shade }} darker 35%", "{{ shade }} lighter 12%"], decor: yes}
  glow: {box: [50%-26u, 19u, 52u, 52u], shape: circle, fill: white opacity 10%, decor: yes}
  moon: {box: [50%-22u, 23u, 44u, 44u], shape: circle, fill: paper}
  art: {art: "{{ art }}", box: [50%-15.5u, 29.5u, 31u, 31u], fit: contain, color: "{{ shade }} darker 30%"}
  corners:
    repeat: [4u, 100%-14u]
    box: ["{{ item }}", 3.5u, 10u, 21u]
    layers:
      rank: {text: "{{ rank }}", box: [0, 0, 100%, 12u], font: Alfa Slab One, size: 26, line_height: 1, color: paper, align: center, valign: middle}
      suit: {icon: "{{ sign }}", box: [1.2u, 12.2u, 7.6u, 7.6u], color: accent}
  suit-name: {text: "{{ suit if not has_sign }}", box: [15u, 5u, 100%-30u, 9u], font: title, bold: yes, size: 18, color: paper, align: center, valign: middle}
  points: {text: "{{ points ~ ' VP' if points }}", box: [15u, 13u, 100%-30u, 6u], bold: yes, size: 12, color: accent, align: center, valign: middle}
  hill: {box: [-4u, 68u, 100%+8u, 100%-64u], view: [10, 10], path: M0 10V1.5Q5 -1.5 10 1.5V10Z, fill: paper}
  body:
    box: [5u, 71u, 100%-10u, 100%-75.5u]
    stack: down
    valign: middle
    layers:
      name: {text: "{{ name }}", font: title, bold: yes, size: "{{ 15 if text else 22 }}", line_height: 1.1, color: "{{ shade }} darker 20%", align: center}
      text: {text: "{{ text }}", size: 11, min_size: 7, line_height: 1.05, align: center}
  edge: {stroke: "#a0a0a0", stroke_width: 0.12}
