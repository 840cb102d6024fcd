# Each player adds a card to the trick, following suit if they can. The highest trump takes it, or else the highest
# card of the suit that was led.

settings:
  main deck: largest deck
  hand size: 0            # 0 deals as many as go round
  deals: 0                # 0 is one for each player
  target score: 0         # above 0, the game goes on until someone has this many points
  trump suit: none
  turn up trump: no       # the suit of the first card left over
  must follow suit: yes
  cards to pass: 0
  points per trick: 1
  bid bonus: 0            # above 0, each player bids, and scores this for taking exactly that many tricks
  lowest score wins: no

columns:
  rank: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Jack, Q, Queen, K, King, A, Ace]
  suit: none
  points: 0

zones:
  deck: {holds: main deck, shuffled: yes, seen by: nobody}
  turned up:
  hand: {each: player, seen by: owner}
  passed: {each: player, seen by: owner}
  trick: {active: yes}
  won: {each: player}
  discard:

values:
  points: {each: player}
  tricks: {each: player, reset: round}
  bid: {each: player, reset: round}
  trump: none
  led suit: none
  low wins: no

terms:
  strength: rank
  trumping: 0
  worth: points of it
  trumps: trumping of it > 0 or (trump is not none and suit is trump)
  playable cards: >-
    hand if led suit is none or not must follow suit or no (hand where suit is led suit)
    otherwise hand where suit is led suit or suit is none
  contenders: trick where trumps otherwise trick where suit is led suit otherwise trick
  winning card: >-
    first of (contenders with the lowest strength) if low wins
    otherwise first of (contenders with the highest strength)
  on top: >-
    (trumps or (suit is led suit and no trick where trumps))
    and (strength > highest strength of contenders or (trumps and no trick where trumps))
  liking to win: strength if trick is empty otherwise 100 - strength if on top otherwise 0 - strength
  liking to lose: 0 - strength if trick is empty or on top otherwise 100 + strength + worth
  standing: 0 - points if lowest score wins otherwise points
  team standing: standing + sum of standing of teammates
  trick (that) you have won/taken: your tricks
  you have won/taken no tricks: your tricks is 0

round:
  - deal
  - pass cards
  - make bids
  - repeat until any player where hand is empty: play a trick
  - score the hand
  - player (round number mod number of players + 1) goes next

turn:
  - pick a card to play from playable cards
  - move card to trick
  - if led suit is none: set led suit to card's suit
  - obey card

actions:
  deal:
    - move turned up and discard and won of all players and hand of all players to deck
    - shuffle deck
    - let share be hand size if hand size > 0 otherwise number of deck / number of players
    - each player: move share cards from deck to hand
    - set trump to trump suit
    - if turn up trump:
        - move top of deck to turned up
        - set trump to suit of top of turned up
  pass cards:
    - only if cards to pass > 0
    - each player at once:
        - pick cards to pass cards to give from hand
        - move them to passed
    - pass passed to next player
    - each player: move passed to hand
  make bids:
    - only if bid bonus > 0
    - each player:
        - pick a number to bid from 0 to number of hand
        - set your bid to number
  play a trick:
    - set led suit to none
    - set low wins to no
    - each player takes a turn
    - as owner of winning card:
        - you go next
        - add 1 to your tricks
        - add points per trick + sum of worth of trick to your points
        - move trick to won
  score the hand:
    - only if bid bonus > 0
    - each player where tricks is bid: add bid bonus to your points

phrases:
  "(This) (card) (is) worth {number} points": raise worth by number for this card
  "(This) (card) (is) worth -{number} points": lower worth by number for this card
  This (card) is/counts (always) (as) (a) trump: raise trumping by 1 for this card
  "This (card) counts/ranks {number} higher": raise strength by number for this card
  "This (card) counts/ranks {number} lower": lower strength by number for this card
  (The) lowest card wins/takes this/the trick: set low wins to yes
  Choose/Name the/a (new) trump (suit):
    - pick a suit to be trump from every suit
    - set trump to that suit
  There is/are no trump: set trump to none
  "When/If you win/take this (card) (trick), {effect}":
    when this card enters won: do effect
  "Whoever wins/takes this (card) (trick) {their effect}":
    when this card enters won: do their effect
  "When/If you lead this (card), {effect}":
    if number of trick is 1: do effect

end:
  score:
    when: >-
      highest points of players >= target score if target score > 0
      otherwise round number >= (deals if deals > 0 otherwise number of players)
    winner: players with the highest team standing
    ties: shared

needs:
  any deck where suit is not none: The tricks family needs a deck with the columns 'suit' and 'rank'.

strategy:
  card to play: liking to lose if lowest score wins otherwise liking to win
  card to give: strength if lowest score wins otherwise 0 - strength
  number to bid: 0 - difference between it and number of hand / number of players
  suit to be trump: number of (your hand where suit is that suit)
  anything else: 1
