# The back of every card.
layers:
  ground: {fill: primary}
  pattern:
    box: [50%-37.5u, 50%-52.5u, 75u, 105u]
    repeat: 35
    columns: 5
    icon: "{{ 'linden-leaf' if index % 2 else 'twirly-flower' }}"
    icon_size: 62%
    color: "{{ 'primary lighter 25%' if index % 2 else 'accent' }}"
    decor: yes
  label: {box: [50%-22u, 50%-22u, 44u, 44u], radius: 7u, fill: paper}
  pot: {icon: "{{ game.icon }}", box: [50%-12u, 50%-18u, 24u, 24u], color: primary}
  title: {text: "{{ game.title }}", box: [50%-19u, 50%+7u, 38u, 11u], font: title, bold: yes, upper: yes, size: 17, line_height: 1, color: primary, align: center, valign: middle}
