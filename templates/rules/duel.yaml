# Spend growing energy on units and spells, and bring the others' health to 0. A card with health is a unit.

settings:
  main deck: all decks
  deck size: 0            # 0 shares out all the cards that have no number in a `player` column
  hand size: 4
  starting health: 20
  most energy: 10
  later seats draw: 1     # more cards at the start, to make up for going later

columns: {cost: 0, attack: 0, health: 0, player: 0, type: none}

zones:
  deck: {each: player, holds: main deck where player is your seat, shuffled: yes, seen by: nobody}
  pool: {holds: main deck where player is 0, shuffled: yes, seen by: nobody}
  hand: {each: player, seen by: owner}
  in play: {each: player, active: yes, ordered: no}
  discard: {each: player, ordered: no}

values:
  health: {each: player, start: starting health}
  energy: {each: player, least: 0, reset: turn}
  turns taken: {each: player}
  fatigue: {each: player}
  damage: {each: card, least: 0, reset: move}
  attack bonus: {each: card, reset: move}
  health bonus: {each: card, reset: move}
  ready: {each: card, start: no, reset: move}

terms:
  unit: health of it > 0
  price: cost
  strength: attack + attack bonus
  toughness: health of it + health bonus
  guarding: 0
  haste: 0
  units: in play where unit
  enemies: units of opponents
  guards: enemies where guarding of it > 0
  standing: health + sum of (strength + toughness - damage) of units
  unit/creature/minion (that) you have/control (in play): number of your units
  "{type} (that) you have/control (in play)": number of (your in play where it is that type)
  you have/control a unit/creature/minion: any your units
  you have/control no units/creatures/minions: no your units
  "you have/control a {type}": any your in play where it is that type

setup:
  - let share be deck size if deck size > 0 otherwise number of pool / number of players
  - each player:
      - if any pool:
          - move share cards from pool to deck
          - shuffle deck
      - move (hand size + (later seats draw if seat > 1 otherwise 0)) cards from deck to hand

turn:
  - begin the turn
  - repeat:
      - choose:
          Play:
            - pick a card from hand where price <= your energy
            - play card
          Attack with:
            - only if any opponents
            - pick a unit from your units where ready and strength > 0
            - attack with that unit
          End the turn: stop repeating
      - clear the fallen

actions:
  begin the turn:
    - add 1 to turns taken
    - add lowest of (turns taken, most energy) to energy
    - set ready of in play to yes
    - draw or tire
    - clear the fallen
  draw or tire:
    - if deck is empty:
        - add 1 to fatigue
        - subtract fatigue from your health
    - move top of deck to hand if able
  play {card}:
    - subtract card's price from your energy
    - move card to in play
    - set card's ready to card's haste > 0
    - obey card
    - if card is not a unit and card is not lasting: move card from in play to discard
  attack with {attacker}:
    - set attacker's ready to no
    - announce attack of attacker
    - choose:
        Hit a player:
          - only if no guards
          - pick an opponent from opponents
          - subtract attacker's strength from opponent's health
        Fight:
          - pick a defender from guards otherwise enemies
          - add attacker's strength to defender's damage
          - add defender's strength to attacker's damage
        Stand down:
          - only if no opponents
  clear the fallen:
    - for each unit in units of all players where damage >= toughness:
        move that unit from in play of all players to discard of that unit's owner
    - each player where health <= 0:
        - move in play to discard
        - you are out

phrases:
  "Draw {number} (more) cards":
    repeat number times: draw or tire
  "Deal {number} damage (to any target)":
    choose:
      Hit a player:
        - pick an opponent from opponents
        - subtract number from opponent's health
      Hit a unit:
        - pick a target from enemies
        - add number to target's damage
  "Deal {number} damage to an/the/your/target (enemy) opponent/player/hero":
    - pick an opponent from opponents
    - subtract number from opponent's health
  "Deal {number} damage to each/every/all opponent": subtract number from health of opponents
  "Deal {number} damage to a/target (enemy) unit/creature/minion":
    - pick a target to hit from enemies
    - add number to target's damage
  "Deal {number} damage to each/every/all enemy unit/creature/minion": add number to damage of enemies
  "Deal {number} damage to each/every/all unit/creature/minion": add number to damage of units of all players
  "Take {number} damage": subtract number from your health
  "Heal/Restore {number} (health)": add number to your health
  Destroy a/target (enemy) unit/creature/minion:
    - pick a target to destroy from enemies
    - move target to discard of target's owner
  Return a/target (enemy) unit/creature/minion to its owner's hand:
    - pick a target to return from enemies
    - move target to hand of target's owner
  Return a unit/creature/minion from your discard (pile) to your hand:
    - pick a card to take back from your discard where unit
    - move card to your hand
  "Give a/target (friendly) unit/creature/minion +{number} attack":
    - pick an ally from your units
    - add number to ally's attack bonus
  "Give a/target (friendly) unit/creature/minion +{number} health":
    - pick an ally from your units
    - add number to ally's health bonus
  "Give a/target (friendly) unit/creature/minion +{number} / +{other number}":
    - pick an ally from your units
    - add number to ally's attack bonus
    - add other number to ally's health bonus
  "Your units/creatures/minions have/get +{number} attack": raise strength by number
  "Your other units/creatures/minions have/get +{number} attack": raise strength by number where it is not this card
  "Your units/creatures/minions have/get +{number} health": raise toughness by number
  "Your cards cost {number} less": lower price by lowest of (number, cost)
  Guard/Taunt/Defender: raise guarding by 1 for this card
  Haste/Charge/Swift: raise haste by 1 for this card
  "When (you play) this (card) (unit) (is played) (enters play), {effect}": do effect
  "When this (unit) (creature) (minion) dies/falls, {effect}":
    when this card leaves in play:
      if this card is in your discard: do effect
  "When/Whenever this (unit) (creature) (minion) attacks, {effect}":
    when attack for this card: do effect

end:
  last one standing: {when: no opponents, winner: you, check: always}
  all fall: {when: no players, winner: nobody, check: always}

strategy:
  Play: 10 + price
  Attack with: 5
  End the turn: 0
  Hit a player: 3
  Fight: 1 + strength
  Hit a unit: 1 + strength
  target: cost
  card to discard: 0 - cost
  anything else: 1
