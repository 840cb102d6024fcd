# A domino: two ends, each with pips, a terrain, a picture or words.
defaults: {_ends: []}
let:
  _flat: "{{ piece.width >= piece.height }}"
layers:
  ground: {fill: paper}
  ends:
    repeat: "{{ _ends }}"
    box: "{{ item.box }}"
    fill: "{{ item.color }}"
    layers:
      pips: {repeat: "{{ item.pips }}", box: "{{ item.box }}", shape: circle, fill: "{{ item.ink }}"}
      art: {art: "{{ item.art }}", box: "{{ ['25%', '10%', '50%', '50%'] if item.text else ['16%', '16%', '68%', '68%'] }}", fit: contain, color: "{{ item.ink }}"}
      text:
        text: "{{ item.text }}"
        box: "{{ ['8%', '63%', '84%', '29%'] if item.art else ['9%', '10%', '82%', '80%'] }}"
        font: "{{ 'title' if item.text | length < 5 else 'Fira Sans Condensed' }}"
        bold: "{{ item.text | length >= 5 }}"
        size: "{{ 60 if item.art or item.text | length < 5 else 28 }}%"
        min_size: 5
        line_height: 1.05
        color: "{{ item.ink }}"
        align: center
        valign: middle
  bar: {box: "{{ ['50%', '12%', 0, '76%'] if _flat else ['12%', '50%', '76%', 0] }}", shape: line, stroke: ink lighter 15%, stroke_width: 0.6}
  edge: {stroke: ink opacity 45%, stroke_width: 0.12}
