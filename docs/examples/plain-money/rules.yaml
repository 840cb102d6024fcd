# How many turns does it take to buy four point cards with nothing but money?
extends: deckbuilder

end:
  sold out: none
  four manors: {when: no Manor in market, winner: you}

strategy:
  Buy: cost

wording:
  four manors: You win when you have bought all four Manors. The fewer turns it takes, the better.
