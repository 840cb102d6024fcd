# The back of every card.
layers:
  sea: {fill: [treasure lighter 15%, primary darker 30%]}
  waves:
    box: [-4u, -4u, 100%+8u, 100%+8u]
    repeat: 12
    columns: 1
    view: [72, 8]
    path: M0 4Q6 0 12 4T24 4T36 4T48 4T60 4T72 4
    stroke: white opacity 16%
    stroke_width: 0.9u
    decor: yes
  porthole: {box: [50%-20u, 14u, 40u, 40u], shape: circle, fill: primary, stroke: accent, stroke_width: 2.2u}
  helmet: {icon: "{{ game.icon }}", box: [50%-13u, 21u, 26u, 26u], color: accent}
  title: {text: "{{ game.title }}", box: [8u, 59u, 100%-16u, 20u], font: title, size: 22, line_height: 1, color: white, align: center, valign: middle}
