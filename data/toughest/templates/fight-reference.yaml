extends: turn-reference
layers:
  band: {fill: primary}
  emblem: {icon: punch-blast, color: white}
  title: {text: Fights, color: white}
  text:
    text: |
      The **instigator** starts a fight, and the **responder** sets the stake: {{ '1 to ' if vars.stake_limit > 1 }}{{ vars.stake_limit }} health. Each may play one weapon, instigator first. Both roll, and **the lower total loses the stake.**
      **Tie:** each loses 1 health, the move ends, and the instigator advances 1.
      **Passing:** the mover may instigate; if not, the other may. A mover who wins moves on. One who loses stops, and the winner takes the unused movement. The responder may flee with a vehicle worth at least the instigator’s weapon.
      **Landing:** the mover instigates. Nobody flees. The winner advances 1.
      **Fight space:** you pick the opponent and the stake, and instigate. Nobody flees or advances.
