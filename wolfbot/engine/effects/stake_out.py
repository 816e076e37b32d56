"""The holder sees the target's role if he acts, the pack if it comes, and an attack by one role."""

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import Finding
from wolfbot.engine.scene import Action, EffectKind, Scene


class Watch(Finding, frozen=True):
    role: RoleId | None
    pack: bool
    wolf: Seat | None
    assassin: bool  # whether the role that he looks out for struck there
    striker: RoleId = RoleId("assassin")  # that role

    def phrases(self) -> list[str]:
        keys = ["watch.role" if self.role else "watch.idle"]
        if self.pack:
            keys.append("watch.pack_unnamed" if self.wolf is None else "watch.pack_named")
        return [*keys, "watch.assassin"] if self.assassin else keys


def _stake_out(scene: Scene, action: Action) -> None:
    target, cards, striker = action.target, scene.state.cards, RoleId(action.effect.argument)
    seen_acting = _acted(scene, target) and not scene.hides(target, action.role)
    attacked = scene.victim == target
    strikers = [a.attacker for a in scene.attempts if a.target == target and not a.by_pack]
    watch = Watch(
        (action.holder,),
        target,
        role=cards[target].role if seen_acting else None,
        pack=attacked,
        wolf=_recognised_wolf(scene, action.role) if attacked else None,
        assassin=any(striker in cards[seat].parts for seat in strikers),
        striker=striker,
    )
    scene.news.append(watch)


def _acted(scene: Scene, seat: Seat) -> bool:
    joined_attack = scene.state.is_wolf(seat) and scene.victim is not None
    return joined_attack or any(deed.player == seat for deed in scene.deeds)


def _recognised_wolf(scene: Scene, finder: RoleId) -> Seat | None:
    alpha = scene.state.alpha()
    wolf = scene.draw("attacker", scene.state.pack()) if alpha is None else alpha
    return None if scene.hides(wolf, finder) else wolf


KIND = EffectKind(("night",), {"find": _stake_out}, argument="role")
