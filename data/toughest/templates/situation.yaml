# The rules text comes from the same columns that the rules play by.
extends: poster
defaults: {value: "", target: "", damage: "", unbeatable: ""}
let:
  sort: "{{ type | lower | replace(' ', '') | replace('_', '') | replace('-', '') }}"
  threat: "{{ sort in ['badguy', 'reprimand'] }}"
  mighty: "{{ sort == 'weapon' and unbeatable | string | trim | lower in ['yes', 'y', 'true', 'on', 'x', '1'] }}"
  hue: "{{ {'weapon': 'army', 'vehicle': 'navy', 'reprimand': 'plum'}.get(sort, 'primary') }}"
  sky: "{{ 'accent' if mighty else 'blaze lighter 40%' if sort == 'badguy' else hue ~ ' lighter 62%' }}"
  heading: "{{ 'Bad Guy' if sort == 'badguy' else sort | title }}"
  emblem: "{{ {'weapon': 'heavy-bullets', 'vehicle': 'steering-wheel', 'badguy': 'skull-crossed-bones', 'reprimand': 'stamper'}.get(sort, 'hearts') }}"
  picture_box: "{{ ['50%-16u', '4.5u', '32u', '32u'] if threat else ['50%-19u', '12.5u', '38u', '38u'] }}"
  rules: >-
    {% if mighty %}**Beats any Bad Guy or player** with no roll, and nobody can flee. Two such cards tie.
    Worth **{{ value }}** on a mission or when given up.
    {%- elif sort == 'weapon' %}Play before you roll: **add {{ value }}** against a player or a Bad Guy, or to a mission’s total.
    {%- elif sort == 'vehicle' %}Play before you roll to move: **add {{ value }}**.
    Or flee a passing fight, from a weapon worth up to {{ value }}, and advance {{ value }}.
    {%- elif sort == 'badguy' %}Roll **{{ target }} or more**, or **lose {{ damage }} health**.<br>You may play one weapon first.
    {%- elif sort == 'reprimand' %}Roll **{{ target }} or more**, with no weapon. If you fail, **miss a turn**, or roll and **go back** that far.
    {%- endif %}
layers:
  value:
    when: not threat and value != ''
    box: [3u, 3u, 17u, 17u]
    shape: burst
    points: 12
    fill: "{{ 'white' if mighty else 'accent' }}"
    stroke: ink
    stroke_width: 0.5u
    text: "{{ '' if mighty else '+' }}{{ value }}"
    padding: 2.4u
    font: Russo One
    size: 21
    min_size: 8
    line_height: 1
    align: center
    valign: middle
  damage:
    when: sort == 'badguy'
    box: [3.5u, 3.3u, 12u, 12u]
    layers:
      heart: {icon: hearts, color: primary, outline: white, outline_width: 0.5u}
      number: {text: "−{{ damage }}", box: [1u, 2u, 10u, 6.4u], font: Russo One, size: 13, min_size: 7, line_height: 1, color: white, align: center, valign: middle}
  target:
    when: threat
    box: [50%-8.5u, 50%-8.5u, 17u, 17u]
    layers:
      disc: {shape: circle, fill: white, stroke: ink, stroke_width: 0.8u}
      ring: {box: [9%, 9%, 82%, 82%], shape: circle, stroke: "{{ hue }}", stroke_width: 0.5u}
      hairs: {view: [20, 20], path: M10 -1V2.8M10 17.2V20M-2 10H3M17 10H22, stroke: ink, stroke_width: 0.7u}
      number: {text: "{{ target }}", box: [16%, 16%, 68%, 68%], font: Russo One, size: 29, min_size: 8, line_height: 1, align: center, valign: middle}
