# A counter: an icon or picture, a name and a value.
defaults: {name: "", art: "", icon: "", value: "", colour: "", color: "{{ colour or tint }}"}
let:
  figure: "{{ art or icon }}"
  inset: "{{ 8 if piece.shape == 'square' else 16 }}"
layers:
  ground: {fill: "{{ color }}"}
  body:
    box: ["{{ inset }}%", "{{ inset }}%", "{{ 100 - 2 * inset }}%", "{{ 100 - 2 * inset }}%"]
    stack: down
    gap: 3%
    valign: middle
    layers:
      art: {art: "{{ figure }}", height: 25%, grow: yes, fit: contain, color: "on {{ color }}"}
      value: {text: "{{ value }}", font: title, size: "{{ 35 if figure else 55 }}%", min_size: 5, color: "on {{ color }}", align: center}
      name:
        when: "name != value"
        text: "{{ name }}"
        font: Fira Sans Condensed
        bold: yes
        size: "{{ 19 if figure or value != '' else 60 if name | string | length < 3 else 30 }}%"
        min_size: 4.5
        line_height: 1
        color: "on {{ color }}"
        align: center
      extras:
        repeat: "{{ extras }}"
        text: "{{ item.value }}"
        font: Fira Sans Condensed
        size: 17%
        min_size: 4.5
        color: "on {{ color }}"
        align: center
