# One side of a stand-up: a figure above a name.
defaults: {name: "", art: "", icon: "", colour: "", color: "{{ colour or tint }}"}
layers:
  ground: {fill: ["{{ color }} lighter 25%", "{{ color }}"]}
  body:
    box: [7%, 6%, 86%, 89%]
    stack: down
    gap: 3%
    layers:
      art: {art: "{{ art or icon or 'meeple' }}", height: 30%, grow: yes, fit: contain, color: "on {{ color }}"}
      name:
        text: "{{ name }}"
        font: Fira Sans Condensed
        bold: yes
        size: 12%
        min_size: 5
        line_height: 1
        color: "on {{ color }}"
        align: center
      extras:
        repeat: "{{ extras }}"
        text: "{{ item.value }}"
        font: Fira Sans Condensed
        size: 8%
        min_size: 5
        color: "on {{ color }}"
        align: center
