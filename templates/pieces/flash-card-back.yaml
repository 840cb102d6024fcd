# The answer side of a flash card, with its notes.
extends: game-card
layers:
  ground: {fill: "{{ _pale }}"}
  band: {fill: "{{ _dark }}"}
  name: {color: white}
  emblem: {color: white}
  edge: none
