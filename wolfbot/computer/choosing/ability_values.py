"""What using an ability is worth to me, in the units of `Outlook`, from its consequences."""

from wolfbot.computer.choosing.loner_wishes import is_in_my_way
from wolfbot.computer.choosing.outlook import Outlook
from wolfbot.computer.knowing.consequences import Consequences, Toll, consequences
from wolfbot.computer.knowing.role_profile import Side
from wolfbot.computer.knowing.supposing import ME
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.language.book import Power

_A_WOLF_FOUND = 1.0
_A_PLAYER_CLEARED = 0.15
_HARMLESS = 0.05  # a small worth, so that a harmless ability still gets used
_DYING_FOR_ANOTHER = 0.6  # a discount on my life, since the pack is denied its first choice
_ONE_MORE_REACHED = 3.0  # by one who must reach everyone
_A_VOTE = 0.15
_UNLIKELY = 0.01


class Appraisal:
    """Of one ability, with the role or team that it names or has drawn."""

    def __init__(self, outlook: Outlook, power: Power, word: str) -> None:
        self._outlook, self._power, self._word = outlook, power, word
        self._mind, self._memory = outlook.mind, outlook.memory
        self._by_side: dict[Side, Consequences] = {}
        self._on_a_villager, self._on_a_wolf = self._on("village"), self._on("wolf")
        self._is_instant = "any" not in power.ability.when and not power.ability.is_nightly

    @property
    def kills(self) -> bool:
        return self._on_a_villager.tolls["usual"].target > 0.5 or (
            self._on_a_wolf.tolls["usual"].target > 0.5 and not self._power.ability.is_nightly
        )

    def value(self, seat: Seat) -> float:
        """For an ability with no target, `seat` is the holder."""
        if self._power.ability.targets:
            return self._against(seat) + self._of_showing(seat)
        if self._on_a_villager.usual.stops_lynch:
            return self._of_a_pardon()
        marked = {s for _, s in self._memory.chosen}.intersection(self._outlook.view.public.alive)
        struck = self._on_a_villager.tolls["usual"].target
        value = self._if_he_is(seat, "village", self._on_a_villager, counts_target=False)
        for each in sorted(marked) if struck else ():
            value -= sum(
                p * self._outlook.worth(each, s) for s, p in self._outlook.sides(each).items()
            )
        return value + self._of_showing(seat) + _HARMLESS * bool(self._on_a_villager.usual.told)

    def _on(self, side: Side) -> Consequences:
        if side not in self._by_side:
            book, power = self._memory.book, self._power
            holder = (
                self._memory.card.role if power.team or power.role not in book.roles else power.role
            )
            # Few abilities tell more apart than a wolf and a villager, and each trial costs.
            kind = book.stock.wolf if side == "wolf" else book.stock.plain
            self._by_side[side] = consequences(book, holder, power, self._word, kind)
        return self._by_side[side]

    def _against(self, seat: Seat) -> float:
        sides = self._outlook.sides(seat)
        if seat == self._mind.seat:  # the target's fate is mine
            return self._if_he_is(seat, "village", self._on_a_villager) - _HARMLESS / 10
        value = sum(
            [
                p * self._if_he_is(seat, side, self._on(side))
                for side, p in sides.items()
                if p > _UNLIKELY
            ]
        )
        is_new = (self._power.verb, seat) not in self._memory.chosen
        value += self._of_learning(seat, sides.get("wolf", 0)) / (1 if is_new else 50)
        if self._on_a_villager.lays_a_status and (is_new or seat == self._memory.mark):
            value += 3 * _HARMLESS
        if self._memory.profile.spreads and is_in_my_way(self._mind, seat):
            # It is wasted on someone who is about to die anyway.
            value += _ONE_MORE_REACHED * (
                1 - self._outlook.danger(seat) * (1 - sides.get("wolf", 0))
            )
        return value or _HARMLESS / 100

    def _if_he_is(
        self, seat: Seat, side: Side, it: Consequences, counts_target: bool = True
    ) -> float:
        outlook = self._outlook
        is_lost = seat == outlook.view.public.condemned or not counts_target
        worth = 0 if is_lost else outlook.worth(seat, side)
        on_him = 0 if side == "wolf" or not counts_target else outlook.danger(seat)
        on_me = 0 if seat == self._mind.seat and counts_target else outlook.danger(self._mind.seat)
        if self._is_instant and it.tolls["usual"] != Toll(0, 0, 0, 0, 0):
            on_him = on_me = 0
        # He is the one to make the attack only if the other wolves do not.
        carries = 1 / max(1, self._memory.wolves_left)
        value = -max(0, 1 - on_him - on_me) * self._cost(it.tolls["usual"], worth, carries)
        value -= on_him * self._cost(it.tolls["on_target"], worth, carries)
        value -= on_me * self._cost(it.tolls["on_me"], worth, carries)
        if it.my_role:
            value += self._of_becoming(it.my_role)
        if it.his_role and seat == self._mind.seat:
            value += self._of_becoming(it.his_role)
        elif it.his_role:
            new = self._memory.profiles[it.his_role]
            value += (1 + new.finds if new.aim == self._memory.profile.aim else -1) - worth
        return value

    def _cost(self, toll: Toll, worth: float, carries: float) -> float:
        outlook = self._outlook
        me = toll.me * outlook.my_worth * (_DYING_FOR_ANOTHER if toll.target < 0 else 1)
        strangers = toll.victim * carries + toll.others / 2
        cost = me + toll.target * worth + strangers * outlook.worth_of_a_stranger(is_wolf=False)
        return cost + toll.wolves * outlook.worth_of_a_stranger(is_wolf=True)

    def _of_becoming(self, role: RoleId) -> float:
        """He wins with whichever side he ends on."""
        new, old = self._memory.profiles[role], self._memory.profile
        return 0.1 + 0.4 * (new.finds - old.finds) if new.aim in ("village", "wolves") else -0.5

    def _of_learning(self, seat: Seat, wolf: float) -> float:
        memory, plain, pack = self._memory, self._on_a_villager, self._on_a_wolf
        if seat in memory.pack or seat in memory.shown_roles:
            return 0
        if memory.is_impostor:  # he looks for roles, among those who have claimed none
            return bool(plain.usual.told) * _A_PLAYER_CLEARED / (2 if seat in memory.claims else 1)
        cleared = (1 - wolf) * _A_PLAYER_CLEARED * (1 if wolf > _UNLIKELY else 0.3)
        if pack.usual.told != plain.usual.told:
            return _HARMLESS if wolf > 0.9 else wolf * _A_WOLF_FOUND + cleared
        if ME in pack.usual.dead and ME not in plain.usual.dead:  # living through it clears him
            return cleared * (1.5 if "binds" in self._power.ability.qualities else 0.8)
        if plain.attacked.wolf_named_in:
            return (1 - wolf) * self._outlook.danger(seat) * _A_WOLF_FOUND
        return _HARMLESS * bool(plain.usual.told)

    def _of_showing(self, seat: Seat) -> float:
        """What it is worth to show my role, and to gain votes by it."""
        mind, public, it = self._mind, self._outlook.view.public, self._on_a_villager.usual
        if "shows" not in self._power.ability.qualities:
            return 0
        votes = _A_VOTE * max(0, it.votes - public.weight_of([mind.seat]))
        if self._memory.is_impostor:
            return votes - (0.5 if seat in self._memory.pack else 2)
        if seat != mind.seat:
            return _A_PLAYER_CLEARED - 0.25 * mind.real.wolf[seat]
        if mind.seat in self._memory.shown_roles:
            return votes - _HARMLESS
        against_me = [vote.seat for vote in public.votes if vote.choice == mind.seat]
        is_cornered = len(against_me) > 1 and 2 * public.weight_of(against_me) >= public.needed
        return votes + (1 if is_cornered or mind.is_last_chance else 0.08 * public.day - 0.1)

    def _of_a_pardon(self) -> float:
        mind, public = self._mind, self._outlook.view.public
        seat = public.condemned
        if seat is None or seat not in public.alive:
            return -1
        if seat == mind.seat or seat in mind.memory.lovers:
            return -1 if mind.memory.profile.aim == "lynched" else 1
        if mind.memory.is_impostor:
            return 1 if seat in mind.memory.pack else -1
        usual = sum(mind.threat[each] for each in public.alive) / len(public.alive)
        return 1 if mind.threat[seat] < usual * (1.2 if mind.margin == 2 else 0.35) else -1
