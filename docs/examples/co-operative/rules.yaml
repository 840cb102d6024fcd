# Everyone wins, or nobody does.
zones:
  sky: {holds: storms, shuffled: yes, seen by: nobody}
  past:
  deck: {holds: supplies, shuffled: yes, seen by: nobody, refill: discard}
  discard: {ordered: no}
  hand: {each: player}

values:
  water: {each: place, least: 0}

setup:
  - each player: move 2 cards from deck to hand
  - repeat 4 times: turn a storm

turn:
  - turn a storm
  - choose:
      Bail:
        - pick a card from hand
        - subtract card's relief from water for card's place
        - move card to discard
      Hand over:
        - pick a card to give from hand
        - move card to hand of next player
  - move top of deck to hand

actions:
  turn a storm:
    - move top of sky to past
    - add surge of top of past to water for place of top of past

end:
  flooded: {when: highest of water > dyke height, winner: nobody}
  dawn: {when: sky is empty, winner: everyone}

strategy:
  Bail: 3 * water for place + lowest of (relief, water for place)
  Hand over: 1

wording:
  turn a storm: Turn up the top storm, and put as much water on its place as its surge.
  Bail: Discard a card, and take as much water off its place as its relief.
  flooded: If a turn ends with more than {dyke height} water on any place, you all lose.
  dawn: If you outlast the storms, you all win.
