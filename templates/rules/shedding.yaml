# Match the top of the discard pile by suit or by rank. The first to empty their hand wins.

settings:
  main deck: largest deck
  hand size: 7
  cards drawn: 1
  play after drawing: yes
  may always draw: no
  wild rank: none

columns: {suit: none, colour: none, rank: none, number: none, value: none, wild: no}

zones:
  deck: {holds: main deck, shuffled: yes, seen by: nobody, refill: discard except top of discard}
  discard:
  hand: {each: player, seen by: owner}

values:
  suit to follow: none
  passes: 0

terms:
  card suit: suit otherwise colour
  card rank: rank otherwise number otherwise value otherwise name
  wildness: 0
  wild: wild or wildness of it > 0 or card suit is none or card rank is wild rank or it is "wild"
  playable: >-
    wild or suit to follow is none or card suit is suit to follow or card rank is card rank of top of discard
  suits: different card suit of (main deck where not wild)

setup:
  - each player: move hand size cards from deck to hand
  - move top of deck to discard
  - set suit to follow to card suit of (top of discard where not wild)

turn:
  choose:
    Play a card:
      - pick a card from hand where playable
      - play card
    Draw:
      - only if may always draw or no hand where playable
      - draw for the turn

actions:
  play {card}:
    - move card to discard
    - set passes to 0
    - set suit to follow to card suit of card
    - if card is wild: name a suit
    - obey card
  name a suit:
    - pick a suit to call from suits if able
    - set suit to follow to suit
  draw for the turn:
    - let drawn be cards drawn cards from deck
    - if drawn is empty: add 1 to passes
      otherwise: set passes to 0
    - move drawn to hand
    - if play after drawing:
        - may pick a card to play from drawn where playable
        - if you did: play card

phrases:
  "Draw {number} (more) cards": move number cards from deck to your hand if able
  "Draw {number}": move number cards from deck to your hand if able
  "Discard {number} cards":
    - pick number cards to discard from your hand
    - move them to the bottom of discard
  Wild: raise wildness by 1 for this card
  Play this (card) on any card: raise wildness by 1 for this card
  Choose/Name/Call/Pick the/a (new) (next) suit/colour/color:
    if this card is not wild: name a suit
  Change the suit/colour/color:
    if this card is not wild: name a suit
  Skip: next player misses a turn
  Pass (all) hands (to the) left: pass hands to next player
  Pass (all) hands (to the) right: pass hands to previous player
  Discard all (your) cards of this suit/colour/color:
    move your hand where card suit is card suit of this card to the bottom of discard

end:
  out: {when: hand is empty, winner: you, ties: shared}
  blocked: {when: passes >= number of players, winner: players with the fewest hand, ties: shared}

strategy:
  Play a card: 1 if wild otherwise 2 + number of (your hand where card suit is card suit of card)
  card to play: 1
  suit to call: number of (your hand where card suit is that suit)
  anything else: 0
