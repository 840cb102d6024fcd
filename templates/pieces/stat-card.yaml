# A card for comparing, with a row and a bar for each number.
extends: game-card
