# Turn up cards for as long as you dare. Stop, and you score them. Turn up too many of one danger, and you lose them.

settings:
  main deck: largest deck
  goal: 50                # the round in which someone reaches it is played out
  bust at: 2              # cards with the same danger

columns: {points: 0, danger: none, suit: none}

zones:
  deck: {holds: main deck, shuffled: yes, seen by: nobody, refill: discard}
  row: {each: player, active: yes}
  discard: {ordered: no}

values:
  points: {each: player}
  shields: {each: player, reset: turn}
  cards owed: {each: player, reset: turn}

terms:
  hazard: danger otherwise suit
  worth: points of it
  haul: sum of worth of row
  bust: largest set of hazard of row >= bust at
  risk: number of (row where hazard is not none)
  "{danger} in your row": number of (your row where it is that danger)
  "{name} in your row": number of (your row where it is that name)

turn:
  - repeat:
      - turn up a card
      - if your cards owed > 0 and (any deck or any discard): subtract 1 from your cards owed
        otherwise:
          choose:
            Go on:
              - only if any deck or any discard
            Stop:
              - bank the row
              - end the turn

actions:
  turn up a card:
    - let card be top of deck
    - move card to row
    - if bust and your shields > 0:
        - subtract 1 from your shields
        - move card to discard
    - otherwise if bust: go bust
    - otherwise: obey card
  bank the row:
    - add haul to your points
    - move row to discard
  go bust:
    - count busts
    - announce bust
    - move row to discard
    - end the turn

phrases:
  "(This) (card) (is) worth {number} points": raise worth by number for this card
  "(This) (card) (is) worth -{number} points": lower worth by number for this card
  "(This) (card) (is) worth {number} points for each/every {amount}": raise worth by number * amount for this card
  (You) (go) bust: go bust
  Bank (your) (row) (points) (and end your turn): [bank the row, end the turn]
  Bank (the) (your) row so far: bank the row
  Double your (row's) points (this turn): raise worth by points of it
  Ignore the next bust/danger: add 1 to your shields
  "(You) (must) draw {number} (more) cards": add number to your cards owed
  (You) (must) draw another card: add 1 to your cards owed
  Discard a danger (from your row):
    - pick a card to discard from your row where hazard is not none
    - move card to discard
  Look at the top card (of the deck): look at top of deck
  "If/When you (go) bust, {effect}":
    when bust: do effect

end:
  goal:
    when: highest points of players >= goal
    check: after each round
    winner: players with the highest points
    ties: shared

strategy:
  Go on: 1 if risk < bust at - 1 or your shields > 0 or haul < goal / 6 otherwise -1
  Stop: 0
  anything else: 1
