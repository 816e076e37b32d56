"""Changes the target's role, or else the holder's."""

from wolfbot.engine.cards import RoleId
from wolfbot.engine.resolving.scene import Blow, EffectKind


def _become(blow: Blow) -> bool:
    role = blow.scene.state.book.roles.get(RoleId(blow.argument))
    return role is not None and not role.trait and blow.scene.change_role(blow.target, role.id)


KIND = EffectKind(
    _become,
    "aftermath",
    targets=(0, 1, 2),
    takes="role",
    keys=("to",),
    qualities=("turns", "on_leaving"),
)
