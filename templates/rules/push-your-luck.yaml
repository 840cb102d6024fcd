# Turn up cards for as long as you dare. Stop, and you score them. Turn up too many of one danger, and you lose them.

settings:
  main deck: largest deck
  goal: 50                # the round in which someone reaches it is played out
  rounds: 0               # above 0, the game ends after this many instead
  bust at: 2              # cards with the same danger

columns: {points: 0, value: 0, gems: 0, gold: 0, danger: none, hazard: none, suit: none, type: none}

zones:
  deck: {holds: main deck, shuffled: yes, seen by: nobody, refill: discard}
  row: {each: player, active: yes}
  discard: {ordered: no}

values:
  points: {each: player}
  shields: {each: player, reset: turn}
  cards owed: {each: player, reset: turn}   # for your own phrases: turned up once the card's text is over
  multiplier: {each: player, start: 1, reset: turn}

terms:
  worth: printed points   # Text raises and lowers it.
  printed points: points of it if points of it is not 0 otherwise value + gems + gold
  peril: danger otherwise hazard otherwise suit otherwise (name if type is one of ("danger", "hazard", "trap") otherwise none)
  perils: row where peril is not none
  haul: multiplier * sum of worth of row
  bust: largest set of peril of perils >= bust at
  cards left: any deck or any discard

  # What a card's text can count or ask.
  danger/hazard (card) in your row: number of your perils
  danger/hazard (card) you have revealed/drawn/flipped (this turn): number of your perils
  card you have revealed/drawn/flipped this turn: number of your row
  "{danger} (card) in your row": number of (your row where it is that danger)
  "{type} (card) in your row": number of (your row where it is that type)
  "{name} (card) in your row": number of (your row where it is that name)
  "other {name} (card) in your row": number of ((your row except this card) where it is that name)
  "this is the/your second {name}": number of (your row where it is that name) is 2
  "this is the/your third {name}": number of (your row where it is that name) is 3
  "you (also) have a {name} (in your row)": any your row where it is that name
  "you (also) have another {name} (in your row)": any (your row except this card) where it is that name
  "you (also) have a {type} (card) in your row": any your row where it is that type
  this is the/your first card (this turn): this card is first of your row
  "you have {number} or more {name} (in your row)": number of (your row where it is that name) >= number

turn:
  repeat:
    - turn up a card
    - if your cards owed > 0 and cards left: subtract 1 from your cards owed
      otherwise:
        choose:
          Go on:
            - only if cards left
          Stop:
            - bank the row
            - end the turn

actions:
  turn up a card:
    - let card be top of deck
    - move card to row
    - if bust and your shields > 0:
        - subtract 1 from your shields
        - move card to discard
    - otherwise if bust: go bust
    - otherwise: obey card
  bank the row:
    - announce banking of row
    - add haul to your points
    - move row to discard
    - set your multiplier to 1
  go bust:
    - say {you} goes bust.
    - count busts
    - announce bust
    - move row to discard
    - end the turn

