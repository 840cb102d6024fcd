# The sentences that every game knows. One that needs a zone or a value that the rules lack is left unplayed.
# Here and in the families, a phrase that ends in a full stop fits only a whole sentence, and then comes first.

terms:
  you do/did (so): you did
  you don't/didn't/can't/cannot: not you did
  you do/did not: not you did
  "you have {number} or more {value name}": your value name >= number
  "you have at least {number} {value name}": your value name >= number
  "you have {number} or fewer/less {value name}": your value name <= number
  "you have no {value name}": your value name <= 0
  "you have {number} or more cards in (your) (the) {zone name}": number of your zone name >= number
  "you have {number} or fewer/less cards in (your) (the) {zone name}": number of your zone name <= number
  "you have no cards in (your) (the) {zone name}": your zone name is empty
  "your/the {zone name} is empty": your zone name is empty
  "card in your/the {zone name}": number of your zone name
  "{type} (card) in your/the {zone name}": number of (your zone name where it is that type)
  # Only where a player has one zone besides their hand, which `table` then stands for.
  "{type} (card) (that) you have": number of (your table where it is that type)
  "{value name} (that) you have": your value name
  "{number} {value name} (that) you have": your value name / number
  (every) (each) other player/opponent (in the game): number of other players
  "you have more than {number} {value name}": your value name > number
  "you have fewer/less than {number} {value name}": your value name < number
  "you have exactly {number} {value name}": your value name is number
  "you have {number} {value name} or more": your value name >= number
  "you have {number} {value name} or fewer/less": your value name <= number
  "your {value name} is {number} or more/higher": your value name >= number
  "your {value name} is {number} or less/lower": your value name <= number
  "you have the most {value name}": your value name >= highest value name of players
  "you have the fewest/least {value name}": your value name <= lowest value name of players
  "you have fewer/less {value name} than an/any/your opponent": your value name < highest value name of opponents
  "you have more {value name} than each/every/your opponent": your value name > highest value name of opponents
  "you have at least {number} cards in (your) (the) {zone name}": number of your zone name >= number
  "you have more than {number} cards in (your) (the) {zone name}": number of your zone name > number
  "you have fewer/less than {number} cards in (your) (the) {zone name}": number of your zone name < number
  "you have exactly {number} cards (left) in (your) (the) {zone name}": number of your zone name is number
  "card in (your) (the) discard pile": number of your discard
  "card (you have) in {zone name}": number of your zone name
  "(the) number of {amount}": amount
  "your {value name} (total)": your value name
  "twice/double {amount}": 2 * amount

  # What an earlier sentence of the card left
  that many/much: that many
  the/that/your (die) (dice) roll/result: roll
  the number (you) rolled: roll
  pip/point/number rolled: roll
  "you roll/rolled (a) {number}": roll is number
  "you roll/rolled (a) {number} or (a) {other number}": roll is number or roll is other number
  "you roll/rolled (a) {number} or more/higher/above/better": roll >= number
  "you roll/rolled (a) {number} or less/lower/below/under": roll <= number
  "you roll/rolled (a) {number} to {other number}": roll >= number and roll <= other number
  you roll/rolled (an) even (number): roll is even
  you roll/rolled (an) odd (number): roll is odd
  "(the) it/result/roll/total is (a) {number}": roll is number
  "(the) it/result/roll/total is (a) {number} or (a) {other number}": roll is number or roll is other number
  "(the) it/result/roll/total is (a) {number} or more/higher/above/greater": roll >= number
  "(the) it/result/roll/total is (a) {number} or less/lower/below/under": roll <= number
  "(the) it/result/roll/total is (a) {number} to {other number}": roll >= number and roll <= other number
  (the) it/result/roll/total is even: roll is even
  (the) it/result/roll/total is odd: roll is odd
  card (you) discarded (this way): number of discarded cards
  card (you) revealed (this way): number of revealed cards
  "{type} (card) (you) discarded (this way)": number of (discarded cards where it is that type)
  "{type} (card) (you) revealed (this way)": number of (revealed cards where it is that type)
  "it is (a/an) {type} (card)": remembered card is that type
  "it's (a/an) {type} (card)": remembered card is that type
  "it is not (a/an) {type} (card)": remembered card is not none and remembered card is not that type
  "it is (a/an) {name} (card)": remembered card is that name
  "it's (a/an) {name} (card)": remembered card is that name
  "it was (a/an) {type} (card)": remembered card is that type
  "it is (a/an) {suit} (card)": remembered card is that suit
  "it is (a/an) {colour} (card)": remembered card is that colour
  "it is (a/an) {color} (card)": remembered card is that color

