# A game card with a cost, a name, art, a type, rules text and a row of stats.
defaults: {name: "", cost: "", type: "", text: "", flavour: "", art: "", id: ""}
# The values that start with _ are measured for each card, in pieces/layouts/.
layers:
  ground: {fill: "{{ tint }}", decor: "{{ _tint_is_decor }}"}
  tail: {when: _tail, box: "{{ _tail }}", view: [10, 10], path: M1 0H10Q7 8 0 10Q3 5 1 0Z, fill: paper, decor: yes}
  paper: {when: _paper, box: "{{ _paper }}", radius: 2u, fill: paper}
  backdrop: {when: _backdrop, box: "{{ _backdrop }}", radius: 2u, fill: "{{ _backdrop_fill }}", gradient: radial, decor: yes}
  rays:
    when: _rays
    box: "{{ _rays }}"
    radius: 2u
    clip: yes
    decor: yes
    layers:
      ray: {shape: rays, points: 18, fill: "{{ _ray_fill }}"}
  band: {when: _band, box: "{{ _band }}", fill: "{{ tint }}", decor: "{{ _tint_is_decor }}"}
  art:
    art: "{{ _art }}"
    box: "{{ _art_box }}"
    fit: "{{ _art_fit }}"
    focus: "{{ _art_focus }}"
    clip: "{{ _art_clip }}"
    radius: 2u
    color: "{{ _art_color }}"
  name:
    text: "{{ _name }}"
    box: "{{ _name_box }}"
    font: "{{ _title_font }}"
    bold: "{{ _title_bold }}"
    size: "{{ _name_size }}"
    line_height: 1.04
    color: "{{ _on_tint }}"
    align: "{{ _name_align }}"
    valign: middle
    break_words: yes
  cost:
    text: "{{ _cost }}"
    box: "{{ _cost_box }}"
    radius: 50%
    fill: accent lighter 25%
    stroke: paper
    stroke_width: 0.5u
    padding: [0, 0.8u]
    font: "{{ _figure_font }}"
    bold: "{{ _figure_bold }}"
    size: "{{ _cost_size }}"
    line_height: 1.05
    color: on accent lighter 25%
    align: center
    valign: middle
  ribbon: {when: _ribbon, box: "{{ _ribbon }}", radius: 50%, fill: "{{ _dark }}", stroke: paper, stroke_width: 0.35u}
  emblem: {art: "{{ _emblem }}", box: "{{ _emblem_box }}", fit: contain, color: "{{ _emblem_color }}"}
  type:
    text: "{{ _type }}"
    box: "{{ _type_box }}"
    bold: yes
    size: "{{ _type_size }}"
    line_height: 1.1
    color: white
    align: center
    valign: middle
    break_words: yes
  tags:
    repeat: "{{ _tags }}"
    text: "{{ item.label }}"
    box: "{{ item.box }}"
    radius: 50%
    fill: "{{ _pale }}"
    stroke: "{{ _deep }}"
    stroke_width: 0.2u
    padding: [0, 1]
    bold: yes
    size: "{{ item.size }}"
    line_height: 1.1
    color: "{{ _dark }}"
    align: center
    valign: middle
    break_words: yes
  table:
    repeat: "{{ _table }}"
    box: "{{ item.box }}"
    radius: 1u
    stroke: "{{ _pale }}"
    stroke_width: 0.15
    layers:
      shade: {radius: 1u, fill: "{{ _pale }}", decor: yes}
      bar: {when: "{{ item.bar }}", box: "{{ item.bar }}", radius: 1u, fill: "{{ _soft }}", decor: yes}
      label:
        text: "{{ item.label }}"
        box: "{{ item.label_box }}"
        font: "{{ _label_font }}"
        size: "{{ item.label_size }}"
        line_height: 1.1
        color: "{{ _dark }}"
        align: "{{ item.label_align }}"
        valign: middle
        break_words: yes
      value:
        text: "{{ item.value }}"
        box: "{{ item.value_box }}"
        bold: yes
        size: "{{ item.value_size }}"
        line_height: 1.1
        align: "{{ item.value_align }}"
        valign: middle
        break_words: yes
  body:
    when: _body
    box: "{{ _body }}"
    stack: down
    gap: "{{ _body_gap }}"
    valign: middle
    layers:
      text:
        text: "{{ _text }}"
        font: "{{ _text_font }}"
        bold: "{{ _text_bold }}"
        size: "{{ _text_size }}"
        min_size: "{{ _least_size }}"
        padding: "{{ _text_padding }}"
        line_height: 1.16
        paragraph_gap: 0.35
        align: "{{ _align }}"
        break_words: yes
      notes:
        repeat: "{{ _notes }}"
        text: "{{ item }}"
        size: "{{ _lesser_size }}"
        min_size: "{{ _least_size }}"
        line_height: 1.16
        paragraph_gap: 0.35
        align: "{{ _align }}"
        break_words: yes
      details:
        text: "{{ _details }}"
        size: "{{ _lesser_size }}"
        min_size: "{{ _least_size }}"
        line_height: 1.16
        paragraph_gap: 0.35
        color: "{{ _dark }}"
        align: "{{ _align }}"
        break_words: yes
      flavour:
        text: "{{ _flavour }}"
        font: flavour
        italic: yes
        size: "{{ _lesser_size }}"
        min_size: "{{ _least_size }}"
        line_height: 1.16
        color: "{{ _dark }}"
        align: "{{ _align }}"
        break_words: yes
  stats:
    repeat: "{{ _stats }}"
    box: "{{ item.box }}"
    radius: 2u
    fill: "{{ item.fill }}"
    layers:
      stat-icon: {icon: "{{ item.icon }}", box: "{{ item.icon_box }}", color: "{{ _deep }}"}
      stat:
        text: "{{ item.value }}"
        box: "{{ item.value_box }}"
        font: "{{ _figure_font }}"
        bold: "{{ _figure_bold }}"
        size: "{{ item.value_size }}"
        align: center
        valign: middle
      stat-name:
        text: "{{ item.label }}"
        box: "{{ item.label_box }}"
        font: "{{ _label_font }}"
        size: "{{ item.label_size }}"
        line_height: 1.1
        color: "{{ _dark }}"
        align: center
        valign: middle
        break_words: yes
  id:
    text: "{{ _id }}"
    box: "{{ _id_box }}"
    font: "{{ _label_font }}"
    size: "{{ _id_size }}"
    line_height: 1.1
    color: "{{ _on_tint }}"
    align: right
    break_words: yes
  edge: {stroke: "#a0a0a0", stroke_width: 0.12}
