# The back of every card.
layers:
  canvas: {fill: paper}
  stripes: {shape: rays, points: 12, fill: primary, decor: yes}
  burst: {box: [50%-27u, 50%-27u, 54u, 54u], shape: burst, points: 24, fill: accent}
  clown: {icon: "{{ game.icon }}", box: [50%-12u, 50%-18u, 24u, 24u], color: primary darker 35%}
  title: {text: "{{ game.title }}", box: [50%-17u, 50%+6u, 34u, 10u], font: title, size: 21, line_height: 1, color: primary darker 35%, align: center, valign: middle}
