# All keep one card at the same time and pass the rest on, until the hands are gone. What was kept is then scored.

settings:
  main deck: largest deck
  hand size: 7
  rounds: 3
  keep cards: no          # yes: tableaux stay from round to round, and are scored once, at the end
  alternate passing: yes

columns: {points: 0, type: none}

zones:
  deck: {holds: main deck, shuffled: yes, seen by: nobody, refill: discard}
  hand: {each: player, seen by: owner}
  tableau: {each: player, active: yes, ordered: no}
  discard:

values:
  points: {each: player}

terms:
  worth: points of it
  patience: 0             # above 0, a card stays in its tableau and is scored at the end of the game
  last round: round number >= rounds
  scored now: last round or (not keep cards and patience of it is 0)
  standing: points + sum of worth of tableau
  first copy: this card is first of (your tableau where name is this card's name)
  copies: number of (your tableau where name is this card's name)
  "{type} (card) (that) you have": number of (your tableau where it is that type)
  "{type} (card) in your tableau": number of (your tableau where it is that type)
  "{name} (that) you have": number of (your tableau where it is that name)
  "{name} in your tableau": number of (your tableau where it is that name)
  different type (that) you have: number of different type of your tableau
  "you have a {type} (card)": any your tableau where it is that type
  "you have no {type} (card)": no your tableau where it is that type
  "you have a {name}": any your tableau where it is that name
  "you have {number} or more {type} (cards)": number of (your tableau where it is that type) >= number
  "you have the most {type} (cards)": >-
    number of (your tableau where it is that type)
    >= highest (number of (tableau where it is that type)) of players

round:
  - each player: move hand size cards from deck to hand
  - repeat until any player where hand is empty:
      - each player at once:
          - pick a card to keep from hand
          - move card to tableau
          - obey card
      - pass the hands on
  - score the round

actions:
  pass the hands on:
    - if alternate passing and round number is even: pass hands to previous player
      otherwise: pass hands to next player
  score the round:
    - each player: add sum of worth of (tableau where scored now) to your points
    - each player: move hand and (tableau where scored now) to discard

phrases:
  "(This) (card) (is) worth {number} points": raise worth by number for this card
  "(This) (card) (is) worth -{number} points": lower worth by number for this card
  "(This) (card) (is) worth {number} (more) points for each/every {amount}": raise worth by number * amount for this card
  "(This) (card) (is) worth {number} (more) points if {condition}": raise worth by number where condition for this card
  "Each/Every/A pair (of these) is worth {number} points":
    raise worth by copies / 2 * number where first copy for this card
  "Each/Every/A set of {other number} (of these) is worth {number} points":
    raise worth by copies / other number * number where first copy for this card
  "Whoever has the most (of these) scores {number} points":
    raise worth by number where first copy and copies >= highest (number of (tableau where name is this card's name)) of players for this card
  "(Each of) your {type} (cards) is/are worth {number} more (points)": raise worth by number where it is that type
  Keep/Score this (card) until/at the end of the game: raise patience by 1 for this card
  Keep another card (from this hand):
    - pick a card to keep from your hand
    - move card to your tableau
    - obey card
  Keep the top card of the deck:
    - let card be top of deck
    - move card to your tableau
    - obey card

end:
  score: {when: last round, winner: players with the highest points, ties: shared}

strategy:
  card to keep: worth + 2 * number of (your tableau where name is card's name) + (0 if blank otherwise 1)
  anything else: 1
