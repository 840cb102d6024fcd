# Hidden hands and knock-outs. The text on each card is its rule.
zones:
  deck: {holds: cards, shuffled: yes, seen by: nobody}
  hand: {each: player, seen by: owner}
  discard: {ordered: no}

values:
  safe: {each: player, start: no}

terms:
  rivals: other players where not safe

setup:
  - each player: move top of deck to hand

turn:
  - set safe to no
  - move top of deck to hand
  - pick a card to play from hand
  - move card to discard
  - obey card

actions:
  knock out {victim}:
    - move hand of victim to discard
    - victim is out

phrases:
  Guess a rival's rank to knock them out:
    - pick a rival from rivals
    - only if you did
    - pick a guess from 2 to 7
    - if any hand of rival where rank is guess: knock out rival
  Look at a rival's hand:
    - pick a rival from rivals
    - look at hand of rival
  "Compare hands with a rival: the lower is out":
    - pick a rival from rivals
    - only if you did
    - reveal your hand to rival
    - look at hand of rival
    - if sum of rank of hand of rival < sum of rank of your hand: knock out rival
    - otherwise if sum of rank of hand of rival > sum of rank of your hand: knock out you
  You are safe until your next turn: set safe to yes
  "A rival {their effect}":
    - pick a rival from rivals
    - as rival: do their effect
  Swap hands with a rival:
    - pick a rival from rivals
    - only if you did
    - let theirs be hand of rival
    - move your hand to hand of rival
    - move theirs to your hand
  You are out: knock out you

end:
  last aboard: {when: number of players is 1, winner: players}
  terminus:
    when: number of deck < 2
    first: reveal hand of players
    winner: players with the highest sum of rank of hand
    ties: shared

strategy:
  card to play: 0 - rank
  guess: number of (hand of other players where rank is guess) * 9 - number of (discard where rank is guess)

wording:
  set safe to no: If you were safe, you are safe no longer.
  last aboard: If only one player is left, they win.
  terminus: When a turn leaves fewer than two cards in the deck, all show their hands. The highest rank wins, and a tie is shared.
  rivals: The other players who are neither out nor safe.
  safe: A safe player is nobody's rival.
