# A counter with an icon or picture, a value and a name.
defaults: {name: "", art: "", icon: "", value: "", colour: "", color: "{{ colour or tint }}", _dot: ""}
let:
  _figure: "{{ art or icon }}"
  _alone: "{{ not _figure and not extras and (name == value or '' in [name, value]) }}"
  _inset: "{{ 9 if piece.shape == 'square' else 17 }}"
layers:
  ground: {fill: "{{ color }}"}
  glow: {box: [7%, 7%, 86%, 86%], shape: "{{ piece.shape }}", radius: "{{ '12%' if piece.shape == 'square' }}", fill: white opacity 13%, decor: yes}
  body:
    box: ["{{ _inset }}%", "{{ _inset }}%", "{{ 100 - 2 * _inset }}%", "{{ 100 - 2 * _inset }}%"]
    stack: down
    gap: 2%
    valign: middle
    layers:
      art: {art: "{{ _figure }}", height: "{{ 20 if extras else 36 }}%", grow: yes, fit: contain, color: "on {{ color }}"}
      icon: {art: "{{ icon if art != '' }}", height: 18%, fit: contain, color: "on {{ color }}"}
      value: {text: "{{ value }}{{ _dot if _alone and value != '' }}", font: title, size: "{{ 32 if _figure else 62 }}%", min_size: 5, line_height: 1, color: "on {{ color }}", align: center}
      name:
        when: "name != value"
        text: "{{ name }}{{ _dot if _alone }}"
        font: Fira Sans Condensed
        bold: yes
        size: "{{ 19 if _figure or value != '' else 60 if name | string | length < 3 else 30 }}%"
        min_size: 4.5
        line_height: 1
        color: "on {{ color }}"
        align: center
      extras:
        text: "{% for e in extras %}{{ e.header }}&nbsp;<b>{{ e.value }}</b>{{ ' · ' if not loop.last }}{% endfor %}"
        font: Fira Sans Condensed
        size: 15%
        min_size: 4.5
        line_height: 1
        color: "on {{ color }}"
        align: center
  edge: {when: piece.shape == 'square', stroke: "on {{ color }} opacity 50%", stroke_width: 0.12}
