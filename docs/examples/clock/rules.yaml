columns:
  rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]

zones:
  deck: {holds: cards, shuffled: yes, seen by: nobody}
  pile: {each: rank, seen by: nobody}
  turned:

values:
  hour: K

setup:
  - for each rank in every rank: move (number of every suit) cards from deck to pile for that rank

turn:
  - move top of pile for hour to turned
  - set hour to rank of top of turned

end:
  cleared: {when: pile is empty, winner: you}
  blocked: {when: pile for hour is empty, winner: nobody}

wording:
  setup: Shuffle, and deal all the cards face down into equal piles, one for each rank.
  turn: Turn up the top card of the kings' pile. From then on, turn one from the pile of the last card's rank.
  cleared: You win if you turn up every card.
  blocked: You lose if the pile that you need is empty before that.
