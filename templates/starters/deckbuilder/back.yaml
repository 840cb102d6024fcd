# The back of every card.
layers:
  sky: {fill: [primary darker 25%, primary lighter 35%]}
  sun: {box: [50%-20u, 16u, 40u, 40u], shape: circle, fill: accent}
  ship: {icon: "{{ game.icon }}", box: [50%-17u, 19u, 34u, 34u], color: primary darker 35%}
  far-clouds:
    box: [-4u, 50u, 100%+8u, 100%-46u]
    view: [72, 43]
    path: M0 43V2A9 9 0 0 1 15 6A7 7 0 0 1 27 8A10 10 0 0 1 45 7A7 7 0 0 1 57 4A9 9 0 0 1 72 1V43Z
    fill: primary lighter 65%
    decor: yes
  clouds:
    box: [-4u, 57u, 100%+8u, 100%-53u]
    view: [72, 36]
    path: M0 36V6A7 7 0 0 1 11 5A8 8 0 0 1 25 6A7 7 0 0 1 37 6A9 9 0 0 1 53 6A6 6 0 0 1 62 6A7 7 0 0 1 72 6V36Z
    fill: paper
    decor: yes
  title: {text: "{{ game.title }}", box: [7u, 66u, 100%-14u, 15u], font: title, size: 22, line_height: 1, color: primary, align: center, valign: middle}
