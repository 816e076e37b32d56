"""A blow that kills, unless a shield or a reaction stops it."""

from wolfbot.engine.resolving.matching import select
from wolfbot.engine.resolving.scene import Attack, Blow, EffectKind


def attack(blow: Blow) -> bool:
    by = select(blow.effect.by, blow.context) if blow.effect.by else [blow.holder]
    if not blow.can_die:
        return False
    death = blow.death(next(iter(by), None))
    blow.scene.attacks.append(Attack(blow.context.power.ability.rank, death))
    return True


KIND = EffectKind(attack, "attack", takes="whom", keys=("by", "as"), qualities=("strikes",))
