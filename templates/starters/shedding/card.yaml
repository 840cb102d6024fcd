# The front of every card. A `u` is 1 mm on a poker card.
defaults:
  # The rules know these columns by several names.
  {colour: "", color: "", suit: "{{ colour or color }}", value: "", number: "{{ value }}", rank: "{{ number }}", text: "", art: ""}
let:
  shade: "{{ suit | lower if suit in ['Lion', 'Seal', 'Juggler', 'Elephant'] else '#3d2c63' if tint == 'primary' else tint }}"
  sign: "{{ suit if suit in ['Lion', 'Seal', 'Juggler', 'Elephant'] else 'round-star' }}"
  numbered: "{{ rank is number }}"
  label: "{{ (name if text else '') if numbered else rank or name }}"
layers:
  ground: {fill: "{{ shade }}", decor: yes}
  rays: {shape: rays, points: 14, fill: white opacity 14%, decor: yes}
  ring: {box: [50%-24u, 22u, 48u, 48u], shape: burst, points: 20, fill: accent, decor: yes}
  disc: {box: [50%-19.5u, 26.5u, 39u, 39u], shape: circle, fill: paper}
  art: {art: "{{ art or sign }}", box: [50%-14u, 32u, 28u, 28u], fit: contain, color: "{{ shade }} darker 20%"}
  index:
    box: [4u, 4u, 12u, 23u]
    radius: 2.5u
    fill: paper
    layers:
      number: {text: "{{ rank if numbered }}", box: [0, 0.5u, 100%, 12u], font: title, size: 30, line_height: 1, color: "{{ shade }}", align: center, valign: middle}
      stunt: {art: "{{ art if not numbered }}", box: [1.5u, 2u, 9u, 9u], fit: contain, color: ink}
      suit: {icon: "{{ sign }}", box: [1.5u, 12.5u, 9u, 9u], color: "{{ shade }}"}
  title:
    text: "{{ suit if not label else label if sign == suit or suit in label else suit ~ ' ' ~ label }}"
    box: [18u, 5u, 100%-23u, 13u]
    font: title
    size: 27
    spacing: 0.03
    line_height: 1
    color: white
    outline: "{{ shade }} darker 45%"
    outline_width: 0.5u
    align: right
    valign: middle
  big-number:
    text: "{{ rank if numbered and not text }}"
    box: [5u, 100%-29u, 100%-10u, 25u]
    font: title
    size: 60
    line_height: 1
    color: white
    outline: "{{ shade }} darker 45%"
    outline_width: 0.8u
    align: center
    valign: middle
  text:
    text: "{{ text }}"
    box: [4u, 100%-26u, 100%-8u, 22u]
    radius: 2.5u
    fill: paper
    padding: [1u, 2.5u]
    size: 11.5
    min_size: 7
    bold: yes
    line_height: 1.1
    align: center
    valign: middle
  edge: {stroke: "#a0a0a0", stroke_width: 0.12}
