defaults: {art: sunglasses, color: primary}
layers:
  ground: {fill: "{{ color }} lighter 55%", decor: yes}
  blast: {box: [0, 1, 100%, 55%], shape: burst, points: 10, fill: accent lighter 30%, decor: yes}
  figure: {art: "{{ art }}", box: [1%, 2, 98%, 100%-10.5], fit: contain, focus: [0.5, 1]}
  plinth: {box: [0, 100%-9, 100%, 9], fill: "{{ color }}"}
  name: {text: "{{ name }}", box: [1.5, 100%-8.5, 100%-3, 7], bold: yes, size: 8, min_size: 7, line_height: 0.95, color: "on {{ color }}", align: center, valign: middle}
