# The cover of a dial: its title under the pin, and its art on each side.
defaults: {name: "", art: "", colour: "", color: "{{ colour or tint }}"}
let:
  _fill: "{{ color if tint == 'primary' else tint }}"
  _figure: "{{ art or game.icon }}"
layers:
  ground: {fill: ["{{ _fill }} lighter 14%", "{{ _fill }} darker 12%"], gradient: radial}
  rays: {shape: rays, points: 20, fill: "on {{ _fill }} opacity 7%", decor: yes}
  hub: {box: [50%-4.5, 50%-4.5, 9, 9], shape: circle, fill: "on {{ _fill }} opacity 18%", decor: yes}
  pointer: {box: [45.5%, 25%, 9%, 7%], shape: triangle, fill: accent}
  art: {art: "{{ _figure }}", repeat: 2, box: ["{{ 11 if index == 1 else 67 }}%", 33%, 22%, 22%], fit: contain, color: "on {{ _fill }}"}
  name:
    text: "{{ name }}"
    box: [19%, 62%, 62%, 24%]
    font: title
    size: 62%
    min_size: 5
    line_height: 1
    color: "on {{ _fill }}"
    align: center
    valign: middle
