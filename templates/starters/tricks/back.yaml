# The back of every card.
extends: back-pattern
layers:
  halo: {box: [50%-23u, 50%-23u, 46u, 46u], shape: circle, fill: primary}
  moon: {box: [50%-20u, 50%-20u, 40u, 40u], shape: circle, fill: accent}
  owl: {icon: "{{ game.icon }}", box: [50%-14u, 50%-14u, 28u, 28u], color: primary}
