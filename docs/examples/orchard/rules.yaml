settings:
  trees: [apple, pear, plum, cherry]
  fullest first: yes      # how the greedy bot fills the basket

values:
  fruit left: {each: trees, start: var fruit, least: 0}
  ravens seen: 0

turn:
  - roll die
  - if roll is raven: add 1 to ravens seen
  - otherwise if roll is basket:
      - pick a tree from trees where fruit left > 0
      - subtract 1 from fruit left for tree
  - otherwise: subtract 1 from fruit left for roll

end:
  harvest: {when: sum of fruit left is 0, winner: you}
  raven: {when: ravens seen >= ravens, winner: nobody}

strategy:
  tree: fruit left if fullest first otherwise 0 - fruit left
