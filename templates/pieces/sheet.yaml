# A sheet to write on: a title, any text, and a table. With neither, it is a score pad of ten rounds.
defaults: {name: "", text: "", art: "", colour: "", color: "{{ colour or tint }}"}
let:
  _fill: "{{ color if tint == 'primary' else tint }}"
  _head: "{{ (5 + 4 * piece.unit) | round(1) }}"
layers:
  body:
    box: [7, 7, 100%-14, 100%-14]
    stack: down
    gap: 1+1u
    layers:
      band:
        height: "{{ _head }}"
        radius: 1.2u
        fill: "{{ _fill }}"
        padding: [0.8u, 2u]
        stack: across
        gap: 1.5u
        layers:
          art: {art: "{{ art or game.icon }}", width: "{{ _head }}-1.6u", fit: contain, color: "on {{ _fill }}"}
          name: {text: "{{ name }}", font: title, size: 62%, line_height: 1, color: "on {{ _fill }}", valign: middle}
          title:
            when: name != game.title
            text: "{{ game.title }}"
            width: 32%
            size: 34%
            min_size: 5
            line_height: 1
            color: "on {{ _fill }}"
            align: right
            valign: middle
      text: {text: "{{ text }}", size: 5pt+1u, min_size: 7, paragraph_gap: 0.4}
      extras:
        text: "{% for e in extras %}<b>{{ e.header }}:</b> {{ e.value }}{{ ' · ' if not loop.last }}{% endfor %}"
        size: 5pt+1u
        min_size: 7
      table:
        when: text == ''
        table: {columns: "{{ [game.max_players or 4, 8] | min }}", rows: 1-10, total: Σ, shade: "{{ _fill }}"}
        height: 20%
        grow: yes
        size: 5pt+1.2u
