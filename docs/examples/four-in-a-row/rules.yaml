zones:
  supply: {each: player, holds: discs where player is your seat, ordered: no}
  square: {each: space, capacity: 1}

terms:
  free spaces: spaces where square is empty

turn:
  - pick a file from different column of free spaces
  - move first of supply to square on (free spaces where column is file with the highest row)

end:
  line: {when: longest line of (spaces where owner of square is you) >= 4, winner: you}
  draw: {when: no free spaces, winner: nobody}

wording:
  free spaces: The spaces with no disc on them.
  discs where player is your seat: the discs of one colour
  turn: Pick a column that is not full, and put one of your discs on its lowest free space.
  line: Four of your discs in a line win, across, down or on a slant.
  draw: If the board is full, nobody wins.
