# One roll for everyone, and each player writes it on their own sheet.
settings:
  ladders: [left, middle, right]

values:
  rungs: {each: player and ladders}
  last number: {each: player and ladders}
  slips: {each: player}

terms:
  score: sum of (rungs * rungs) of ladders

round:
  - roll 2d6
  - each player at once:
      - may pick a ladder from ladders where rungs < 5 and last number < roll
      - if ladder is none:
          - add 1 to slips
          - if slips is 3: you are out
      - otherwise:
          - add 1 to rungs for ladder
          - set last number for ladder to roll

end:
  all down: {when: no players, winner: all players with the highest score, ties: shared}

strategy:
  ladder: 1               # any ladder is better than a slip

wording:
  score: none
  round:
    - Roll two dice.
    - All at once, write the total in the next box of one of your ladders. It must be higher than the number before it.
    - If you cannot, or would rather not, mark a slip. With three slips, you are out.
  all down: When everyone is out, each ladder scores 1, 4, 9, 16 or 25 for one to five numbers. The highest total wins.
