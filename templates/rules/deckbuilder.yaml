# Everyone starts with the same small deck, plays a hand for coins each turn, and buys better cards into it.

settings:
  starting deck: all decks counted by start
  market cards: all decks where cost is not none
  hand size: 5
  actions per turn: 1     # only cards of the type Action use one
  buys per turn: 1
  market row: 0           # above 0, only this many shuffled cards are on offer, beside those marked in a `pile` column
  empty piles: 3          # the game ends when this many designs have sold out, or the best point card has

columns: {start: 0, cost: none, coins: 0, draw: 0, points: 0, type: none, pile: no}

zones:
  deck: {each: player, holds: starting deck, shuffled: yes, seen by: nobody, refill: discard}
  market deck: {holds: market cards where market row > 0 and not pile, shuffled: yes, seen by: nobody}
  market: {holds: market cards, ordered: no}
  hand: {each: player, seen by: owner}
  in play: {each: player, active: yes, ordered: no}
  discard: {each: player, ordered: no}
  trash: {ordered: no}

values:
  coins: {each: player, reset: turn}
  actions: {each: player, start: actions per turn, reset: turn}
  buys: {each: player, start: buys per turn, reset: turn}
  points: {each: player}
  discount: {reset: turn}
  finished playing: {start: no, reset: turn}
  piles at the start: 0
  top prize: 0

terms:
  saving: discount
  price: cost otherwise 0
  worth: points of it
  hand limit: hand size
  protection: 0
  action card: it is "action"
  useful: not blank or coins > 0 or draw > 0
  cards to think about: >-
    hand where useful and (action card or not simple) if your actions > 0
    otherwise hand where not simple and not action card
  all cards: deck and hand and in play and discard
  standing: points + sum of worth of all cards
  "card (that) you own": number of your all cards
  "{number} cards (that) you own": number of your all cards / number
  "{type} (card) (that) you own": number of (your all cards where it is that type)
  "{name} (that) you own": number of (your all cards where it is that name)
  card (that) you have in play: number of your in play
  "{type} (card) (that) (you have) in play": number of (your in play where it is that type)
  "{name} (that) (you have) in play": number of (your in play where it is that name)
  "{type} (card) in your hand": number of (your hand where it is that type)
  "you have a {type} (card) in play": any your in play where it is that type
  "you have another {type} (card) in play": any your in play except this card where it is that type
  "you have a {type} (card) in (your) hand": any your hand where it is that type

setup:
  - refill the market
  - set piles at the start to number of different market
  - set top prize to highest worth of different market
  - each player: move hand size cards from deck to hand if able

turn:
  - play your cards
  - buy cards
  - clean up

