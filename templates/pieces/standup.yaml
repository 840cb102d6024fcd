# One side of a stand-up: a figure above a name.
defaults: {name: "", art: "", icon: "", colour: "", color: "{{ colour or tint }}", _long: no, _broken: no}
layers:
  ground: {fill: "{{ color }}"}
  body:
    box: [7%, 5%, 86%, 91%]
    stack: down
    gap: 3%
    layers:
      art:
        art: "{{ art or icon or 'meeple' }}"
        height: 30%
        grow: yes
        fit: contain
        radius: 14%
        clip: yes
        fill: ["{{ color }} lighter 92%", "{{ color }} lighter 68%"]
        icon_size: 88%
        color: "{{ color }} darker 35%"
      icon: {art: "{{ icon if art != '' }}", height: 12%, fit: contain, color: "on {{ color }}"}
      name:
        text: "{{ name }}"
        font: "{{ 'Fira Sans Condensed' if _long == true else 'title' }}"
        bold: "{{ _long }}"
        break_words: "{{ _broken }}"
        size: "{{ 6 if _broken == true else '11%' }}"
        min_size: 4.5
        line_height: 1.05
        color: "on {{ color }}"
        align: center
      extras:
        text: "{% for e in extras %}{{ e.header }}&nbsp;<b>{{ e.value }}</b>{{ ' · ' if not loop.last }}{% endfor %}"
        font: Fira Sans Condensed
        size: 7%
        min_size: 4.5
        line_height: 1
        color: "on {{ color }}"
        align: center
