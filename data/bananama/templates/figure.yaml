# A stand-up: its figure, its name, and its side's colour and badge.
defaults: {art: ""}
layers:
  ground: {fill: "{{ side }} lighter 72%", decor: yes}
  rays: {shape: rays, points: 12, box: [0, 0, 100%, 100%-7], fill: "{{ side }} lighter 86%", decor: yes}
  band: {box: [0, 100%-8, 100%, 8], fill: "{{ side }}"}
  figure: {art: "{{ art or side }}", box: [1, 2, 100%-2, 100%-9.6], fit: contain, color: "{{ side }}"}
  badge: {icon: "{{ side }}", box: [1.2, 1.2, 4.4, 4.4], color: "{{ side }}", outline: white}
  name:
    text: "{{ name }}"
    box: [1.5, 100%-7.6, 100%-3, 6.1]
    font: title
    size: "{{ 10 if name | string | length < 9 else 8 }}"
    min_size: 7
    line_height: 1
    color: white
    align: center
    valign: middle
