# A board with its title above the spaces, a road along their links and an arrow for each jump.
layers:
  ground: {fill: [paper, primary lighter 78%], gradient: radial, decor: yes}
  rays: {shape: rays, points: 28, fill: white opacity 22%, decor: yes}
  band: {box: [0, 0, 100%, 16], fill: primary}
  trim: {box: [0, 16, 100%, 1], fill: accent, decor: yes}
  title: {text: "{{ game.title }}", box: [6, 3, 100%-12, 11], font: title, size: 24, line_height: 1, color: on primary, align: center, valign: middle}
  links: {when: "layout in ['track', 'graph']", board: links, stroke: primary darker 20%, stroke_width: 34%}
  spaces: {board: spaces}
  jumps: {board: jumps, stroke_width: 5.5%}
