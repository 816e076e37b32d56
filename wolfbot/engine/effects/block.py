"""The target's orders do nothing tonight. stages.py settles blocks on blockers."""

from wolfbot.engine.resolving.scene import Blow, EffectKind


def _try_to_block(blow: Blow) -> bool:
    blow.scene.blocks.setdefault(blow.holder, set()).add(blow.target)
    return True


KIND = EffectKind(
    _try_to_block, "block", occasions=("night",), takes="whom", qualities=("harmless",)
)
