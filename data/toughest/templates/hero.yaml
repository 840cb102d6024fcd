defaults: {art: sunglasses, color: primary}
let:
  # A long name does not fit across the plinth, so it runs up the side instead.
  long: "{{ (name | string | replace('-', ' ')).split() | map('length') | max > 8 or name | string | length > 18 }}"
layers:
  ground: {fill: "{{ color }} lighter 55%", decor: yes}
  blast: {box: [0, 1, 100%, 55%], shape: burst, points: 10, fill: accent lighter 30%, decor: yes}
  figure: {art: "{{ art }}", box: "{{ [5, 2, 10.8, '100%-10.5'] if long else ['1%', 2, '98%', '100%-10.5'] }}", fit: contain, focus: [0.5, 1]}
  plinth: {box: [0, 100%-9, 100%, 9], fill: "{{ color }}"}
  spine:
    when: long
    text: "{{ name }}"
    box: [-11.1, 50%-2.1, 29, 4.2]
    rotate: -90
    fill: "{{ color }}"
    radius: 1
    bold: yes
    size: 8
    min_size: 6
    line_height: 1
    color: "on {{ color }}"
    align: center
    valign: middle
  name: {when: not long, text: "{{ name }}", box: [1.5, 100%-8.5, 100%-3, 7], bold: yes, size: 8, min_size: 7, line_height: 0.95, color: "on {{ color }}", align: center, valign: middle}
