# A back with the card's own name, in the colour of its type, for cards that are no secret.
defaults: {name: ""}
layers:
  ground: {fill: "{{ tint }}"}
  rays: {shape: rays, points: 20, fill: "on {{ tint }} opacity 7%", decor: yes}
  body:
    box: [7u, 7u, 100%-14u, 100%-14u]
    stack: down
    gap: 4u
    valign: middle
    layers:
      name: {text: "{{ name }}", font: title, size: 8.5u, line_height: 1.05, color: "on {{ tint }}", align: center}
      ornament: {height: 3u, view: [50, 3], path: M25 0L26.5 1.5L25 3L23.5 1.5ZM10 1.5L22 1.1V1.9ZM40 1.5L28 1.9V1.1Z, fill: accent, decor: yes}
      title: {text: "{{ game.title }}", size: "{{ [9 * piece.unit, 7] | max }}", spacing: 0.05, color: "on {{ tint }}", align: center}