actions:
  play your cards:
    repeat:
      - if not finished playing and any cards to think about:
          choose:
            Play:
              - pick a card from cards to think about
              - if card is an action card: subtract 1 from your actions
              - play card
            Play no more: set finished playing to yes
      - otherwise if any hand where useful and simple and not action card:
          for each card in hand where useful and simple and not action card:
            if card is in hand: play card
      - otherwise: stop repeating
  play {card}:
    - move card to in play
    - use card
  use {card}:
    - add card's coins to your coins
    - move card's draw cards from deck to hand if able
    - obey card
  buy cards:
    repeat while your buys > 0:
      choose:
        Buy:
          - pick a card from (different market) where cost is not none and cost <= your coins + your saving
          - subtract highest of (0, card's cost - your saving) from your coins
          - subtract 1 from your buys
          - gain card
          - announce purchase of card
        Buy nothing: stop repeating
  gain {card}:
    - move card to discard
    - refill the market
  refill the market:
    - only if market row > 0
    - move (market row - number of (market where not pile)) cards from market deck to market if able
  clean up:
    - move hand and (in play where not lasting) to discard
    - move hand limit cards from deck to hand if able

phrases:
  "Draw {number} (more) cards": move number cards from your deck to your hand if able
  "+{number} cards": move number cards from your deck to your hand if able
  "Draw until you have {number} cards (in your hand) (in hand)":
    move (number - number of your hand) cards from your deck to your hand if able
  "+${number}": add number to your coins
  "Discard any number of cards, then draw that/as many":
    - pick any number of cards to discard from your hand
    - move them to your discard
    - move number of them cards from your deck to your hand if able
  "Discard a {type} (card)":
    - pick a card to discard from your hand where it is that type
    - move card to your discard
  "Trash/Scrap/Destroy {number} cards (from/in your hand)":
    - pick number cards to trash from your hand
    - move them to trash
  "Trash/Scrap/Destroy up to {number} cards (from/in your hand)":
    - pick up to number cards to trash from your hand
    - move them to trash
  "Trash/Scrap/Destroy a card from/in your (hand or) discard (pile)":
    - pick a card to trash from your hand and your discard
    - move card to trash
  "Trash/Scrap/Destroy a {type} (card) (from/in your hand)":
    - pick a card to trash from your hand where it is that type
    - move card to trash
  "Trash/Scrap/Destroy a {name} (from/in your hand)":
    - pick a card to trash from your hand where it is that name
    - move card to trash
  Trash/Scrap/Destroy this (card): move this card from your in play to trash
  "Trash/Scrap/Destroy a card (from/in your hand) to gain one/a (card) costing up to {number} more":
    - pick a card to trash from your hand
    - move card to trash
    - only if you did
    - pick a prize to gain from (different market) where price <= card's price + number
    - gain prize
  "Gain a card costing up to {number} (coins)":
    - pick a card to gain from (different market) where price <= number + your saving
    - gain card
  "Gain a {type} (card) costing up to {number} (coins)":
    - pick a card to gain from (different market) where price <= number + your saving and it is that type
    - gain card
  "Gain {number} {name}":
    repeat number times: gain first of (market where it is that name)
  "Gain a {name} to/into your hand":
    - move first of (market where it is that name) to your hand
    - refill the market
  Put a card from your hand on (top of) your deck:
    - pick a card to put back from your hand
    - move card to your deck
  Put a card from your discard (pile) on (top of) your deck:
    - pick a card to take back from your discard
    - move card to your deck
  Put/Return/Take a card from your discard (pile) into/to your hand:
    - pick a card to take back from your discard
    - move card to your hand
  Play an action (card) (from your hand) twice:
    - pick a card to play twice from your hand where action card
    - play card
    - use card
  "Cards cost {number} (coins) less this turn": add number to discount
  "This turn, cards cost {number} (coins) less": add number to discount
  "Each/Every/All other player {their effect}":
    each other player where protection is 0 or this card is not "attack": do their effect
  "Each/Every/All opponent {their effect}":
    each opponent where protection is 0 or this card is not "attack": do their effect
  While this (card) is in your hand, attacks do not affect you: raise protection by 1 while in hand
  (While this is in play,) attacks do not affect you: raise protection by 1
  "(While this is in play,) cards cost you {number} (coins) less": raise saving by number
  "Your hand size is {number} larger/higher/more": raise hand limit by number
  "At the start of your next turn, {effect}":
    when your turn starts: [move this card to your discard, do effect]
  "When/Whenever you buy a card, {effect}":
    when purchase: do effect
  "When/Whenever you buy a {type} (card), {effect}":
    when purchase:
      if it is that type: do effect
  "When you buy this (card), {effect}":
    when purchase for this card: do effect
  "When you trash this (card), {effect}":
    when this card enters trash: do effect
  This (card) stays in play: do nothing
  "(This) (card) (is) worth {number} (victory) points": raise worth by number for this card
  "(This) (card) (is) worth -{number} (victory) points": lower worth by number for this card
  "(This) (card) (is) worth {number} (victory) points for each/every {amount}":
    raise worth by number * amount for this card

end:
  sold out:
    when: >-
      market deck is empty if market row > 0
      otherwise piles at the start - number of different market >= empty piles
      or market is empty or (top prize > 0 and no (different market) where worth is top prize)
    winner: players with the highest standing
    ties: shared

needs:
  no players where deck is empty: >-
    Nobody has a starting deck. Add a column 'start' with the number of each card that a player begins with, or set
    `starting deck` under `rules`, as in "10 cards from starters".
  any market or any market deck: Nothing is for sale. Give the market's cards a 'cost'.

strategy:
  Play: 1 + price
  Buy: >-
    -1 if price < 2 or worth < 0
    otherwise 2 * price + worth if worth is 0 or useful or worth >= top prize or number of (market where worth is top prize) < 5
    otherwise -1
  card to gain: price + (worth if worth < 0 otherwise 0)
  prize to gain: price + (worth if worth < 0 otherwise 0)
  card to discard: 10 if not useful otherwise 0 - price
  card to trash: 5 if worth < 0 otherwise 2 - price - worth if useful otherwise 4 - 2 * worth
  card to put back: 0 - price
  card to take back: price if useful otherwise -1
  card to play twice: price
  Play no more: 0
  Buy nothing: 0
  anything else: 1
