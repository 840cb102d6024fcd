# Each player adds a card to the trick, following suit if they can. The best card takes it.

settings:
  main deck: largest deck
  hand size: 0            # 0 deals as many as go round
  deals: 0                # 0 is one for each player
  target score: 0         # above 0, the game goes on until someone has this many points
  trump suit: none
  turn up trump: no       # the suit of the first card left over, or of one in the dealer's hand if none is
  must follow suit: yes
  cards to pass: 0
  points per trick: 1
  bid bonus: 0            # above 0, each player bids, and scores this for taking exactly that many tricks
  lowest score wins: no
  long game: 20           # rounds, each of which is a whole deal

columns:
  rank: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Jack, Q, Queen, K, King, A, Ace]
  value: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Jack, Q, Queen, K, King, A, Ace]
  number: 0
  suit: none
  colour: none
  color: none
  points: 0

zones:
  deck: {holds: main deck, shuffled: yes, seen by: nobody}
  turned up:
  hand: {each: player, seen by: owner}
  passed: {each: player, seen by: owner}
  trick: {active: yes}
  won: {each: player}
  discard:

values:
  points: {each: player}
  tricks: {each: player, reset: round}
  bid: {each: player, reset: round}
  trump: none
  led suit: none
  low wins: no

terms:
  # Text raises and lowers these.
  strength: rank + 0 if rank > 0 otherwise value + 0 if value > 0 otherwise its number
  worth: printed points
  trumping: 0
  certainty: 0            # above 0 it always wins, and below 0 it always loses

  printed points: points of it
  card suit: suit otherwise colour otherwise color
  trumps: trumping of it > 0 or (trump is not none and card suit is trump)
  playable cards: >-
    hand if led suit is none or not must follow suit or no (hand where card suit is led suit)
    otherwise hand where card suit is led suit or card suit is none
  claim: >-
    9000 * certainty of it if certainty of it is not 0
    otherwise (2000 if trumps otherwise 1000 if card suit is led suit otherwise 0)
    + strength * (-1 if low wins otherwise 1)
  winning card: first of (trick with the highest claim)
  team points: points + sum of points of teammates
  standing: 0 - team points if lowest score wins otherwise team points
  wants tricks: your tricks < your bid if bid bonus > 0 otherwise not lowest score wins

  # What a card's text can count or ask.
  trick (that) you have won/taken: your tricks
  "{suit} (card) in this/the trick": number of (trick where it is that suit)
  "{colour} (card) in this/the trick": number of (trick where it is that colour)
  "{color} (card) in this/the trick": number of (trick where it is that color)
  "{number} in this/the trick": number of (trick where strength is number)
  you have won/taken no tricks: your tricks is 0
  this (card) is (a) trump: this card's trumps

round:
  - deal
  - pass cards
  - make bids
  - repeat until any player where hand is empty: play a trick
  - score the bids
  - player (round number mod number of players + 1) goes next

turn:
  - pick a card to play from playable cards
  - move card to trick
  - if led suit is none: set led suit to card's card suit
  - obey card

actions:
  deal:
    - move turned up and discard and won of all players and hand of all players to deck
    - shuffle deck
    - let share be hand size if hand size > 0 otherwise number of deck / number of players
    - each player: move share cards from deck to hand
    - set trump to trump suit
    - if turn up trump and any deck:
        - move top of deck to turned up
        - set trump to card suit of top of turned up
    - otherwise if turn up trump:
        - let shown be a random card from hand of previous player
        - reveal shown
        - set trump to card suit of shown
  pass cards:
    - only if cards to pass > 0
    - each player at once:
        - pick cards to pass cards to give from hand
        - move them to passed
    - pass passed to next player
    - each player: move passed to hand
  make bids:
    - only if bid bonus > 0
    - each player:
        - pick a guess to bid from 0 to number of hand
        - set your bid to guess
  play a trick:
    - set led suit to none
    - set low wins to no
    - each player takes a turn
    - as owner of winning card:
        - you go next
        - add 1 to your tricks
        - add points per trick + sum of worth of trick to your points
        - announce capture of trick
        - move trick to won
  score the bids:
    - only if bid bonus > 0
    - each player where tricks is bid: add bid bonus to your points

