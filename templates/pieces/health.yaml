# Bars to cross off, with spare rows for starting again. Their number is the `bars` column, or else `vars.health`.
defaults: {name: Health, bars: "{{ vars.health if 'health' in vars else 10 }}", lives: 5, colour: "", color: "{{ colour or tint }}", text: ""}
layers:
  paper: {fill: paper, decor: yes}
  band: {box: [0, 0, 100%, 15.5u], fill: "{{ color }}"}
  name:
    text: "{{ name }}"
    box: [4.6u, 3.8u, 100%-9.2u, 10u]
    font: title
    size: 5u
    color: "on {{ color }}"
    align: center
    valign: middle
  lives:
    box: [5u, 19u, 100%-10u, 100%-33u]
    repeat: "{{ lives }}"
    columns: 1
    gap: 2.5u
    layers:
      bars:
        repeat: "{{ bars }}"
        columns: "{{ bars if bars <= 14 else (bars + 1) // 2 }}"
        gap: 0.6u
        radius: 0.6u
        fill: white
        stroke: "{{ color }}"
  text:
    text: "{{ text or 'Cross off a bar for each point lost.' }}"
    box: [5u, 100%-12.5u, 100%-10u, 8.5u]
    size: 2.8u
    align: center
    valign: middle
