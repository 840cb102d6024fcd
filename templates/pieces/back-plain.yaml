# A back that takes little ink: the game's title and a small emblem on white.
extends: back
layers:
  ground: none
  rays: none
  medallion: {max_height: 34u}
  halo: none
  disc: {fill: none, stroke: primary darker 35%, stroke_width: 0.5u}
  ring: {stroke: accent}
  emblem: {color: primary darker 35%}
  ornament: {fill: primary darker 35%}
  title: {size: 5.5u, color: primary darker 50%}
