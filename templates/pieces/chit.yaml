# One face of a die: pips for 1 to 6, and anything else as text or art.
defaults: {name: "", value: "{{ name }}", art: "", colour: "", color: "{{ colour or tint }}", _dot: ""}
let:
  _caption: >-
    {{ name if name != value or art != '' }} {{ value if art != '' and value != name }}
    {% for e in extras %}{{ e.header }} <b>{{ e.value }}</b> {% endfor %}
  _captioned: "{{ _caption | trim != '' }}"
  _pips: "{{ {'1': [5], '2': [3, 7], '3': [3, 5, 7], '4': [1, 3, 7, 9], '5': [1, 3, 5, 7, 9], '6': [1, 3, 4, 6, 7, 9]}.get(value | string, []) if art == '' else [] }}"
  _box: "{{ ['29%', '12%', '42%', '42%'] if _captioned else ['17%', '17%', '66%', '66%'] if piece.shape == 'square' else ['21%', '21%', '58%', '58%'] }}"
layers:
  ground: {fill: "{{ color }}"}
  pips: {box: "{{ _box }}", repeat: 9, columns: 3, gap: 9%, when: index in _pips, shape: circle, fill: "on {{ color }}"}
  art: {art: "{{ art }}", box: "{{ _box }}", fit: contain, color: "on {{ color }}"}
  value:
    when: not _pips and art == ''
    # A dot tells a 9 from a 6 whichever way up it lands.
    text: "{{ value }}{{ '.' if value == 9 else _dot }}"
    box: "{{ _box }}"
    font: title
    size: 75%
    min_size: 5
    line_height: 1
    color: "on {{ color }}"
    align: center
    valign: middle
  extras:
    text: "{{ _caption }}"
    box: "{{ ['7%', '56%', '86%', '38%'] if piece.shape == 'square' else ['18%', '56%', '64%', '26%'] }}"
    font: Fira Sans Condensed
    size: 7
    min_size: 4.5
    line_height: 1
    color: "on {{ color }}"
    align: center
    valign: middle
  edge: {when: piece.shape == 'square', stroke: "on {{ color }} opacity 50%", stroke_width: 0.12}
