# Like plain, with a large picture or icon that gives up room to a long text.
extends: plain
let:
  _side: "{{ 36 if art != '' and (_length or extras or flavour != '') and piece.width > 1.2 * piece.height else 0 }}"
layers:
  body:
    layers:
      art:
        under: type
        when: not _side
        height: "{{ [15, [42, 72 - 1.15 * _taken] | min] | max }}%"
        max_height: "{{ 100 if _wordless else 56 }}%"
        # A strip would crop most of a picture away.
        fit: "{{ 'cover' if _taken < 40 else 'contain' }}"
        clip: yes
        radius: 1.6u
        fill: ["{{ tint }} lighter 94%", "{{ tint }} lighter 74%"]
        gradient: radial
        icon_size: 84%
  side-art:
    when: _side
    art: "{{ art if _side }}"
    box: [5u, "{{ _band + 3 }}u", "{{ _side or 36 }}%-2.5u", "100%-{{ _band + 3 }}u-{{ _foot }}"]
    clip: yes
    radius: 1.6u
    fill: ["{{ tint }} lighter 94%", "{{ tint }} lighter 74%"]
    gradient: radial
    icon_size: 84%
    color: "{{ tint }} darker 35%"
