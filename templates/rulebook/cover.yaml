# The front of a rulebook. The kit's components are laid out from 33% to 88% of the way down.
layers:
  ground: {fill: [primary lighter 12%, primary darker 22%], gradient: radial}
  rays: {shape: rays, points: 24, fill: on primary opacity 6%, decor: yes}
  top:
    box: [5u, 4%, 100%-10u, 26%]
    stack: down
    gap: 1.2u
    valign: middle
    layers:
      emblem: {art: "{{ game.icon }}", height: 7u, fit: contain, color: accent}
      title:
        text: "{{ game.title }}"
        font: title
        bold: "{{ has_bold }}"
        size: 8u
        line_height: 1.02
        color: on primary
        align: center
  foot: {box: [0, 92%, 100%, 8%], fill: accent}
  facts:
    box: [4u, 92%, 100%-8u, 8%]
    text: "{{ facts }}"
    font: title
    bold: "{{ has_bold }}"
    size: 2.5u
    spacing: 0.03
    color: on accent
    align: center
    valign: middle
