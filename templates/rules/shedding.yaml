# Match the top of the discard pile by suit or by rank. The first to empty their hand wins.

settings:
  main deck: largest deck
  hand size: 7
  cards drawn: 1          # by a player who does not play
  play after drawing: yes
  may always draw: no     # even with a card that could be played
  wild rank: none

columns: {suit: none, colour: none, color: none, rank: none, number: none, value: none, wild: no, text: none}

zones:
  deck: {holds: main deck, shuffled: yes, seen by: nobody, refill: discard except top of discard}
  discard:
  hand: {each: player, seen by: owner}

values:
  suit to follow: none
  passes: 0

terms:
  wildness: 0             # Text raises it.
  card suit: suit otherwise colour otherwise color
  card rank: rank otherwise its number otherwise value otherwise name
  wild: wild or wildness of it > 0 or card suit is none or card rank is wild rank or it is "wild" or it is "any"
  playable: >-
    wild or suit to follow is none or card suit is suit to follow or card rank is card rank of top of discard
  suits: different card suit of (main deck where not wild)
  draw card: >-
    it is one of ("draw two", "draw 2", "draw four", "draw 4", "wild draw four", "wild draw 4")
    or its text is one of ("draw two", "draw two.", "draw two!", "draw 2", "draw 2.", "draw 2!")
    or its text is one of ("draw four", "draw four.", "draw four!", "draw 4", "draw 4.", "draw 4!")
    or its text is one of ("wild. draw four.", "wild. draw 4.", "wild! draw four!", "wild! draw 4!")
  standing: 0 - number of hand

  # What a card's text can ask.
  "you have {number} or more cards": number of your hand >= number
  "you have more than {number} cards": number of your hand > number
  "you have {number} or fewer/less cards (left)": number of your hand <= number
  "you have fewer/less than {number} cards (left)": number of your hand < number

setup:
  - each player: move hand size cards from deck to hand
  - move top of deck to discard
  - set suit to follow to card suit of (top of discard where not wild)

turn:
  choose:
    Play a card:
      - pick a card from hand where playable
      - play card
    Draw:
      - only if may always draw or no hand where playable
      - draw for the turn

actions:
  play {card}:
    - move card to discard
    - set passes to 0
    - set suit to follow to card suit of card
    - if card is wild: name a suit
    - if card's text is none: go by the name of card
    - obey card
  go by the name of {card}:
    - if card is "skip": next player misses a turn
    - otherwise if card is "reverse": reverse
    - otherwise if card is one of ("draw two", "draw 2"): make the next player take 2
    - otherwise if card is one of ("draw four", "draw 4", "wild draw four", "wild draw 4"): make the next player take 4
  make the next player take {number}:
    - move number cards from deck to hand of next player if able
    - next player misses a turn
  skip {number} players in turn:
    for each step in 1 to number: (player step places after you) misses a turn
  name a suit:
    - pick a call to follow from suits if able
    - set suit to follow to call
  draw for the turn:
    - let drawn be cards drawn cards from deck
    - if drawn is empty: add 1 to passes
      otherwise: set passes to 0
    - move drawn to hand
    - if play after drawing:
        - may pick a card to play from drawn where playable
        - if you did: play card

