# A playing card from `rank` and `suit` columns, with corner indices, pips from 1 to 10 and court cards.
extends: plain
defaults: {rank: "", suit: "", icon: ""}
let:
  _width: "{{ piece.width - 27 * piece.unit }}"
  _figure: "{{ art }}"
  _bare: "{{ false }}"
  _cost_width: 0
  _french: >-
    {% set s = suit | string | lower | replace('\ufe0f', '') %}
    {{- 'hearts' if s in ['h', 'heart', 'hearts', '♥', '♡', '❤'] else 'diamonds' if s in ['d', 'diamond', 'diamonds', '♦', '♢']
    else 'clubs' if s in ['c', 'club', 'clubs', '♣', '♧'] else 'spades' if s in ['s', 'spade', 'spades', '♠', '♤'] else '' }}
  _pip: "{{ icon or _french or suit }}"
  _ink: "{{ tint ~ ' darker 15%' if tint != 'primary' else 'primary darker 40%' if suit != '' and not _french else '#c4202b' if _french in ['hearts', 'diamonds'] else 'ink' }}"
  _rank: "{{ {'ace': 'A', 'a': 'A', 'jack': 'J', 'knave': 'J', 'j': 'J', 'queen': 'Q', 'q': 'Q', 'king': 'K', 'k': 'K'}.get(rank | string | lower, rank) }}"
  _short: "{{ _rank | string | length < 4 }}"
  _court: "{{ {'j': 'chess-knight', 'q': 'chess-queen', 'k': 'chess-king', 'joker': 'jester-hat'}.get(_rank | string | lower, '') }}"
  # Each pip's place, in % across and down.
  _places: >-
    {{ {'A': [[50, 50]], '1': [[50, 50]], '': [[50, 50]], '2': [[50, 0], [50, 100]], '3': [[50, 0], [50, 50], [50, 100]],
    '4': [], '5': [[50, 50]], '6': [[0, 50], [100, 50]], '7': [[0, 50], [100, 50], [50, 25]],
    '8': [[0, 50], [100, 50], [50, 25], [50, 75]], '9': [[0, 33], [100, 33], [0, 67], [100, 67], [50, 50]],
    '10': [[0, 33], [100, 33], [0, 67], [100, 67], [50, 16.5], [50, 83.5]]}.get(_rank | string, [])
    + ([[0, 0], [100, 0], [0, 100], [100, 100]] if _rank in range(4, 11) else []) if _pip != '' else [] }}
layers:
  ground: none
  paper: none
  band: none
  trim: none
  name: none
  cost: none
  id: none
  indices:
    under: body
    repeat: [0, 180]
    box: ["{{ 0 * item }}", 0, 100%, 100%]  # naming `item` lays the two on top of each other
    rotate: "{{ item }}"
    layers:
      rank:
        text: "{{ _rank if _short }}"
        box: [4.2u, 4.3u, 8.4u, 8u]
        font: title
        size: 7.6u
        line_height: 1
        color: "{{ _ink }}"
        align: center
        valign: middle
      suit: {art: "{{ _pip or _court }}", box: [5.2u, "{{ 12.6 if _short and _rank != '' else 5 }}u", 6.4u, 6.4u], fit: contain, color: "{{ _ink }}"}
  body:
    box: [13.5u, 9u, 100%-27u, 100%-18u]
    layers:
      face:
        under: type
        when: art == '' and _taken < 55 and (rank != '' or _pip != '')
        height: 25%
        grow: yes
        layers:
          pips:
            repeat: "{{ _places }}"
            art: "{{ _pip }}"
            box: "{{ ['12%', '20%', '76%', '60%'] if _places | length == 1 else [(item[0] * 0.67) ~ '%', (item[1] * 0.8) ~ '%', '33%', '20%'] }}"
            rotate: "{{ 180 if item[1] > 50 else 0 }}"
            fit: contain
            color: "{{ _ink }}"
          court:
            when: _court
            radius: 2u
            fill: accent lighter 78%
            stroke: "{{ _ink }}"
            stroke_width: 0.4u
            layers:
              sash: {box: [0, 42%, 100%, 16%], view: [10, 10], path: M0 7L10 0V3L0 10Z, fill: accent, decor: yes}
              figure: {icon: "{{ _court }}", box: [10%, 4%, 80%, 38%], color: "{{ _ink }}"}
              figure-below: {icon: "{{ _court }}", box: [10%, 58%, 80%, 38%], rotate: 180, color: "{{ _ink }}"}
              seal: {art: "{{ _pip or 'round-star' }}", box: [30%, 42.5%, 40%, 15%], shape: circle, fill: white, stroke: "{{ _ink }}", icon_size: 64%, fit: contain, color: "{{ _ink }}"}
          other:
            when: not _places and not _court
            layers:
              large-rank: {text: "{{ _rank if _short }}", box: [0, 10%, 100%, "{{ 42 if _pip != '' else 80 }}%"], font: title, size: 22u, line_height: 1, color: "{{ _ink }}", align: center, valign: middle}
              large-suit: {art: "{{ _pip }}", box: "{{ ['20%', '54%', '60%', '32%'] if _short else ['12%', '20%', '76%', '60%'] }}", fit: contain, color: "{{ _ink }}"}
      art: {under: type, max_height: 100%, color: "{{ _ink }}"}
      name:
        under: type
        text: "{{ [name, '' if _short else rank, suit if icon != '' else ''] | reject('eq', '') | unique | join('<br>') }}"
        font: title
        size: "{{ 1.2 * _size }}"
        line_height: 1.05
        color: "{{ _ink }}"
        align: center
      text: {size: "{{ _size }}", grow: no}
      id: {text: "{{ id }}", size: 7, line_height: 1, color: ink lighter 30%, align: center}
