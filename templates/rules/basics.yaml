# The sentences that every game knows. One that needs a zone or a value that the rules lack is left unplayed.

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
  "{value name} (that) you have": your value name
  (every) (each) other player/opponent (in the game): number of other players

actions:
  deal {number} cards (to each player) (each):
    each player: move number cards from deck to hand
  deal (out) all cards:
    repeat until deck is empty:
      each player: move top of deck to hand if able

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
  "{effect} if {condition}":
    if condition: do effect
  "{effect} unless {condition}":
    if not condition: do effect
  "{effect} for each/every {amount}":
    repeat amount times: do effect
  "{effect} per {amount}":
    repeat amount times: do effect
  "May {effect}":
    may: do effect
  "{effect} to {other effect}":
    may {effect}: [do effect, do other effect]
  "{effect} or {other effect}":
    choose: {"{effect}": do effect, "{other effect}": do other effect}
  "Choose (one): {effect} or {other effect}":
    choose: {"{effect}": do effect, "{other effect}": do other effect}
  "Either {effect} or {other effect}":
    choose: {"{effect}": do effect, "{other effect}": do other effect}
  "Choose (one): {effect}, {second effect} or {third effect}":
    choose: {"{effect}": do effect, "{second effect}": do second effect, "{third effect}": do third effect}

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
  "Another/Target player {their effect}":
    - pick a rival from other players
    - as rival: do their effect
  "Choose a player/opponent to/who {their effect}":
    - pick a rival from other players
    - as rival: do their effect
  "A/The player/opponent of your choice {their effect}":
    - pick a rival from other players
    - as rival: do their effect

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

  "Draw {number} (more) cards": move number cards from your deck to your hand
  "+{number} cards": move number cards from your deck to your hand
  "Draw {number} cards from (your) (the) {zone name}": move number cards from your zone name to your hand
  Draw another card: move top of your deck to your hand
  "Draw until you have {number} cards (in your hand) (in hand)":
    move (number - number of your hand) cards from your deck to your hand
  "Discard {number} cards (from your hand)":
    - pick number cards to discard from your hand
    - move them to your discard
  "Discard up to {number} cards":
    - pick up to number cards to discard from your hand
    - move them to your discard
  "Discard {number} cards at random":
    - pick number cards from your hand at random
    - move them to your discard
  "Discard {number} random cards":
    - pick number cards from your hand at random
    - move them to your discard
  "Discard down to {number} (cards) (in hand)":
    - pick (number of your hand - number) cards to discard from your hand
    - move them to your discard
  Discard your hand: move your hand to your discard
  Discard this (card): move this card to your discard
  Reveal your hand: reveal your hand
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

  "Gain/Get/Score/Earn/Take/Heal/Restore {number} (more) (extra) {value name}": add number to your value name
  "+{number} {value name}": add number to your value name
  "Lose {number} {value name}": subtract highest of (0, number) from your value name
  "-{number} {value name}": subtract number from your value name
  "Gain/Get {number} {value name} and {other number} {other value name}":
    [add number to your value name, add other number to your other value name]
  "Lose {number} {value name} and {other number} {other value name}":
    [subtract number from your value name, subtract other number from your other value name]
  "Pay/Spend {number} {value name}": spend number from your value name
  "Take/Steal {number} {value name} from an/another/your opponent/player":
    - pick an opponent from opponents
    - let loot be highest of (0, lowest of (number, value name of opponent))
    - subtract loot from value name of opponent
    - add loot to your value name

  Take another/an (extra) turn: go again
  Go/Play again: go again
  Miss/Skip/Lose/Forfeit a/your (next) turn: you miss a turn
  "Miss/Skip/Lose {number} turns in a row": you miss number turns
  Is/Are skipped: you miss a turn
  Skip the next player: next player misses a turn
  Skip the next player's turn: next player misses a turn
  Reverse (the) (direction) (order) (turn order) (of play): reverse
  Change/Switch (the) direction (of play): reverse
  Play reverses/changes direction: reverse
  End your/the turn: end the turn
  Nothing happens: do nothing
  No effect: do nothing
  (This) (card) do/does nothing: do nothing
