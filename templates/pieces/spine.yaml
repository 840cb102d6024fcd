# The narrow side of a tuck box: the game's title.
layers:
  ground: {fill: primary darker 18%}
  title: {text: "{{ game.title }}", box: [5, 14%, 100%-10, 72%], font: title, size: 48%, min_size: 5, line_height: 1, color: on primary, align: center, valign: middle}
