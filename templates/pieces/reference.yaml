# A player aid: a heading over steps or reminders, with a row for each other column.
extends: plain
let:
  _stats: []
  _figure: "{{ art }}"
  _foot: "{{ 4.6 * piece.unit + (3 if id != '' else 0) }}"
layers:
  band: {fill: "{{ tint }} lighter 78%"}
  paper: {box: [2.4u, "{{ _band }}u", 100%-4.8u, "100%-{{ _band + 2.4 }}u"]}
  trim: none
  name: {color: "{{ tint }} darker 55%", align: "{{ 'left' if _cost_width else 'center' }}"}
  body: {valign: top, gap: "{{ 2.6 if _taken < 40 else 1.2 }}u"}
  art: {max_height: 20%}
  text: {size: "{{ 1.1 * _size }}", align: "{{ '' }}", paragraph_gap: 0.7, grow: no}
