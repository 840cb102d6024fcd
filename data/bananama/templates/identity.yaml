# The underside of a counter. Keep everything but the ground well in from the edge.
layers:
  ground: {fill: accent}
  crown: {when: "{{ real }}", icon: crown, box: [28%, 13%, 44%, 44%], color: cartel}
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
