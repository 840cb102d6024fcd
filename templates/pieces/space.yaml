# One space of a board: its number on a track, an icon, and a label or what happens there.
defaults: {label: "", icon: "", art: "", color: "", goto: "", skip: "", type: ""}
let:
  figure: "{{ art or icon }}"
  words: >-
    {{ label if label != ''
       else 'Start' if first and layout == 'track'
       else 'Finish' if last and layout == 'track'
       else 'Go to ' ~ goto if goto != ''
       else 'Miss a turn' if skip not in ['', 0, 'no']
       else space if layout == 'graph' else '' }}
  ground: "{{ color or ('primary' if blocked else 'accent lighter 35%' if words != '' or figure else 'white') }}"
  inset: "{{ 8 if piece.shape == 'square' else 15 }}"
layers:
  ground: {shape: "{{ piece.shape }}", fill: "{{ ground }}", stroke: primary, stroke_width: 0.45}
  body:
    box: ["{{ inset }}%", 12%, "{{ 100 - 2 * inset }}%", 76%]
    stack: down
    gap: 3%
    valign: middle
    layers:
      number:
        when: layout == 'track' and not first
        text: "{{ space }}"
        font: title
        size: "{{ 24 if words != '' or figure else 40 }}%"
        min_size: 5
        color: "on {{ ground }}"
        align: center
      art: {art: "{{ figure }}", height: 25%, grow: yes, fit: contain, color: "on {{ ground }}"}
      label:
        text: "{{ words }}"
        font: Fira Sans Condensed
        bold: yes
        size: "{{ 20 if figure else 26 }}%"
        min_size: 5
        line_height: 1
        color: "on {{ ground }}"
        align: center
