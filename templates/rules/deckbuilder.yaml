# Everyone starts with the same small deck, plays a hand for coins each turn, and buys better cards into it.

settings:
  starting deck: all decks counted by start
  market cards: all decks where cost is not none
  hand size: 5
  handicap: 0             # the first player draws this many fewer, at the start only
  actions per turn: 1     # only cards of the type Action use one
  buys per turn: 1
  market row: 0           # above 0, only this many shuffled cards are on offer, beside those marked in a `pile` column
  empty piles: 3          # with no row, the game ends when this many designs have sold out
  finish the round: no    # so that everyone has as many turns
  lasting type: none      # cards of this type stay in play, whatever their text

columns:
  start: 0
  cost: none
  type: none
  pile: no
  coins: 0
  money: 0
  draw: 0
  actions: 0
  buys: 0
  points: 0
  vp: 0
  victory points: 0
  combat: 0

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
  last trashed: {start: none, reset: turn}   # its price
  piles at the start: 0
  top prize: none         # the name of the pile that is worth most

terms:
  # Text raises and lowers these.
  worth: printed points
  saving: discount
  hand limit: hand size
  protection: 0
  staying: 0
  one turn wording: 0     # above 0, its lasting text makes sense for a single turn
  usable abilities: 0     # that its holder may choose to use

  printed points: points of it + vp + victory points
  printed coins: coins of it + money
  printed cards: draw
  printed actions: actions of it
  printed buys: buys of it
  has figures: printed coins > 0 or draw > 0 or actions of it > 0 or buys of it > 0
  price: cost otherwise 0
  for sale: different market where cost is not none
  action card: it is "action"
  useful: has figures or not blank or usable abilities of it > 0
  choiceless: simple and usable abilities of it is 0
  automatic: useful and choiceless and not action card
  optional: useful and (not choiceless if not action card otherwise your actions > 0 and not finished playing)
  stays: >-
    staying of it > 0 or it is lasting type
    or (staying of it is 0 and lasting and not action card and it is not "treasure"
    and (lasting type is none or one turn wording of it is 0))
  all cards: deck and hand and in play and discard
  standing: points + sum of worth of all cards
  overall points: points + sum of worth of all cards
  prizes left: number of (market where name is top prize)
  sold out: >-
    (top prize is not none and prizes left is 0)
    or (market deck is empty if market row > 0
    otherwise market is empty or piles at the start - number of different market >= empty piles)

  # What a card's text can count or ask.
  "card (that) you own": number of your all cards
  "{number} cards (that) you own": number of your all cards / number
  "{type} (card) (that) you own": number of (your all cards where it is that type)
  "{name} (card) (that) you own": number of (your all cards where it is that name)
  "{number} {type} (cards) (that) you own": number of (your all cards where it is that type) / number
  card (that) (you have) in play: number of your in play
  "{type} (card) (that) (you have) in play": number of (your in play where it is that type)
  "{name} (card) (that) (you have) in play": number of (your in play where it is that name)
  "{faction} (card) (that) (you have) in play": number of (your in play where it is that faction)
  "other {type} (card) (that) (you have) in play": number of ((your in play except this card) where it is that type)
  "{type} (card) in your hand": number of (your hand where it is that type)
  "other {faction} (card) (that) (you have) in play": number of ((your in play except this card) where it is that faction)
  "{type} (card) (that) you/you've (have) played this turn": number of (your in play where it is that type and not stays)
  "{faction} (card) (that) you/you've (have) played this turn": number of (your in play where it is that faction and not stays)
  "{name} (card) (that) you/you've (have) played this turn": number of (your in play where it is that name and not stays)
  "you/you've (have) played another {type} (card) this turn": >-
    any (your in play except this card) where it is that type and not stays
  "{name} (card) in your hand": number of (your hand where it is that name)
  card (you) trashed/scrapped (this way): number of trashed cards
  its cost/price (in coins): remembered card's price
  the cost of the/that (trashed) (discarded) (revealed) card: remembered card's price
  "it costs ($) {number} (coins) or more": remembered card is not none and remembered card's price >= number
  "it costs ($) {number} (coins) or less": remembered card is not none and remembered card's price <= number
  "you have at least {number} {type} (cards) in play": number of (your in play where it is that type) >= number
  "you have another {name} (card) in play": any (your in play except this card) where it is that name
  "you have a {faction} (card) in play": any your in play where it is that faction
  "you have no {type} (cards) in play": no your in play where it is that type
  "you have a {name} (card) in (your) hand": any your hand where it is that name
  point/VP/VPs (that) you have: your overall points
  "{number} points/VP/VPs (that) you have": your overall points / number
  you have the most/highest points/VP/VPs: your overall points >= highest overall points of players
  you have the fewest/least/lowest points/VP/VPs: your overall points <= lowest overall points of players
  you have no points/VP/VPs: your overall points <= 0
  "you have {number} or more points/VP/VPs": your overall points >= number
  "you have at least {number} points/VP/VPs": your overall points >= number
  "you have more than {number} points/VP/VPs": your overall points > number
  "you have {number} or fewer/less points/VP/VPs": your overall points <= number
  "you have fewer/less than {number} points/VP/VPs": your overall points < number
  empty (supply) pile: piles at the start - number of different market
  "you have a {type} (card) in play": any your in play where it is that type
  "you have a {name} (card) in play": any your in play where it is that name
  "you have another {type} (card) in play": any (your in play except this card) where it is that type
  "you have another {faction} (card) in play": any (your in play except this card) where it is that faction
  "you have {number} or more cards in play": number of your in play >= number
  "you have {number} or more {type} (cards) in play": number of (your in play where it is that type) >= number
  "you have a {type} (card) in (your) hand": any your hand where it is that type
  "you have no {type} (cards) in (your) hand": no your hand where it is that type

