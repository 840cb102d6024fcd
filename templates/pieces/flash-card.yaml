# The question side of a flash card, with its choices if it has any.
extends: game-card
