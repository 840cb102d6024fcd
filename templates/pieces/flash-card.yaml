# The question side of a flash card, with its choices if it has any.
extends: game-card
layers:
  ground: {fill: paper}
  id: {color: "{{ _dark }}"}
