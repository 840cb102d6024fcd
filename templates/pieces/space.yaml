# One space of a board: its number on a track, its terrain or icon, its label, and what happens there in words.
defaults: {label: "", name: "", text: "", type: "", icon: "", art: "", colour: "", color: "{{ colour }}",
  goto: "", move: "", repeat: "", skip: "", again: "", hold: "", draw: ""}
# The values that start with _ are worked out in draw/templates/formulas/space.py.
layers:
  ground: {shape: "{{ piece.shape }}", fill: "{{ _ground }}", stroke: primary darker 35%, stroke_width: "{{ 0.55 if piece.shape == 'round' else 0.3 }}"}
  ring: {when: "piece.shape == 'round' and not _busy", box: [7%, 7%, 86%, 86%], shape: circle, stroke: primary lighter 55%, stroke_width: 0.3, dash: [0.9, 0.9], decor: yes}
  body:
    box: ["{{ _inset }}%", "{{ 7 if _track else 4 + _inset }}%", "{{ 100 - 2 * _inset }}%", "{{ 79 if _track and _busy else 86 if _track else 92 - 2 * _inset }}%"]
    stack: down
    gap: 2%
    valign: middle
    layers:
      number:
        when: _track and not first
        text: "{{ space }}"
        font: title
        size: "{{ 21 if _figure != '' else 27 if _busy else 38 }}%"
        min_size: 5
        line_height: 1
        color: "{{ _ink }}"
        align: center
      art:
        art: "{{ _figure }}"
        height: 16%
        max_height: 62%
        grow: yes
        fit: contain
        color: "{{ _ground ~ ' darker 45%' if _figure == _terrain[1] and color == '' and _ground != 'accent' else _ink }}"
      label: {text: "{{ _label }}", font: Fira Sans Condensed, bold: yes, size: "{{ 20 if _figure != '' or _rules != '' else 27 }}%", min_size: 4.5, line_height: 1, color: "{{ _ink }}", align: center}
      type: {text: "{{ _type }}", font: Fira Sans Condensed, size: "{{ 16 if _figure != '' else 22 }}%", min_size: 4.5, line_height: 1, color: "{{ _ink }}", align: center}
      text: {text: "{{ _rules }}", font: Fira Sans Condensed, size: "{{ 16 if _figure != '' else 19 }}%", min_size: 4.5, line_height: 1, color: "{{ _ink }}", align: center}