phrases:
  "(This) (card) (is) (worth) {number} (penalty) points": raise worth by number where printed points is not number for this card
  "(This) (card) (is) (worth) -{number} points": lower worth by number where printed points is not 0 - number for this card
  "(Worth) {number} points to/for whoever takes/wins it": raise worth by number where printed points is not number for this card
  "(Worth) -{number} points to/for whoever takes/wins it":
    lower worth by number where printed points is not 0 - number for this card
  "+{number} points.": raise worth by number where printed points is not number for this card
  This (card) (always) is/counts (always) (as) (a) trump: raise trumping by 1 for this card
  (Always) trump: raise trumping by 1 for this card
  (This) (card) always wins/takes (the trick): raise certainty by 1 for this card
  (This) (card) wins/takes any trick: raise certainty by 1 for this card
  (This) (card) always loses (the trick): lower certainty by 1 for this card
  (This) (card) never wins/takes (a/the trick): lower certainty by 1 for this card
  "This (card) counts/ranks {number} higher": raise strength by number for this card
  "This (card) counts/ranks {number} lower": lower strength by number for this card
  (The) lowest card wins/takes this/the trick: set low wins to yes
  Choose/Name/Pick the/a (new) trump (suit):
    - pick a choice to be trump from different card suit of (main deck where card suit is not none)
    - set trump to choice
  Change the trump (suit):
    - pick a choice to be trump from different card suit of (main deck where card suit is not none and card suit is not trump)
    - set trump to choice
  "{suit} is/are/becomes (now) (the) trump (suit)": set trump to that suit
  "{colour} is/are/becomes (now) (the) trump (suit)": set trump to that colour
  "{color} is/are/becomes (now) (the) trump (suit)": set trump to that color
  This (card's) suit is/becomes (now) (the) trump (suit): set trump to card suit of this card
  There is/are no trump: set trump to none
  # Of a trick, "you" played this card. Of the card itself, "you" is whoever takes it.
  "When/If you win/take/capture this/the trick, {effect}.":
    when capture for this card:
      if this card's owner is you: do effect
  "{effect} if you win/take/capture this/the trick":
    when capture for this card:
      if this card's owner is you: do effect
  "If you win/take this/the trick, {effect}. Otherwise, {other effect}":
    when capture for this card:
      - if this card's owner is you: do effect
      - otherwise:
          as this card's owner: do other effect
  "When/If you win/take a/the trick with this (card), {effect}":
    when capture for this card:
      if this card is winning card: do effect
  "When/If you lose this/the trick, {effect}":
    when capture for this card:
      if this card's owner is not you:
        as this card's owner: do effect
  "When/If you win/take/capture this (card) (trick), {effect}":
    when capture for this card: do effect
  "Whoever wins/takes/captures this (card) (trick) {their effect}":
    when capture for this card: do their effect
  "(The) winner of this/the trick {their effect}":
    when capture for this card: do their effect
  "When/If this (card) wins/takes a/the trick, {effect}":
    when capture for this card:
      if this card is winning card: do effect
  Lead the next trick:
    when capture for this card:
      as this card's owner: you go next
  If you lose this/the trick, you lead the next (trick) (one): lead the next trick
  "When/If you lead (with) this (card), {effect}":
    if number of trick is 1: do effect
  "{effect} → {other effect}":
    may {effect}: [do effect, do other effect]

  # No card stays in play here.
  "At the start/beginning of (each of) your turn, {effect}": none
  "At the start/beginning of each/every/the round, {effect}": none
  "At the end of each/every/the round, {effect}": none
  "At the end of the game, {effect}": none
  "When/Whenever you gain (any) {value name}, {effect}": none

end:
  score:
    when: >-
      highest team points of players >= target score if target score > 0
      otherwise round number >= (deals if deals > 0 otherwise number of players)
    winner: players with the highest standing
    ties: shared

needs:
  any deck where card suit is not none: The tricks family needs a deck with a column 'suit' or 'colour'.
  any deck where strength > 0: The tricks family needs a deck with a column 'rank', 'value', 'number' or 'strength'.
  number of deck >= number of players * highest of (1, hand size): >-
    The deck has too few cards to deal everyone a hand. Add cards, or lower `hand size` or `players`.

strategy:
  # Win as cheaply as you can, or lose as dearly.
  card to play: >-
    strength * (1 if wants tricks otherwise -1) if trick is empty
    otherwise (5000 - claim if claim > highest claim of trick otherwise 0 - claim - worth) if wants tricks
    otherwise (0 - claim if claim > highest claim of trick otherwise 100 + strength + worth)
  card to give: strength * (1 if lowest score wins otherwise -1)
  guess to bid: 0 - difference between it and number of your hand / number of players
  choice to be trump: number of (your hand where card suit is choice)
  anything else: 1

# For a rulebook that prints these rules.
wording:
  deal:
    - if hand size > 0: Shuffle all the cards, and deal {hand size} to each player.
      otherwise: Shuffle all the cards, and deal as many as go round.
    - if turn up trump: Turn up the next card, or show one of the dealer's if none is left. Its suit is **trump**.
      otherwise if trump suit is not none: "{trump suit} is **trump**."
  pass cards:
    - if cards to pass > 0: Everyone passes {cards to pass} cards to the left, face down.
  make bids:
    - if bid bonus > 0: In turn, each player says how many tricks they will take.
  "repeat until any player where hand is empty":
    - >-
      Play tricks until the hands are empty. In a trick, everyone takes a turn. The highest trump takes it, or else the
      highest card of the suit that was led. Its taker scores {points per trick} points and whatever its cards are worth,
      and leads the next.
  score the bids:
    - if bid bonus > 0: Whoever took exactly as many tricks as they bid scores {bid bonus} more.
  player (round number mod number of players + 1) goes next: The first lead passes to the left.
  turn:
    - if must follow suit: Play a card, of the suit that was led if you have one. A card with no suit can always be played.
      otherwise: Play any card.
    - Do what it says.
  score:
    - if target score > 0: The game ends after the round in which someone reaches {target score} points.
      otherwise if deals > 0: The game ends after {deals} rounds.
      otherwise: The game ends after one round for each player.
    - if lowest score wins: The lowest total wins, and players who are level share the win.
      otherwise: The highest total wins, and players who are level share the win.
  trump: The suit that beats all others.
  trumps: none
  led suit: The suit of the first card in a trick that has one.
  worth: The points that a card gives to whoever takes it.
