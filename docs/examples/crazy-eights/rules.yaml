zones:
  deck: {holds: cards, shuffled: yes, seen by: nobody, refill: discard except top of discard}
  discard:
  hand: {each: player, seen by: owner}

values:
  called suit: none
  passes: 0

terms:
  playable: rank is 8 or suit is called suit or rank is rank of top of discard

setup:
  - each player: move 5 cards from deck to hand
  - move top of deck to discard
  - set called suit to suit of top of discard

turn:
  choose:
    Play:
      - pick a card from hand where playable
      - move card to discard
      - set called suit to card's suit
      - set passes to 0
      - if card's rank is 8:
          - pick a suit from every suit
          - set called suit to that suit
    Draw:
      - only if no hand where playable
      - move top of deck to hand if able
      - if not you did: add 1 to passes

end:
  out: {when: hand is empty, winner: you}
  blocked: {when: passes >= number of players, winner: players with the fewest hand, ties: shared}

strategy:
  Play: 1 if rank is 8 otherwise 2
  suit: number of (hand where suit is that suit)
