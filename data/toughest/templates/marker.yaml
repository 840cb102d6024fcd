layers:
  ground: {fill: plum}
  mug: {icon: coffee-mug, box: [26%, 10%, 52%, 52%], color: accent}
  name: {text: "{{ name }}", box: [10%, 66%, 80%, 24%], font: title, size: 9, min_size: 7, spacing: 0.03, line_height: 1, color: white, align: center, valign: middle}
