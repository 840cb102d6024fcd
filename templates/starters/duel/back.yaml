# The back of every card.
layers:
  ground: {fill: accent}
  stripes:
    box: [-4u, -30u, 100%+8u, 140u]
    repeat: 7
    columns: 1
    view: [10, 10]
    path: M0 10L10 0V5L0 15Z
    fill: primary
    decor: yes
  plate: {box: [0, 50%-25u, 100%, 50u], fill: primary}
  robot: {icon: "{{ game.icon }}", box: [50%-15u, 50%-21u, 30u, 30u], color: accent}
  title: {text: "{{ game.title }}", box: [6u, 50%+10u, 100%-12u, 11u], font: title, upper: yes, size: 21, line_height: 1, color: paper, align: center, valign: middle}