# Where one of the kit's own words makes a sentence fit two of these, the earlier one is meant.
phrases:
  "(This card is) (Worth) {number} points/gems/gold/coins": raise worth by number where printed points is not number for this card
  "+{number} points/gems/gold/coins": raise worth by number where printed points is not number for this card
  "(This card is) (Worth) -{number} points/gems/gold/coins":
    lower worth by number where printed points is not 0 - number for this card
  "(Worth) (+) {number} (more) points/gems/gold/coins for each/every {amount}": raise worth by number * amount for this card
  "(Worth) (+) {number} (more) points/gems/gold/coins per {amount}": raise worth by number * amount for this card
  "Worth {number} (points/gems/gold/coins) if {condition}.":   # in place of what its column says
    - raise worth by number - printed points where condition and printed points is not number for this card
    - lower worth by number where printed points is number and not condition for this card
  "(Worth) {other number} points/gems/gold/coins. Worth {number} (points/gems/gold/coins) if {condition}":
    - raise worth by (number if condition otherwise other number) for this card
    - lower worth by printed points where printed points is other number for this card
  "(Worth) (+) {number} (more) points/gems/gold/coins if {condition}": raise worth by number where condition for this card
  Double your row/haul/loot: set your multiplier to 2 * your multiplier
  Double your points/gems/gold/coins this turn: set your multiplier to 2 * your multiplier
  (Go) bust:
    - if your shields > 0:
        - subtract 1 from your shields
        - move this card to discard
    - otherwise: go bust
  Lose your row/haul/loot and end your turn: go bust
  Bank (your) (row) (haul) (loot) (points) (and end your turn): [bank the row, end the turn]
  "Bank your row/haul/loot/points and/then {effect}": [bank the row, do effect]
  Bank (the) (your) row/haul so far: bank the row
  End your/the turn: [bank the row, end the turn]
  Stop (now): [bank the row, end the turn]
  Stop (now) and bank/score (your) (row/haul/loot/points): [bank the row, end the turn]
  End your turn and bank/score (your) (row/haul/loot/points): [bank the row, end the turn]
  Ignore the/your next bust: add 1 to your shields
  "Draw/Flip/Reveal {number} (more) cards":
    repeat number times:
      if cards left: turn up a card
  "Turn up/over {number} (more) cards": flip number cards
  Draw/Flip/Reveal another card: flip 1 card
  Turn up/over another card: flip 1 card
  Draw/Flip/Reveal a/another card. If it is a danger/hazard, discard it:
    - let card be top of deck
    - if card's peril is not none: move card to discard face up
      otherwise: flip 1 card
  Discard/Remove a danger/hazard (card) (from your row) (in front of you):
    - pick a card to discard from your perils
    - move card to discard
  Look/Peek at the top/next card (of the deck): [look at top of deck, remember top of deck]
  Shuffle the discard (pile) (back) into the deck: [move discard to deck, shuffle deck]
  "The leader {their effect}":
    - let leaders be players with the highest points
    - note any tie among leaders
    - each player where it is in leaders: do their effect
  "(The) player in last (place) {their effect}":
    - let leaders be players with the lowest points
    - note any tie among leaders
    - each player where it is in leaders: do their effect
  "Take/Steal {number} points from the leader": steal number points from the player with the most points
  "If/When you draw/flip/reveal a second {name}, {effect}":
    - only on that name
    - if number of (your row where it is that name) is 2: do effect
  "If/When you (go) bust, {effect}":
    when bust: do effect
  "If/When you bank/score this (card), {effect}":
    when banking for this card: do effect

  # No card stays in a row so long.
  "At the start/beginning of (each of) your turn, {effect}": none
  "At the end of (each of) your turn, {effect}": none
  "At the start/beginning of each/every/the round, {effect}": none
  "At the end of each/every/the round, {effect}": none
  "At the end of the game, {effect}": none

  # Nobody has a hand here.
  "Draw {number} (more) cards": none
  "+{number} cards": none
  "Draw and look at {number} cards": none
  Discard 1 or 2 cards (from your hand): none
  Draw another card: none
  "Draw {number} (cards), (and) (then) discard {other number}": none
  Swap/Trade/Exchange/Switch your hand with an/another/any/your (other) opponent/player: none
  "Draw {number} cards from (your) (the) {zone name}": none
  "Draw until you have {number} cards (in your hand) (in hand)": none
  "Discard {number} cards (from your hand)": none
  "Discard up to {number} cards": none
  "Discard {number} cards at random": none
  "Discard {number} random cards": none
  "Discard down to {number} (cards) (in hand)": none
  Discard your hand: none
  Choose/Pick a/another player/opponent and swap/trade/exchange/switch hands with them: none
  "(The) player with the most cards in (their) hand {their effect}": none
  "(The) player with the fewest/least cards in (their) hand {their effect}": none
  Discard any number of cards (from your hand): none
  "Put/Take/Add {number} (of them) into/in/to your hand": none
  "Keep/Take/Draw {number} of them": none
  Keep one: none
  "Put (all) (the) (revealed) {type} (cards) into/in your hand": none
  Put/Take/Add it into/in/to your hand: none
  Put/Take/Add them into/in/to your hand: none
  Reveal the top card of your/the deck: none
  "Reveal the top {number} cards of your/the deck": none
  Reveal your hand: none
  Look at an/another/your opponent's/player's hand: none
  Take/Steal a (random) card from an/another/your opponent/player (at random): none
  Give a card to an/another/your opponent/player: none
  Swap/Trade/Exchange/Switch hands with an/another/any/your opponent/player (of your choice): none

end:
  goal:
    when: round number >= rounds if rounds > 0 otherwise highest points of players >= goal
    check: after each round
    winner: players with the highest points
    ties: shared

needs:
  any deck where peril is not none or not blank: >-
    Nothing can make a player bust. Add a column 'danger', with a word for each kind of danger.
  any deck where printed points > 0 or not blank: No card is worth anything. Call the column of what they are worth 'points'.

strategy:
  Go on: >-
    1 if your shields > 0 or haul <= 0 or (rounds is 0 and highest points of players >= goal and your points + haul < highest points of players)
    otherwise 1 if (rounds > 0 or your points + haul < goal) and haul * (1 + 2 * number of perils) < goal * (bust at - 1) / 2
    otherwise -1
  Stop: 0
  anything else: 1

# For a rulebook that prints these rules.
wording:
  turn:
    - Turn up the top card of the deck, add it to your **row**, and do what it says.
    - If your row holds {bust at} of the same danger, you go **bust**. Discard it, and score nothing.
    - Unless you went bust, either go on and turn up another, or stop, score your **haul** and discard your row.
  goal:
    - if rounds > 0: The game ends after {rounds} rounds.
      otherwise: When someone has {goal} points, finish the round, so that everyone has had as many turns.
    - The highest total wins, and players who are level share the win.
  haul: The points of all the cards in your row.
  worth: The points that a card adds to your haul.
  bust: Your turn ends, and your row scores nothing.