actions:
  deal {number} cards (to each player) (each):
    each player: move number cards from deck to hand
  deal (out) all cards:
    repeat until deck is empty:
      each player: move top of deck to hand if able
  stack {things} on your deck in any order:
    - let pile be things
    - repeat while any pile:
        - pick a card to put back first from pile
        - move card to your deck
        - set pile to pile except card
  note any tie among {leaders}:
    if number of leaders > 1: count ties on cards

phrases:
  "{effect} and/then {other effect}": [do effect, do other effect]
  "{effect}, {second effect} and/then {third effect}": [do effect, do second effect, do third effect]
  "Then/Also {effect}": do effect
  "You {effect}": do effect
  "Must {effect}": do effect
  "When (you) play/played (this) (card), {effect}": do effect
  "If {condition}, (then) {effect}":
    if condition: do effect
  "Otherwise, {effect}":
    if not you did: do effect
  "If not, {effect}":
    if not you did: do effect
  "While {condition}, {constant effect}":
    as long as condition: do constant effect
  "As long as {condition}, {constant effect}":
    as long as condition: do constant effect
  "{constant effect} while {condition}":
    as long as condition: do constant effect
  "{constant effect} as long as {condition}":
    as long as condition: do constant effect
  "The first time each turn, {effect}": [only once per turn, do effect]
  "The first time each round, {effect}": [only once per round, do effect]
  "The first time each game, {effect}": [only once per game, do effect]
  "{effect} only if {condition}":
    if condition: do effect
  "{effect} if {condition}":
    if condition: do effect
  "{effect} unless {condition}":
    if not condition: do effect
  "{effect} for each/every {amount}":
    repeat amount times: do effect
  "For each/every {amount}, {effect}":
    repeat amount times: do effect
  "{effect} per {amount}":
    repeat amount times: do effect
  "May {effect} to {other effect}":
    may {effect} to {other effect}: [do effect, do other effect]
  "May {effect}":
    may: do effect
  "{effect} to {other effect}":
    may {effect}: [do effect, do other effect]
  "{effect} → {other effect}":   # Only where no zone is active, since an ability there would need its own moment.
    may {effect} to {other effect}: [do effect, do other effect]
  "{effect} or {other effect}":
    choose: {"{effect}": do effect, "{other effect}": do other effect}
  "Choose (one): {effect} or {other effect}":
    choose: {"{effect}": do effect, "{other effect}": do other effect}
  "Choose (one) of the following: {effect} or {other effect}":
    choose: {"{effect}": do effect, "{other effect}": do other effect}
  "Either {effect} or {other effect}":
    choose: {"{effect}": do effect, "{other effect}": do other effect}
  "Choose (one): {effect}, {second effect} or {third effect}":
    choose: {"{effect}": do effect, "{second effect}": do second effect, "{third effect}": do third effect}
  "Choose two (of the following): {effect} (or) {second effect} or {third effect}":
    - let taken be 0
    - repeat 2 times:
        choose:
          "{effect}": [only if taken is not 1, do effect, set taken to 1]
          "{second effect}": [only if taken is not 2, do second effect, set taken to 2]
          "{third effect}": [only if taken is not 3, do third effect, set taken to 3]
  "Choose two (of the following): {effect} (or) {second effect} (or) {third effect} or {fourth effect}":
    - let taken be 0
    - repeat 2 times:
        choose:
          "{effect}": [only if taken is not 1, do effect, set taken to 1]
          "{second effect}": [only if taken is not 2, do second effect, set taken to 2]
          "{third effect}": [only if taken is not 3, do third effect, set taken to 3]
          "{fourth effect}": [only if taken is not 4, do fourth effect, set taken to 4]

  "Each/Every/All other player {their effect}":
    each other player: do their effect
  "Each/Every/All opponent {their effect}":
    each opponent: do their effect
  "Each/Every/All player {their effect}":
    each player: do their effect
  "Everyone {their effect}":
    each player: do their effect
  "Everyone else {their effect}":
    each other player: do their effect
  "(The) next player {their effect}":
    as next player: do their effect
  "(The) previous player {their effect}":
    as previous player: do their effect
  "An/Another/Your/Target/The opponent {their effect}":
    - pick an opponent from opponents
    - as opponent: do their effect
  "Opponent {their effect}":
    - pick an opponent from opponents
    - as opponent: do their effect
  "Another/Target player {their effect}":
    - pick a rival from other players
    - as rival: do their effect
  "Choose a player/opponent to/who {their effect}":
    - pick a rival from other players
    - as rival: do their effect
  "A/The player/opponent of your choice {their effect}":
    - pick a rival from other players
    - as rival: do their effect
  "Choose/Pick a/another player/opponent. (That) they/player {their effect}":
    - pick a rival from other players
    - as rival: do their effect
  # Players who are level all count.
  "(The) player with the most/highest {value name} {their effect}":
    - let leaders be players with the highest value name
    - note any tie among leaders
    - each player where it is in leaders: do their effect
  "(The) player with the fewest/least/lowest {value name} {their effect}":
    - let leaders be players with the lowest value name
    - note any tie among leaders
    - each player where it is in leaders: do their effect
  "(The) player with the most cards in (their) hand {their effect}":
    - let leaders be players with the most hand
    - note any tie among leaders
    - each player where it is in leaders: do their effect
  "(The) player with the fewest/least cards in (their) hand {their effect}":
    - let leaders be players with the fewest hand
    - note any tie among leaders
    - each player where it is in leaders: do their effect

  Roll a/the die/dice: roll die
  "Roll {number} dice": roll number dice
  "Roll d{number}": roll 1 dice of number sides
  "Roll {number}d{other number}": roll number dice of other number sides
  Roll a six-sided die/dice: roll d6
  "Add {number} to the/your roll/result": add number to roll
  "On a (roll of) (a) {number}, {effect}":
    if roll is number: do effect
  "On a (roll of) (a) {number} or (a) {other number}, {effect}":
    if roll is number or roll is other number: do effect
  "On a (roll of) (a) {number}, {second number} or {third number}, {effect}":
    if roll is in (number, second number, third number): do effect
  "On a (roll of) (a) {number} to {other number}, {effect}":
    if roll >= number and roll <= other number: do effect
  "On a (roll of) (a) {number} or more/higher/above/better, {effect}":
    if roll >= number: do effect
  "On a (roll of) (a) {number} or less/lower/below/under, {effect}":
    if roll <= number: do effect
  "On an even number/roll/result, {effect}":
    if roll is even: do effect
  "On an odd number/roll/result, {effect}":
    if roll is odd: do effect
  "(If) even: {effect}":
    if roll is even: do effect
  "(If) odd: {effect}":
    if roll is odd: do effect

  "At the start/beginning of (each of) your turn, {effect}":
    when your turn starts: do effect
  "At the end of (each of) your turn, {effect}":
    when your turn ends: do effect
  "At the start/beginning of each/every/the round, {effect}":
    when a round starts: do effect
  "At the end of the game, {effect}":
    when the game ends: do effect
  "At the end of each/every/the round, {effect}":
    when a round ends: do effect
  "When/Whenever you gain (any) {value name}, {effect}":
    when value name rises: do effect

  "Draw {number} (more) cards": move number cards from your deck to your hand
  "+{number} cards": move number cards from your deck to your hand
  "Draw {number} cards from (your) (the) {zone name}": move number cards from your zone name to your hand
  Draw another card: move top of your deck to your hand
  "Draw and look at {number} cards":   # "Draw a card" is read so, if "it" follows.
    - let drawn be number cards from your deck
    - move drawn to your hand
    - remember drawn
  "Draw {number}": draw number cards
  "Draw {number} (cards), (and) (then) discard {other number}": [draw number cards, discard other number cards]
  "Draw until you have {number} cards (in your hand) (in hand)":
    move (number - number of your hand) cards from your deck to your hand
  "Discard {number} cards (from your hand)":
    - let had enough be number of your hand >= number
    - pick number cards to discard from your hand
    - move them to your discard
    - remember them as discarded
    - if had enough: do nothing   # "If you do" asks for them all.
  "Discard up to {number} cards":
    - pick up to number cards to discard from your hand
    - move them to your discard
    - remember them as discarded
  Discard 1 or 2 cards (from your hand):
    - pick 1 to 2 cards to discard from your hand
    - move them to your discard
    - remember them as discarded
  "Discard {number} cards at random":
    - pick number cards from your hand at random
    - move them to your discard
    - remember them as discarded
  "Discard {number} random cards":
    - pick number cards from your hand at random
    - move them to your discard
    - remember them as discarded
  "Discard down to {number} (cards) (in hand)":
    - pick (number of your hand - number) cards to discard from your hand
    - move them to your discard
    - remember them as discarded
  Discard any number of cards (from your hand):
    - pick any number of cards to discard from your hand
    - move them to your discard
    - remember them as discarded
  Discard your hand: [remember your hand as discarded, move your hand to your discard]
  Discard this (card): move this card to your discard
  Reveal your hand: [reveal your hand, remember your hand as revealed]
  Look at an/another/your opponent's/player's hand:
    - pick an opponent from opponents
    - look at hand of opponent
  Take/Steal a (random) card from an/another/your opponent/player (at random):
    - pick an opponent from opponents where hand is not empty
    - move a random card from hand of opponent to your hand
  Give a card to an/another/your opponent/player:
    - pick a card to give from your hand
    - pick an opponent from opponents
    - move card to hand of opponent
  Swap/Trade/Exchange/Switch hands with an/another/any/your opponent/player (of your choice):
    - pick an opponent from opponents
    - let theirs be hand of opponent
    - let yours be your hand
    - move theirs to your hand
    - move yours to hand of opponent
  Swap/Trade/Exchange/Switch your hand with an/another/any/your (other) opponent/player: swap hands with an opponent
  Choose/Pick a/another player/opponent and swap/trade/exchange/switch hands with them: swap hands with an opponent

  Reveal the top card of your/the deck:
    - let card be top of your deck
    - reveal card
    - remember card as revealed
  "Reveal the top {number} cards of your/the deck":
    - let shown be number cards from your deck
    - reveal shown
    - remember shown as revealed
  Look/Peek at the top card of your/the deck:
    - let card be top of your deck
    - look at card
    - remember card
  "Look/Peek at the top {number} cards of your/the deck":
    - let shown be number cards from your deck
    - look at shown
    - remember shown
  "Put/Take/Add {number} (of them) into/in/to your hand":
    - pick number picks to take from remembered cards
    - move picks to your hand
    - remember remembered cards except picks
  "Keep/Take/Draw {number} of them":
    - pick number picks to take from remembered cards
    - move picks to your hand
    - remember remembered cards except picks
  Keep one:
    - pick a card to take from remembered cards
    - move card to your hand
    - remember remembered cards except card
  "Discard {number} of them":
    - pick number picks to discard from remembered cards
    - move picks to your discard
    - remember remembered cards except picks
  Discard any (number) of them:
    - pick any number of picks to discard from remembered cards
    - move picks to your discard
    - remember remembered cards except picks
  "Put (all) (the) (revealed) {type} (cards) into/in your hand":
    - let picks be remembered cards where it is that type
    - move picks to your hand
    - remember remembered cards except picks
  Put/Take/Add it into/in/to your hand: move remembered card to your hand
  Put/Take/Add them into/in/to your hand: move remembered cards to your hand
  Discard it: [move remembered card to your discard, remember remembered card as discarded]
  Discard them: [move remembered cards to your discard, remember remembered cards as discarded]
  Discard the rest/other: [move remaining cards to your discard, remember remaining cards as discarded]
  Put it/them on/at the bottom (of your deck) (of the deck): move remembered cards to the bottom of your deck
  Put the rest/other on/at the bottom (of your deck) (of the deck): move remaining cards to the bottom of your deck
  Put/Leave it (back) on top (of your deck) (of the deck): move remembered card to your deck
  Put it back: move remembered card to your deck
  Put them back (on top) (of your deck) (of the deck) (in any order): stack remembered cards on your deck in any order
  Put the rest/other back (on top) (of your deck) (of the deck) (in any order): stack remaining cards on your deck in any order
  Shuffle your/the deck: shuffle your deck

  "Gain/Get/Score/Earn/Take/Heal/Restore {number} (more) (extra) {value name}": add number to your value name
  "+{number} {value name}": add number to your value name
  "Lose {number} {value name}": subtract highest of (0, number) from your value name
  "-{number} {value name}": subtract number from your value name
  "Gain/Get/Score -{number} {value name}": subtract number from your value name
  "Gain/Get {number} {value name} and {other number} {other value name}":
    [add number to your value name, add other number to your other value name]
  "Lose {number} {value name} and {other number} {other value name}":
    [subtract number from your value name, subtract other number from your other value name]
  "Gain/Get/Score {number} {value name} for each/every {amount}, (up to) (to) (a) max/maximum (of) {other number}":
    add lowest of (number * amount, other number) to your value name
  "Gain/Get/Score {number} {value name} for each/every {amount}, up to {other number}":
    add lowest of (number * amount, other number) to your value name
  "Pay/Spend {number} {value name}": spend number from your value name
  "Pay/Spend {number} {value name} and {other number} {other value name}":
    # If the second is short, this fails before any of the first is paid.
    - spend (other number if your other value name < other number otherwise 0) from your other value name
    - spend number from your value name
    - spend other number from your other value name
  "Take/Steal {number} {value name} from an/another/your opponent/player":
    - pick an opponent from opponents
    - let loot be highest of (0, lowest of (number, value name of opponent))
    - as opponent: subtract loot from your value name
    - add loot to your value name
  "Take/Steal {number} {value name} from each/every (other) opponent/player":
    for each rival in opponents:
      - let loot be highest of (0, lowest of (number, value name of rival))
      - as rival: subtract loot from your value name
      - add loot to your value name
  "Take/Steal {number} {value name} from the player with the most/highest {other value name}":
    - pick a rival from (players with the highest other value name) except you
    - only if you did
    - let loot be highest of (0, lowest of (number, value name of rival))
    - as rival: subtract loot from your value name
    - add loot to your value name

  Take another/an (extra) turn: go again
  Go/Play again: go again
  Miss/Skip/Lose/Forfeit a/your (next) turn: you miss a turn
  "Miss/Skip/Lose {number} turns in a row": you miss number turns
  Is/Are skipped: you miss a turn
  Skip the next player: next player misses a turn
  Skip the next player's turn: next player misses a turn
  Reverse (the) (direction) (order) (turn order) (of play): reverse
  Reverse play: reverse
  Change/Switch (the) direction (of play): reverse
  Play reverses/changes direction: reverse
  Play (now) goes/moves/continues (in) the other/opposite way/direction: reverse
  End your/the turn: end the turn
  Nothing happens: do nothing
  No effect: do nothing
  (This) (card) do/does nothing: do nothing
