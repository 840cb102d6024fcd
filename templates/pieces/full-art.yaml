# A card whose picture runs to the edges, with its words on a panel at the foot.
extends: plain
let:
  _width: "{{ piece.width - 12 * piece.unit }}"
  _picture: "{{ '.' in _figure | string }}"
  # An icon has the room above the panel, and is never hidden by it.
  _sky: "{{ [0.12 * _height, (0.97 - 0.015 * _taken) * _height - (12 * piece.unit if _taken or id != '' else 0) - (3.5 if id != '' else 0)] | max }}"
layers:
  ground: {fill: ["{{ tint }} lighter 88%", "{{ tint }} lighter 55%"], gradient: radial}
  paper: none
  rays: {over: ground, when: not _picture, shape: rays, points: 18, fill: white opacity 25%, decor: yes}
  band: {box: [2.6u, 2.6u, 100%-5.2u, 12.4u], when: _band > 6, radius: 2.4u, fill: "{{ tint }} opacity 92%"}
  trim: none
  name: {box: [5.4u, 4.2u, "100%-{{ 11.4 + _cost_width if _cost_width else 10.8 }}u", 10u]}
  id: none
  body:
    box: [3.4u, "{{ _band + 1.5 }}u+{{ 0 if _picture or _figure == '' else _sky }}", 100%-6.8u, "100%-{{ _band + 4.9 }}u-{{ 0 if _picture or _figure == '' else _sky }}"]
    valign: "{{ 'bottom' if _figure != '' else 'middle' }}"
    hug: yes
    padding: [1.8u, 2.4u]
    radius: 2.4u
    fill: paper opacity 93%
    layers:
      headline: {grow: no, padding: [5u, 0]}
      text: {grow: no, padding: ["{{ 2 if _taken < 12 else 0 }}u", 0]}
      stats: {grow: no}
      id: {text: "{{ id }}", size: 7, line_height: 1, color: ink lighter 30%, align: right}
  art:
    under: band
    box: "{{ [0, 0, '100%', '100%'] if _picture else ['6u', (_band + 2) ~ 'u', '100%-12u', _sky] }}"
    fit: cover
    icon_size: 92%
