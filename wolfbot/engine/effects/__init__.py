"""The effects of the role language. A new one is a file here, a name below, and its words in the
default theme."""

from importlib import import_module

from wolfbot.engine.scene import EffectKind

_NAMES = (
    *("kill", "protect", "cover", "block", "stay", "inspect", "track", "watch", "mark", "link"),
    *("become", "survive", "reveal", "votes"),
    *("ambush", "charge", "hunt", "pardon", "scry", "shoot", "stake_out"),
)

EFFECTS: dict[str, EffectKind] = {name: import_module(f"{__name__}.{name}").KIND for name in _NAMES}
