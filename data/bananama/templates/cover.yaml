# The rulebook's cover: the travel poster, with both sides lined up below it.
let:
  cast: "{{ components.bad_boys.rows[:3] + components.cartel.rows[:3] }}"
  boys: "{{ components.bad_boys.rows[:3] | length }}"
layers:
  poster:
    radius: 2u
    clip: yes
    layers:
      sky: {fill: accent, decor: yes}
      rays: {shape: rays, points: 22, box: [-50%, -20%, 200%, 140%], fill: accent lighter 35%, decor: yes}
      # Hung from the top, so that a squarer page crops the leaves and never the hat.
      scene: {picture: art/poster.svg, box: [0, 26.5%-6u, 100%, 51.5%+6u], fit: cover, focus: [0.48, 0], decor: yes}
      first: {text: "{{ game.title.split()[:-1] | join(' ') }}", box: [5%, 3%, 90%, 8%], font: title, size: 6.5u, upper: yes, color: cartel, align: center, valign: bottom, line_height: 1}
      last: {text: "{{ game.title.split() | last }}", box: [4%, 10.5%, 92%, 11%], font: title, size: 8.7u, upper: yes, align: center, valign: middle, line_height: 1}
      band: {box: [0, 77.8%, 100%, 22.2%], fill: primary darker 31%}
      slogan: {text: Come for the bananas. Leave with the president., box: [5%, 78.3%, 90%, 4.2%], font: flavour, italic: yes, bold: yes, size: 2.5u, color: white, align: center, valign: middle}
      cast:
        repeat: "{{ cast }}"
        box: [10%, 83.2%, 80%, 11.3%]
        gap: 1u
        layers:
          plate: {radius: 1u, fill: "{{ 'bad_boys' if index <= boys else 'cartel' }} lighter 72%"}
          figure: {art: "{{ item.art | default('') or ('bad_boys' if index <= boys else 'cartel') }}", box: [4%, 4%, 92%, 92%], fit: contain}
      foot: {text: "Rules for {{ game.players }} players · An unofficial edition of Paul Lidberg’s game", box: [5%, 95%, 90%, 4%], bold: yes, size: 1.7u, color: accent, align: center, valign: middle}
