"""A wolf who looks for the seer each night."""

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import Finding
from wolfbot.engine.role import Ability, Night, Role


class Scrying(Finding, frozen=True):
    seer: bool

    def phrases(self) -> list[str]:
        return ["scrying.seer" if self.seer else "scrying.not_seer"]


def _scry(night: Night, wizard: Seat, target: Seat) -> Scrying:
    return Scrying((wizard,), target, night.state.cards[target].role == "seer")


ROLE = Role(RoleId("wizard"), "wolf_ability", Ability("scry", on_wolf=False), finding=_scry)
