layers:
  ground: {fill: blaze, decor: yes}
  rays: {shape: rays, points: 20, fill: accent opacity 55%, decor: yes}
  blast: {box: [50%-28u, 9u, 56u, 56u], shape: burst, points: 13, fill: primary, decor: yes}
  flash: {box: [50%-22u, 15u, 44u, 44u], shape: burst, points: 11, rotate: 12, fill: accent lighter 35%, decor: yes}
  emblem: {icon: "{{ game.icon }}", box: [50%-16.5u, 22u, 33u, 33u], rotate: -14, outline: white, outline_width: 0.8u}
  title:
    text: "{{ game.title }}"
    box: [6u, 59u, 100%-12u, 13u]
    rotate: -5
    font: title
    size: 27
    min_size: 10
    spacing: 0.02
    line_height: 1
    color: white
    outline: ink
    outline_width: 0.9u
    align: center
    valign: middle
  deck: {text: Situation, box: [50%-15u, 73u, 30u, 6.5u], rotate: -5, fill: ink, font: Russo One, upper: yes, size: 10, spacing: 0.1, color: accent, align: center, valign: middle}
