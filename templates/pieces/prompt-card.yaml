# A question or a prompt, set large in a speech bubble.
extends: game-card
layers:
  paper: {radius: 4.5u}
