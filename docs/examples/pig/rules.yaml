values:
  score: {each: player}
  turn points: {reset: turn}

turn:
  repeat:
    - roll die
    - if roll is 1: end the turn
    - add roll to turn points
    - if score + turn points >= goal: end the game with goal
    - choose:
        Roll again: do nothing
        Bank:
          - add turn points to score
          - end the turn

end:
  goal: {winner: you}

strategy:
  Bank: 1 if turn points >= bank at otherwise -1

wording:
  if score + turn points >= goal: If your score and the turn points come to {goal} or more, you win.
  goal: The first to reach {goal} wins at once.
