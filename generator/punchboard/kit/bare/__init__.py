"""A file with no game.yaml -> the game.yaml that its author would have written.

Every guess is a key of a deck, which the strict reader then obeys. So an option overrules a guess by giving that key,
and `new --from` keeps the guesses by writing them out. `sheets` chooses the tabs, `card_lines` the lines of a
document, `shape` the way to read each, `columns` their roles, `pruning` what to leave off, `filters` which rows, and
`art`, `named_art` and `pasted_art` the pictures.
`second_look` then judges the cards that came out, and tries other keys if they look misread.
"""
