# Sealed bids. The highest bidder pays the second-highest bid.
zones:
  deck: {holds: lots, shuffled: yes, seen by: nobody}
  counter:
  collection: {each: player, ordered: no}

values:
  coins: {each: player, start: purse}
  bid: {each: player, reset: round}

terms:
  top bidders: players with the highest bid
  score: sum of points of collection

round:
  - move top of deck to counter
  - each player at once:
      - pick a number to bid from 0 to your coins
      - set your bid to number
  - if number of top bidders is 1:
      as top bidders:
        - subtract highest bid of other players from your coins
        - move counter to your collection

end:
  closing time: {when: deck is empty, winner: players with the highest score then the highest coins, ties: shared}

strategy:
  # Any bid within 1 of a fair price, so that the bots do not all tie.
  number to bid: (difference between it and lowest of (your coins, sum of points of counter * 2)) <= 1

wording:
  if number of top bidders is 1: >-
    The highest bidder pays the second-highest bid, and takes every lot on the counter. If the highest bid is tied,
    the lots stay there.
  closing time: After the last lot, whoever has the most points wins. Coins left over break a tie.
