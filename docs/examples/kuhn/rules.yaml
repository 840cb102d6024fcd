columns:
  rank: [J, Q, K]

zones:
  deck: {holds: cards, shuffled: yes, seen by: nobody}
  hand: {each: player, seen by: owner, capacity: 1}

values:
  stake: {each: player, start: 1}
  turns: 0

setup:
  - each player: move top of deck to hand

turn:
  - add 1 to turns
  - if stake < stake of opponent:
      choose:
        Fold: end the game with fold
        Call: [add 1 to stake, end the game with showdown]
  - otherwise:
      choose:
        Check:
          if turns is 2: end the game with showdown
        Bet: add 1 to stake

end:
  fold: {winner: opponent}
  showdown:
    first: reveal hand of all players
    winner: player with the highest rank of hand

wording:
  turns: none
  if turns is 2: If you have both checked, there is a showdown.
  fold: If you fold, your opponent takes both stakes.
  showdown: Show your cards. The higher takes both stakes.
