# A deck-builder that is won by fighting: cards give combat as well as coins, and the last player with health wins.
extends: deckbuilder

settings:
  starting health: 50
  market row: 5
  buys per turn: 20

columns: {trade: 0, attack: 0, faction: none, defence: 0, defense: 0}

values:
  health: {each: player, start: starting health}
  combat: {each: player, reset: turn}
  allied: {each: card, start: no, reset: turn}

terms:
  printed coins: coins of it + money + trade
  printed combat: combat of it + attack
  has figures: printed coins > 0 or printed combat > 0 or draw > 0 or actions of it > 0 or buys of it > 0
  sturdiness: defence + defense
  base: sturdiness > 0
  guarding: 1 if it is "outpost" otherwise 0
  useful: has figures or not blank or worth is 0   # Even a card with only an ally or scrap ability is played.
  stays: >-
    base or staying of it > 0 or it is lasting type
    or (staying of it is 0 and lasting and (lasting type is none or one turn wording of it is 0))
  guards: in play where base and guarding of it > 0
  open bases: guards otherwise in play where base
  standing: health
  base (that) you have in play: number of (your in play where base)
  "you have {number} or more bases (in play)": number of (your in play where base) >= number

turn:
  - for each card in in play where base: use card
  - call the allies
  - play your cards
  - announce last call of in play
  - play your cards
  - buy cards
  - fight
  - clean up

actions:
  play {card}:
    - move card to in play
    - use card
    - call the allies
  use {card}:
    - if card's has figures:
        - add card's printed coins to your coins
        - add card's printed combat to your combat
        - add card's actions to your actions
        - add card's buys to your buys
        - move card's draw cards from deck to hand if able
    - obey card
  call the allies:
    for each card in in play where faction is not none and not allied:
      if number of (in play where faction is that card's faction) > 1:
        - set card's allied to yes
        - announce alliance of card
  fight:
    repeat while your combat > 0:
      choose:
        Hit:
          - pick an opponent from opponents where guards is empty
          - subtract your combat from opponent's health
          - set your combat to 0
          - if opponent's health <= 0:
              - move in play of opponent to discard of opponent
              - opponent is out
        Destroy:
          - pick a target from (open bases of opponents) where sturdiness <= your combat
          - subtract target's sturdiness from your combat
          - move target to discard of target's owner
        Hold fire:
          - only if no opponents where guards is empty
          - stop repeating

phrases:
  "Gain/Get/Add {number} (more) combat/attack/power/damage": add number to your combat
  "(+){number} combat/attack/power/damage": add number to your combat
  "Gain/Get/Add/Heal {number} (more) health/authority/life": add number to your health
  "(+){number} health/authority/life": add number to your health
  "Lose {number} authority/life": subtract number from your health
  "Ally (ability): {effect}":
    when alliance for this card: do effect
  "{faction} ally (ability): {effect}":
    - only on that faction
    - when alliance for this card: do effect
  "Scrap/Trash (ability): {effect}":
    when last call for this card:
      may scrap it: [move this card from your in play to trash, do effect]
  "(The) player with the most/highest health/authority/life {their effect}":
    - let leaders be players with the highest health
    - note any tie among leaders
    - each player where it is in leaders and (protection is 0 or this card is not "attack"): do their effect
  "(The) player with the least/lowest health/authority/life {their effect}":
    - let leaders be players with the lowest health
    - note any tie among leaders
    - each player where it is in leaders and (protection is 0 or this card is not "attack"): do their effect
  Outpost/Guard: raise guarding by 1 for this card
  Destroy a/target (enemy) base:
    - pick a target from open bases of opponents
    - move target to discard of target's owner
  # Here, to destroy a card may well mean another player's.
  "Trash/Scrap/Destroy/Banish a {type} (card) (from/in your hand)": none
  "Trash/Scrap/Destroy/Banish a {name} (card) (from/in your hand)": none
  "Trash/Scrap/Banish a {type} (card) (from/in your hand)":
    - pick a card to trash from your hand where it is that type
    - trash card
    - remember card as trashed
  "Trash/Scrap/Banish a {name} (card) (from/in your hand)":
    - pick a card to trash from your hand where it is that name
    - trash card
    - remember card as trashed
  "Destroy a {type} (card) from/in your hand":
    - pick a card to trash from your hand where it is that type
    - trash card
    - remember card as trashed
  "Destroy a {name} (card) from/in your hand":
    - pick a card to trash from your hand where it is that name
    - trash card
    - remember card as trashed

end:
  sold out: none
  last one standing: {when: no opponents, winner: you}

needs:
  no all decks where combat > 0: none

strategy:
  Buy: 1 + price if useful and (price > 1 or not pile) otherwise -1
  Hit: 100 if health <= your combat otherwise 2
  Destroy: 3
  Hold fire: 0
  Scrap it: 1 if round number > 8 otherwise -1

wording:
  turn:
    - "**Use your bases.** Do what each of them says."
    - "**Play** cards from your hand, one at a time, and do what each says."
    - "**Buy** cards from the market with the coins that you gained. They go to your discard pile."
    - >-
      **Fight.** Spend your combat to take that much health from an opponent, or to destroy a base, which costs its
      defence and is discarded. An opponent's Outposts must be destroyed first.
    - "**Clean up.** Discard your hand, and your cards in play that do not stay there. Draw {hand size} cards."
  last one standing: A player with no health is out. The last one left wins.
  base: A card with a defence. It stays in play until it is destroyed.
