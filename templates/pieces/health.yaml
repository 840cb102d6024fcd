# A card of bars to cross off, as many as the `bars` column or `vars.health`, with a row for each of its `lives`.
extends: plain
defaults:
  name: Health
  text: Cross off a bar for each point lost.
  bars: "{{ vars.health if 'health' in vars else 10 }}"
  lives: 5
let:
  _badged: "{{ false }}"
  _foot: "{{ 4.6 * piece.unit + (3 if id != '' else 0) }}"
  _lines: "{{ [1, (bars | int + 13) // 14] | max }}"
layers:
  body:
    layers:
      art: {height: 10%, max_height: 14%}
      track:
        under: text
        height: 15%
        grow: yes
        layers:
          lives:
            repeat: "{{ lives }}"
            columns: 1
            gap: 5%
            layers:
              bars:
                repeat: "{{ bars }}"
                columns: "{{ [1, (bars | int + _lines - 1) // _lines] | max }}"
                gap: 0.5u
                radius: 0.8u
                fill: white
                stroke: "{{ tint }} darker 20%"
                stroke_width: 0.3u
      text: {size: "{{ [0.85 * _size, 7] | max }}", grow: no}
