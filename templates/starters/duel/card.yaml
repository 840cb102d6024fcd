# The front of every card. A `u` is 1 mm on a poker card.
defaults:
  type: ""
  text: ""
  flavour: ""
  art: cog
  # The rules know these columns by several names.
  energy_cost: 0
  mana: "{{ energy_cost }}"
  cost: "{{ mana }}"
  atk: ""
  power: "{{ atk }}"
  attack: "{{ power }}"
  hp: ""
  defense: "{{ hp }}"
  defence: "{{ defense }}"
  toughness: "{{ defence }}"
  health: "{{ toughness }}"
layers:
  ground: {fill: primary, decor: yes}
  bay: {box: [0, 15u, 100%, 41u], fill: ["{{ tint }} lighter 25%", "{{ tint }} darker 35%"], gradient: radial, decor: yes}
  cog: {icon: cog, box: [50%-19.5u, 16u, 39u, 39u], color: black opacity 16%, decor: yes}
  art: {art: "{{ art }}", box: [50%-17u, 18.5u, 34u, 34u], fit: contain, color: paper}
  tape:
    box: [-4u, 55u, 100%+8u, 3u]
    repeat: 12
    columns: 12
    view: [6, 3]
    path: M0 3L3 0H6L3 3Z
    fill: accent
    decor: yes
  cost:
    text: "{{ cost }}"
    box: [3.8u, 3.8u, 14u, 14u]
    shape: hex
    fill: accent
    font: title
    size: 21
    line_height: 1
    color: on accent
    align: center
    valign: middle
  name: {text: "{{ name }}", box: [19.5u, 4u, 100%-24u, 10u], font: title, size: 16, line_height: 1, color: paper, valign: middle}
  plate:
    box: [4u, 59.5u, 100%-8u, "{{ 16 if health else 19.5 }}u"]
    radius: 1u
    fill: paper
    padding: [0.8u, 2u]
    stack: down
    valign: middle
    layers:
      text: {text: "{{ text }}", size: "{{ 13 if text | length < 20 else 10.5 }}", min_size: 7, line_height: 1.1, align: center}
      flavour: {text: "{{ flavour }}", italic: yes, size: "{{ 9 if text else 11 }}", color: ink lighter 25%, align: center}
  type: {text: "{{ type }}", box: [21u, 100%-9u, 100%-42u, 5u], size: 8, bold: yes, upper: yes, spacing: 0.08, color: paper, align: center, valign: middle}
  attack:
    when: attack != ''
    box: [4u, 100%-12.5u, 16u, 8.7u]
    radius: 1u
    fill: accent
    layers:
      attack-icon: {icon: punch, box: [1u, 1.3u, 6u, 6u], color: on accent}
      attack-number: {text: "{{ attack }}", box: [7u, 0, 8.5u, 100%], font: title, size: 19, line_height: 1, color: on accent, align: center, valign: middle}
  health:
    when: health != ''
    box: [100%-20u, 100%-12.5u, 16u, 8.7u]
    radius: 1u
    fill: machine
    layers:
      health-icon: {icon: hearts, box: [9u, 1.3u, 6u, 6u], color: white}
      health-number: {text: "{{ health }}", box: [0.5u, 0, 8.5u, 100%], font: title, size: 19, line_height: 1, color: white, align: center, valign: middle}
  edge: {stroke: "#a0a0a0", stroke_width: 0.12}
