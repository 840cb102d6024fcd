# A round is one trick.
settings:
  first hand: none        # a fixed deal, in place of a shuffled one
  second hand: none

zones:
  deck: {holds: cards, seen by: nobody, shuffled: no}
  hand: {each: player, seen by: nobody}
  pile:

values:
  owed: 0
  trick over: {start: no, reset: round}

terms:
  demand: 1 if rank is J otherwise 2 if rank is Q otherwise 3 if rank is K otherwise 4 if rank is A otherwise 0

setup:
  - if first hand is none:
      - shuffle deck
      - each player: move 26 cards from deck to hand
  - otherwise:
      each player:
        for each wanted in first hand if seat is 1 otherwise second hand:
          move first of (deck where demand is wanted) to bottom of hand

round:
  - take turns until trick over

turn:
  - if hand is empty: lose the trick
  - otherwise:
      - move top of hand to pile
      - count cards played
      - if demand of top of pile > 0: set owed to demand of top of pile
      - otherwise if owed > 1: [subtract 1 from owed, go again]
      - otherwise if owed is 1: lose the trick

actions:
  lose the trick:
    - for each card in pile: move card to bottom of hand of opponent
    - count tricks
    - set owed to 0
    - set trick over to yes

end:
  beggared: {when: hand is empty, winner: opponent}

wording:
  round: none
  turn:
    - Turn the top card of your hand onto the pile.
    - A J, Q, K or A demands 1, 2, 3 or 4 cards, which your opponent turns one by one. Another such card turns the demand round.
    - If you pay a demand in full, or have no card to turn, your opponent puts the pile under their hand and leads.
  beggared: If a trick leaves you with no cards, you lose.
