# A landscape under a title, with a road along the links, its direction, and an arrow for each jump.
layers:
  ground:
    fill: [accent lighter 60%, paper]
    gradient: down
    decor: yes
    layers:
      rays: {box: [-50%, -55%, 200%, 200%], shape: rays, points: 28, fill: white opacity 35%}
      hills:
        layers:
          far:
            view: [100, 100]
            path: M-4 40L7 31L13 35L24 25L37 37L46 31L58 39L72 27L80 33L89 26L104 38V104H-4Z
            fill: primary lighter 70%
          middle: {view: [100, 100], path: M-4 56C10 46 24 48 40 56S76 60 104 47V104H-4Z, fill: primary lighter 60%}
          near: {view: [100, 100], path: M-4 72C16 66 30 80 52 77S84 66 104 74V104H-4Z, fill: primary lighter 50%}
          nearest: {view: [100, 100], path: M-4 93C20 86 36 96 58 92S88 85 104 90V104H-4Z, fill: primary lighter 40%}
  band: {box: [0, 0, 100%, 16], fill: primary}
  trim: {box: [0, 16, 100%, 1], fill: accent, decor: yes}
  title: {text: "{{ game.title }}", box: [6, 3, 100%-12, 11], font: title, size: 24, line_height: 1, color: on primary, align: center, valign: middle}
  verge: {when: "layout in ['track', 'graph']", board: links, arrows: no, stroke: primary darker 35%, stroke_width: "{{ 116 if layout == 'track' else 38 }}%", decor: yes}
  links: {when: "layout in ['track', 'graph']", board: links, arrows: no, stroke: accent lighter 35%, stroke_width: "{{ 111 if layout == 'track' else 33 }}%"}
  spaces: {board: spaces}
  arrows: {when: "layout in ['track', 'graph']", board: links, stroke: none, arrows: yes, color: primary darker 35%}
  jumps: {board: jumps, stroke_width: 5.5%}
