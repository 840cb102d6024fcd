"""The rules in plain English, for the rulebook.

`folding` takes out what the kit's settings decide, `english` words an expression, `telling` words the steps, and
`parts` gives the set-up, the turn, the endings and the glossary as `passages`. Nothing here draws.
"""
