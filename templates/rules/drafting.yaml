# All keep one card at the same time and pass the rest on, until the hands are gone. What was kept is then scored.

settings:
  main deck: largest deck
  hand size: 7
  rounds: 3
  keep cards: no          # yes: tableaux stay from round to round, and are scored once, at the end
  alternate passing: yes  # even rounds pass the other way
  long game: 20           # rounds, each of which is a whole deal

columns: {points: 0, vp: 0, score: 0, type: none}

zones:
  deck: {holds: main deck, shuffled: yes, seen by: nobody, refill: discard}
  hand: {each: player, seen by: owner}
  tableau: {each: player, active: yes, ordered: no}
  discard:

values:
  points: {each: player}

terms:
  # Text raises and lowers these.
  worth: printed points
  patience: 0             # above 0, a card stays in its tableau and is scored at the end of the game

  printed points: points of it + vp + score
  last round: round number >= rounds
  scored now: last round or (not keep cards and patience of it is 0)
  standing: points + sum of worth of tableau
  # A set or a majority is scored once, on its first card.
  alike: tableau where name is this card's name
  first copy: this card is first of your alike
  copies: number of your alike
  most copies: highest (number of alike) of players
  next most copies: highest (number of alike) of (players where number of alike < most copies)

  # What a card's text can count or ask.
  "{type} (card) (that) (you have)": number of (your tableau where it is that type)
  "{name} (card) (that) (you have)": number of (your tableau where it is that name)
  "{type} (card) in your tableau": number of (your tableau where it is that type)
  "{name} (card) in your tableau": number of (your tableau where it is that name)
  "other {type} (card) (that) (you have)": number of ((your tableau except this card) where it is that type)
  "{type} (card) (that) your neighbours/neighbors have": number of (neighbouring cards where it is that type)
  different type/category (that) (you have): number of different type of (your tableau where type is not none)
  different type of card (that) (you have): number of different type of (your tableau where type is not none)
  card (that) you have: number of your tableau
  card in your tableau: number of your tableau
  neighbouring cards: tableau of (other players where it is next player or it is previous player)
  "you (also) have a {type} (card)": any your tableau where it is that type
  "you (also) have a {name} (card)": any your tableau where it is that name
  "you have no {type} (card)": no your tableau where it is that type
  "you have no {name} (card)": no your tableau where it is that name
  "you have {number} or more {type} (cards)": number of (your tableau where it is that type) >= number
  "you have at least {number} {type} (cards)": number of (your tableau where it is that type) >= number
  "you have the most {type} (cards)": >-
    number of (your tableau where it is that type)
    >= highest (number of (tableau where it is that type)) of players
  "{colour} (card) (that) (you have)": number of (your tableau where it is that colour)
  "{colour} (card) (that) your neighbours/neighbors have": number of (neighbouring cards where it is that colour)
  "you have {number} or more {colour} (cards)": number of (your tableau where it is that colour) >= number
  "you have the most {colour} (cards)": >-
    number of (your tableau where it is that colour)
    >= highest (number of (tableau where it is that colour)) of players
  "{color} (card) (that) (you have)": number of (your tableau where it is that color)
  "{color} (card) (that) your neighbours/neighbors have": number of (neighbouring cards where it is that color)
  "you have {number} or more {color} (cards)": number of (your tableau where it is that color) >= number
  "you have the most {color} (cards)": >-
    number of (your tableau where it is that color)
    >= highest (number of (tableau where it is that color)) of players
  "other {name} (card) (that) (you have)": number of ((your tableau except this card) where it is that name)
  # A set that this card is a part of is scored on one copy of it.
  "pair of {type} (cards) (that) (you have)": >-
    number of (your tableau where it is that type) / 2 if first copy or this card is not that type otherwise 0
  "pair of {name} (cards) (that) (you have)": >-
    number of (your tableau where it is that name) / 2 if first copy or this card is not that name otherwise 0
  "(set of) {number} {type} (cards) (that) (you have)": >-
    number of (your tableau where it is that type) / number if first copy or this card is not that type otherwise 0
  "(set of) {number} {name} (cards) (that) (you have)": >-
    number of (your tableau where it is that name) / number if first copy or this card is not that name otherwise 0
  "{name} or {other name} (that) (you have)": number of (your tableau where it is that name or it is that other name)
  "{type} or {other type} (card) (that) (you have)": number of (your tableau where it is that type or it is that other type)
  "set/pair of (a) {type} and (a) {other type} (that) (you have)": >-
    lowest of (number of (your tableau where it is that type), number of (your tableau where it is that other type))
    if first copy or (this card is not that type and this card is not that other type) otherwise 0
  "set/pair of (a) {name} and (a) {other name} (that) (you have)": >-
    lowest of (number of (your tableau where it is that name), number of (your tableau where it is that other name))
    if first copy or (this card is not that name and this card is not that other name) otherwise 0
  "{type} (card) (that) (you have) not counting/including this (one) (card)":
    number of ((your tableau except this card) where it is that type)
  "{name} (card) (that) your neighbours/neighbors have": number of (neighbouring cards where it is that name)
  "{type} (card) (that) your opponents have": number of (tableau of opponents where it is that type)
  "you (also) have (both) a {name} and a {other name}": >-
    any (your tableau where it is that name) and any (your tableau where it is that other name)
  "you (also) have (both) a {type} and a {other type}": >-
    any (your tableau where it is that type) and any (your tableau where it is that other type)
  "you (also) have a {name} or a {other name}": any your tableau where it is that name or it is that other name
  "you (also) have another {type} (card)": any (your tableau except this card) where it is that type
  "you (also) have another {name} (card)": any (your tableau except this card) where it is that name
  "you have no other {type} (card)": no (your tableau except this card) where it is that type
  "you have {number} or more {name} (cards)": number of (your tableau where it is that name) >= number
  "you have at least {number} {name} (cards)": number of (your tableau where it is that name) >= number
  "you have exactly {number} {type} (cards)": number of (your tableau where it is that type) is number
  "you have exactly {number} {name} (cards)": number of (your tableau where it is that name) is number
  "you have more {type} than {other type}": >-
    number of (your tableau where it is that type) > number of (your tableau where it is that other type)
  "you have the most {name} (cards)": >-
    number of (your tableau where it is that name)
    >= highest (number of (tableau where it is that name)) of players
  "you have the fewest {type} (cards)": >-
    number of (your tableau where it is that type)
    <= lowest (number of (tableau where it is that type)) of players
  this is your only one/copy: copies is 1
  "this is your only {name}": this card is that name and number of (your tableau where it is that name) is 1
  "set of (a) {type}, (a) {second type} and (a) {third type} (that) (you have)": >-
    lowest of (number of (your tableau where it is that type), number of (your tableau where it is that second type),
    number of (your tableau where it is that third type))
    if first copy or not (this card is that type or this card is that second type or this card is that third type) otherwise 0

