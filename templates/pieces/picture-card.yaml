# A large picture, with its name as a caption.
extends: game-card
layers:
  name: {color: "{{ _dark }}"}
