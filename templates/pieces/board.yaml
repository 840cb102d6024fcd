# A board with its title above the spaces.
layers:
  ground: {fill: [paper, primary lighter 80%], gradient: radial, decor: yes}
  band: {box: [0, 0, 100%, 16], fill: primary}
  trim: {box: [0, 16, 100%, 1], fill: accent, decor: yes}
  title: {text: "{{ game.title }}", box: [6, 3, 100%-12, 11], font: title, size: 22, color: on primary, align: center, valign: middle}
  links: {when: "layout in ['track', 'graph']", board: links, stroke: primary, stroke_width: 34%}
  spaces: {board: spaces}
  jumps: {board: jumps}
