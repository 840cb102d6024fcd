# How many turns does it take to buy four point cards with nothing but money?
extends: deckbuilder

end:
  sold out: none
  four manors: {when: no Manor in market, winner: you}

strategy:
  Buy: cost if name is not Library or number of (all cards where name is Library) < libraries otherwise -1

wording:
  four manors: You win when you have bought all four Manors. The fewer turns it takes, the better.
