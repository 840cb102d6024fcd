# One space, square or hex. What has a rule is drawn in ink and strong colour; mere scenery stays pale.
defaults: {role: "", side: ""}
let:
  roles: "{{ role.lower().split() }}"
  is_base: "{{ 'start' in roles or 'hq' in roles }}"
  is_exit: "{{ 'exit' in roles }}"
  is_palace: "{{ 'centre' in roles }}"
  is_jungle: "{{ not (blocked or is_base or is_exit or is_palace) }}"
  # The island is the board less the margins in game.yaml.
  wide: "{{ components.map.width - 93 }}"
  high: "{{ components.map.height - 22 }}"
  east: "{{ x - 11 }}"
  south: "{{ y - 11 }}"
  # Stretched over a map of any size: palms, forest, grove, marsh and scrub.
  regions:
    - spspmspsggg
    - ppfmmpspfgg
    - fffmsspsppg
    - ffpsfsfpsff
    - ffspssspsff
    - ffspfsfspff
    - gppspspmfff
    - ggfpspmmfpp
    - gggspsmpsps
  region: "{{ regions[(9 * south / high) | int % 9][(11 * east / wide) | int % 11] }}"
  terrain: "{{ {'p': 'palms', 'f': 'forest', 'g': 'grove', 'm': 'marsh', 's': 'scrub'}[region] }}"
  sight: >-
    {{ {'B3': ['temple', 'Temple of Mild Peril'], 'G2': ['radio', 'Radio Yes Sir'],
        'J3': ['village', 'Little Plantain'], 'H4': ['statue', 'The First Banana'],
        'D6': ['bank', 'Bank of No Questions'], 'B7': ['motorway', 'Motorway (phase one)'],
        'E8': ['wreck', 'The Air Force'], 'J7': ['pool', 'Complaints Office']}.get(space, []) if is_jungle else [] }}
  heading: >-
    {% set gaps = [south, high - south, east, wide - east] %}
    {%- set least = gaps | min + 0.1 %}
    {{- 0 if gaps[0] < least else 180 if gaps[1] < least else 270 if gaps[2] < least else 90 }}
  ground: >-
    {{ 'rock' if blocked else side ~ ' lighter 78%' if is_base else 'accent' if is_exit else '#fde3dc' if is_palace
       else {'p': '#e6f1c8', 'f': '#d8eac0', 'g': '#f3f2c0', 'm': '#e0f0d6', 's': '#eef4d2'}[region] }}
  # The square that the art keeps to. A hex has less room at its corners.
  stage: "{{ ['11%', '16.2%', '78%', '67.6%'] if piece.shape == 'hex' else ['0', '0', '100%', '100%'] }}"
layers:
  land: {when: is_jungle, shape: "{{ piece.shape }}", fill: "{{ ground }}", decor: yes}
  floor: {when: not is_jungle, shape: "{{ piece.shape }}", fill: "{{ ground }}"}
  streams:
    when: is_jungle
    shape: "{{ piece.shape }}"
    clip: yes
    decor: yes
    layers:
      banks: &stream
        box: ["{{ piece.width / 2 - east }}", "{{ piece.height / 2 - south }}", "{{ wide }}", "{{ high }}"]
        view: [110, 90]
        path: M44 34C42 27 34 29 34 23S37 16 42 15 47 8 45-1M66 56C68 63 76 61 76 67S73 74 68 75 63 82 65 91
        stroke: "#f7f3d4"
        stroke_width: 7.5
      water: {<<: *stream, stroke: "#b3dfe2", stroke_width: 4.6}
      shallows: {<<: *stream, stroke: "#cdecec", stroke_width: 1.6}
  plants:
    when: is_jungle and not sight
    picture: "art/terrain/{{ terrain }}-{{ seed % 3 + 1 }}.svg"
    shape: "{{ piece.shape }}"
    clip: yes
    flip: "{{ seed // 3 % 2 == 1 }}"
    decor: yes
  wildlife:
    when: is_jungle and not sight and region in 'sf' and seed // 11 % 4 == 0
    picture: "art/terrain/{{ 'snake' if region == 's' else ['toucan', 'monkey'][seed // 5 % 2] }}.svg"
    box: [30%, 50%, 40%, 30%]
    fit: contain
    decor: yes
  # A pale verge keeps the grid clear of the leaves.
  verge:
    when: is_jungle
    shape: "{{ piece.shape }}"
    clip: yes
    decor: yes
    layers:
      line: {shape: "{{ piece.shape }}", stroke: paper, stroke_width: 2}
  sight:
    when: sight | length > 0
    box: "{{ stage }}"
    decor: yes
    layers:
      picture: {picture: "art/places/{{ sight[0] }}.svg", fit: contain}
      name: {text: "{{ sight[1] }}", box: [3%, 77%, 94%, 20%], font: flavour, italic: yes, bold: yes, size: 9, min_size: 7, line_height: 1, color: primary, align: center, valign: middle}
  crags: {when: blocked, picture: "art/terrain/crags-{{ seed % 3 + 1 }}.svg", box: "{{ stage }}", fit: contain}
  glory: {when: is_palace, shape: "{{ piece.shape }}", clip: yes, decor: yes, layers: {rays: {shape: rays, fill: white}}}
  building:
    when: is_palace or is_base
    box: "{{ stage }}"
    layers:
      picture:
        picture: "art/places/{{ 'palace' if is_palace else 'camp' if side == 'bad_boys' else 'villa' }}.svg"
        box: "{{ ['6%', '5%', '88%', '66%'] if is_palace else ['7%', '6%', '86%', '54%'] }}"
        fit: contain
      name: &plate
        text: "{{ 'Palace' if is_palace else '{' ~ side ~ '} ' ~ components[side].title }}"
        box: [7%, "{{ 74 if is_palace else 62 }}%", 86%, 19%]
        radius: 1
        fill: "{{ 'ink' if is_palace else side }}"
        font: title
        size: 12
        min_size: 7
        padding: [0, 1]
        line_height: 1
        color: white
        align: center
        valign: middle
      use:
        when: is_base
        text: "{{ 'START' if 'start' in roles }}{{ ' & ' if 'start' in roles and 'hq' in roles }}{{ 'HQ' if 'hq' in roles }}"
        box: [7%, 82%, 86%, 14%]
        bold: yes
        size: 9
        min_size: 7
        line_height: 1
        spacing: 0.08
        align: center
        valign: middle
  way_out:
    when: is_exit and not is_base and not is_palace
    box: "{{ stage }}"
    layers:
      arrow: {path: M50 3 95 36H80V94H20V36H5Z, view: [100, 100], rotate: "{{ heading }}", fill: white, stroke: ink, stroke_width: 0.6}
      transport:
        picture: "art/places/{{ ['boat', 'plane', 'chopper'][seed // 7 % 3] }}.svg"
        box: [23%, "{{ {0: 54, 180: 12}.get(heading | int, 23) }}%", 54%, 33%]
        fit: contain
      word:
        text: EXIT
        box: [21%, "{{ {0: 27, 180: 52}.get(heading | int, 57) }}%", 58%, 21%]
        font: title
        size: 19
        min_size: 7
        line_height: 1
        align: center
        valign: middle
  edge: {shape: "{{ piece.shape }}", stroke: primary, stroke_width: 0.6}
