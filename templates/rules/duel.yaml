# Spend growing energy on units and spells, and bring the others' health to 0. A card with health is a unit.

settings:
  main deck: all decks
  deck size: 0            # 0 shares out all the cards that have no number in a `player` column
  hand size: 4
  starting health: 20
  most energy: 10
  later seats draw: 1     # more cards at the start, to make up for going later
  later seats energy: 0   # and more energy on their first turn

columns:
  cost: 0
  mana: 0
  attack: 0
  power: 0
  atk: 0
  health: 0
  toughness: 0
  defence: 0
  defense: 0
  hp: 0
  player: 0
  type: none

zones:
  deck: {each: player, holds: main deck where player is your seat, shuffled: yes, seen by: nobody}
  pool: {holds: main deck where player is 0, shuffled: yes, seen by: nobody}
  hand: {each: player, seen by: owner}
  in play: {each: player, active: yes, ordered: no}
  discard: {each: player, ordered: no}

values:
  health: {each: player, start: starting health}
  armour: {each: player, least: 0}
  energy: {each: player, least: 0, reset: turn}
  turns taken: {each: player}
  fatigue: {each: player}
  damage: {each: card, least: 0, reset: move}
  attack bonus: {each: card, reset: move}
  health bonus: {each: card, reset: move}
  attack this turn: {each: card, reset: turn}
  health this turn: {each: card, reset: turn}
  ready: {each: card, start: no, reset: move}
  frozen: {each: card, start: no, reset: move}
  shielded: {each: card, start: no, reset: move}

terms:
  # Text raises and lowers these.
  price: cost + mana
  strength: attack + power + atk + attack bonus + attack this turn
  stamina: printed health + health bonus + health this turn
  guarding: 0
  haste: 0
  draining: 0
  venom: 0
  reluctance: 0

  printed health: health of it + toughness + defence + defense + hp
  unit: printed health > 0
  units: in play where unit
  enemies: units of opponents
  guards: enemies where guarding of it > 0
  fallen: units of all players where damage >= stamina
  # The fallen stay in play until a card's text is over, but it no longer counts them or aims at them.
  dying: (damage > 0 or health this turn < 0) and damage >= stamina
  live units: in play where unit and not dying
  live enemies: live units of opponents
  card without health: not unit
  standing: health + armour + sum of (strength + stamina - damage) of units

  # What a card's text can count or ask.
  (friendly) unit/creature/minion (that) you have/control (in play): number of your live units
  enemy unit/creature/minion (in play): number of your live enemies
  "{type} (that) you have/control (in play)": number of (your in play where it is that type and not dying)
  "{tribe} (that) you have/control (in play)": number of (your in play where it is that tribe and not dying)
  other (friendly) unit/creature/minion (that) you have/control (in play): number of (your live units except this card)
  other friendly unit/creature/minion (in play): number of (your live units except this card)
  friendly unit/creature/minion (in play): number of your live units
  unit/creature/minion (that) your opponent has/controls: number of your live enemies
  "other {type} (that) you have/control (in play)": number of ((your in play except this card) where it is that type and not dying)
  "other {tribe} (that) you have/control (in play)": number of ((your in play except this card) where it is that tribe and not dying)
  its attack/power: remembered card's strength
  its cost/price: remembered card's price
  it dies/falls: remembered card is in fallen
  that/this kills/destroys it: remembered card is in fallen
  it survives/lives: remembered card is not none and remembered card is not in fallen
  "it is a/an {tribe}": remembered card is that tribe
  it is a/an unit/creature/minion: remembered card is a unit
  this (unit) is damaged/hurt: this card's damage > 0
  "you have {number} or less life/HP": your health <= number
  "you have {number} or more life/HP": your health >= number
  "you have/control {number} or more units/creatures/minions": number of your live units >= number
  you have/control no other units/creatures/minions: no your live units except this card
  your opponent has/controls no units/creatures/minions: no your live enemies
  your opponent has/controls a unit/creature/minion: any your live enemies
  you have/control a unit/creature/minion: any your live units
  you have/control another unit/creature/minion: any your live units except this card
  you have/control no units/creatures/minions: no your live units
  "you have/control a {type}": any your in play where it is that type and not dying
  "you have/control a {tribe}": any your in play where it is that tribe and not dying
  "you have/control another {type}": any (your in play except this card) where it is that type and not dying
  "you have/control another {tribe}": any (your in play except this card) where it is that tribe and not dying

