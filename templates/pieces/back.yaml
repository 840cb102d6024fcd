# A back with rays, the game's emblem and its title.
layers:
  ground: {fill: [primary lighter 12%, primary darker 25%], gradient: radial}
  rays: {shape: rays, points: 20, fill: white opacity 7%, decor: yes}
  body:
    box: [7u, 7u, 100%-14u, 100%-14u]
    stack: down
    gap: 4u
    valign: middle
    layers:
      emblem: {art: "{{ game.icon }}", height: 32u, shape: circle, fill: accent, icon_size: 70%, fit: contain, color: on accent}
      title: {text: "{{ game.title }}", font: title, size: 7u, line_height: 1.05, color: on primary, align: center}
