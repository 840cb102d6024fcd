# A side's player aid: its orders, the turn and the charts.
extends: templates/charts.yaml
let:
  pinned: "{{ vars.pinning | string | lower in ['yes', 'y', 'true', 'on', 'x', '1'] }}"
  moving: >-
    up to {{ vars.speed }} {{ 'step' if vars.speed == 1 else 'steps' }}.
    {{ 'A piece that shares a space with an enemy is pinned.' if pinned }}
  turn:
    - "**Initiative.** Both roll, again if tied. The higher roll leads, and takes the Top banana."
    - "**He runs.** Roll for each free counter. It steps away from the nearest piece, then towards an exit, and never doubles back."
    - "**The leader moves** each piece"
    - "**The other side moves** likewise. Outside bases, at most one piece a side and one counter stop on a space."
    - "**Combat.** The leader attacks on shared spaces. Then lone, empty-handed pieces try to capture."
    - "**Victory.** The real one on your HQ wins the game. If he ever leaves by an exit, you both lose."
layers:
  ground: {under: combat, fill: paper, decor: yes}
  band: {box: [0, 0, 100%, 21], fill: "{{ side }}"}
  trim: {box: [0, 21, 100%, 1.2], fill: accent, decor: yes}
  badge: {icon: "{{ side }}", box: [5, 4.5, 13, 13], color: white}
  name: {text: "{{ name }}", box: [21, 3.5, 100%-26, 8], font: title, size: 19, upper: yes, line_height: 1, color: white, valign: middle}
  orders: {text: "{{ orders }}", box: [21, 11.5, 100%-26, 8.5], font: flavour, italic: yes, bold: yes, size: 9.5, min_size: 7, line_height: 1.05, color: white}
  turn:
    repeat: "{{ turn }}"
    box: [5, 24, 100%-10, 51]
    columns: 1
    layers:
      number: {text: "{{ index }}", box: [0, 50%-3.2, 6.4, 6.4], shape: circle, fill: "{{ side }}", font: title, size: 10, color: white, align: center, valign: middle}
      words: {text: "{{ item }} {{ moving if index == 3 }}", box: [8.5, 0, 100%-8.5, 100%], size: 8.5, min_size: 7, line_height: 1.1, valign: middle}
  rule: {shape: line, box: [5, 76.5, 100%-10, 0], stroke: "{{ side }}", decor: yes}
  combat: {box: [5, 78.5, 100%-10, 18]}
  beaten: {text: "A beaten piece drops its counter, goes to its start and rests for a turn.", box: [5, 97, 100%-10, 4.5], size: 7.5, min_size: 7, italic: yes, align: right, valign: middle}
  movement: {box: [5, 102, 100%-10, 11.5]}
