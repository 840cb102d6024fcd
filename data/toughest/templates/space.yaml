# A plain space shows its number. Any other shows its icon and what it is, with a small number above.
defaults: {type: "", name: ""}
let:
  sort: "{{ type | lower | trim | replace('_', ' ') | replace('lose 3', 'lose') }}"
  look: >-
    {{ {'start': ['accent', 'clapperboard'], 'fight': ['primary', 'punch-blast'], 'gate': ['accent', 'barrier'],
        'lose weapons': ['plum', 'disarmed'], 'bullet': ['accent', 'silver-bullet'], 'boss': ['ink', 'time-bomb']
       }.get(sort, ['plum lighter 82%' if branch else 'white', '']) }}
  ground: "{{ look[0] }}"
  label: "{{ 'Lose ' ~ vars.weapons_lost ~ ' Weapons' if sort == 'lose weapons' else name or ('' if sort == 'plain' else sort | title) }}"
  wide: "{{ piece.width > 1.5 * piece.height }}"
  large: "{{ piece.height > 30 }}"
layers:
  disc: {radius: "{{ '50%' if large or wide else 4.5 }}", fill: "{{ ground }}", stroke: ink, stroke_width: 0.8}
  rim: {when: label == '' or large, box: [1.7, 1.7, 100%-3.4, 100%-3.4], radius: "{{ '50%' if large else 3 }}", stroke: "{{ 'primary' if large else 'ink opacity 18%' }}", stroke_width: "{{ 1.2 if large else 0.3 }}", decor: yes}
  number: {when: label == '', text: "{{ space }}", font: Russo One, size: 19, color: ink lighter 22%, align: center, valign: middle}
  special:
    when: label != '' and not wide
    box: ["{{ 15 if large else 6 }}%", "{{ 10 if large else 6 }}%", "{{ 70 if large else 88 }}%", "{{ 74 if large else 88 }}%"]
    stack: down
    gap: 0.3
    valign: middle
    layers:
      caption: {text: "{{ space }}{{ ' · STOP' if sort in ['gate', 'boss'] }}", font: Russo One, size: "{{ 8 if large else 7 }}", min_size: 7, line_height: 1, color: "on {{ ground }}", align: center}
      icon: {icon: "{{ look[1] }}", height: 6, grow: yes, color: "{{ 'accent' if sort == 'boss' else 'on ' ~ ground }}"}
      label:
        text: "{{ label }}"
        padding: [0, "{{ 2.5 if large else 1 }}"]
        font: title
        size: "{{ 14 if sort == 'boss' else 11.5 if large else 12 if label | length < 7 else 8.5 }}"
        min_size: 7
        spacing: 0.04
        line_height: 0.95
        color: "on {{ ground }}"
        align: center
  banner:
    when: label != '' and wide
    layers:
      icon: {icon: "{{ look[1] }}", box: [100%-24, 18%, 16, 64%]}
      label: {text: "{{ label }}", box: [8, 10%, 100%-34, 80%], font: title, size: 42, spacing: 0.05, line_height: 1, align: center, valign: middle}
