# The rulebook's cover: the geese on their way to the garden.
layers:
  meadow: {fill: meadow, radius: 2u, decor: yes}
  frame: {box: [1.5u, 1.5u, 100%-3u, 100%-3u], radius: 1.4u, stroke: primary, stroke_width: 0.3u, decor: yes}
  title: {text: "{{ game.title }}", box: [14%, 5%, 72%, 21%], font: title, size: 9u, bold: yes, italic: yes, line_height: 0.95, color: primary, align: center, valign: middle}
  slogan: {text: "No skill is required, and none will help.", box: [8%, 26%, 84%, 4.5%], italic: yes, size: 2.7u, align: center, valign: middle}
  trees:
    repeat: [[6, 36], [11, 52], [82, 39], [78, 60]]
    picture: art/tree.svg
    box: ["{{ item[0] }}%", "{{ item[1] }}%", 12%, 10%]
    fit: contain
    decor: yes
  pond: {picture: art/pond.svg, box: [18%, 31%, 64%, 44%], fit: contain, decor: yes}
  queen: {picture: art/garden.svg, box: [39%, 48%, 26%, 15%], fit: contain, decor: yes}
  lane: {box: [5%, 84%, 90%, 7%], radius: 3u, fill: lane, stroke: hedge, stroke_width: 0.7u, decor: yes}
  flock:
    repeat: "{{ components.geese.rows[:6] }}"
    art: "{{ item.art }}"
    box: [10%, 74%, 80%, 16%]
    fit: contain
  foot: {text: "Rules for {{ game.players }} players · An unofficial edition of a traditional game", box: [6%, 92.3%, 88%, 4.5%], bold: yes, size: 2u, color: moss, align: center, valign: middle}
