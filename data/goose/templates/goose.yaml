# One side of a stand-up: a goose in an arch, above its name.
layers:
  ground: {fill: "{{ color }} lighter 35%", decor: yes}
  arch: {box: [1.5, 1.5, 100%-3, 100%], radius: 11, fill: paper, decor: yes}
  figure: {art: "{{ art }}", box: [2, 3, 100%-4, 100%-11], fit: contain}
  plinth: {box: [0, 100%-8, 100%, 8], fill: "{{ color }}"}
  name: {text: "{{ name }}", box: [2, 100%-7.6, 100%-4, 5.8], size: 12, min_size: 7, bold: yes, line_height: 1, color: "on {{ color }}", align: center, valign: middle}
