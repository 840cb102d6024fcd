values:
  mark: {each: space, start: nobody}

turn:
  - pick a space from spaces where mark is nobody
  - set mark on space to you

end:
  line: {when: longest line of (spaces where mark is you) >= 3, winner: you}
  draw: {when: no spaces where mark is nobody, winner: nobody}
