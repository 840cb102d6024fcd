"""The text on a card, as a rule: `sentences` splits it into words, `phrases` matches them, `reading` reports on it."""
