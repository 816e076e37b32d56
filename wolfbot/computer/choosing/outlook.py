"""Estimates what each player's life is worth to my own win, and what may happen to him tonight.

Worth is measured in plain villagers: to the village one of them is 1, and a wolf is -1.
"""

from functools import cached_property

from wolfbot.computer.believing.belief import claimed_role
from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.choosing.victim_choice import victim_worths
from wolfbot.computer.knowing.role_profile import Profile
from wolfbot.engine.cards import Seat
from wolfbot.engine.view import View

_FINDER = 3.0
_MYSELF_ALONE = 4.0  # a loner who is killed cannot win
_MYSELF_WHILE_NEEDED = 1.5  # a protector is worth more while a finder may be alive
_A_WOLF_TO_A_KILLER = 4.0  # the pack learns who he is, and votes against him together
_VICTIM = 1.5  # what `victim_worths` gives for a plain villager
# How many times likelier the pack is to attack each of these than any other player.
_DRAWS_THE_PACK = {"finder": 8, "claimer": 3, "cleared": 2}


class Outlook:
    def __init__(self, mind: Mind, view: View) -> None:
        self.mind, self.view, self.memory = mind, view, mind.memory

    def wolf(self, seat: Seat) -> float:
        """The chance that he is a wolf, by what I really know and not what I pretend."""
        memory = self.memory
        if seat == self.mind.seat:
            return memory.is_wolf
        if memory.is_wolf or memory.pack:
            return seat in memory.pack
        if memory.is_impostor and seat in memory.found:
            return memory.found[seat]
        return min(1, self.mind.belief.wolf[seat])

    def worth(self, seat: Seat, is_wolf: bool) -> float:
        memory, aim = self.memory, self.memory.profile.aim
        if seat == self.mind.seat or seat in memory.lovers:
            return self.my_worth + (seat in memory.lovers)
        if aim == "lynched":  # he needs time to be lynched, so he wants nobody dead
            return 0.3
        if aim == "wolves" and is_wolf:
            return -0.2 if memory.has_crossed_love else 2
        if aim in ("wolves", "last"):
            return -_A_WOLF_TO_A_KILLER if is_wolf else -self._victims[seat] / _VICTIM
        if is_wolf:
            return -1
        wolf, threat = self.mind.belief.wolf[seat], self.mind.threat[seat]
        other_foe = min(1, max(0, threat - wolf) / max(0.01, 1 - wolf))
        return 1 - 2 * other_foe + (_FINDER - 1) * self._finder(seat)

    @cached_property
    def my_worth(self) -> float:
        memory, possible_roles = self.memory, self.mind.possible_roles
        if self.view.public.condemned == self.mind.seat and memory.profile.aim != "lynched":
            return 0
        if memory.profile.aim not in ("village", "wolves"):
            return _MYSELF_ALONE
        if memory.profile.finds or memory.is_wolf:
            return _FINDER
        holders = self.mind.roles_left.expected_roles.holders
        is_needed = memory.profile.protects and any(
            role in holders for role in possible_roles.finders
        )
        return (_MYSELF_WHILE_NEEDED if is_needed else 1) + bool(memory.lovers)

    def danger(self, seat: Seat) -> float:
        """The chance that he is attacked tonight, unless he is a wolf."""
        return self._dangers[seat]

    def impact_tonight(self, seat: Seat, is_wolf: bool) -> float:
        """How much he would achieve for his side tonight, if nobody blocked him."""
        if is_wolf:
            return 1 / max(1, self.memory.wolves_left)
        if profile := self._claimed(seat):
            return 0.3 * profile.acts_at_night
        return 0.05

    @cached_property
    def _victims(self) -> dict[Seat, float]:
        return victim_worths(self.mind, self.view.public.alive)

    @cached_property
    def _dangers(self) -> dict[Seat, float]:
        memory, wolf, alive = self.memory, self.mind.belief.wolf, self.view.public.alive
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
        memory, possible_roles = self.memory, self.mind.possible_roles
        claim = memory.claims.get(seat)
        role = memory.shown_roles.get(seat) or (claim and claimed_role(claim, possible_roles))
        return (
            possible_roles.profiles[role] if role and role in possible_roles.bluff_shares else None
        )

    def _finder(self, seat: Seat) -> float:
        """The chance that he is a finder, supposing that he is not a wolf."""
        if self.memory.seen_roles.get(seat) in self.mind.possible_roles.finders:
            return 1
        belief, profile = self.mind.belief, self._claimed(seat)
        if not (profile and profile.finds):
            return 0
        return min(1, belief.honest.get(seat, 1) / max(0.01, 1 - belief.wolf[seat]))
