settings:
  sizes: [3, 4, 5]

zones:
  heap: {each: 1 to number of sizes, holds: (item (it) of sizes) pieces from stones, ordered: no}

turn:
  - pick a place from (1 to number of sizes) where any heap
  - pick an amount from 1 to number of heap for place
  - move amount pieces from heap for place to box

end:
  last stone: {when: heap is empty, check: after each turn, winner: current player}

wording:
  (item (it) of sizes) pieces from stones: none
  setup: Make heaps of {sizes} stones.
  heap: none
  turn: Take as many stones as you like from one heap, and at least one.
  last stone: Whoever takes the last stone wins.
