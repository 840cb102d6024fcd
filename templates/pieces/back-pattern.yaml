# A back with an all-over pattern and no words, which looks the same either way up.
let:
  _across: "{{ (piece.width / piece.unit + 8) // 20 * 2 + 3 }}"
  _down: "{{ (piece.height / piece.unit + 8) // 20 * 2 + 3 }}"
layers:
  ground: {fill: primary}
  pattern:
    box: ["50%-{{ 5 * _across }}u", "50%-{{ 5 * _down }}u", "{{ 10 * _across }}u", "{{ 10 * _down }}u"]
    repeat: "{{ _across * _down }}"
    columns: "{{ _across }}"
    view: [10, 10]
    path: "{{ 'M5 0Q5.8 4.2 10 5Q5.8 5.8 5 10Q4.2 5.8 0 5Q4.2 4.2 5 0Z' if index % 2 else 'M5 3.4L6.6 5L5 6.6L3.4 5Z' }}"
    fill: "{{ 'on primary opacity 24%' if index % 2 else 'accent' }}"
    decor: yes
