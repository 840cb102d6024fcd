# A spell, an item or a rule, with a grid of properties over a long text.
extends: game-card
