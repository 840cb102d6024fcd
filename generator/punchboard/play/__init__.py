"""The engine. A Kit goes in; games, figures, proofs and a verdict come out.

`parts`, `deck`, `table` and `ruleset` are what rules are written with. Every chance and choice goes through a
table, so one set of rules is sampled (`sample`), narrated and replayed (`record`) or explored (`explore`, `chain`)
by changing the table. `check` puts these together as a `report`.
"""
