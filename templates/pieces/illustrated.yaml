# Like plain, with a large picture or icon, which gives up room to a long text.
extends: plain
layers:
  body:
    box: [5u, "{{ 19.5 if headed else 5 }}u", 100%-10u, "100%-{{ 24 if headed else 10 }}u"]
    layers:
      art:
        under: type
        height: 14u
        max_height: 55%
        fit: cover
        clip: yes
        radius: 1.6u
        fill: ["{{ tint }} lighter 90%", "{{ tint }} lighter 70%"]
        gradient: radial
        icon_size: 82%
