# One deal, with its size and its dealer left to chance.
columns:
  rank: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]

zones:
  deck: {holds: cards, shuffled: yes, seen by: nobody}
  hand: {each: player, seen by: owner}
  turned up:
  trick:
  won: {each: player, ordered: no}

values:
  bid: {each: player}
  tricks: {each: player}

terms:
  trumps: trick where suit is suit of top of turned up
  followers: trick where suit is suit of first of trick
  score: tricks + (10 if tricks is bid otherwise 0)
  standing: score

setup:
  - let size be random from 1 to 51 / number of players
  - let dealer be random from players
  - each player: move size cards from deck to hand
  - move top of deck to turned up
  - player after dealer goes first
  - each player:
      - pick a number to bid from 0 to size where you are not dealer or it + sum of bid of players is not size
      - set your bid to number

round:
  - each player takes a turn
  - as owner of ((trumps otherwise followers) with the highest rank):
      - add 1 to tricks
      - move trick to won
      - you go next

turn:
  - pick a card from hand where suit is suit of first of trick otherwise hand
  - move card to trick

end:
  played out: {when: hand is empty, winner: players with the highest score, ties: shared}

strategy:
  number to bid: 0 - difference between it and number of (hand where rank >= K)

wording:
  setup:
    - Pick a dealer, and deal everyone the same number of cards, leaving at least one.
    - Turn up the next card. Its suit is trumps.
    - From the dealer's left, each player bids how many tricks they will take. The dealer may not make the bids add up to the number of tricks.
  round:
    - Each player takes a turn. The player on the dealer's left leads first.
    - The highest trump takes the trick; with no trump, the highest card of the suit that was led. Its player leads next.
  turn: Play a card, following suit if you can.
  trumps: none
  score: 1 for each trick, and 10 more for taking exactly your bid.
