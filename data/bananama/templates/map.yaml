# The island and its margin. The terrain is in space.yaml, so any map.txt prints with this.
extends: templates/charts.yaml
let:
  # A short map loses the poster, then the legend, then the charts, which the player aids also have.
  has_charts: "{{ piece.height >= 125 }}"
  has_legend: "{{ piece.height >= 200 }}"
  has_poster: "{{ piece.height >= 300 }}"
  charts_at: "{{ [piece.height / 2 + 4, piece.height - 172] | min if has_poster else piece.height - 157 if has_legend else piece.height - 82 }}"
  title_foot: "{{ charts_at - 8 if has_poster else charts_at - 3 if has_charts else piece.height - 5 }}"
  key:
    - "terrain/palms-1|#e6f1c8|**Jungle.** Any pale space, sights and streams included."
    - "terrain/crags-1|rock|**Mountains.** No way in, not even for Tiny."
    - "places/palace|#fde3dc|**Palace.** Closed to pieces while it holds two or more counters."
    - "places/camp|bad_boys lighter 78%|**Bad Boys’ base.** No Cartel, and no free counters."
    - "places/villa|cartel lighter 80%|**Cartel’s base.** No Bad Boys, and no free counters."
    - "places/exit|accent|**Exit.** If the real one gets out, you both lose."
layers:
  sea: {under: combat, fill: sea, decor: yes}
  surf:
    under: combat
    box: [1.4, 1.4, 100%-73.8, 100%-2.8]
    view: [400, 330]
    path: &coast >-
      M12 0Q30 2 50 1T90 1 130 1 170 1 210 1 250 1 290 1 330 1 370 1L388 0Q400 0 400 14Q398 35 399 55T399 95 399 135
      399 175 399 215 399 255 399 295L400 316Q400 330 388 330Q370 328 350 329T310 329 270 329 230 329 190 329 150 329
      110 329 70 329 30 329L12 330Q0 330 0 316Q2 295 1 275T1 235 1 195 1 155 1 115 1 75 1 35L0 14Q0 0 12 0Z
    fill: white
    decor: yes
  beach: {under: combat, box: [2.4, 2.4, 100%-75.8, 100%-4.8], view: [400, 330], path: *coast, fill: sand, decor: yes}
  tables:
    under: combat
    when: has_charts
    box: [100%-71, "{{ charts_at }}", 67, "{{ piece.height - 4 - charts_at }}"]
    radius: 3
    fill: paper
    stroke: primary
    stroke_width: 0.5
  spaces: {board: spaces}
  coordinates: {board: coordinates, size: 10, color: primary}

  poster:
    box: [100%-71, 4, 67, "{{ title_foot - 4 }}"]
    radius: 3
    clip: yes
    stroke: primary
    stroke_width: 0.5
    layers:
      sky: {fill: accent, decor: yes}
      rays: {shape: rays, points: 18, box: [-100, 100%-190, 267, 267], fill: accent lighter 35%, decor: yes}
      body:
        stack: down
        valign: middle
        layers:
          title:
            height: "{{ 50 if has_poster else 37 if title_foot > 85 else 34 }}"
            layers:
              first: {text: "{{ game.title.split()[:-1] | join(' ') }}", box: [3, 100%-34, 100%-6, 15], font: title, size: 30, upper: yes, color: cartel, align: center, valign: bottom, line_height: 1}
              last: {text: "{{ game.title.split() | last }}", box: [3, 100%-19, 100%-6, 13], font: title, size: 30, upper: yes, align: center, line_height: 1}
              slogan: {text: The jewel of the fruit bowl, box: [3, 100%-8, 100%-6, 6], font: flavour, italic: yes, bold: yes, size: 12, align: center}
          picture:
            when: title_foot > 85
            grow: yes
            decor: yes
            layers:
              scene: {picture: art/poster.svg, fit: cover, focus: [0.48, 1]}
          caption:
            when: has_poster
            height: 19
            text: "Come for the bananas.<br>Leave with the president."
            fill: primary darker 31%
            font: title
            size: 11.5
            color: accent
            align: center
            valign: middle

  combat: {when: has_charts, box: [100%-68, "{{ charts_at + 4 }}", 61, 23]}
  combat_note: &note
    when: has_charts
    text: "Only the leader attacks. A beaten piece drops its counter, goes back to its start and rests for a turn."
    box: [100%-68, "{{ charts_at + 29 }}", 61, 10]
    size: 8.5
    min_size: 7
  movement: {when: has_charts, box: [100%-68, "{{ charts_at + 41 }}", 61, 15]}
  movement_note:
    <<: *note
    text: "Roll for each free counter. It steps away from the nearest piece; if tied, towards the nearest exit; then at random. It never doubles back."
    box: [100%-68, "{{ charts_at + 58 }}", 61, 11]
  legend:
    when: has_legend
    box: [100%-68, "{{ charts_at + 73 }}", 61, "{{ [piece.height - charts_at - 87, 100] | min }}"]
    layers:
      rule: {shape: line, box: [0, 0, 100%, 0], stroke: primary, decor: yes}
      heading: {text: Know your Bananama, box: [0, 1.5, 100%, 6], font: title, size: 10, color: primary, valign: middle}
      entries:
        repeat: "{{ key }}"
        box: [0, 9, 100%, 100%-9]
        columns: 1
        gap: 1.2
        layers:
          sample:
            picture: "art/{{ item.split('|')[0] }}.svg"
            box: [0, 0, 12, 100%]
            fit: contain
            padding: 0.5
            radius: 1
            fill: "{{ item.split('|')[1] }}"
            stroke: ink
            stroke_width: 0.2
          words: {text: "{{ item.split('|')[2] }}", box: [14, 0, 100%-14, 100%], size: 8.5, min_size: 7, line_height: 1.1, valign: middle}
  credit:
    when: has_charts
    text: An unofficial edition of Paul Lidberg’s game
    box: [100%-68, 100%-10.5, 61, 4.5]
    font: flavour
    italic: yes
    size: 8
    min_size: 7
    align: center
    valign: middle
