"""Lays a status on the target. Giving it again only renews it."""

from wolfbot.engine.cards import RoleId
from wolfbot.engine.effects.tell import Linked
from wolfbot.engine.holdings import Status
from wolfbot.engine.language.role import LOVERS, THAT
from wolfbot.engine.resolving.matching import select
from wolfbot.engine.resolving.scene import Blow, EffectKind


def _give(blow: Blow) -> bool:
    book, effect = blow.scene.state.book, blow.effect
    kind = effect.status or book.roles.get(RoleId(blow.argument))
    givers = select(effect.by, blow.context) if effect.by else [blow.holder]
    if not kind or not givers:
        return False
    word = "" if effect.argument == THAT else blow.context.word
    blow.scene.given.append(Status(blow.target, kind.id, givers[0], word, kind.starts != "now"))
    if LOVERS in kind.tags and givers[0] != blow.target:
        couple = tuple(sorted((blow.target, givers[0])))
        blow.scene.report(Linked((blow.target,), couple, is_a_side=bool(kind.endings)))
    return True


KIND = EffectKind(_give, "prepare", takes="status", keys=("to", "by"))
