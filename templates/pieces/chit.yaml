# One face of a die: pips for 1 to 6, and anything else as text.
defaults: {name: "", value: "{{ name }}", art: "", colour: "", color: "{{ colour or tint }}"}
let:
  pips: "{{ {'1': [5], '2': [3, 7], '3': [3, 5, 7], '4': [1, 3, 7, 9], '5': [1, 3, 5, 7, 9], '6': [1, 3, 4, 6, 7, 9]}.get(value | string, []) if art == '' else [] }}"
layers:
  ground: {fill: "{{ color }}"}
  pips:
    box: "{{ ['16%', '16%', '68%', '68%'] if piece.shape == 'square' else ['21%', '21%', '58%', '58%'] }}"
    repeat: 9
    columns: 3
    gap: 9%
    when: index in pips
    shape: circle
    fill: "on {{ color }}"
  art: {art: "{{ art }}", box: [15%, 15%, 70%, 70%], fit: contain, color: "on {{ color }}"}
  value:
    when: not pips and art == ''
    # A dot tells a 9 from a 6 whichever way up it lands.
    text: "{{ value }}{{ '.' if value == 9 }}"
    box: [17%, 17%, 66%, 66%]
    font: title
    size: 75%
    min_size: 5
    line_height: 1
    color: "on {{ color }}"
    align: center
    valign: middle
