"""Changes the target's role, or else the holder's."""

from msgspec.structs import replace

from wolfbot.engine.cards import RoleId
from wolfbot.engine.resolving.scene import Blow, EffectKind

AT_ONCE = "at_once"  # and not when the deaths are settled, so he may die in the new role


def _become(blow: Blow) -> bool:
    scene, seat = blow.scene, blow.target
    role = scene.state.book.roles.get(RoleId(blow.argument))
    if role is None or role.trait or not scene.change_role(seat, role.id):
        return False
    if AT_ONCE in blow.effect.labels and blow.can_die:
        roles = scene.state.roles
        scene.state = replace(scene.state, roles=(*roles[:seat], role.id, *roles[seat + 1 :]))
    return True


KIND = EffectKind(
    _become,
    "aftermath",
    targets=(0, 1, 2),
    takes="role",
    keys=("to", "as"),
    labels=(AT_ONCE,),
    qualities=("turns", "on_leaving"),
)
