# The rules text comes from the same columns that the rules play by. A house card has only its `text`.
extends: poster
defaults: {type: "", text: "", value: "", target: "", damage: "", unbeatable: ""}
let:
  sort: "{{ type | lower | replace(' ', '') | replace('_', '') | replace('-', '') }}"
  threat: "{{ sort in ['badguy', 'reprimand'] }}"
  house: "{{ sort not in ['weapon', 'vehicle', 'badguy', 'reprimand'] }}"
  mighty: "{{ sort == 'weapon' and unbeatable | string | trim | lower in ['yes', 'y', 'true', 'on', 'x', '1'] }}"
  hue: "{{ {'weapon': 'army', 'vehicle': 'navy', 'reprimand': 'plum'}.get(sort, 'primary' if sort == 'badguy' else 'blaze darker 20%') }}"
  sky: "{{ 'accent' if mighty else 'blaze lighter 40%' if sort == 'badguy' else 'accent lighter 45%' if house else hue ~ ' lighter 62%' }}"
  heading: "{{ 'Bad Guy' if sort == 'badguy' else (type if house else sort) | string | title or 'Event' }}"
  emblem: "{{ {'weapon': 'heavy-bullets', 'vehicle': 'steering-wheel', 'badguy': 'skull-crossed-bones', 'reprimand': 'stamper'}.get(sort, 'hearts' if 'heal' in (sort ~ text) | lower else 'clapperboard') }}"
  # Smoke for weapons, canyons for vehicles, factories for Bad Guys, and heaps of files for Reprimands.
  horizon: >-
    {% if sort == 'weapon' %}M0 22V3A6 6 0 0 1 10 5A5 5 0 0 1 18 10A5 5 0 0 1 27 13A6 6 0 0 1 37 14A6 6 0 0 1 47 12A5 5 0 0 1 55 8A5 5 0 0 1 63 4A6 6 0 0 1 72 1V22Z
    {%- elif sort == 'vehicle' %}M0 22V2H9L11 8L15 9L17 13L30 15H44L50 13L52 6H55L56 11L59 10L61 0H72V22Z
    {%- elif sort == 'badguy' %}M0 22V9H6L6.5 0H9L9.5 9L15 6V10L21 6V10L27 6V14H46V10L52 7V10L58 7V10H60L60.5 2H62.5L63 10H64L64.5 -1H67L67.5 10H72V22Z
    {%- else %}M0 22V0H10V2H11.5V4H9.5V6H11V8H20V10H21.5V12H19.5V14H50V12H48.5V10H50.5V7H59V5H60.5V3H58.5V1H60V-1H72V22Z
    {%- endif %}
  picture_box: "{{ ['50%-16u', '4.5u', '32u', '32u'] if threat else ['50%-20u', '13u', '40u', '39u'] }}"
  rules: >-
    {% if mighty %}**Beats any Bad Guy or player** outright.<br>Nobody can flee. Two such cards tie.<br>Worth **{{ value }}** on a mission or as payment.
    {%- elif sort == 'weapon' %}Play before you roll.<br>**Add {{ value }}** against a player or a Bad Guy,<br>or to a mission’s total.
    {%- elif sort == 'vehicle' %}Play before you roll to move: **add {{ value }}**.<br>Or, as responder, **flee** a passing fight and advance {{ value }},
    unless the weapon is worth more.
    {%- elif sort == 'badguy' %}Roll **{{ target }} or more**, or **lose {{ damage }} health**.<br>You may play one weapon first.
    {%- elif sort == 'reprimand' %}Roll **{{ target }} or more**, with no weapon.<br>If you fail, either **miss a turn**,<br>or roll and **go back** that far.
    {%- endif %}
layers:
  words:
    layers:
      rules: {when: not house}
      house_rule: {under: flavour, when: text != '', text: "{{ text }}", size: "{{ 12 if house else 9.5 }}", min_size: 7, line_height: 1.13, align: center}
  value:
    when: not threat and value != ''
    box: [3u, 3u, 17u, 17u]
    shape: burst
    points: 12
    fill: "{{ 'white' if mighty else 'accent' }}"
    stroke: ink
    stroke_width: 0.5u
    text: "{{ 'ANY' if mighty else '+' ~ value | int }}"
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
