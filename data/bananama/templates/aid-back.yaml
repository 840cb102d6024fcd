# A wanted poster. Nothing lines up with the edge, so a crooked fold does not show.
let:
  real: "{{ components.presidentes.rows | selectattr('real', 'defined') | selectattr('real', 'in', ['yes', 'Yes', 'YES', 'y', 'true', 'TRUE', 'x', 1]) | list }}"
layers:
  ground: {fill: accent, decor: yes}
  rays: {shape: rays, points: 18, fill: accent lighter 35%, decor: yes}
  wanted: {text: WANTED, box: [7, 5, 100%-14, 16], font: title, size: 40, line_height: 1, color: "{{ side }}", align: center, valign: middle}
  who: {text: "{{ real[0].name ~ '. ' if real }}Accept no imitations.", box: [7, 21, 100%-14, 7], font: flavour, italic: yes, bold: yes, size: 13, align: center}
  scene: {picture: art/poster.svg, box: [0, 28, 100%, 100%-48], fit: cover, focus: [0.48, 1], decor: yes}
  band: {box: [0, 100%-20.5, 100%, 20.5], fill: primary darker 31%}
  title: {text: "{{ game.title }}", box: [7, 100%-19, 100%-14, 9], font: title, size: 19, color: accent, align: center, valign: middle}
  side: {text: "{{ '{' ~ side ~ '}' }} Return him to the {{ name }}", box: [7, 100%-10.5, 100%-14, 6], bold: yes, size: 11, color: white, align: center, valign: middle}
