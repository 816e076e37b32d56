"""Watches one house each night: what its owner did, and who came for him."""

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import Finding
from wolfbot.engine.role import Ability, Night, Role

INVESTIGATOR = RoleId("investigator")


class Watch(Finding, frozen=True):
    role: RoleId | None
    pack: bool
    wolf: Seat | None
    assassin: bool

    def phrases(self) -> list[str]:
        keys = ["watch.role" if self.role else "watch.idle"]
        if self.pack:
            keys.append("watch.pack_unnamed" if self.wolf is None else "watch.pack_named")
        return [*keys, "watch.assassin"] if self.assassin else keys


def _watch(night: Night, investigator: Seat, target: Seat) -> Watch:
    seen_acting = _acted(night, target) and not night.hides(target, INVESTIGATOR)
    attacked = night.victim == target
    return Watch(
        (investigator,),
        target,
        role=night.state.cards[target].role if seen_acting else None,
        pack=attacked,
        wolf=_recognised_wolf(night) if attacked else None,
        assassin=any(a.target == target and a.attacker is not None for a in night.attacks),
    )


def _acted(night: Night, seat: Seat) -> bool:
    joined_attack = night.is_wolf(seat) and night.victim is not None
    return joined_attack or any(deed.player == seat for deed in night.deeds)


def _recognised_wolf(night: Night) -> Seat | None:
    alpha = night.state.alpha()
    wolf = night.draw("attacker", night.state.pack()) if alpha is None else alpha
    return None if night.hides(wolf, INVESTIGATOR) else wolf


ROLE = Role(INVESTIGATOR, ability=Ability("investigate"), blind=True, finding=_watch)
