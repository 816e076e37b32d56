"""Calls off the lynch, unseen, when the gallows pause ends."""

from wolfbot.engine.resolving.scene import Blow, EffectKind


def _pardon(blow: Blow) -> bool:
    blow.scene.is_stopped = True
    return True


KIND = EffectKind(_pardon, "aftermath", occasions=("gallows",), targets=(0,), qualities=("waits",))
