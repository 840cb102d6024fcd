# One space of a board: its number on a track, its terrain or icon, its label, and what happens there in words.
defaults: {label: "", name: "", text: "", type: "", icon: "", art: "", colour: "", color: "{{ colour }}",
  goto: "", move: "", repeat: "", skip: "", again: "", hold: "", draw: ""}
let:
  _no: ["", "0", "no", "n", "false", "off", "-"]
  _track: "{{ layout == 'track' }}"
  _turns: "{{ 0 if skip | string | lower in _no | map('string') else skip | int or 1 }}"
  _rules: >-
    {% set no = _no | map('string') | list %}
    {{- [('Go to ' ~ goto) if goto != '',
    (('Forward ' if move | int > 0 else 'Back ') ~ move | int | abs) if move | int,
    'Same move again' if repeat | string | lower not in no,
    ('Miss a turn' if _turns == 1 else 'Miss ' ~ _turns ~ ' turns') if _turns,
    'Roll again' if again | string | lower not in no,
    'Wait for company' if hold | string | lower not in no,
    ('Draw a card' if draw | string | lower in ['yes', 'y', 'true', 'on', 'x', '1', 'cards'] else 'Draw: ' ~ draw) if draw | string | lower not in no,
    text] | reject('eq', '') | join('<br>') }}
  _way: "{{ goto | int - space | int if goto != '' and _track else move | int }}"
  _kind: "{{ type | string | lower }}"
  _terrain: >-
    {{ {'forest': ['#a9cf9a', 'pine-tree'], 'wood': ['#a9cf9a', 'pine-tree'], 'woods': ['#a9cf9a', 'pine-tree'], 'jungle': ['#93c79b', 'palm-tree'],
    'grass': ['#dcebb4', 'grass'], 'plain': ['#e9efc8', ''], 'plains': ['#e9efc8', 'grass'], 'field': ['#f1e3a0', 'wheat'],
    'water': ['#b3dbee', 'waves'], 'sea': ['#a2cfe8', 'waves'], 'lake': ['#b3dbee', 'waves'], 'river': ['#b3dbee', 'waves'],
    'mountain': ['#c9c5c2', 'peaks'], 'mountains': ['#c9c5c2', 'peaks'], 'hill': ['#dcc9a0', 'hills'], 'hills': ['#dcc9a0', 'hills'],
    'desert': ['#f6e2b3', 'cactus'], 'swamp': ['#b9c4a0', 'reed'], 'wall': ['#8d8b90', 'brick-wall'], 'road': ['#e6dccb', ''],
    'town': ['#f0c4a8', 'village'], 'village': ['#f0c4a8', 'village'], 'city': ['#f0c4a8', 'castle'], 'castle': ['#d5c6e6', 'castle'],
    'start': ['accent', 'flying-flag'], 'finish': ['accent', 'checkered-flag'], 'goal': ['accent', 'checkered-flag']}.get(_kind, ['', '']) }}
  # Any other type has a colour picked by its spelling.
  _picked: >-
    {{ ['#f6d2c8', '#cfe3f3', '#d8ebc9', '#f8e6b0', '#e0d3ee', '#c8e9e4', '#f3d0e2'][(_kind | string | length
    + 'abcdefghijklmnopqrstuvwxyz'.split((_kind | string)[0]) | first | length) % 7] if _kind != '' }}
  _end: "{{ 'Start' if _track and first else 'Finish' if _track and last else '' }}"
  _label: "{{ [label, name] | reject('eq', '') | unique | join('<br>') or _end or (space if layout == 'graph' else '') }}"
  _type: "{{ type if _kind != _label | string | lower }}"
  # Where there is room, a rule has a sign as well as its words. A jump has its arrow.
  _sign: >-
    {{ '' if _label != '' or _type != '' or text != '' or '<br>' in _rules else
    {'Forw': 'fast-forward-button', 'Back': 'fast-backward-button', 'Same': 'cycle',
    'Miss': 'sands-of-time', 'Roll': 'rolling-dices', 'Wait': 'padlock', 'Draw': 'card-draw'}.get(_rules[:4], '') }}
  _figure: "{{ art or icon or (_sign if _rules != '' else _terrain[1] or {'Start': 'flying-flag', 'Finish': 'checkered-flag'}.get(_end, '')) }}"
  _busy: "{{ _label != '' or _rules != '' or _type != '' or _figure != '' }}"
  _ground: >-
    {{ color or _terrain[0] or ('primary' if blocked else 'accent' if _end else '#a9dba0' if _way > 0
    else '#f5ab9d' if _way < 0 else '#cdbbea' if _turns else _picked or ('#b7def2' if _rules != '' or _busy and layout != 'graph'
    else 'paper' if not _track or space | int % 2 else 'white')) }}
  _ink: "on {{ color or _terrain[0] or ('primary' if blocked else 'accent' if _end else 'white') }}"
  _inset: "{{ 6 if piece.shape == 'square' else 14 }}"
layers:
  ground: {shape: "{{ piece.shape }}", fill: "{{ _ground }}", stroke: primary darker 35%, stroke_width: "{{ 0.55 if piece.shape == 'round' else 0.3 }}"}
  ring: {when: "piece.shape == 'round' and not _busy", box: [7%, 7%, 86%, 86%], shape: circle, stroke: primary lighter 55%, stroke_width: 0.3, dash: [0.9, 0.9], decor: yes}
  body:
    box: ["{{ _inset }}%", "{{ 7 if _track else 4 + _inset }}%", "{{ 100 - 2 * _inset }}%", "{{ 79 if _track and _busy else 86 if _track else 92 - 2 * _inset }}%"]
    stack: down
    gap: 2%
    valign: middle
    layers:
      number:
        when: _track and not first
        text: "{{ space }}"
        font: title
        size: "{{ 21 if _figure != '' else 27 if _busy else 38 }}%"
        min_size: 5
        line_height: 1
        color: "{{ _ink }}"
        align: center
      art:
        art: "{{ _figure }}"
        height: 16%
        max_height: 62%
        grow: yes
        fit: contain
        color: "{{ _ground ~ ' darker 45%' if _figure == _terrain[1] and color == '' and _ground != 'accent' else _ink }}"
      label: {text: "{{ _label }}", font: Fira Sans Condensed, bold: yes, size: "{{ 20 if _figure != '' or _rules != '' else 27 }}%", min_size: 4.5, line_height: 1, color: "{{ _ink }}", align: center}
      type: {text: "{{ _type }}", font: Fira Sans Condensed, size: "{{ 16 if _figure != '' else 22 }}%", min_size: 4.5, line_height: 1, color: "{{ _ink }}", align: center}
      text: {text: "{{ _rules }}", font: Fira Sans Condensed, size: "{{ 16 if _figure != '' else 19 }}%", min_size: 4.5, line_height: 1, color: "{{ _ink }}", align: center}
