# What situations and missions share: a picture over scenery, a slanted title, the rules and a line of flavour.
# A template that extends it sets `hue`, `sky`, `horizon`, `heading`, `emblem`, `rules` and `picture_box`.
defaults: {art: "", flavour: ""}
layers:
  ground: {fill: paper, decor: yes}
  scene:
    box: [0, 0, 100%, 58u]
    clip: yes
    decor: yes
    layers:
      sky: {fill: "{{ sky }}"}
      rays: {box: [-10u, -20u, 100%+20u, 90u], shape: rays, points: 18, fill: white opacity 45%}
      glow: {box: [50%-24u, 1u, 48u, 48u], shape: circle, fill: white opacity 35%}
      distance: {box: [-4u, 28u, 100%+8u, 22u], view: [72, 22], flip: yes, path: "{{ horizon }}", fill: "{{ hue }} lighter 50%"}
      floor: {box: [0, 49.5u, 100%, 8.5u], fill: "{{ hue }} lighter 50%"}
      near: {box: [-4u, 38u, 100%+8u, 20u], view: [72, 22], path: "{{ horizon }}", fill: "{{ hue }} lighter 22%"}
  picture:
    art: "{{ art or emblem }}"
    box: "{{ picture_box }}"
    fit: contain
    color: ink
    outline: white
    outline_width: 0.9u
  ribbon: {box: [-4u, 51.6u, 100%+8u, 12u], view: [10, 12], path: M0 2.2L10 0V9.8L0 12Z, fill: "{{ hue }}"}
  title:
    text: "{{ name }}"
    box: [4u, 53.6u, 100%-8u, 8.2u]
    rotate: -1.8
    font: title
    size: 19
    min_size: 8
    line_height: 1
    spacing: 0.03
    color: "on {{ hue }}"
    align: center
    valign: middle
  kind:
    box: [100%-16.5u, 3.8u, 13u, 13u]
    layers:
      disc: {icon: "{{ emblem }}", box: [2.5u, 0, 8u, 8u], shape: circle, fill: "{{ hue }}", color: "on {{ hue }}", icon_size: 68%}
      word:
        text: "{{ heading }}"
        box: [-1u, 8.4u, 14.4u, 3.4u]
        size: 7
        min_size: 7
        bold: yes
        align: center
  words:
    box: [4u, 64u, 100%-8u, 100%-67.6u]
    stack: down
    gap: 1.3u
    valign: middle
    layers:
      rules: {text: "{{ rules }}", size: 9.5, min_size: 7, line_height: 1.13, align: center}
      flavour: {text: "{{ flavour }}", font: flavour, italic: yes, size: 8.5, min_size: 7, line_height: 1.05, color: "{{ hue }} darker 25%", align: center}
