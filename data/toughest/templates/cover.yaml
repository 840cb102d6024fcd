# The rulebook's cover, as a film poster. Everything is in % and u, so it fits any paper.
let:
  cast: "{{ components.heroes.rows[:4] }}"
layers:
  poster:
    clip: yes
    radius: 1.5u
    layers:
      ground: {fill: blaze, decor: yes}
      rays: {box: [-30%, -10%, 160%, 120%], shape: rays, points: 22, fill: accent opacity 55%, decor: yes}
      blast: {box: [50%-33u, 52%-28u, 66u, 60u], shape: burst, points: 15, fill: primary, decor: yes}
      flash: {box: [50%-26u, 52%-22u, 52u, 48u], shape: burst, points: 12, rotate: 12, fill: accent lighter 35%, decor: yes}
      emblem: {icon: "{{ game.icon }}", box: [50%-14u, 49%-14u, 28u, 28u], rotate: -14, color: ink, outline: white, outline_width: 0.7u}
      skyline:
        box: [-2%, 62%, 104%, 22%]
        view: [72, 22]
        path: M0 22V9H6L6.5 0H9L9.5 9L15 6V10L21 6V10L27 6V14H46V10L52 7V10L58 7V10H60L60.5 2H62.5L63 10H64L64.5 -1H67L67.5 10H72V22Z
        fill: primary darker 35%
        decor: yes
      heroes: {box: [4%, 57%, 92%, 26.2%], repeat: "{{ cast }}", gap: 0.5u, art: "{{ item.art | default('') or 'sunglasses' }}", fit: contain, focus: [0.5, 1], align: center, valign: bottom}
      foot: {box: [0, 83%, 100%, 17%], fill: ink}
      names:
        box: [4%, 84%, 92%, 4.4%]
        repeat: "{{ cast }}"
        gap: 0.5u
        text: "{{ item.name }}"
        font: title
        size: 2.6u
        min_size: 7
        spacing: 0.04
        line_height: 1
        color: accent
        align: center
        valign: middle
      billing:
        text: "with **{gatekeeper}** at the gate, and **{boss}** as the boss"
        box: [5%, 89%, 90%, 3.4%]
        size: 1.7u
        min_size: 7
        color: white
        align: center
        valign: middle
      facts:
        text: "Rulebook · {{ game.players }} players · Unofficial edition"
        box: [5%, 93.6%, 90%, 3.4%]
        font: Russo One
        upper: yes
        size: 1.6u
        min_size: 7
        spacing: 0.08
        color: accent
        align: center
        valign: middle
      tagline:
        text: One bomb. No back-up.
        box: [24%, 4.5%, 52%, 5%]
        rotate: -5
        fill: ink
        font: Russo One
        upper: yes
        size: 2.2u
        min_size: 7
        spacing: 0.08
        color: accent
        align: center
        valign: middle
      title:
        text: "{{ game.title }}"
        box: [8%, 10.5%, 83%, 17%]
        rotate: -5
        font: title
        size: 12u
        min_size: 14
        spacing: 0.02
        line_height: 0.95
        color: white
        outline: ink
        outline_width: 0.8u
        align: center
        valign: middle
