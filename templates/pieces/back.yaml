# A back with rays, the game's title and a medallion, which holds the theme's icon if it has one.
layers:
  ground: {fill: [primary lighter 14%, primary darker 12%], gradient: radial}
  rays: {shape: rays, points: 20, fill: on primary opacity 7%, decor: yes}
  body:
    box: [7u, 7u, 100%-14u, 100%-14u]
    stack: down
    gap: 4u
    valign: middle
    layers:
      medallion:
        height: 20u
        max_height: 36u
        grow: yes
        layers:
          halo: {shape: circle, fill: on primary opacity 14%, decor: yes}
          disc: {box: [7%, 7%, 86%, 86%], shape: circle, fill: accent}
          ring: {box: [12%, 12%, 76%, 76%], shape: circle, stroke: on accent opacity 45%, stroke_width: 0.35u, decor: yes}
          emblem: {art: "{{ game.icon }}", box: [23%, 23%, 54%, 54%], fit: contain, color: on accent}
          ornament:
            when: game.icon == ''
            box: [50%-10u, 50%-10u, 20u, 20u]
            view: [20, 20]
            path: M10 0Q11.5 8.5 20 10Q11.5 11.5 10 20Q8.5 11.5 0 10Q8.5 8.5 10 0ZM4 4L7.4 5.6L5.6 7.4ZM16 4L14.4 7.4L12.6 5.6ZM16 16L12.6 14.4L14.4 12.6ZM4 16L5.6 12.6L7.4 14.4Z
            fill: on accent opacity 85%
            decor: yes
      title: {text: "{{ game.title }}", font: title, size: 7u, line_height: 1.05, color: on primary, align: center}
