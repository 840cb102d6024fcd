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
