"""The engine. A Kit goes in; games, figures, proofs and a verdict come out.

`parts`, `deck`, `table` and `ruleset` are what rules are written with. A `game` runs them, with a source of `chance`
and one of the `bots` in each seat. By changing those two, one set of rules is sampled (`sample`), narrated and replayed
(`log`, `script`, `witness`) or explored (`explore`, `chain`). `prove` draws what follows from that, once
`crosscheck`, `repeatable` and `independence` have held it against play. `check` puts it all together as a `report`.
"""
