# The two charts, made from the vars. The map and the player aids extend this, and give each chart a box.
let:
  rolls: [never, "1", 1–2, 1–3, 1–4, 1–5, 1–6]
layers:
  combat:
    layers:
      heading: &heading {text: Combat, box: [0, 0, 28%, 28%], font: title, size: 10, min_size: 7, color: primary, valign: middle}
      dice: &dice
        repeat: 6
        icon: "inverted-dice-{{ index }}"
        box: [28%, 0, 72%, 28%]
        columns: 6
        gap: 0.6
        icon_size: 92%
      attack_label: &label
        text: "**Attack** {{ rolls[[vars.attack, 6] | min] }}"
        box: [0, 32%, 28%, 32%]
        size: 8.5
        min_size: 7
        valign: middle
      attack: &results
        repeat: 6
        text: "{{ 'HIT' if index <= vars.attack else 'miss' }}"
        box: [28%, 32%, 72%, 32%]
        gap: 0.6
        radius: 1
        fill: "{{ 'accent' if index <= vars.attack else 'white' }}"
        bold: "{{ index <= vars.attack }}"
        stroke: ink
        stroke_width: 0.2
        size: 8
        min_size: 7
        align: center
        valign: middle
      capture_label:
        <<: *label
        text: "**Capture** {{ rolls[[vars.capture, 6] | min] }}"
        box: [0, 68%, 28%, 32%]
      capture:
        <<: *results
        text: "{{ 'NAB' if index <= vars.capture else 'slip' }}"
        box: [28%, 68%, 72%, 32%]
        fill: "{{ 'accent' if index <= vars.capture else 'white' }}"
        bold: "{{ index <= vars.capture }}"
  movement:
    layers:
      heading: {<<: *heading, text: He runs, box: [0, 0, 28%, 44%]}
      dice: {<<: *dice, box: [28%, 0, 72%, 44%]}
      label: {<<: *label, text: "**Steps**", box: [0, 50%, 28%, 50%]}
      steps:
        <<: *results
        repeat: "{{ vars.movement }}"
        text: "{{ item | string }}"
        box: [28%, 50%, 72%, 50%]
        fill: "{{ 'accent' if item else 'white' }}"
        bold: "{{ item != 0 }}"
        size: 11
