"""The effects that are written in Python. A new one is a file here and a name below.

The others are made from these, in files/shorthands.yaml.
"""

from importlib import import_module

from wolfbot.engine.resolving.scene import EffectKind

_NAMES = (
    *("attack", "slay", "kill", "survive", "block", "redirect", "swap", "give", "take", "become"),
    *("copy", "inspect", "scry", "track", "watch", "reveal", "tell", "votes", "hurry", "pardon"),
)

EFFECTS: dict[str, EffectKind] = {name: import_module(f"{__name__}.{name}").KIND for name in _NAMES}
