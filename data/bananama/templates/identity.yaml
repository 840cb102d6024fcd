# The underside of a counter. Keep everything but the ground well in from the edge.
layers:
  ground: {fill: accent}
  crown: {when: "{{ real }}", path: M1 8 0 1 3 4 5 0 7 4 10 1 9 8Z, view: [10, 8], box: [30%, 20%, 40%, 32%], fill: cartel, stroke: ink, stroke_width: 0.25}
  disguise:
    when: real | string | lower in ['', 'no', 'false', 'off', '0']
    picture: art/people/double.svg
    box: [26%, 12%, 48%, 46%]
    fit: contain
  word:
    text: "{{ 'FAKE' if real | string | lower in ['', 'no', 'false', 'off', '0'] else 'REAL' }}"
    box: [18%, 56%, 64%, 20%]
    bold: yes
    size: 7.5
    line_height: 1
    align: center
    valign: middle
