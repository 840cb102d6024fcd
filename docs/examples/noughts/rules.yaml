values:
  mark: {each: space, start: nobody}

turn:
  - pick a space from spaces where mark is nobody
  - set mark on space to you

end:
  line: {when: longest line of (spaces where mark is you) >= 3, winner: you}
  draw: {when: no spaces where mark is nobody, winner: nobody}

wording:
  turn: Put your mark on an empty space.
  line: Three of your marks in a line win.
  draw: If the board is full, nobody wins.
  mark: none
