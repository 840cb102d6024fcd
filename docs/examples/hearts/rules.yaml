# One deal, with the passing direction left to chance.
columns:
  rank: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]

zones:
  deck: {holds: cards, shuffled: yes, seen by: nobody}
  hand: {each: player, seen by: owner}
  passed: {each: player, seen by: owner}
  trick:
  won: {each: player, ordered: no}

values:
  penalty: {each: player}
  tricks played: 0
  hearts broken: no

terms:
  points: 1 if suit is hearts otherwise 13 if suit is spades and rank is Q otherwise 0
  leads: hand if hearts broken otherwise (hand where suit is not hearts otherwise hand)
  discards: hand if tricks played > 0 otherwise (hand where points is 0 otherwise hand)
  follows: hand where suit is suit of first of trick otherwise discards
  openers: hand where suit is clubs and rank is 2
  standing: 0 - penalty

setup:
  - each player: move 13 cards from deck to hand
  - let places be random from 0 to 3
  - if places > 0:
      - each player at once:
          - pick 3 cards to pass from hand
          - move them to passed
      - pass passed to player (places) places after you
      - each player: move passed to hand
  - player where any openers goes first

round:
  - each player takes a turn
  - as owner of ((trick where suit is suit of first of trick) with the highest rank):
      - let points taken be sum of points of trick
      - add points taken to penalty
      - if points taken > 0: set hearts broken to yes
      - move trick to won
      - you go next
  - add 1 to tricks played

turn:
  - pick a card from follows if any trick otherwise leads if tricks played > 0 otherwise openers
  - move card to trick

end:
  played out:
    when: tricks played is 13
    first:
      - each player where penalty is 26:
          - set penalty to 0
          - set penalty of other players to 26
    winner: players with the lowest penalty
    ties: shared

wording:
  setup:
    - Deal 13 cards each.
    - Pick 0, 1, 2 or 3 at random. Unless it is 0, everyone passes three cards, face down, that many places to the left.
    - Whoever has the 2 of clubs leads it.
  round:
    - Each player takes a turn.
    - The highest card of the suit that was led takes the trick. Its player adds the trick's points to their penalty, and leads next.
  turn:
    - Play a card, following suit if you can.
    - Unless you have nothing else, play no points in the first trick, and lead no heart until someone has taken points.
  points: A heart is 1 point, and the queen of spades is 13.
  played out: >-
    After 13 tricks, the lowest penalty wins. If you took all 26 points, your penalty is 0 and everyone else's is 26.
