"""Estimates what each player's life is worth to my own win, and what may happen to him tonight.

Worth is measured in plain villagers: to the village one of them is 1, and a wolf is -1.
"""

from functools import cached_property

from wolfbot.computer.believing.belief import Sides
from wolfbot.computer.believing.evidence import claimed_role
from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.choosing.loner_wishes import is_in_my_way, leaves_me_time
from wolfbot.computer.choosing.victim_choice import victim_worths
from wolfbot.computer.knowing.role_profile import Aim, Profile, Side
from wolfbot.computer.knowing.supposed_endings import team_served
from wolfbot.engine.cards import Seat
from wolfbot.engine.language.role import WOLVES
from wolfbot.engine.view import View

_TO_THE_VILLAGE: Sides = {
    "wolf": -1,
    "killer": -1,
    "ally": -0.3,
    "rope": 0.2,
    "bystander": 0.7,
    "village": 1,
    "finder": 3,
}
_TO_THE_WOLVES: Sides = {"wolf": 2, "ally": 1}
_MYSELF_ALONE = 4.0  # a loner who is killed cannot win
_MYSELF_WHILE_NEEDED = 1.5  # a protector is worth more while a finder may be alive
_A_WOLF_TO_A_KILLER = 4.0  # the pack learns who he is, and votes against him together
_IN_MY_WAY = 2.0
_VICTIM = 1.5  # what `victim_worths` gives for a plain villager
# How many times likelier the pack is to attack each of these than any other player.
_DRAWS_THE_PACK = {"finder": 8, "claimer": 3, "cleared": 2}


class Outlook:
    """It goes by what I really believe, and not by what I pretend."""

    def __init__(self, mind: Mind, view: View) -> None:
        self.mind, self.view, self.memory = mind, view, mind.memory

    @cached_property
    def aim(self) -> Aim:
        """A status may have set me against the side that my card is on."""
        memory, statuses = self.memory, self.view.statuses
        own = memory.profile.aim
        if own != "village" or not any(memory.book[each].wins for each in statuses):
            return own
        return "wolves" if team_served(memory.book, memory.card.role, statuses) == WOLVES else own

    def sides(self, seat: Seat) -> Sides:
        if seat == self.mind.seat:
            return {self.memory.profile.side: 1}
        return self.mind.real.sides[seat] or {"village": 1}  # the dead have none

    def worth(self, seat: Seat, side: Side) -> float:
        memory, aim = self.memory, self.aim
        if seat in memory.dead:
            return 0
        if seat == self.mind.seat or seat in memory.lovers:
            return self.my_worth + (seat in memory.lovers)
        if is_in_my_way(self.mind, seat):
            return -_IN_MY_WAY * leaves_me_time(self.mind, seat)
        if aim == "lynched":  # he needs time to be lynched, so he wants nobody dead
            return 0.3
        if aim == "wolves" and side in _TO_THE_WOLVES:
            return -0.2 if memory.has_crossed_love else _TO_THE_WOLVES[side]
        if seat in memory.pack:
            return _TO_THE_WOLVES["wolf"]
        if aim in ("wolves", "last"):
            return -_A_WOLF_TO_A_KILLER if side == "wolf" else -self._victims[seat] / _VICTIM
        return _TO_THE_VILLAGE[side]

    def worth_of_a_stranger(self, is_wolf: bool) -> float:
        match self.aim:
            case "wolves":
                return _TO_THE_WOLVES["wolf"] if is_wolf else -1
            case "last":
                return -1
            case "lynched":
                return 0.3
        return -1 if is_wolf else 1

    @cached_property
    def my_worth(self) -> float:
        memory, public = self.memory, self.view.public
        is_lost = public.condemned == self.mind.seat and memory.profile.aim != "lynched"
        if is_lost or self.mind.seat not in public.alive:
            return 0
        if memory.profile.aim not in ("village", "wolves"):
            return _MYSELF_ALONE
        if memory.profile.finds or memory.is_wolf:
            return _TO_THE_VILLAGE["finder"]
        holders = self.mind.roles_left.expected_roles.holders
        is_needed = memory.profile.protects and any(
            role in holders for role in self.mind.possible_roles.finders
        )
        return (_MYSELF_WHILE_NEEDED if is_needed else 1) + bool(memory.lovers)

    def danger(self, seat: Seat) -> float:
        """The chance that he is attacked tonight, unless he is a wolf."""
        return self._dangers.get(seat, 0)

    @cached_property
    def _victims(self) -> dict[Seat, float]:
        return victim_worths(self.mind, self.view.public.alive)

    @cached_property
    def _dangers(self) -> dict[Seat, float]:
        memory, wolf, alive = self.memory, self.mind.real.wolf, self.view.public.alive
        if memory.victim in alive:
            return {memory.victim: 1}
        cleared = {s for c in memory.claims.values() for s, said in c.reports.items() if not said}
        draws: dict[Seat, float] = {}
        for seat in alive:
            profile = self._claimed(seat)
            kind = "finder" if profile and profile.finds else "claimer" if profile else "cleared"
            draws[seat] = _DRAWS_THE_PACK[kind] if profile or seat in cleared else 1
        total = sum([draws[seat] * (1 - min(1, wolf[seat])) for seat in alive]) or 1
        dangers = {seat: min(1, draw / total) for seat, draw in draws.items()}
        return dangers | ({self.mind.seat: 0.01} if memory.is_wolf else {})

    def _claimed(self, seat: Seat) -> Profile | None:
        memory, roles = self.memory, self.mind.possible_roles
        claim = memory.claims.get(seat)
        role = memory.shown_roles.get(seat) or (claim and claimed_role(claim, roles))
        return roles.profiles[role] if role and role in roles.bluff_shares else None
