# One block of `vars.health` bars for each life, ten or fewer to a line.
defaults: {hero: 1}
let:
  owner: "{{ components.heroes.rows[(hero - 1) % (components.heroes.rows | length)] }}"
  hue: "{{ owner.color | default('') or 'primary' }}"
  lines: "{{ (vars.health + 9) // 10 }}"
  takes: "{{ [1, 6 if lines == 1 else 9 // lines] | max }}"
layers:
  band: {box: [0, 0, 100%, 20u], fill: "{{ hue }}"}
  portrait:
    box: [4u, 3.5u, 14.5u, 14.5u]
    shape: circle
    clip: yes
    fill: "{{ hue }} lighter 70%"
    stroke: white
    stroke_width: 0.6u
    art: "{{ owner.art | default('') or 'sunglasses' }}"
    focus: [0.5, 0.42]
  title: {text: "{{ owner.name }}", box: [21u, 4u, 100%-25u, 8.5u], font: title, size: 19, min_size: 8, line_height: 1, spacing: 0.03, color: "on {{ hue }}", valign: middle}
  total: {text: "{hearts} {{ name }} {{ vars.health }}", box: [21u, 12.6u, 100%-25u, 5u], font: Russo One, size: 10, min_size: 7, color: "on {{ hue }}"}
  lives:
    box: [4u, 22.5u, 100%-8u, 54.5u]
    repeat: "{{ takes }}"
    columns: 1
    gap: 2u
    layers:
      take: {text: "Take<br>**{{ index }}**", box: [0, 0, 6u, 100%], size: 7, min_size: 7, line_height: 1, align: center, valign: middle}
      bars:
        box: [7u, 0, 100%-7u, 100%]
        repeat: "{{ vars.health }}"
        columns: "{{ (vars.health + lines - 1) // lines }}"
        gap: 0.6u
        text: "{{ vars.health + 1 - index }}"
        fill: "{{ hue }} lighter {{ 70 if index == vars.health else 92 }}%"
        stroke: "{{ hue }}"
        radius: 0.7u
        size: 8
        min_size: 7
        line_height: 1
        align: center
        valign: middle
  help:
    text: Cross off a bar for each health you lose. None left? Back to Start, keep your cards, and begin the next take.
    box: [4u, 78u, 100%-8u, 7.4u]
    size: 7
    min_size: 7
    line_height: 1.1
    align: center
    valign: middle
