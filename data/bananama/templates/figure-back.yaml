# A stand-up's third wall: a large badge, and what the figure has to say.
extends: templates/figure.yaml
defaults: {motto: ""}
layers:
  figure: {when: no}
  badge: {box: [50%-7.5, 3, 15, 15], outline_width: 0.6}
  motto: {when: motto != '', text: "“{{ motto }}”", box: [2, 19, 100%-4, 100%-28], font: flavour, italic: yes, bold: yes, size: 9, min_size: 7, line_height: 1, align: center, valign: middle}