setup:
  - set top prize to name of first of ((market where worth > 0) with the highest worth)
  - refill the market
  - set piles at the start to number of different market
  - each player: move (hand size - (handicap if seat is 1 otherwise 0)) cards from deck to hand if able

turn:
  - play your cards
  - buy cards
  - clean up

actions:
  # A card that asks nothing and needs no action is played without a decision, once those that do have had their chance.
  play your cards:
    repeat:
      - offer the abilities of cards
      - if any hand where optional:
          choose:
            Play:
              - pick a card from hand where optional
              - if card is an action card: subtract 1 from your actions
              - play card
            Play the plain cards:
              - only if any hand where automatic
              - play the plain cards
            Play no more:
              - only if no hand where automatic
              - stop repeating
      - otherwise if any hand where automatic: play the plain cards
      - otherwise: stop repeating
  offer the abilities of cards:
    - announce free moment
    - announce ability moment of in play
  play the plain cards:
    - if any hand where automatic and it is "treasure": set finished playing to yes
    # The cheapest go first, since dearer cards often count what is in play.
    - for each card in (hand where automatic) sorted by price:
        if card is in hand: play card
  play {card}:
    - move card to in play
    - use card
    - announce ability moment of card
  use {card}:
    - if card's has figures:
        - add card's printed coins to your coins
        - add card's actions to your actions
        - add card's buys to your buys
        - move card's draw cards from deck to hand if able
    - obey card
  buy cards:
    repeat while your buys > 0:
      choose:
        Buy:
          - pick a card from for sale where price <= your coins + your saving
          - subtract highest of (0, card's price - your saving) from your coins
          - subtract 1 from your buys
          - gain card
          - announce purchase of card
        Buy nothing: stop repeating
  gain {card}:
    - move card to discard
    - refill the market
    - announce acquisition of card
  bring {card} into {place}:
    - move card to place
    - refill the market
    - announce acquisition of card
  trash {card}:
    - set last trashed to card's price if card is not none otherwise none
    - move card to trash
  gain one for {number}:
    - pick a card to gain from for sale where price <= number + your saving
    - gain card
  shield from the hand:
    - raise protection by 1 while in hand
    - lower staying by 1 for this card
  refill the market:
    - only if market row > 0
    - move (market row - number of (market where not pile)) cards from market deck to market if able
  clean up:
    - move hand and (in play where not stays) to discard
    - move hand limit cards from deck to hand if able

# Where one of the kit's own words makes a sentence fit two of these, the earlier one is meant.
phrases:
  # Coins and points
  "Gain/Get/Add/Earn/Take {number} (more) (extra) coins/money/cash/credits/trade": add number to your coins
  "Gain a {name} (card)":
    - let prize be first of (market where it is that name)
    - gain prize
    - if prize is not none: do nothing   # "If you do" asks about this, and not about refilling the row.
  "Gain/Get/Add/Earn {number} (more) (extra) gold": add number to your coins
  "+{number} money/cash/credits/trade/gold": add number to your coins
  "+${number}": add number to your coins
  "+{number}$": add number to your coins
  "-${number}": subtract number from your coins
  "Gain/Get ${number}": add number to your coins
  "(Worth) {number} coins/money/cash/credits/trade/gold":
    if this card's printed coins is not number: add number to your coins
  "(Worth) ${number}":
    if this card's printed coins is not number: add number to your coins
  "Trash/Scrap a {name} (from your hand) for +${number}":
    - pick a card to trash from your hand where it is that name
    - trash card
    - if you did: add number to your coins
  "Pay/Spend {number} money/cash/credits/trade/gold": spend number from your coins
  "Gain/Get/Score {number} (victory) points/VP/VPs": add number to your points
  "+{number} (victory) points/VP/VPs":
    - raise worth by number where it is "victory" and printed points is not number for this card
    - if this card is not "victory": add number to your points
  "(This card is) (Worth) {number} (victory) points/VP/VPs (at the end of the game)":
    raise worth by number where printed points is not number for this card
  "(This card is) (Worth) -{number} (victory) points/VP/VPs (at the end of the game)":
    lower worth by number where printed points is not 0 - number for this card
  # In a worth, "your deck" is all that you own.
  "(This card is) Worth {number} (victory) points/VP/VPs per {other number} cards (in your deck) (you have)":
    raise worth by number * (number of your all cards / other number) for this card
  "(This card is) Worth {number} (victory) points/VP/VPs for each/every {other number} cards (in your deck) (you have)":
    raise worth by number * (number of your all cards / other number) for this card
  "(This card is) Worth {number} (victory) points/VP/VPs for each/every {type} (card) in your deck":
    raise worth by number * number of (your all cards where it is that type) for this card
  "(This card is) Worth {number} (victory) points/VP/VPs for each/every {other number} {type} (cards) in your deck":
    raise worth by number * (number of (your all cards where it is that type) / other number) for this card
  "Worth {number} (victory) points/VP (for) each/every/per {name} in your deck":
    raise worth by number * number of (your all cards where it is that name) for this card
  "Worth {number} (victory) points/VP (for) each/every/per {other number} {name} in your deck":
    raise worth by number * (number of (your all cards where it is that name) / other number) for this card
  "Worth {number} (victory) points/VP per {type} (card) in your deck":
    raise worth by number * number of (your all cards where it is that type) for this card
  "Worth {number} (victory) points/VP (for) each/every/per {type} (card) you have":
    raise worth by number * number of (your all cards where it is that type) for this card
  "Worth {number} (victory) points/VP (for) each/every/per {name} you have":
    raise worth by number * number of (your all cards where it is that name) for this card
  "Worth {number} (victory) points/VP (for) each/every/per card in your deck":
    raise worth by number * number of your all cards for this card
  "(This card is) Worth {number} (victory) points/VP/VPs for each/every {amount}": raise worth by number * amount for this card
  "(This card is) Worth {number} (victory) points/VP/VPs per {amount}": raise worth by number * amount for this card
  "At the end of the game, gain/score {number} (victory) points/VP": raise worth by number for this card
  "At the end of the game, lose {number} (victory) points/VP": lower worth by number for this card
  "At the end of the game, gain/score {number} points/VP for each/every {type} (card) in your deck":
    raise worth by number * number of (your all cards where it is that type) for this card
  "At the end of the game, gain/score {number} points/VP for each/every {name} in your deck":
    raise worth by number * number of (your all cards where it is that name) for this card
  "At the end of the game, gain/score {number} points/VP for each/every {amount}": raise worth by number * amount for this card
  "(All) cards cost {number} (coins) less this turn": add number to discount
  "This turn, (all) cards cost {number} (coins) less": add number to discount
  "This turn, (all) cards cost ${number} less": add number to discount

  # Drawing and discarding
  "Draw {number} (more) (extra) cards": move number cards from your deck to your hand if able
  "+{number} cards": move number cards from your deck to your hand if able
  "Draw (cards) until you have {number} (cards) (in your hand) (in hand)":
    move (number - number of your hand) cards from your deck to your hand if able
  "Discard any number of cards, (and) (then) draw that/as many (cards)":
    - pick any number of cards to discard from your hand
    - move them to your discard
    - move number of them cards from your deck to your hand if able
  "Discard a {type} (card)":
    - pick a card to discard from your hand where it is that type
    - move card to your discard
    - remember card as discarded
  "Discard a {name} (card)":
    - pick a card to discard from your hand where it is that name
    - move card to your discard
    - remember card as discarded
  Discard the top card of your deck:
    - let card be top of your deck
    - move card to your discard
    - remember card as discarded
  Put your deck into your discard (pile): move your deck to your discard if able
  Put this (card) on/onto (top of) your deck: move this card to your deck
  Put a card from your hand on/onto (top of) your deck:
    - pick a card to put back from your hand
    - move card to your deck
  "Put a {type} (card) from your hand on/onto (top of) your deck":
    - pick a card to put back from your hand where it is that type
    - move card to your deck face up
  Put a card from your discard (pile) on/onto (top of) your deck:
    - pick a card to take back from your discard
    - move card to your deck
  Look through your discard (pile). You may put a card from it on/onto (top of) your deck:
    may: put a card from your discard onto your deck
  Put/Return/Take a card from your discard (pile) into/to your hand:
    - pick a card to take back from your discard
    - move card to your hand

  # Trashing
  "Trash/Scrap/Destroy/Banish {number} cards (from/in your hand)":
    - let had enough be number of your hand >= number
    - pick number cards to trash from your hand
    - set last trashed to highest price of them if any them otherwise none
    - move them to trash
    - remember them as trashed
    - if had enough: do nothing   # "If you do" asks for them all.
  "Trash/Scrap/Destroy/Banish up to {number} cards (from/in your hand)":
    - pick up to number cards to trash from your hand
    - move them to trash
    - remember them as trashed
  Trash/Scrap/Destroy/Banish any number of cards (from/in your hand):
    - pick any number of cards to trash from your hand
    - move them to trash
    - remember them as trashed
  Trash/Scrap/Destroy/Banish it: [trash remembered card, remember remembered card as trashed]
  Trash/Scrap/Destroy/Banish the top card of your deck:
    - let card be top of your deck
    - trash card
    - remember card as trashed
  "Trash/Scrap/Destroy/Banish {number} of them":
    - pick number picks to trash from remembered cards
    - move picks to trash
    - remember remembered cards except picks
  Trash/Scrap/Destroy/Banish a card from/in your discard (pile):
    - pick a card to trash from your discard
    - trash card
    - remember card as trashed
  Trash/Scrap/Destroy/Banish a card from/in your hand or (your) discard (pile):
    - pick a card to trash from your hand and your discard
    - trash card
    - remember card as trashed
  "Trash/Scrap/Destroy/Banish a {type} (card) (from/in your hand)":
    - pick a card to trash from your hand where it is that type
    - trash card
    - remember card as trashed
  "Trash/Scrap/Destroy/Banish a {name} (card) (from/in your hand)":
    - pick a card to trash from your hand where it is that name
    - trash card
    - remember card as trashed
  "Trash/Scrap a {name} or (a) {other name} (from your hand)":
    - pick a card to trash from your hand where it is that name or it is that other name
    - trash card
    - remember card as trashed
  Trash/Scrap/Destroy/Banish this (card): move this card from (your in play and your discard) to trash
  Trash/Scrap/Destroy/Banish a card from/in the (market) (trade) row:
    - pick a card to remove from market where not pile
    - trash card
    - refill the market
  "Trash/Scrap a card (from your hand) to/and gain a (card) costing up to {number} (coins) more (than it)":
    - pick a card to trash from your hand
    - trash card
    - only if you did
    - pick a prize to gain from for sale where price <= that card's price + number
    - gain prize

  # Gaining
  "Gain {number} {name} (cards)":
    repeat number times: gain first of (market where it is that name)
  "Gain a/an {name} or a/an {other name}":
    - pick a card to gain from different market where it is that name or it is that other name
    - gain card
  "Gain a {name} (card) to/into your hand":
    bring first of (market where it is that name) into your hand
  "Gain a {name} (card) on/onto (top of) your deck":
    bring first of (market where it is that name) into your deck
  "Gain a {name} (card), (and) (then) put it on/onto (top of) your deck":
    bring first of (market where it is that name) into your deck
  "Gain a {name} (card). Put it on/onto (top of) your deck": bring first of (market where it is that name) into your deck
  "Gain a {name} (card), (and) (then) put it in/into your hand": bring first of (market where it is that name) into your hand
  "Gain a {name} (card). Put it in/into your hand": bring first of (market where it is that name) into your hand
  "Gain a card costing up to ($) {number} (coins). Put it on/onto (top of) your deck":
    - pick a card to gain from for sale where price <= number + your saving
    - bring card into your deck
  "Gain a card costing up to ($) {number} (coins)": gain one for number
  "Gain/Acquire a card (that) costing/costs ($) {number} (coins) or less (for free)": gain one for number
  "Gain a card costing up to ($) {number} (coins) more (than it)":
    - only if last trashed is not none
    - gain one for last trashed + number
  "Gain a card to/into your hand costing up to ($) {number} (coins)":
    - pick a card to gain from for sale where price <= number + your saving
    - bring card into your hand
  "Gain a {type} (card) costing up to ($) {number} (coins)":
    - pick a card to gain from for sale where price <= number + your saving and it is that type
    - gain card
  "Gain a {type} (card) costing up to ($) {number} (coins) more (than it)":
    - only if last trashed is not none
    - pick a card to gain from for sale where price <= last trashed + number + your saving and it is that type
    - gain card
  "Gain a {type} (card) to/into your hand costing up to ($) {number} (coins) more (than it)":
    - only if last trashed is not none
    - pick a card to gain from for sale where price <= last trashed + number + your saving and it is that type
    - bring card into your hand
  Play an action (card) (from your hand) twice:
    - pick a card to play twice from your hand where action card
    - play card
    - use card
  End your/the turn: [clean up, end the turn]

  # Attacks are the cards of the type Attack.
  "Each/Every/All other player {their effect}":
    each other player where protection is 0 or this card is not "attack": do their effect
  "Each/Every/All opponent {their effect}":
    each opponent where protection is 0 or this card is not "attack": do their effect
  "Everyone else {their effect}":
    each other player where protection is 0 or this card is not "attack": do their effect
  "An/Another/Your/Target/The opponent {their effect}":
    - pick an opponent from opponents where protection is 0 or this card is not "attack"
    - as opponent: do their effect
  "Opponent {their effect}":
    - pick an opponent from opponents where protection is 0 or this card is not "attack"
    - as opponent: do their effect
  "(The) next player {their effect}":
    as next player:
      if your protection is 0 or this card is not "attack": do their effect
  "(The) previous player {their effect}":
    as previous player:
      if your protection is 0 or this card is not "attack": do their effect
  "Each/Every/All player {their effect}":
    each player where it is current player or protection is 0 or this card is not "attack": do their effect
  "Everyone {their effect}":
    each player where it is current player or protection is 0 or this card is not "attack": do their effect
  "Another/Target player {their effect}":
    - pick a rival from other players where protection is 0 or this card is not "attack"
    - as rival: do their effect
  "Choose a player/opponent to/who {their effect}":
    - pick a rival from other players where protection is 0 or this card is not "attack"
    - as rival: do their effect
  "A/The player/opponent of your choice {their effect}":
    - pick a rival from other players where protection is 0 or this card is not "attack"
    - as rival: do their effect
  "Choose/Pick a/another player/opponent. (That) they/player {their effect}":
    - pick an opponent from opponents where protection is 0 or this card is not "attack"
    - as opponent: do their effect
  # Points are on cards too, and nobody has coins out of their turn.
  "(The) player with the most/highest {value name} {their effect}": none
  "(The) player with the fewest/least/lowest {value name} {their effect}": none
  "Take/Steal {number} {value name} from the player with the most/highest {other value name}": none
  "(The) player with the most/highest points {their effect}":
    - let leaders be players with the highest overall points
    - note any tie among leaders
    - each player where it is in leaders and (protection is 0 or this card is not "attack"): do their effect
  "(The) player with the fewest/least/lowest points {their effect}":
    - let leaders be players with the lowest overall points
    - note any tie among leaders
    - each player where it is in leaders and (protection is 0 or this card is not "attack"): do their effect
  "(The) player with the most cards in (their) hand {their effect}":
    - let leaders be players with the most hand
    - note any tie among leaders
    - each player where it is in leaders and (protection is 0 or this card is not "attack"): do their effect
  While this (card) is in your hand, attacks do not affect you: shield from the hand
  When another player plays an attack (card), you may reveal this (card) (from your hand) to be unaffected (by it):
    shield from the hand
  (While this is in play,) attacks do not affect you: raise protection by 1

  # Lasting text
  This (card) stays/remains in play: raise staying by 1 for this card
  "(While this is in play,) cards cost (you) ($) {number} (coins) less":
    [raise saving by number, raise one turn wording by 1 for this card]
  "Your hand size is {number} larger/higher/more": raise hand limit by number
  "At the start/beginning of (each of) your turn, {effect}":
    - raise staying by 1 for this card
    - when your turn starts: do effect
  "At the start/beginning of your next turn, {effect}":
    - raise staying by 1 for this card
    - when your turn starts: [do effect, move this card from your in play to your discard]
  "Next turn, {effect}":
    - raise staying by 1 for this card
    - when your turn starts: [do effect, move this card from your in play to your discard]
  "At the start/beginning of each/every/the round, {effect}":
    - raise staying by 1 for this card
    - when a round starts: do effect
  "At the end of each/every/the round, {effect}":
    - raise staying by 1 for this card
    - when a round ends: do effect
  "At the end of the game, {effect}":
    - raise staying by 1 for this card
    - when the game ends: do effect
  "Now and at the start/beginning of your next turn, {effect}":
    - raise staying by 1 for this card
    - when your turn starts: [do effect, move this card from your in play to your discard]
    - do effect
  "At the end of (each of) your turn, {effect}":
    - raise one turn wording by 1 for this card
    - when your turn ends: do effect
    # A card that does not stay has left by then.
    - when this card leaves in play quietly:
        if this card is in your discard and not this card's stays: do effect
  "(While this is in play,) when/whenever you buy a card, {effect}":
    - raise one turn wording by 1 for this card
    - when purchase: [remember it, do effect]
  "(While this is in play,) when/whenever you buy a {type} (card), {effect}":
    - raise one turn wording by 1 for this card
    - when purchase:
        if it is that type: [remember it, do effect]
  "When/Whenever you buy a card this turn, {effect}":
    - lower staying by 1 for this card
    - when purchase: [remember it, do effect]
  "This turn, when/whenever you buy a card, {effect}":
    - lower staying by 1 for this card
    - when purchase: [remember it, do effect]
  "(While this is in play,) when/whenever you play a/another {type} (card), {effect}":
    - raise one turn wording by 1 for this card
    - when a card enters in play quietly:
        if it is that type and it is not this card: do effect
  "(While this is in play,) when/whenever you play a/another {name}, {effect}":
    - raise one turn wording by 1 for this card
    - when a card enters in play quietly:
        if it is that name and it is not this card: do effect
  "(While this is in play,) when/whenever you trash/scrap a card, {effect}":
    - raise one turn wording by 1 for this card
    - when a card enters trash: do effect
  "When/Whenever you gain (any) {value name}, {effect}":
    - raise one turn wording by 1 for this card
    - when value name rises: do effect
  "When you buy this (card), {effect}":
    when purchase for this card: do effect
  "When you gain/acquire/get this (card), {effect}":
    when acquisition for this card: do effect
  "When you trash this (card), {effect}":
    when this card enters trash: do effect
  "When this (card) is trashed/scrapped, {effect}":
    when this card enters trash: do effect

  # Abilities are offered between one card and the next.
  "Once per/each/a turn, (you may) {effect} to {other effect}":
    - raise one turn wording by 1 for this card
    - raise usable abilities by 1 for this card
    - when free moment quietly:
        may {effect} to {other effect}: [only once per turn, do effect, do other effect]
  "Once per/each/a turn, (you may) {effect} → {other effect}":
    - raise one turn wording by 1 for this card
    - raise usable abilities by 1 for this card
    - when free moment quietly:
        may {effect} to {other effect}: [only once per turn, do effect, do other effect]
  "Once per/each/a turn, (you may) {effect}":
    - raise one turn wording by 1 for this card
    - raise usable abilities by 1 for this card
    - when free moment quietly:
        may {effect}: [only once per turn, do effect]
  "Once per game, (you may) {effect}":
    - raise usable abilities by 1 for this card
    - when ability moment for this card quietly:
        may {effect}: [only once per game, do effect]
  "{effect} → {other effect}":
    - raise usable abilities by 1 for this card
    - when ability moment for this card quietly:
        may {effect} to {other effect}: [only once per turn, do effect, do other effect]

end:
  sold out:
    when: sold out and (not finish the round or seat of current player is number of players)
    winner: players with the highest standing
    ties: shared

needs:
  no players where deck is empty: >-
    Somebody has no starting deck. Add a column 'start' with the number of each card that a player begins with, and see
    that its count is enough for everyone. Or set `starting deck` under `rules`, as in "10 cards from starters".
  any (market and market deck) where cost is not none: Nothing is for sale. Give the market's cards a 'cost'.
  market row is 0 or any market deck: Every card for sale has a 'pile', so none is left for the row. Write `market row` as 0.
  no all decks where combat > 0: These cards have a 'combat'. For a game that is won by fighting, use deckbuilder-combat.

strategy:
  Play: 20 + price if actions of it > 0 otherwise 20 - price
  Buy: >-
    100 if name is top prize
    otherwise -1 if worth < 0 or (price < 2 and (pile or market row is 0))
    otherwise 2 * price + worth if top prize is none or (worth > 0 and prizes left < 4)
    otherwise -1 if not useful
    otherwise price if action card and 8 * number of ((your in play and your discard) where action card) > 3 + round number
    otherwise 1 + 2 * price
  card to gain: -1 if worth < 0 otherwise price
  prize to gain: -1 if worth < 0 otherwise price
  card to discard: 10 if not useful otherwise 0 - price
  card to trash: 5 if worth < 0 otherwise 4 - 2 * worth if not useful otherwise 1 - price
  card to put back: 0 - price
  card to take back: price if useful otherwise -1
  card to play twice: price
  Play the plain cards: 0
  Play no more: 0
  Buy nothing: 0
  anything else: 1

# For a rulebook that prints these rules.
wording:
  starting deck: their starting cards
  market cards where market row > 0 and not pile: the cards for sale that are not in piles
  market cards: the piles of cards for sale
  setup:
    - if market row > 0: Turn up {market row} cards from the market deck as the **row**. Whenever one leaves it, turn up another.
    - if handicap > 0: The first player draws {hand size - handicap} cards, and everyone else {hand size}.
      otherwise: Each player draws {hand size} cards.
  play your cards: >-
    Play cards from your hand, one at a time, and do what each says. A card of the type Action uses one of your actions:
    you start with {actions per turn}.
  buy cards: Spend the coins that you gained on up to {buys per turn} cards from the market. They go to your discard pile.
  clean up: Discard your hand, and your cards in play that do not stay there. Draw {hand size} cards.
  sold out:
    - if market row > 0: The game ends when the market deck runs out, or any pile that is worth the most points does.
      otherwise: The game ends when {empty piles} piles have run out, or the one that is worth the most points has.
    - if finish the round: Play on until everyone has had as many turns.
    - Add the points on all your cards to any that you gained. The highest total wins, and players who are level share the win.
  action card: none
  all cards: none
  for sale: none
  worth: The points that a card scores at the end of the game.
  stays: A card with lasting text stays in play, unless it is an Action or a Treasure that does not speak of a later turn.
