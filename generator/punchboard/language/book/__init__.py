"""The rules in plain English, for the rulebook. Nothing here draws.

The book takes its meanings from the compiler, so that it cannot read a sentence otherwise than the game does:
`watching` notes what was made of each step, and `reading` gives an expression as a tree. `folding` takes out what the
settings decide. `naming`, `lists`, `amounts` and `conditions` word a tree. `instructions` words one step, through
`handling`, `picking` and `counting`, and `telling` puts steps in order. `declared` words the zones, values and terms;
and `parts` gives the chapters as `passages`.
"""
