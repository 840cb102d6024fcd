# The rules text comes from the same columns that the rules play by.
extends: poster
defaults: {dice: "", target: ""}
let:
  sort: "{{ test | lower | trim }}"
  rolled: "{{ 0 if sort == 'auto' else dice | int or (2 if sort == 'pair' else 1) }}"
  roll: "Roll {{ rolled }} {{ 'die' if rolled == 1 else 'dice' }}"
  hue: ink
  sky: accent lighter 15%
  heading: Mission
  emblem: unlit-bomb
  horizon: M0 22V6L7 0L12 7L15 5L22 13L28 10L35 15L44 11L48 13L56 4L59 7L65 -1L72 7V22Z
  picture_box: [50%-16.5u, 17u, 34u, 34u]
  rules: >-
    {% if sort == 'auto' %}No roll needed: **you win!** Take the credit.
    {%- elif sort == 'reach' %}{{ roll }}: **{{ target }} or more wins.**<br>You may play one weapon first.
    {%- elif sort == 'even' %}{{ roll }}: **an even {{ 'number' if rolled == 1 else 'total' }} wins.**<br>No weapons.
    {%- else %}{{ roll }}: **a matching pair wins.**<br>No weapons.
    {%- endif %}{{ '<br>If you fail, go back to the bullet.' if sort != 'auto' }}
layers:
  goal:
    box: [3u, 3u, 18u, 18u]
    shape: burst
    points: 12
    fill: primary
    stroke: ink
    stroke_width: 0.5u
    text: "{{ target ~ '+' if sort == 'reach' else 'WIN' if sort == 'auto' else sort | upper }}"
    padding: 2.8u
    font: Russo One
    size: 20
    min_size: 8
    line_height: 1
    color: white
    align: center
    valign: middle
  dice:
    box: [4u, 22u, 6u, 26u]
    repeat: "{{ rolled }}"
    gap: 3%
    icon: dice-six-faces-five
    outline: white
