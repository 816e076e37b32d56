"""One shot, by day: it kills a wolf, or wounds anyone else and kills the shooter."""

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import EVERYONE, Event
from wolfbot.engine.role import Ability, Death, Role, Strike
from wolfbot.engine.state import State


class Shot(Event, frozen=True):
    player: Seat
    target: Seat
    wounded: bool

    def phrases(self) -> list[str]:
        return ["shot.fired", *(["shot.wounded"] if self.wounded else [])]


def _shoot(state: State, shooter: Seat, target: Seat) -> Strike:
    if state.cards[target].is_wolf:
        death = Death(target, "slain", killer=shooter, exposed=True)
        return Strike(Shot(EVERYONE, shooter, target, wounded=False), death)
    shot = Shot(EVERYONE, shooter, target, wounded=True)
    return Strike(shot, Death(shooter, "backfired"), wounded=target)


ROLE = Role(
    RoleId("silver_bullet"),
    ability=Ability("shoot", ("day", "gallows"), once=True, strike=_shoot),
    other_names=("silverbullet", "bullet"),
    blind=True,
)
