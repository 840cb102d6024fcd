"""The bots that need no strategy. All that they know of a game comes from `play.hooks`.

`lineup` makes them ready: the `learner` by `training` and a `play_off`, and `perfect` by exploring. `search` plays in
imagined `worlds`, with a `tree_search` where there is neither chance nor a secret.
"""
