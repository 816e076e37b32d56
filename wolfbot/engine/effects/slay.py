"""A death that nothing stops."""

from wolfbot.engine.resolving.matching import select
from wolfbot.engine.resolving.scene import Blow, EffectKind


def slay(blow: Blow) -> bool:
    """A death by a reaction, or by his own hand, has no killer unless `by` names one."""
    is_his_doing = blow.context.trigger is None and blow.target != blow.holder
    usual = [blow.holder] if is_his_doing else []
    by = select(blow.effect.by, blow.context) if blow.effect.by else usual
    if not blow.can_die:
        return False
    blow.scene.deaths.append(blow.death(next(iter(by), None)))
    return True


KIND = EffectKind(slay, "attack", takes="whom", keys=("by", "as"), qualities=("strikes",))
