# A plain space is a stepping stone with a number. Any other has a picture, and words made from its row.
defaults: {label: "", art: "", goto: "", skip: "", repeat: "", hold: ""}
let:
  blank: "{{ ['', '0', 'no', 'n', 'false', 'off', 'none'] }}"
  flies: "{{ repeat | string | lower not in blank }}"
  words: >-
    {{ 'Back to Start' if goto == 0
       else ('On to ' if goto > space else 'Back to ') ~ goto if goto != ''
       else 'Same again' if flies
       else 'Wait for help' if hold | string | lower not in blank
       else 'Miss a turn' if skip == 1
       else 'Miss ' ~ skip ~ ' turns' if skip | string | lower not in blank
       else '' }}
  plain: "{{ label == '' and words == '' }}"
  large: "{{ piece.width > 45 }}"
  right: "{{ (x < 245) != (y < 185) }}"   # the number goes on the shoulder that the arrows leave free
  hue: "{{ 'river' if flies else 'moss' if words == '' or (goto != '' and goto > space) else 'primary' }}"
layers:
  stone:
    when: plain
    layers:
      disc: {shape: circle, box: [1, 1, 100%-2, 100%-2], fill: paper, stroke: ink, stroke_width: 0.45}
      ring: {shape: circle, box: [2.8, 2.8, 100%-5.6, 100%-5.6], stroke: accent, stroke_width: 0.6, dash: [0, 1.5], decor: yes}
      number: {text: "{{ space }}", box: [15%, 25%, 70%, 50%], font: Alfa Slab One, size: 27, line_height: 1, align: center, valign: middle}
  scene:
    when: not plain
    layers:
      disc:
        shape: circle
        clip: yes
        layers:
          sky: {fill: "{{ 'sky' if flies else 'paper' }}", decor: yes}
          # A goose in the top half of the board flies left, as the road does.
          picture: {art: "{{ art }}", box: ["{{ 14 if large else 12 if right else 17 }}%", 13%, 72%, 55%], fit: contain, focus: [0.5, 1], flip: "{{ flies and y < 185 }}"}
          band: {box: [0, 68%, 100%, 32%], fill: "{{ hue }}"}
      rim: {shape: circle, stroke: "{{ hue }}", stroke_width: 0.9}
      caption:
        box: [20%, 69%, 60%, 23%]
        stack: down
        valign: middle
        layers:
          label: {text: "{{ label }}", size: "{{ 26 if large else 9.5 }}", min_size: 7, bold: yes, line_height: 0.95, color: white, align: center}
          words: {text: "{{ words }}", font: Fira Sans Condensed, size: 8, min_size: 7, bold: yes, line_height: 1.05, color: white, align: center}
      number:
        when: not first
        text: "{{ space }}"
        box: "{{ [3, 0, 17, 17] if large else ['100%-10' if right else -1.5, -1.5, 11.5, 11.5] }}"
        shape: circle
        fill: paper
        stroke: "{{ hue }}"
        stroke_width: 0.6
        font: Alfa Slab One
        size: "{{ 24 if large else 15 }}"
        min_size: 7
        line_height: 1
        align: center
        valign: middle
