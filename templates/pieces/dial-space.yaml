# One value on the wheel of a dial: a number, a word or art.
extends: die-face
defaults: {color: "{{ colour or 'white' }}"}
let:
  _box: "{{ ['8%', '6%', '84%', '56%'] if _caption | trim else ['8%', '14%', '84%', '72%'] }}"
layers:
  ground: {radius: 14%}
  glow: none
  extras: {box: [3%, 64%, 94%, 32%]}
