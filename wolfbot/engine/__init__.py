"""The rules of Werewolf, pure: no I/O, clock, nicks or wording.

`game.start` and `game.step` return a new frozen state and events, each of which names its
audience. `view.view` gives what one seat may know. Nothing depends on the order of a set.
"""
