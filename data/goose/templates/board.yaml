# A hedged lane that winds in to a garden. The seams fall near the middle, so words keep clear of it.
let:
  goal: "{{ (components.track.spaces | last).space }}"
  # The legend shows the first space of each name between the start and the goal.
  sights: "{{ components.track.spaces[1:-1] | selectattr('label') | unique(attribute='label') | list }}"
  share: "{{ 34 / [2, sights | length - 5] | max }}"
  blank: "{{ ['', '0', 'no', 'n', 'false', 'off', 'none'] }}"
  dice: "{{ game.rules.dice | default('1d6') }}"
  meeting:
    return: go back to where your turn began
    swap: they go to where your turn began
    bump: they go back to Start
    share: share the space
  finishing:
    bounce: "**Land exactly on {{ goal }} to win.** Count back any excess."
    exact: "**Land exactly on {{ goal }} to win.** Too high a roll is lost."
    reach: "**Reach {{ goal }} to win.**"
layers:
  meadow: {fill: meadow, decor: yes}
  frame: {box: [4, 4, 100%-8, 100%-8], radius: 4, stroke: primary, stroke_width: 1.1, decor: yes}
  pond: {picture: art/pond.svg, box: [238, 100, 160, 176], decor: yes}
  trees:
    repeat: [[88, 8], [9, 70], [11, 226], [12, 266], [36, 279], [458, 56], [458, 296]]
    picture: art/tree.svg
    box: ["{{ item[0] }}", "{{ item[1] }}", 24, 26]
    decor: yes

  # The road, drawn several times over, each narrower than the last. Dots this wide make a hedge.
  shade: {path: "{{ vars.road }}", stroke: moss, stroke_width: 45, dash: [0, 11], decor: yes}
  hedge: {path: "{{ vars.road }}", stroke: hedge, stroke_width: 44, dash: [0, 11], decor: yes}
  kerb: {path: "{{ vars.road }}", stroke: moss, stroke_width: 33.5}
  lane: {path: "{{ vars.road }}", stroke: lane, stroke_width: 32.5}
  spaces: {board: spaces}
  # The links are there for their arrows alone, so their line is transparent.
  arrows: {board: links, stroke: "#00000000", arrows: yes, color: ink}

  title: {text: "{{ game.title }}", box: [131, 113, 104, 40], font: title, size: 54, bold: yes, italic: yes, line_height: 0.95, color: primary, align: center, valign: middle}
  family: {picture: art/family.svg, box: [134, 154, 94, 32], fit: contain, decor: yes}
  how:
    box: [139, 190, 96, 40]
    size: 11.5
    min_size: 7
    line_height: 1.1
    paragraph_gap: 0.2
    align: center
    text: |-
      **For {{ game.players }} players.** In turn, roll {{ 'two dice, or draw a chit of each colour and put them back' if dice == '2d6' else dice }}. Move the total.
      If you land on another player who is not waiting for help, {{ meeting[game.rules.occupied | default('share') | lower] }}.
      {% for throw in game.rules.openings | default([]) %}{{ '**From Start,** ' if loop.first }}a {{ throw.roll | join(' and a ') }} go to {{ throw.goto }}{{ '.' if loop.last else '; ' }}{% endfor %}
      {{ finishing[game.rules.finish | default('reach') | lower] }}

  # The legend: three sights at the top left, two at the top right, and the rest share the bottom right.
  legend:
    repeat: "{{ sights }}"
    box: >-
      {{ [9, 9 + 16.5 * (index - 1), 69, 15] if index < 4
         else [412, 9 + 16.5 * (index - 4), 69, 15] if index < 6
         else [412, 368.5 - share * (sights | length - index + 1), 69, share - 1.5] }}
    layers:
      plate: {radius: 2, fill: paper, stroke: ink, stroke_width: 0.3}
      picture: {art: "{{ item.art }}", box: [1.5, 1.5, 16, 100%-3], fit: contain}
      words:
        box: [19.5, 1, 100%-21, 100%-2]
        size: 10
        min_size: 7
        line_height: 1.05
        valign: middle
        text: >-
          **{{ item.label }}{{ ', ' ~ item.space if item.repeat | string | lower in blank }}**<br>
          {%- if item.goto == 0 %}Go back to Start.
          {%- elif item.goto != '' %}Go {{ 'on' if item.goto > item.space else 'back' }} to {{ item.goto }}.
          {%- elif item.repeat | string | lower not in blank %}Move the same number again, in the same direction.
          {%- elif item.hold | string | lower not in blank %}Wait for help: roll only while another player is here too.
          {%- elif item.skip == 1 %}Miss a turn.
          {%- elif item.skip | string | lower not in blank %}Miss {{ item.skip }} turns.
          {%- endif %}
