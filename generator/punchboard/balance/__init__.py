"""Which cards are too strong or too weak, whether choices matter, and who has an edge.

A `crew` of processes plays the games. `watching` notes what happens in ordinary ones, and `trials` changes some choices
by lot. `draws`, `cards`, `skill` and `edges` turn that into figures, `advice` into warnings, and `study` does it all in
order, for a `report`. `tuning` looks for the change that mends a finding.
"""