round:
  - each player: move hand size cards from deck to hand
  - repeat while any player where hand is not empty:
      - each player at once:
          - pick a card to keep from hand if able
          - keep card
      - pass the hands on
  - score the round

actions:
  keep {card}:
    - move card to tableau
    - obey card
  pass the hands on:
    - if alternate passing and round number is even: pass hands to previous player
      otherwise: pass hands to next player
  score the round:
    - announce scoring
    - each player: add sum of worth of (tableau where scored now) to your points
    - each player: move tableau where scored now to discard

# Where one of the kit's own words makes a sentence fit two of these, the earlier one is meant.
phrases:
  "(This card is) (Worth) {number} points/VP/VPs (each)": raise worth by number where printed points is not number for this card
  "(This card is) (Worth) -{number} points/VP/VPs": lower worth by number where printed points is not 0 - number for this card
  "Score {number} points/VP/VPs": raise worth by number where printed points is not number for this card
  "(Worth) (Score) (+) {number} (more) points/VP/VPs for each/every {amount}": raise worth by number * amount for this card
  "(Worth) (Score) (+) {number} (more) points/VP/VPs per {amount}": raise worth by number * amount for this card
  "(Worth) -{number} points/VP/VPs for each/every {amount}": lower worth by number * amount for this card
  "Worth {number} points/VP/VPs if {condition}.":   # in place of what its column says
    - raise worth by number - printed points where condition and printed points is not number for this card
    - lower worth by number where printed points is number and not condition for this card
  "(Worth) {other number} points/VP. Worth {number} points/VP if {condition}":
    - raise worth by (number if condition otherwise other number) for this card
    - lower worth by printed points where printed points is other number for this card
  "(Worth) (Score) (+) {number} (more) points/VP/VPs if {condition}": raise worth by number where condition for this card
  "(Worth) {other number} points/VP, or {number} (points/VP) if {condition}.":
    - raise worth by (number if condition otherwise other number) for this card
    - lower worth by printed points where printed points is other number for this card
  "If {condition}, (this is) worth {number} more points/VP/VPs": raise worth by number where condition for this card
  "If {condition}, (this is) worth {number} points/VP/VPs":
    - raise worth by number - printed points where condition and printed points is not number for this card
    - lower worth by number where printed points is number and not condition for this card
  "(Worth) {other number} points/VP. If {condition}, (this is) worth {number} (points/VP) (instead)":
    - raise worth by (number if condition otherwise other number) for this card
    - lower worth by printed points where printed points is other number for this card
  "If {condition}, score {number} (more) points/VP/VPs": raise worth by number where condition for this card
  # What counts or asks does so when the card is scored.
  "Gain/Get/Earn {number} points/VP for each/every {amount}.": raise worth by number * amount for this card
  "Gain/Get/Earn {number} points/VP per {amount}.": raise worth by number * amount for this card
  "Gain/Get/Earn {number} points/VP if {condition}.": raise worth by number where condition for this card
  "Lose {number} points/VP for each/every {amount}.": lower worth by number * amount for this card
  "Lose {number} points/VP per {amount}.": lower worth by number * amount for this card
  "Lose {number} points/VP if {condition}.": lower worth by number where condition for this card
  "If {condition}, gain/get/earn {number} points/VP.": raise worth by number where condition for this card
  "If {condition}, lose {number} points/VP.": lower worth by number where condition for this card
  "You gain/get/earn {number} points/VP for each/every {amount}.": raise worth by number * amount for this card
  "You lose {number} points/VP for each/every {amount}.": lower worth by number * amount for this card
  "For each/every {amount}, (you) gain/get/earn/score {number} points/VP.": raise worth by number * amount for this card
  "For each/every {amount}, (you) lose {number} points/VP.": lower worth by number * amount for this card
  "You gain/get/earn {number} points/VP if {condition}.": raise worth by number where condition for this card
  "You lose {number} points/VP if {condition}.": lower worth by number where condition for this card
  "If {condition}, you gain/get/earn/score {number} points/VP.": raise worth by number where condition for this card
  "If {condition}, you lose {number} points/VP.": lower worth by number where condition for this card
  "Gain/Get/Earn {number} points/VP unless {condition}.": raise worth by number where not condition for this card
  "Lose {number} points/VP unless {condition}.": lower worth by number where not condition for this card
  "If {condition}, gain/get/earn {number} points/VP for each/every {amount}.":
    raise worth by number * amount where condition for this card
  "Gain/Get {number} points/VP for each/every {amount}, up to {other number}.":
    raise worth by lowest of (number * amount, other number) for this card
  "Gain/Get {number} points/VP for each/every {amount}, (to a) max/maximum (of) {other number}.":
    raise worth by lowest of (number * amount, other number) for this card
  "When you keep/take/draft/pick this (card), score {number} points/VP for each/every {amount}":
    add number * amount to your points
  "When you keep/take/draft/pick this (card), score {number} points/VP if {condition}":
    if condition: add number to your points
  "When you keep/take/draft/pick this (card), {effect}": do effect
  "(Worth) -{number} points/VP/VPs per {amount}": lower worth by number * amount for this card
  "(Worth) (Score) {number} points/VP/VPs for each/every {amount}, up to {other number} (points)":
    raise worth by lowest of (number * amount, other number) for this card
  "(Worth) (Score) {number} points/VP for each/every {amount}, (to a) max/maximum (of) {other number} (points)":
    raise worth by lowest of (number * amount, other number) for this card
  "(Worth/Score/Gain) {number} points/VP if {condition}. Otherwise, (worth/score/gain) {other number} (points/VP)":
    - raise worth by (number if condition otherwise other number) for this card
    - lower worth by printed points where printed points is number or printed points is other number for this card
  "If {condition}, (this is) worth/score/gain {number} points/VP. Otherwise, (worth/score/gain) {other number} (points/VP)":
    - raise worth by (number if condition otherwise other number) for this card
    - lower worth by printed points where printed points is number or printed points is other number for this card
  "{constant effect} if {condition}":
    as long as condition: do constant effect
  "{constant effect} only if {condition}":
    as long as condition: do constant effect
  "{constant effect} unless {condition}":
    as long as not condition: do constant effect
  "If {condition}, {constant effect}":
    as long as condition: do constant effect

  # Sets
  "(Each) (Every) (A) pair (of these) (is worth) (scores) (=) {number} points":
    raise worth by copies / 2 * number where first copy for this card
  "(Each) (Every) (A) set of {other number} (of these) (is worth) (scores) (=) {number} points":
    raise worth by copies / other number * number where first copy for this card
  "Each/Every {other number} (of these) (is/are) worth/score {number} points":
    raise worth by copies / other number * number where first copy for this card
  "x{other number} (=) {number} points/VP": raise worth by copies / other number * number where first copy for this card
  "(Worth) (Score) {number} points for each/every/a pair (of these)":
    raise worth by copies / 2 * number where first copy for this card
  "(Worth) (Score) {number} points for each/every/a set of {other number} (of these)":
    raise worth by copies / other number * number where first copy for this card
  "1, 2 (or) 3 (or more) (of these) (are worth) (score) {number}, {second number} (or) {third number} points":
    raise worth by item (lowest of (copies, 3)) of (number, second number, third number) where first copy for this card
  "1, 2, 3 (or) 4 (or more) (of these) (are worth) (score) {number}, {second number}, {third number} (or) {fourth number} points":
    raise worth by item (lowest of (copies, 4)) of (number, second number, third number, fourth number)
    where first copy for this card
  "1, 2, 3, 4 (or) 5 (or more) (of these) (are worth) (score) {number}, {second number}, {third number}, {fourth number} (or) {fifth number} points":
    raise worth by item (lowest of (copies, 5)) of (number, second number, third number, fourth number, fifth number)
    where first copy for this card
  "1/2/3 (of these) {number} / {second number} / {third number} points":
    raise worth by item (lowest of (copies, 3)) of (number, second number, third number) where first copy for this card
  "1/2/3/4 (of these) {number} / {second number} / {third number} / {fourth number} points":
    raise worth by item (lowest of (copies, 4)) of (number, second number, third number, fourth number)
    where first copy for this card
  "1/2/3/4/5 (of these) {number} / {second number} / {third number} / {fourth number} / {fifth number} points":
    raise worth by item (lowest of (copies, 5)) of (number, second number, third number, fourth number, fifth number)
    where first copy for this card
  "(Worth/Score) {number} / {second number} / {third number} points for 1/2/3 (or more) (of these)":
    raise worth by item (lowest of (copies, 3)) of (number, second number, third number)
    where first copy for this card
  "(Worth/Score) {number} / {second number} / {third number} / {fourth number} points for 1/2/3/4 (or more) (of these)":
    raise worth by item (lowest of (copies, 4)) of (number, second number, third number, fourth number)
    where first copy for this card
  "(Worth/Score) {number} / {second number} / {third number} / {fourth number} / {fifth number} points for 1/2/3/4/5 (or more) (of these)":
    raise worth by item (lowest of (copies, 5)) of (number, second number, third number, fourth number, fifth number)
    where first copy for this card

  # Majorities. Players who are level each score in full.
  "Whoever has the most (of these) scores/gains/gets {number} points":
    raise worth by number where first copy and copies is most copies for this card
  "(The player with) (the) most (of these) (scores) (gets) {number} points":
    raise worth by number where first copy and copies is most copies for this card
  "(The player with) (the) second most (of these) (scores) (gets) {number} (points)":
    raise worth by number where first copy and copies < most copies and copies is next most copies for this card
  "Most: {number} (points), second (most): {other number} (points)":
    - raise worth by number where first copy and copies is most copies for this card
    - raise worth by other number where first copy and copies < most copies and copies is next most copies for this card
  "Whoever has the most (of these) loses {number} points":
    lower worth by number where first copy and copies is most copies for this card
  "(The) player with the most (of these) loses {number} points":
    lower worth by number where first copy and copies is most copies for this card

  "(Each of) your {type} (cards) is/are worth {number} more (points)": raise worth by number where it is that type
  "(Each of) your {name} (cards) is/are worth {number} more (points)": raise worth by number where it is that name
  "(Each of) your {type} (cards) is/are worth +{number} (points)": raise worth by number where it is that type
  Keep/Score/Scored (this) (card) until/at the end of the game: raise patience by 1 for this card
  Keep/Take another card (from this hand):
    - pick a card to keep from your hand
    - keep card
  Keep/Take the top card of the deck:
    - let card be top of deck
    - keep card
  Draw a card (from the deck) and keep it:
    - let card be top of deck
    - keep card
  Discard a card from your tableau:
    - pick a card to lose from your tableau
    - move card to discard

  "At the start/beginning of each/every/the round, {effect}":
    - raise patience by 1 for this card
    - when a round starts: do effect
  "At the end of each/every/the/this round, {constant effect}": do constant effect
  "At the end of each/every/the/this round, {effect}":
    when scoring: do effect
  "(At) (the) end of (the) game, {constant effect}": [raise patience by 1 for this card, do constant effect]
  "(At) (the) end of (the) game, {effect}":
    - raise patience by 1 for this card
    - when scoring quietly:
        if last round: do effect
  "At the end of each/every/the round, {effect}": none   # The cards have been discarded by then.
  "At the end of the game, {effect}": none

  # It would not be clear whether these mean a hand or a tableau.
  Take/Steal a (random) card from an/another/your opponent/player (at random): none
  Give a card to an/another/your opponent/player: none

  # Nobody takes turns here.
  "The first time each turn, {effect}": none
  Take another/an (extra) turn: none
  Go/Play again: none
  Miss/Skip/Lose/Forfeit a/your (next) turn: none
  "Miss/Skip/Lose {number} turns in a row": none
  Is/Are skipped: none
  Skip the next player: none
  Skip the next player's turn: none
  End your/the turn: none
  "At the start/beginning of (each of) your turn, {effect}": none
  "At the end of (each of) your turn, {effect}": none

end:
  score: {when: last round, winner: players with the highest points, ties: shared}

needs:
  number of deck >= number of players * hand size * (rounds if keep cards otherwise 1): >-
    The deck has too few cards to deal every hand. Add cards, or lower `hand size`.

strategy:
  card to keep: worth if worth is not 0 otherwise 2 + 2 * number of (your tableau where name is that card's name)
  card to lose: 0 - worth
  anything else: 1

# For a rulebook that prints these rules.
wording:
  round:
    - Deal {hand size} cards to each player.
    - Everyone picks one card in secret. Turn them up together, **keep** them in front of you, and do what they say.
    - if alternate passing: Pass the rest of your hand to the left, or in even rounds to the right.
      otherwise: Pass the rest of your hand to the left.
    - Pick and pass again, until the hands are gone.
    - if keep cards: Leave what you kept in front of you. Score it after the last round.
      otherwise: Score the cards that you kept, and discard them.
  score: After {rounds} rounds, the highest total wins. Players who are level share the win.
  worth: The points that a card scores.
  alike: none
  copies: none
  last round: none
