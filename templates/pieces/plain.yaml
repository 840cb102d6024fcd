# A title, a cost, a type and text. Any other column is listed below the text.
defaults: {name: "", cost: "", type: "", text: "", flavour: "", art: "", id: "", tint: primary}
let:
  # Text grows and shrinks with the card, but never starts too small to read.
  body: "{{ [9.5 * piece.unit, 7.5] | max }}"
  headed: "{{ name != '' or cost != '' }}"
layers:
  paper: {fill: paper, decor: yes}
  band: {when: headed, box: [0, 0, 100%, 15.5u], fill: "{{ tint }}"}
  trim: {when: headed, box: [0, 15.5u, 100%, 0.9u], fill: accent, decor: yes}
  head:
    box: [4.6u, 3.8u, 100%-9.2u, 10u]
    stack: across
    gap: 1.5u
    layers:
      name: {text: "{{ name }}", font: title, size: 4.7u, line_height: 1.05, color: "on {{ tint }}", valign: middle}
      cost:
        text: "{{ cost }}"
        width: "{{ [10, 3 + 3 * (cost | string | length)] | max if cost | string | length < 6 else 20 }}u"
        radius: 5u
        fill: accent
        padding: 0.8u
        font: title
        size: 5.6u
        line_height: 1
        color: on accent
        align: center
        valign: middle
  body:
    box: [5u, "{{ 19 if headed else 5 }}u", 100%-10u, "100%-{{ 23.5 if headed else 10 }}u"]
    stack: down
    gap: 1.8u
    layers:
      type:
        text: "{{ type }}"
        font: Fira Sans Condensed
        size: "{{ body * 0.85 }}"
        bold: yes
        upper: yes
        spacing: 0.08
        color: "{{ tint }} darker 15%"
      art:
        art: "{{ art }}"
        height: 12u
        max_height: 26u
        grow: yes
        fit: contain
        color: "{{ tint }}"
      text:
        text: "{{ text }}"
        size: "{{ body * (1.25 if text | string | length < 80 and art == '' else 1) }}"
        align: "{{ 'center' if text | string | length < 80 else '' }}"
        valign: "{{ 'middle' if text | string | length < 80 or art == '' else 'top' }}"
        paragraph_gap: 0.35
        grow: yes
      emblem:
        when: "text == '' and art == '' and extras | length < 3"
        icon: "{{ game.icon }}"
        grow: yes
        icon_size: 55%
        color: "{{ tint }} lighter 75%"
      extras:
        repeat: "{{ extras }}"
        text: "{% if item.header %}<b>{{ item.header }}:</b> {% endif %}{{ item.value }}"
        size: "{{ body * 0.95 }}"
        fill: "{{ tint }} lighter 87%"
        radius: 1u
        padding: [0.9u, 1.6u]
      flavour:
        text: "{{ flavour }}"
        font: flavour
        italic: yes
        size: "{{ body }}"
        line_height: 1.1
        color: ink lighter 22%
        align: center
      id: {text: "{{ id }}", size: 6, color: ink lighter 35%, align: right}
