layers:
  ground: {fill: accent}
  rays: {shape: rays, points: 18, fill: white opacity 35%, decor: yes}
  panel:
    box: [5, 7, 100%-10, 100%-14]
    radius: 2
    fill: paper
    stroke: ink
    stroke_width: 0.6
    padding: 4
    stack: down
    gap: 2.2
    valign: middle
    layers:
      heading: {text: One bomb.<br>No back-up., font: title, size: 20, line_height: 1, color: primary, align: center}
      pitch:
        text: Race up the barrel, pick fights with your friends, and be the first to stop **{boss}**.
        size: 9.5
        align: center
      heroes: {height: 12, repeat: "{{ components.heroes.rows[:4] }}", gap: 1, art: "{{ item.art }}", fit: contain, align: center}
      facts:
        text: "{{ components.situations.count }} situations and {{ components.missions.count }} missions"
        size: 9
        align: center
      small-print: {text: "{{ game.credits }}", font: flavour, italic: yes, size: 7, line_height: 1.05, align: center}
