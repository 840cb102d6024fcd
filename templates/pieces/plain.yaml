# A card with a title, a cost, a type and text, which shows short numbers as badges and lists any other column.
defaults: {name: "", cost: "", type: "", text: "", flavour: "", art: "", id: "", tint: primary}
# These start with _, as no column can, so that none of them hides a cell.
let:
  _size: "{{ [9.5 * piece.unit, 7.5] | max }}"
  # In twenties of characters, so that most cards share what follows from it.
  _length: "{{ text | lines(20) }}"
  _side: 0
  _width: "{{ piece.width * (1 - _side / 100) - 10 * piece.unit }}"
  _height: "{{ piece.height - 22 * piece.unit }}"
  _named: "{{ name != '' }}"
  _price: "{% for part in (cost | string).split('{') %}{{ 'xx' if '}' in part }}{{ part.split('}') | last }}{% endfor %}"
  _cost_width: "{{ [10, [4 + 2.8 * (_price | string | length), 22] | min] | max if 0 < _price | string | length < 15 else 0 }}"
  _numeric: >-
    {% for e in extras if e.header | length < 15 and (e.value | length < 3
    or e.value | length < 7 and (e.value[0] in '0123456789' or e.value[-1] in '0123456789')) %}|{{ e.header }}|{{ e.value }}{% endfor %}
  _stats: "{{ extras | selectattr('header', 'in', _numeric.split('|')) | selectattr('value', 'in', _numeric.split('|')) | list }}"
  _notes: "{{ extras | reject('in', _stats) | list }}"
  # The share of the card, in %, that its words need at 6 pt.
  _full: >-
    {{ ((20 * _length + flavour | string | length + _notes | map(attribute='value') | join | length) * 275 / _width
    + 500 * (_notes | length + (flavour != '') + (type != ''))) // _height }}
  _across: >-
    {% set label = ([6] + _stats | map(attribute='header') | map('length') | list) | max %}
    {%- set number = ([1] + _stats | map(attribute='value') | map('length') | list) | max %}
    {{- [1, [5 if piece.width > piece.height else 4, _width // ([label, 1.6 * number] | max + 1.4)] | min] | max }}
  _rows: "{{ (_stats | length + _across - 1) // _across }}"
  _row: "{{ [11 * piece.unit, 8.4] | max }}"
  _badged: "{{ _rows > 0 and _full + 100 * _rows * _row / _height < (65 if art != '' else 82) }}"
  _taken: "{{ _full + (100 * _rows * _row // _height if _badged else 2 * _stats | length) }}"
  _wordless: "{{ _length == 0 and flavour == '' and not _notes }}"
  _figure: "{{ art if art != '' else game.icon if _wordless and _taken < 40 else '' }}"
  _bare: "{{ _wordless and _figure == '' and not _stats }}"
  _band: "{{ 15.5 if _cost_width or _named and not _bare else 6 }}"
  # The foot is left free for layers of your own, unless the words need it.
  _foot: "{{ [10 * piece.unit if _taken < 42 else 4.6 * piece.unit, 4.4 * piece.unit + 3.2 if id != '' else 0] | max }}"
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
