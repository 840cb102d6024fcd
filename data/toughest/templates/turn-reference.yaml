layers:
  ground: {fill: paper, decor: yes}
  band: {box: [0, 0, 100%, 13u], fill: accent}
  emblem: {icon: clapperboard, box: [4u, 3.6u, 7.5u, 7.5u]}
  title: {text: Your turn, box: [13.5u, 3.6u, 100%-18u, 8u], font: title, size: 19, line_height: 1, spacing: 0.03, valign: middle}
  text:
    box: [4u, 15u, 100%-8u, 100%-18.5u]
    size: 8.5
    min_size: 7
    line_height: 1.12
    paragraph_gap: 0.5
    text: |
      **1. {barrier} On the gate?** Pay weapons or vehicles worth {{ vars.gate_price }} or more for the easy path, or take the torture path.
      **2. {steering-wheel} Play one vehicle,** if you like.
      **3. {dice-six-faces-five} Roll and move.** Always stop at the gate and at the boss.
      **4. {punch-blast} Fight,** once at most. You *may* fight a player whom you pass, and *must* fight one on whom you land. Nobody fights on Start, the gate or the boss.
      **5. {time-bomb} Obey the space** where you land. At the boss, draw a mission: pass it to **win**, or go back to the bullet.
      **6. {card-draw} Draw a situation.** Keep a weapon or a vehicle, hidden. Face a Bad Guy or a Reprimand now. Used cards go to the cemetery.
