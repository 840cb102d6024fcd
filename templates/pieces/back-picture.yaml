# A back filled by the picture or icon in the `back_art` column, or else by the theme's icon.
extends: back-pattern
defaults: {back_art: "{{ game.icon }}"}
let:
  _picture: "{{ '.' in back_art | string }}"
layers:
  pattern: {when: not _picture}
  art:
    art: "{{ back_art }}"
    box: "{{ [0, 0, '100%', '100%'] if _picture else ['50%-23u', '50%-23u', '46u', '46u'] }}"
    shape: "{{ 'rect' if _picture else 'circle' }}"
    fill: "{{ '' if _picture else 'paper' }}"
    icon_size: 68%
    color: primary darker 25%
