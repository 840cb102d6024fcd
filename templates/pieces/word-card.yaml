# A word set large, alone or over a list of forbidden words.
extends: game-card
