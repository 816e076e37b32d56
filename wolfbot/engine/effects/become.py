"""Changes the target's role, or else the holder's. Of several changes the first holds."""

from wolfbot.engine.cards import RoleId
from wolfbot.engine.scene import CHOSEN, REACTIONS, Action, EffectKind, Scene


def _change(scene: Scene, action: Action) -> bool:
    seat, role = action.target, RoleId(action.effect.argument)
    if seat in scene.new_roles or role == scene.state.cards[seat].role:
        return False
    scene.new_roles[seat] = role
    return True


KIND = EffectKind(CHOSEN + REACTIONS, {"aftermath": _change}, _change, (0, 1, 2), argument="role")