phrases:
  "Draw/Take {number} (more) cards": move number cards from deck to your hand if able
  "+{number} cards": move number cards from deck to your hand if able
  "Draw/Take {number}.":
    - if this card is a draw card: make the next player take number
      otherwise: move number cards from deck to your hand if able
  "Draw {number}": move number cards from deck to your hand if able
  "Pick up {number} (cards)": move number cards from deck to your hand if able
  # These go under the pile, so that the card to match stays on top.
  "Discard {number} (more/extra/additional) (other) cards (from your hand)":
    - let had enough be number of your hand >= number
    - pick number cards to discard from your hand
    - move them to the bottom of discard
    - remember them as discarded
    - if had enough: do nothing   # "If you do" asks for them all.
  "Discard up to {number} cards":
    - pick up to number cards to discard from your hand
    - move them to the bottom of discard
    - remember them as discarded
  Discard 1 or 2 cards (from your hand):
    - pick 1 to 2 cards to discard from your hand
    - move them to the bottom of discard
    - remember them as discarded
  "Discard {number} cards at random":
    - pick number cards from your hand at random
    - move them to the bottom of discard
    - remember them as discarded
  "Discard {number} random cards":
    - pick number cards from your hand at random
    - move them to the bottom of discard
    - remember them as discarded
  "Discard down to {number} (cards) (in hand)":
    - pick (number of your hand - number) cards to discard from your hand
    - move them to the bottom of discard
    - remember them as discarded
  Discard any number of cards (from your hand):
    - pick any number of cards to discard from your hand
    - move them to the bottom of discard
    - remember them as discarded
  Discard your hand: [remember your hand as discarded, move your hand to the bottom of discard]
  Discard it: [move remembered card to the bottom of discard, remember remembered card as discarded]
  Discard them: [move remembered cards to the bottom of discard, remember remembered cards as discarded]
  Discard the rest/other: [move remaining cards to the bottom of discard, remember remaining cards as discarded]
  "Discard {number} of them":
    - pick number picks to discard from remembered cards
    - move picks to the bottom of discard
    - remember remembered cards except picks
  Discard any (number) of them:
    - pick any number of picks to discard from remembered cards
    - move picks to the bottom of discard
    - remember remembered cards except picks
  "Discard all (of) (your) {suit} (cards) (from/in your hand)": move your hand where it is that suit to the bottom of discard
  "Discard all (of) (your) {colour} (cards) (from/in your hand)":
    move your hand where it is that colour to the bottom of discard
  "Discard all (of) (your) {color} (cards) (from/in your hand)":
    move your hand where it is that color to the bottom of discard
  Discard all (of) (your) cards of this suit/colour/color:
    move your hand where card suit is suit to follow to the bottom of discard
  Discard all (of) (your) cards of the same suit/colour/color (as this) (as this card):
    move your hand where card suit is suit to follow to the bottom of discard
  Wild (card): raise wildness by 1 for this card
  "Wild, draw {number}.": [raise wildness by 1 for this card, make the next player take number]
  Play (this) (card) on any card/colour/color/suit: raise wildness by 1 for this card
  Play (this) (card) on anything: raise wildness by 1 for this card
  (This) (card) can/may be played on any card/colour/color/suit: raise wildness by 1 for this card
  Choose/Name/Call/Pick/Change the/a/any (new) suit/colour/color (to follow):
    if this card is not wild or you are not current player: name a suit
  Choose/Name/Call/Pick the next suit/colour/color:
    if this card is not wild or you are not current player: name a suit
  Choose/Name/Call/Pick the suit/colour/color that continues (play):
    if this card is not wild or you are not current player: name a suit
  Skip: next player misses a turn
  # A heading is not played as well as the sentence that explains it.
  Skip. (The) next player misses/loses/skips/forfeits a/their (next) turn/go: next player misses a turn
  Skip. (The) next player is skipped: next player misses a turn
  Skip. Skip the next player/player's (turn): next player misses a turn
  Reverse. Reverse/Change/Switch (the) (direction) (order) (turn order) (of play): reverse
  Reverse. Play reverses/changes direction: reverse
  "Draw {number}. (The) next player (must) draw/take {other number} (cards)":
    - if number is not other number or number is 1: move number cards from deck to your hand if able
    - move other number cards from deck to hand of next player if able
  "Draw {number}. (The) next player (must) draw {other number} (cards) and miss/lose/skip/forfeit a/their turn":
    - if number is not other number or number is 1: move number cards from deck to your hand if able
    - make the next player take other number
  "Draw {number}. (The) next player (must) draw/take {other number} (cards) and {their effect}":
    - if number is not other number or number is 1: move number cards from deck to your hand if able
    - move other number cards from deck to hand of next player if able
    - as next player: do their effect
  Skip everyone (else): go again
  "Skip the next {number} players": skip number players in turn
  "The next {number} players are skipped": skip number players in turn
  "The next {number} players miss/lose/skip a/their turn": skip number players in turn
  Play another card:
    - pick a card to play from your hand where playable
    - if you did: play card
  (Everyone) passes (all) (their) hands (to the) left: pass hands to next player
  (Everyone) passes (all) (their) hands (to the) right: pass hands to previous player
  All/Each/Every players pass their hands (to the) left: pass hands to next player
  All/Each/Every players pass their hands (to the) right: pass hands to previous player
  "(The) player with the most cards {their effect}":
    - let leaders be players with the most hand
    - note any tie among leaders
    - each player where it is in leaders: do their effect
  "(The) player with the fewest/least cards {their effect}":
    - let leaders be players with the fewest hand
    - note any tie among leaders
    - each player where it is in leaders: do their effect
  "Each/Every/All/Any player with {number} or fewer/less cards (in hand) {their effect}":
    each player where number of hand <= number: do their effect
  "Each/Every/All/Any player with {number} or more cards (in hand) {their effect}":
    each player where number of hand >= number: do their effect
  "Give {number} cards (from your hand) to the player with the fewest/least cards":
    - pick a rival from (players with the fewest hand) except you
    - only if you did
    - pick number cards to give from your hand
    - move them to hand of rival
  "Give {number} (of your) cards (from your hand) to any/another/an player/opponent":
    - pick a rival from other players
    - pick number cards to give from your hand
    - move them to hand of rival
  Swap/Trade/Exchange hands with the player with the fewest/least cards:
    - pick a rival from (players with the fewest hand) except you
    - only if you did
    - swap your hand and hand of rival
  "{effect} → {other effect}":
    may {effect}: [do effect, do other effect]

  # No card stays in play here.
  "At the start/beginning of (each of) your turn, {effect}": none
  "At the end of (each of) your turn, {effect}": none
  "At the start/beginning of each/every/the round, {effect}": none
  "At the end of each/every/the round, {effect}": none
  "At the end of the game, {effect}": none
  "When/Whenever you gain (any) {value name}, {effect}": none

end:
  out:
    when: passes >= number of players or any players where hand is empty   # All pass if none can play or draw.
    winner: players with the fewest hand
    ties: shared

needs:
  any deck where card suit is not none: The shedding family needs a deck with a column 'suit' or 'colour'.
  number of deck > number of players * hand size: >-
    The deck has too few cards to deal everyone a hand and turn one up. Add cards, or lower `hand size`.

strategy:
  Play a card: 1 if wild otherwise 2 + number of (your hand where card suit is card suit of that card)
  call to follow: number of (your hand where card suit is call)
  Draw: 0
  anything else: 1

# For a rulebook that prints these rules.
wording:
  setup:
    - Deal {hand size} cards to each player.
    - Turn up the top card of the deck to start the discard pile, and ignore its text. If it is wild, any card may follow it.
  turn:
    - >-
      Play a card that matches the top of the discard pile by suit or by rank, and do what it says. A wild card can be
      played on anything: name the suit that must follow it.
    - if may always draw: Or draw {cards drawn} cards instead.
      otherwise: If you have none to play, draw {cards drawn} cards.
    - if play after drawing: If a card that you drew can be played, you may play it at once.
  out: The first player with no cards left wins. If nobody can play or draw, those with the fewest cards win.
  wild: A card with no suit, or one that says that it is wild.
  passes: none
  suits: none
  draw card: none
  card suit: none
