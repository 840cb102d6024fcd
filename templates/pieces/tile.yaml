# A tile: terrain on its edges, or a polyomino's squares, round any art, value and name.
defaults: {name: "", art: "", value: "", text: "", type: "", edges: [], colour: "", color: "{{ colour }}", _ground: "{{ tint }}", _emblem: "", _ways: [], _squares: [], _plate: "", _dot: ""}
let:
  _figure: "{{ art or _emblem }}"
  _words: "{{ name != '' or value != '' or text != '' or extras | length > 0 }}"
  _kind: "{{ type if not _emblem and not edges and not _squares }}"
  _ink: "{{ 'ink' if _plate else 'on ' ~ _ground }}"
layers:
  ground: {fill: "{{ color if color != '' and tint == 'primary' else _ground }}"}
  edges: {repeat: "{{ edges }}", when: item.color != _ground, box: "{{ [0, 0, '100%', '100%'] if index }}", path: "{{ item.path }}", fill: "{{ item.color }}"}
  ways:
    repeat: "{{ _ways }}"
    box: "{{ [0, 0, '100%', '100%'] if index }}"
    layers:
      verge: {path: "{{ item.path }}", stroke: "{{ item.verge }}", stroke_width: "{{ item.width + 0.8 }}"}
      way: {path: "{{ item.path }}", stroke: "{{ item.color }}", stroke_width: "{{ item.width }}"}
      marking: {when: item.marking > 0, path: "{{ item.path }}", stroke: "{{ item.verge }}", stroke_width: "{{ item.marking }}", dash: "{{ item.dash }}"}
  signs: {repeat: "{{ edges }}", box: "{{ item.box }}", icon: "{{ item.icon }}", color: "on {{ item.color }}"}
  labels:
    repeat: "{{ edges }}"
    box: "{{ item.label_box }}"
    rotate: "{{ item.angle }}"
    text: "{{ item.label }}"
    font: Fira Sans Condensed
    bold: yes
    size: "{{ 95 if item.label | length < 3 else 55 }}%"
    min_size: 4.5
    line_height: 1
    color: "on {{ item.color }}"
    align: center
    valign: middle
  squares:
    repeat: "{{ _squares }}"
    box: "{{ item.box }}"
    layers:
      square: {box: [6%, 6%, 88%, 88%], radius: 12%, fill: "on {{ _ground }} opacity 14%", stroke: "on {{ _ground }} opacity 40%", stroke_width: 0.2}
      sign: {when: item.free, art: "{{ _figure }}", box: [20%, 20%, 60%, 60%], fit: contain, color: "on {{ _ground }}"}
  plate:
    when: "_plate and (_words or (art != '' and not _squares))"
    box: "{{ _plate }}"
    radius: "{{ 12 if _squares else 24 }}%"
    fill: paper
    stroke: ink opacity 45%
    stroke_width: 0.25
  body:
    box: "{{ _plate or (['9%', '9%', '82%', '82%'] if piece.shape == 'square' else ['17%', '19%', '66%', '62%']) }}"
    padding: "{{ '6%' if _plate }}"
    stack: down
    gap: 2%
    valign: middle
    layers:
      art:
        when: "not _squares or (_words and not _squares | selectattr('free') | list)"
        art: "{{ _figure }}"
        height: 25%
        grow: yes
        fit: contain
        color: "{{ _ink }}"
      value: {text: "{{ value }}{{ _dot if value != '' }}", font: title, size: "{{ 32 if _figure or name != '' else 60 }}%", min_size: 5, line_height: 1, color: "{{ _ink }}", align: center}
      name:
        when: name != value
        text: "{{ name }}{{ _dot if value == '' }}"
        font: Fira Sans Condensed
        bold: yes
        size: "{{ 55 if name | string | length < 3 and not _figure and value == '' else 26 if _plate else 16 }}%"
        min_size: 4.5
        line_height: 1
        color: "{{ _ink }}"
        align: center
      type: {text: "{{ _kind }}", font: Fira Sans Condensed, italic: yes, size: 8, min_size: 4.5, line_height: 1, color: "{{ _ink }}", align: center}
      text: {text: "{{ text }}", font: Fira Sans Condensed, size: 8, min_size: 4.5, line_height: 1.05, color: "{{ _ink }}", align: center}
      extras:
        text: "{% for e in extras %}{{ e.header }}&nbsp;<b>{{ e.value }}</b>{{ ' · ' if not loop.last }}{% endfor %}"
        font: Fira Sans Condensed
        size: 7.5
        min_size: 4.5
        line_height: 1
        color: "{{ _ink }}"
        align: center
  edge: {when: piece.shape == 'square', stroke: ink opacity 45%, stroke_width: 0.12}
