# One face of a die that is not a cube: a number, a word or art.
defaults: {name: "", value: "{{ name }}", art: "", colour: "", color: "{{ colour or tint }}", _dot: ""}
let:
  _fill: "{{ color if tint == 'primary' else tint }}"
  _caption: >-
    {{ name if name != value or art != '' }} {{ value if art != '' and value != name }}
    {% for e in extras %}{{ e.header }} <b>{{ e.value }}</b> {% endfor %}
  _box: "{{ [0, 0, '100%', '62%'] if _caption | trim else [0, 0, '100%', '100%'] }}"
layers:
  ground: {fill: "{{ _fill }}"}
  glow: {box: [-6%, -24.7%, 112%, 149.4%], shape: circle, fill: "on {{ _fill }} opacity 12%", decor: yes}
  art: {art: "{{ art }}", box: "{{ _box }}", fit: contain, color: "on {{ _fill }}"}
  value:
    when: art == ''
    text: "{{ value }}{{ _dot }}"
    box: "{{ _box }}"
    font: "{{ 'title' if value | string | length < 4 else 'Fira Sans Condensed' }}"
    bold: "{{ value | string | length >= 4 }}"
    size: 100%
    min_size: 4.5
    line_height: 1
    color: "on {{ _fill }}"
    align: center
    valign: middle
  extras:
    text: "{{ _caption }}"
    box: [0, 64%, 100%, 36%]
    font: Fira Sans Condensed
    size: 7
    min_size: 4
    line_height: 1
    color: "on {{ _fill }}"
    align: center
    valign: middle
