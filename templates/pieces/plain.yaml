# A card with a title, a cost, a type and text, which shows short numbers as badges and lists any other column.
defaults: {name: "", cost: "", type: "", text: "", flavour: "", art: "", id: "", tint: primary}
# The values that start with _ are worked out in draw/templates/formulas/plain.py.
layers:
  ground: {fill: "{{ tint }} lighter 78%", decor: yes}
  paper: {box: [2.4u, 2.4u, 100%-4.8u, 100%-4.8u], radius: 2.4u, fill: paper, decor: yes}
  band: {box: [0, 0, 100%, "{{ _band }}u"], fill: "{{ tint }}"}
  trim: {box: [0, "{{ _band }}u", 100%, 0.7u], fill: accent, decor: yes}
  name:
    when: not _bare
    text: "{{ name }}"
    box: [5u, 4.2u, "100%-{{ 11 + _cost_width if _cost_width else 10 }}u", 10u]
    font: title
    size: 4.8u
    line_height: 1
    color: "on {{ tint }}"
    valign: middle
  cost:
    when: _cost_width
    text: "{{ cost }}"
    box: ["100%-{{ 4 + _cost_width }}u", 3.8u, "{{ _cost_width }}u", 10u]
    radius: 5u
    fill: accent
    stroke: "on {{ tint }}"
    stroke_width: 0.4u
    padding: [0.8u, 1.2u]
    font: title
    size: 5.6u
    line_height: 1
    color: on accent
    align: center
    valign: middle
  body:
    box: ["{{ _side }}%+5u", "{{ _band + 3 }}u", "{{ 100 - _side }}%-10u", "100%-{{ _band + 3 }}u-{{ _foot }}"]
    stack: down
    gap: 1.5u
    valign: middle
    layers:
      type:
        text: "{{ type }}"
        size: "{{ [0.78 * _size, 7] | max }}"
        bold: yes
        spacing: 0.04
        line_height: 1.1
        padding: [0.7u, 1.5u]
        radius: 1u
        fill: "{{ tint }} lighter 80%"
        color: "{{ tint }} darker 55%"
        align: center
      art:
        art: "{{ _figure }}"
        height: 14%
        max_height: "{{ 60 if _wordless else 36 }}%"
        grow: yes
        fit: contain
        color: "{{ tint }} darker 35%"
      headline:
        when: _bare
        text: "{{ name if _bare }}"
        font: title
        size: 9u
        line_height: 1.1
        align: center
        valign: middle
        grow: yes
      text:
        text: "{{ text }}"
        size: "{{ _size * (1 if _taken > 30 else 1.05 if _figure != '' else 1.2 if _length > 4 else 1.4 if _named else 1.8) }}"
        line_height: "{{ 1.12 if _taken > 42 else 1.22 }}"
        align: "{{ 'center' if _length < 6 }}"
        valign: middle
        paragraph_gap: 0.35
        grow: yes
      extras:
        repeat: "{{ _notes }}"
        text: "{% if item.header %}<b>{{ item.header }}:</b> {% endif %}{{ item.value }}"
        size: "{{ [0.92 * _size, 7] | max }}"
        line_height: 1.12
        padding: "{{ ['0.8u', '1.5u'] if _taken < 50 else 0 }}"
        radius: 1u
        fill: "{{ 'ink opacity 6%' if _taken < 50 }}"
      # What has no room for a badge.
      details:
        text: >-
          {% if cost != '' and not _cost_width %}<b>Cost:</b> {{ cost }}{{ ' · ' if _stats and not _badged }}{% endif %}
          {%- for e in _stats if not _badged %}{{ e.header }}&nbsp;<b>{{ e.value | replace('*', '&#42;') }}</b>{{ ' · ' if not loop.last }}{% endfor %}
        size: "{{ _size }}"
        align: center
      stats:
        when: _badged
        height: "{{ _rows * _row }}"
        grow: "{{ _wordless and _figure == '' }}"
        layers:
          badge:
            repeat: "{{ _stats }}"
            columns: "{{ (_stats | length + _rows - 1) // _rows }}"
            gap: 0.9u
            width: 26u
            height: 20u
            align: center
            radius: 1.4u
            fill: "{{ tint }} lighter 88%"
            stroke: "{{ tint }} darker 10%"
            stroke_width: 0.25u
            layers:
              stat:
                text: "{{ item.value }}"
                box: [0.4, 8%, 100%-0.8, 84%-2.6]
                font: title
                size: "{{ 80 if _stats | length < 4 else 62 }}%"
                line_height: 1
                color: "{{ tint }} darker 55%"
                align: center
                valign: middle
              stat-name:
                text: "{{ item.header }}"
                box: [0.3, 92%-2.9, 100%-0.6, 3.2]
                font: Fira Sans Condensed
                size: "{{ [0.85 * _size, 7] | max }}"
                min_size: 5
                line_height: 1
                color: "{{ tint }} darker 65%"
                align: center
                valign: middle
      flavour:
        text: "{{ flavour }}"
        font: flavour
        italic: yes
        size: "{{ _size * (1 if _length or _figure != '' else 1.25) }}"
        line_height: 1.05
        color: ink lighter 18%
        align: center
  id: {text: "{{ id }}", box: [5u, 100%-4.3u-2.7, 100%-10u, 2.7], size: 7, line_height: 1, color: ink lighter 30%, align: right, valign: bottom}
  edge: {stroke: "#a0a0a0", stroke_width: 0.12}