setup:
  - let share be deck size if deck size > 0 otherwise number of pool / number of players
  - each player:
      - if any pool:
          - move share cards from pool to deck
          - shuffle deck
      - move (hand size + (later seats draw if seat > 1 otherwise 0)) cards from deck to hand if able

turn:
  - begin the turn
  - repeat:
      - clear the fallen
      - if you are out: stop repeating
      - announce free moment
      - announce ability moment of in play
      - choose:
          Play:
            - pick a card from hand where price <= your energy
            - play card
          Attack with:
            - pick a unit from your units where ready and not frozen and strength > 0 and reluctance of it is 0
            - attack with that unit
          End the turn: stop repeating
  - set frozen of (in play where frozen) to no

triggers:
  a turn ends: clear the fallen

actions:
  begin the turn:
    - add 1 to turns taken
    - add lowest of (turns taken, most energy) to energy
    - if turns taken is 1 and seat > 1: add later seats energy to energy
    - set ready of in play to yes
    - draw or tire
  draw or tire:
    - if deck is empty:
        - add 1 to fatigue
        - hurt you by your fatigue
    - move top of deck to hand if able
  play {card}:
    - subtract highest of (0, card's price) from your energy
    - move card to in play
    - set card's ready to card's haste > 0
    - obey card
    - announce arrival of card
    - announce ability moment of card
    - if card is not a unit and card is not lasting: move card from in play to discard
  attack with {attacker}:
    - set attacker's ready to no
    - announce attack of attacker
    - choose:
        Hit a player:
          - only if no guards
          - pick an opponent from opponents
          - hurt opponent by attacker's strength
          - if attacker's draining > 0: mend you by attacker's strength
        Fight:
          - pick a defender from guards otherwise enemies
          - announce defence of defender
          - attacker strikes defender
          - defender strikes attacker
  "{striker} strikes {victim}":
    - only if striker's strength > 0
    - if victim is not shielded:
        - if striker's draining > 0: mend striker's owner by striker's strength
        - if striker's venom > 0: add victim's stamina to victim's damage
    - wound victim by striker's strength
  wound {victim} by {number}:
    - if victim is shielded: set victim's shielded to no
      otherwise: add number to victim's damage
  hurt {sufferer} by {number}:
    - subtract highest of (0, number - sufferer's armour) from sufferer's health
    - subtract number from sufferer's armour
  mend {patient} by {number}: add highest of (0, lowest of (number, starting health - patient's health)) to patient's health
  clear the fallen:
    - repeat while any fallen:
        - let casualty be first of fallen
        - move casualty to discard of casualty's owner
    - if any players where health <= 0:
        - each player where health <= 0: move in play to discard
        - (players where health <= 0) are out

# Harm is aimed at the other side, and help at your own.
phrases:
  "Draw {number} (more) cards":
    repeat number times: draw or tire
  "+{number} cards":
    repeat number times: draw or tire
  "Draw and look at {number} cards":
    - let drawn be number cards from your deck
    - repeat number times: draw or tire
    - remember drawn
  End your/the turn:
    - if this card is not a unit and this card is not lasting:
        - announce arrival of this card
        - move this card from in play to discard
    - set frozen of (in play where frozen) to no
    - end the turn
  "Gain/Add {number} mana (this turn)": add number to your energy
  "Gain {number} energy this turn": add number to your energy
  "Gain {number} life/HP": add number to your health
  "Lose {number} life/HP": subtract number from your health
  "Pay/Spend {number} life/HP": spend number from your health
  "+{number} health": [only on a card without health, add number to your health]   # On a unit, it could be either's.
  "Pay/Spend {number} mana": spend number from your energy
  "Gain {number} armor": add number to your armour
  "Heal/Restore {number} (health) (to your hero)": mend you by number
  "Heal/Restore {number} life/HP": mend you by number
  "Heal (your hero) (yourself) for {number}": mend you by number
  "Take {number} damage": hurt you by number
  "Deal {number} damage to your (own) hero": hurt you by number

  "Deal {number} damage (to any target) (to an enemy)":
    choose:
      Hit a player:
        - pick an opponent from opponents
        - hurt opponent by number
      Hit a unit:
        - pick a target from live enemies
        - wound target by number
  "Deal {number} damage to a/any/target (enemy) character": deal number damage
  "Deal {number} damage (to any target) (to an enemy) for each/every {amount}":
    if amount > 0: deal (number * amount) damage
  "Deal {number} damage to each/every/all character": [deal number damage to all units, deal number damage to each player]
  "Deal {number} damage to each/every/all other character":
    [deal number damage to all other units, deal number damage to each player]
  "Deal {number} damage to an/the/your/target (enemy) opponent/player":
    - pick an opponent from opponents
    - hurt opponent by number
  "Deal {number} damage to an/the enemy hero":
    - pick an opponent from opponents
    - hurt opponent by number
  "Deal {number} damage to each/every/all opponent":
    for each foe in opponents: hurt foe by number
  "Deal {number} damage to each/every/all player/hero":
    for each foe in players: hurt foe by number
  "Deal {number} damage to yourself/you": hurt you by number
  "Deal {number} damage to a/target (enemy) unit/creature/minion":
    - pick a target from live enemies
    - wound target by number
    - remember target
  "Deal {number} damage to a/target (enemy) unit/creature/minion for each/every {amount}":
    if amount > 0: deal (number * amount) damage to a unit
  "Deal {number} damage to a/target (enemy) unit/creature/minion or (an) (your) opponent/player/hero": deal number damage
  "Deal {number} damage to a/target (enemy) unit/creature/minion and {other number} (damage) to an/your/the opponent":
    - deal number damage to a unit
    - deal other number damage to your opponent
  "Deal {number} damage to (each of) up to {other number} (enemy) unit/creature/minion":
    - pick up to other number targets from live enemies
    - for each target in targets: wound target by number
  "Deal {number} damage to (each of) {other number} different (enemy) unit/creature/minion":
    - pick other number targets from live enemies
    - for each target in targets: wound target by number
  "Deal {number} damage to a random enemy unit/creature/minion":
    - pick a target from live enemies at random
    - wound target by number
    - remember target
  "Deal {number} damage to {other number} random enemy unit/creature/minion":
    - pick other number targets from live enemies at random
    - for each target in targets: wound target by number
  "Deal {number} damage to a friendly unit/creature/minion":
    - pick a loss to suffer from your live units
    - wound loss by number
    - remember loss
  "Deal {number} damage to it":
    if remembered card is in units of all players: wound remembered card by number
  "Deal {number} damage to each/every/all enemy unit/creature/minion":
    for each target in enemies: wound target by number
  "Deal {number} damage to each/every/all enemy":
    - for each target in enemies: wound target by number
    - for each foe in opponents: hurt foe by number
  "Deal {number} damage to each/every/all unit/creature/minion":
    for each target in units of all players: wound target by number
  "Deal {number} damage to each/every/all other unit/creature/minion":
    for each target in (units of all players) except this card: wound target by number
  Destroy a/target (enemy) unit/creature/minion:
    - pick a target from live enemies
    - move target to discard of target's owner
  Destroy/Sacrifice a friendly unit/creature/minion: sacrifice a unit
  Destroy one of your units/creatures/minions: sacrifice a unit
  Sacrifice a unit/creature/minion:
    - pick a loss to suffer from your live units
    - move loss to your discard
  Sacrifice another unit/creature/minion:
    - pick a loss to suffer from your live units except this card
    - move loss to your discard
  Destroy/Sacrifice this (card) (unit/creature/minion): move this card from your in play to your discard
  Destroy a/target damaged (enemy) unit/creature/minion:
    - pick a target from live enemies where damage > 0
    - move target to discard of target's owner
  Destroy a random enemy unit/creature/minion:
    - pick a target from live enemies at random
    - move target to discard of target's owner
  "Destroy a/target (enemy) unit/creature/minion (that) costs/costing {number} or less":
    - pick a target from live enemies where price <= number
    - move target to discard of target's owner
  Destroy each/every/all enemy unit/creature/minion:
    for each target in enemies: move target to discard of target's owner
  Destroy each/every/all other unit/creature/minion:
    for each target in (units of all players) except this card: move target to discard of target's owner
  Freeze/Stun it: set frozen of (remembered cards where it is in units of all players) to yes
  Destroy it: move remembered card from (units of all players) to discard of remembered card's owner
  Discard it: [move remembered card to discard of remembered card's owner, remember remembered card as discarded]
  Return/Put this (card) (unit) to/into your hand: move this card to your hand
  Return a/target friendly unit/creature/minion to your hand:
    - pick an ally from your live units
    - move ally to your hand
  "Destroy a/target (enemy) unit/creature/minion with {number} or less attack/power":
    - pick a target from live enemies where strength <= number
    - move target to discard of target's owner
  "Destroy a/target (enemy) unit/creature/minion with {number} or more attack/power":
    - pick a target from live enemies where strength >= number
    - move target to discard of target's owner
  Destroy the/an enemy unit/creature/minion with the highest/most attack/power:
    - pick a target from live enemies with the highest strength
    - move target to discard of target's owner
  Destroy the/an enemy unit/creature/minion with the lowest/least attack/power:
    - pick a target from live enemies with the lowest strength
    - move target to discard of target's owner
  Destroy each/every/all unit/creature/minion:
    for each target in units of all players: move target to discard of target's owner
  Freeze/Stun a/target (enemy) unit/creature/minion:
    - pick a target from live enemies
    - set target's frozen to yes
    - remember target
  Freeze/Stun each/every/all enemy unit/creature/minion: set frozen of enemies to yes
  Return a/target (enemy) unit/creature/minion to its owner's hand:
    - pick a target from live enemies
    - move target to hand of target's owner
  Return a/target unit/creature/minion (card) from your discard/graveyard (pile) to your hand:
    - pick a card to take back from your discard where unit
    - move card to your hand

  "Heal/Restore {number} (health) to a/target (friendly) unit/creature/minion":
    - pick an ally to heal from your live units
    - subtract number from ally's damage
    - remember ally
  "Heal/Restore {number} (health) to each/all (of) your/friendly unit/creature/minion": subtract number from damage of your live units
  "Heal each/all (of) your/friendly unit/creature/minion for {number}": subtract number from damage of your live units
  "Heal/Restore {number} (health) to each/all friendly character": [subtract number from damage of your live units, mend you by number]
  Fully heal this (unit/creature/minion): [only on a unit, set this card's damage to 0]
  "Give a/target (friendly) unit/creature/minion +{number} attack/power":
    - pick an ally from your live units
    - add number to ally's attack bonus
    - remember ally
  "Give a/target (friendly) unit/creature/minion +{number} health/toughness":
    - pick an ally from your live units
    - add number to ally's health bonus
    - remember ally
  "Give a/target (friendly) unit/creature/minion +{number} / +{other number}":
    - pick an ally from your live units
    - add number to ally's attack bonus
    - add other number to ally's health bonus
    - remember ally
  "Give a/target (friendly) unit/creature/minion +{number} attack/power and +{other number} health/toughness":
    - pick an ally from your live units
    - add number to ally's attack bonus
    - add other number to ally's health bonus
    - remember ally
  "Give another (friendly) unit/creature/minion +{number} / +{other number}":
    - pick an ally from your live units except this card
    - add number to ally's attack bonus
    - add other number to ally's health bonus
    - remember ally
  "Give it +{number} attack/power": add number to attack bonus of (remembered cards where it is in units of all players)
  "Give it +{number} / +{other number}":
    - add number to attack bonus of (remembered cards where it is in units of all players)
    - add other number to health bonus of (remembered cards where it is in units of all players)
  "Give a (friendly) unit/creature/minion +{number} attack/power for each/every {amount}":
    - pick an ally from your live units
    - add number * amount to ally's attack bonus
  "Give a (friendly) unit/creature/minion +{number} health/toughness for each/every {amount}":
    - pick an ally from your live units
    - add number * amount to ally's health bonus
  "Give a (friendly) unit/creature/minion +{number} / +{other number} for each/every {amount}":
    - pick an ally from your live units
    - add number * amount to ally's attack bonus
    - add other number * amount to ally's health bonus
  "Give a/target (enemy) unit/creature/minion -{number} attack/power":
    - pick a target from live enemies
    - subtract number from target's attack bonus
  Give a/target (friendly) unit/creature/minion divine shield:
    - pick an ally from your live units
    - set ally's shielded to yes
    - remember ally
  "Your units/creatures/minions get/gain/have +{number} attack/power this turn": add number to attack this turn of your units
  "Give (all) your units/creatures/minions +{number} attack/power": add number to attack bonus of your units
  "Give (all) your units/creatures/minions +{number} / +{other number}":
    - add number to attack bonus of your units
    - add other number to health bonus of your units
  "Give a/target (friendly) unit/creature/minion +{number} attack/power this turn":
    - pick an ally from your live units
    - add number to ally's attack this turn
    - remember ally
  "Give (all) your units/creatures/minions +{number} attack/power this turn": add number to attack this turn of your units
  "Your units/creatures/minions get/gain/have +{number} / +{other number} this turn":
    - add number to attack this turn of your units
    - add other number to health this turn of your units
  "Give a/target (friendly) unit/creature/minion +{number} / +{other number} this turn":
    - pick an ally from your live units
    - add number to ally's attack this turn
    - add other number to ally's health this turn
    - remember ally
  "Give a (friendly) {type} +{number} attack/power":
    - pick an ally from your live units where it is that type
    - add number to ally's attack bonus
    - remember ally
  "Give a (friendly) {type} +{number} attack/power this turn":
    - pick an ally from your live units where it is that type
    - add number to ally's attack this turn
    - remember ally
  "Give a (friendly) {type} +{number} / +{other number}":
    - pick an ally from your live units where it is that type
    - add number to ally's attack bonus
    - add other number to ally's health bonus
    - remember ally
  "Give a (friendly) {tribe} +{number} attack/power":
    - pick an ally from your live units where it is that tribe
    - add number to ally's attack bonus
    - remember ally
  "Give a (friendly) {tribe} +{number} attack/power this turn":
    - pick an ally from your live units where it is that tribe
    - add number to ally's attack this turn
    - remember ally
  "Give a (friendly) {tribe} +{number} / +{other number}":
    - pick an ally from your live units where it is that tribe
    - add number to ally's attack bonus
    - add other number to ally's health bonus
    - remember ally
  "Target unit/creature gets +{number} / +{other number} until (the) end of (the) turn":
    - pick an ally from your live units
    - add number to ally's attack this turn
    - add other number to ally's health this turn
    - remember ally
  "Target unit/creature gets -{number} / -{other number} until (the) end of (the) turn":
    - pick a target from live enemies
    - subtract number from target's attack this turn
    - subtract other number from target's health this turn
  "(This) (unit) gains +{number} attack/power": [only on a unit, add number to this card's attack bonus]
  "(This) (unit/creature/minion) gains +{number} health/toughness": [only on a unit, add number to this card's health bonus]
  "(This) (unit/creature/minion) gains/gets +{number} attack/power this turn":
    [only on a unit, add number to this card's attack this turn]
  "(This) (unit/creature/minion) gains/gets +{number} / +{other number} until (the) end of (the) turn":
    - only on a unit
    - add number to this card's attack this turn
    - add other number to this card's health this turn
  "This creature/minion gains +{number} attack/power": [only on a unit, add number to this card's attack bonus]
  "This (unit/creature/minion) gains {number} attack/power": [only on a unit, add number to this card's attack bonus]
  "This (unit/creature/minion) gains {number} health/toughness": [only on a unit, add number to this card's health bonus]
  "This (unit/creature/minion) loses {number} health/toughness": [only on a unit, add number to this card's damage]
  "This (unit/creature/minion) takes {number} damage": [only on a unit, wound this card by number]
  "(This) (unit) gains +{number} / +{other number}":
    - only on a unit
    - add number to this card's attack bonus
    - add other number to this card's health bonus

  # Lasting text
  "Your units/creatures/minions have/get +{number} attack/power": raise strength by number
  "Your units/creatures/minions have/get +{number} health/toughness": raise stamina by number
  "Your units/creatures/minions have/get +{number} / +{other number}": [raise strength by number, raise stamina by other number]
  "Units/Creatures you control get +{number} / +{other number}": [raise strength by number, raise stamina by other number]
  "Your other units/creatures/minions have/get +{number} attack/power": raise strength by number where it is not this card
  "Your other units/creatures/minions have/get +{number} / +{other number}":
    - raise strength by number where it is not this card
    - raise stamina by other number where it is not this card
  "Your other {type} have/get +{number} attack/power": raise strength by number where it is that type and it is not this card
  "Your other {tribe} have/get +{number} attack/power": raise strength by number where it is that tribe and it is not this card
  "Your cards cost {number} less": lower price by number
  "Your spells cost {number} less": lower price by number where not unit
  "Your units/creatures/minions cost {number} less": lower price by number where unit
  Your units/creatures/minions have guard/taunt: raise guarding by 1
  Your units/creatures/minions have haste/charge: raise haste by 1
  Your other units/creatures/minions have guard/taunt: raise guarding by 1 where it is not this card
  Your other units/creatures/minions have haste/charge: raise haste by 1 where it is not this card
  "Your other units/creatures/minions have/get +{number} health/toughness": raise stamina by number where it is not this card
  "Your other {tribe} have/get +{number} / +{other number}":
    - raise strength by number where it is that tribe and it is not this card
    - raise stamina by other number where it is that tribe and it is not this card
  "Your other {type} have/get +{number} / +{other number}":
    - raise strength by number where it is that type and it is not this card
    - raise stamina by other number where it is that type and it is not this card
  "Your {type} have/get +{number} attack/power": raise strength by number where it is that type
  "Your {type} have/get +{number} / +{other number}":
    [raise strength by number where it is that type, raise stamina by other number where it is that type]
  "Your {tribe} have/get +{number} attack/power": raise strength by number where it is that tribe
  "Your {tribe} have/get +{number} / +{other number}":
    [raise strength by number where it is that tribe, raise stamina by other number where it is that tribe]
  "Enemy units/creatures/minions have/get -{number} attack/power": lower strength by number for opponents
  "(This) (unit/creature/minion) has +{number} attack/power": [only on a unit, raise strength by number for this card]
  "(This) (unit/creature/minion) has +{number} / +{other number}":
    [only on a unit, raise strength by number for this card, raise stamina by other number for this card]
  "(This) (unit/creature/minion) has/gets +{number} attack/power for each/every {amount}":
    [only on a unit, raise strength by number * amount for this card]
  "(This) (card) costs {number} less": lower price by number for this card
  "(This) (card) costs {number} less for each/every {amount}": lower price by number * amount for this card
  "{constant effect} if {condition}":
    as long as condition: do constant effect
  "{constant effect} unless {condition}":
    as long as not condition: do constant effect
  "If {condition}, {constant effect}":
    as long as condition: do constant effect
  Guard/Taunt: [only on a unit, raise guarding by 1 for this card]
  Haste/Charge/Swift: [only on a unit, raise haste by 1 for this card]
  (This) (unit/creature/minion) can attack immediately: [only on a unit, raise haste by 1 for this card]
  (This) (unit/creature/minion) can attack (on) the turn (that) it is played: [only on a unit, raise haste by 1 for this card]
  Drain/Lifesteal/Lifelink: [only on a unit, raise draining by 1 for this card]
  Venom/Poisonous/Deathtouch: [only on a unit, raise venom by 1 for this card]
  Destroy any unit/creature/minion damaged by this (unit/creature/minion): [only on a unit, raise venom by 1 for this card]
  Divine shield: [only on a unit, set this card's shielded to yes]
  Shielded: [only on a unit, set this card's shielded to yes]
  "Guard/Taunt, {effect}": [only on a unit, raise guarding by 1 for this card, do effect]
  "Haste/Charge/Swift, {effect}": [only on a unit, raise haste by 1 for this card, do effect]
  "Drain/Lifesteal/Lifelink, {constant effect}": [only on a unit, raise draining by 1 for this card, do constant effect]
  "Venom/Poisonous/Deathtouch, {constant effect}": [only on a unit, raise venom by 1 for this card, do constant effect]
  "Divine shield, {constant effect}": [only on a unit, set this card's shielded to yes, do constant effect]
  (This) (unit) can't/cannot attack: [only on a unit, raise reluctance by 1 for this card]
  This creature/minion can't/cannot attack: [only on a unit, raise reluctance by 1 for this card]
  "Battlecry/Arrival: {effect}": do effect
  "When this (card) (unit) (creature) (minion) enters (play) (the battlefield), {effect}": do effect
  "When this (card) (unit) (creature) (minion) is played, {effect}": do effect
  "Deathrattle: {effect}":
    when this card leaves in play:
      if this card is in your discard: do effect
  "When this (unit) (creature) (minion) dies/falls, {effect}":
    when this card leaves in play:
      if this card is in your discard: do effect
  "When this (unit/creature/minion) is destroyed/killed, {effect}":
    when this card leaves in play:
      if this card is in your discard: do effect
  "When/Whenever this (unit) (creature) (minion) attacks, {effect}":
    - only on a unit
    - when attack for this card: do effect
  "When/Whenever this (unit/creature/minion) is attacked, {effect}":
    - only on a unit
    - when defence for this card: do effect
  "When/Whenever this (unit/creature/minion) takes damage, {effect}":
    - only on a unit
    - when damage rises for this card: do effect
  "When/Whenever you play/cast a spell, {effect}":
    when arrival:
      if it is not a unit and it is not this card: do effect
  "When/Whenever you play/summon another unit/creature/minion, {effect}":
    when arrival:
      if it is a unit and it is not this card: [remember it, do effect]
  "When/Whenever you play/summon a {tribe}, {effect}":
    when arrival quietly:
      if it is that tribe and it is not this card: [remember it, do effect]
  "When/Whenever a/another friendly unit/creature/minion dies/falls, {effect}":
    when a card leaves in play quietly:
      if it is a unit and it is in your discard: do effect
  "When/Whenever an enemy unit/creature/minion dies/falls, {effect}":
    when a card leaves in play for opponents quietly:
      if it is a unit and it is in discard of its owner: do effect

  # Abilities are offered between one move and the next.
  "Once per/each/a turn, (you may) {effect} to {other effect}":
    when free moment quietly:
      may {effect} to {other effect}: [only once per turn, do effect, do other effect]
  "Once per/each/a turn, (you may) {effect} → {other effect}":
    when free moment quietly:
      may {effect} to {other effect}: [only once per turn, do effect, do other effect]
  "Once per/each/a turn, (you may) {effect}":
    when free moment quietly:
      may {effect}: [only once per turn, do effect]
  "Once per game, (you may) {effect}":
    when ability moment for this card quietly:
      may {effect}: [only once per game, do effect]
  "{effect} → {other effect}":
    when ability moment for this card quietly:
      repeat:
        choose:
          "{effect} to {other effect}":
            - do effect
            - do other effect
            - if this card is not in your units: stop repeating
          "No": stop repeating

end:
  last one standing: {when: number of different team of players <= 1, winner: players, check: always}

needs:
  any main deck where unit or not blank: >-
    No card does anything. Give units the columns 'attack' and 'health', and spells a 'text'.
  no main deck where strength > 0 and not unit and blank: >-
    A card has an attack but no health, so it is not a unit. Fill in its 'health'.
  any pool or no players where deck is empty: >-
    Somebody has no deck. In the column 'player', give every seat some cards, or leave cells blank to share those out.

strategy:
  Play: 10 + price if unit otherwise 6 if any enemies or number of your hand > 3 otherwise -1
  Attack with: 5
  End the turn: 0
  Hit a player: 100 if health < 6 otherwise 4
  Fight: 1 + strength
  Hit a unit: 2 + strength
  target: price
  loss to suffer: 0 - price
  ally to heal: damage
  card to take back: price
  card to discard: 0 - price
  anything else: 1

# For a rulebook that prints these rules.
wording:
  main deck where player is your seat: their own cards
  main deck where player is 0: the cards that belong to nobody
  setup:
    - if deck size > 0: Deal {deck size} cards from the pool into each player's deck.
      otherwise: Share out the pool, to make each player's deck.
    - if later seats draw > 0: The first player draws {hand size} cards, and everyone else {hand size + later seats draw}.
      otherwise: Each player draws {hand size} cards.
  turn:
    - Draw a card. If your deck is empty, take 1 damage the first time, 2 the second time, and so on.
    - You have 1 **energy** on your first turn, 2 on your second, and so on up to {most energy}.
    - if later seats energy > 0: Everyone but the first player has {later seats energy} more on their first turn.
    - Play cards and attack, in any order:
        - To play a card, pay its cost and do what it says. A unit stays in play, as does a card with lasting text.
        - Each unit may attack once, unless it arrived this turn. It deals its attack to an opponent, or it and an enemy unit
          deal theirs to each other.
        - Damage stays. A unit whose damage reaches its health is discarded.
  a turn ends: none
  last one standing: A player with no health is out. The last one left wins.
  unit: A card that has health.
  guards: While an opponent has a unit with Guard, your units can attack only such units.
  haste: A unit with Haste can attack on the turn that it arrives.
  Taunt: While an opponent has a unit with Taunt or Guard, your units can attack only such units.
  Charge/Swift: This unit can attack on the turn that it arrives.
  Drain/Lifesteal/Lifelink: When this unit deals its attack, you heal as much.
  Venom/Poisonous/Deathtouch: Any unit that this one damages in a fight is discarded.
  Divine shield: The first time that this unit would take damage, it takes none.
  Shielded: The first time that this unit would take damage, it takes none.
  Freeze/Stun: The unit cannot attack until after its owner's next turn.
  Battlecry/Arrival: Do this when you play the card.
  Deathrattle: Do this when the unit is discarded from play.
  Heal/Restore: A player heals up to {starting health} health, and no further. A unit loses that much damage.
  enemies: Your opponents' units.
  units: none
  fallen: none
  dying: none
  live units: none
  live enemies: none
