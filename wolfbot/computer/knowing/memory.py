"""What one seat has been told. It is built from events alone, so a replay restores it."""

from wolfbot.computer.knowing.public_memory import PublicMemory
from wolfbot.computer.knowing.role_profile import Source, is_fatal_if_target_is_wolf, profiles_of
from wolfbot.engine.cards import Card, RoleId, Seat
from wolfbot.engine.effects.inspect import Checked, Vision
from wolfbot.engine.effects.reveal import Revealed
from wolfbot.engine.effects.scry import Scrying
from wolfbot.engine.effects.tell import ColdTrail, Linked, Watch
from wolfbot.engine.effects.track import Tracked
from wolfbot.engine.effects.watch import Watched
from wolfbot.engine.events import (
    Became,
    Chosen,
    DayBegan,
    Dealt,
    Event,
    Finding,
    Heard,
    PackChanged,
    Passed,
    Remarked,
    Voided,
    Withdrawn,
)
from wolfbot.engine.language.book import Power, RoleBook
from wolfbot.engine.talk.acts import Act

# How much likelier each thing is of a wolf than of anyone else.
_SAVED_BY_ME = 0.05
_BLOCKED_ON_A_QUIET_NIGHT = 4.0
_AMONG_THE_VISITORS = 6.0  # he was one of several who visited a player who died that night


class Memory(PublicMemory):
    def __init__(self, seat: Seat, book: RoleBook) -> None:
        super().__init__(seat, book)
        self.profiles = profiles_of(book)
        self.card = Card(book.stock.plain)
        self.profile = self.profiles[self.card.role]
        self.pack: set[Seat] = set()  # the other wolves, if I am a wolf or an ally who knows them
        self.lovers: set[Seat] = set()
        self.mark: Seat | None = None
        self.pack_heard: list[tuple[Seat, Act]] = []  # in the pack's chat, since the last dawn
        self.pack_remarks: list[Remarked] = []
        self.pledges: list[
            tuple[int, Remarked]
        ] = []  # all of those, each with the last night's number

        self.found: dict[Seat, bool] = {}  # whether each is a wolf, by my own card or abilities
        self.sources: dict[Seat, Source] = {}  # how I learnt each entry of `found`
        # those cleared by a single look, which a disguise can fool
        self.foolable: set[Seat] = set()
        self.seen_roles: dict[Seat, RoleId] = {}
        self.hints: dict[Seat, float] = {}  # odds of being a wolf, from clues weaker than a finding
        self.examined: set[Seat] = set()
        self.foiled: list[Seat] = []  # those who survived an attack of mine, once for each attack
        self.last_foiled: Seat | None = None  # who survived last night's
        self._tonight: dict[str, Chosen] = {}  # by verb

    @property
    def is_wolf(self) -> bool:
        return self.profile.is_wolf

    @property
    def is_impostor(self) -> bool:
        """Whether I only pretend to be on the village's side."""
        return not self.profile.is_claimable

    @property
    def has_crossed_love(self) -> bool:
        """Whether I know that my lover and I are of different teams."""
        if self.is_wolf:
            return not self.lovers <= self.pack
        return self.profile.aim == "village" and any(map(self.found.get, self.lovers))

    def observe(self, event: Event) -> None:
        if event.to is None:
            self._note_public(event)
            if isinstance(event, DayBegan):
                self.pack_heard, self.pack_remarks = [], []
                if self._tonight:
                    self._weigh_last_night()
        elif isinstance(event, Finding):
            self._note_finding(event)
        else:
            self._note_private(event)

    def _note_private(self, event: Event) -> None:
        match event:
            case Chosen() if self.night > len(self.night_deaths):
                self._tonight[event.verb] = event
            case Chosen():
                self._note_mark(event)
            case Passed() | Withdrawn():
                self._tonight = {}
            case Voided():
                self._tonight = {v: c for v, c in self._tonight.items() if c.target != event.target}
            case Dealt() | Became():
                self._note_card(event)
            case PackChanged():
                (self.pack.add if event.role else self.pack.discard)(event.player)
            case Heard():
                self.pack_heard += [(event.player, act) for act in event.acts]
            case Remarked():
                self.pack_remarks.append(event)
                self.pledges.append((self.night, event))
            case Linked():
                self.lovers |= set(event.players) - {self.seat}
            case Revealed():
                self._see_for_sure(event.player, event.role)

    def _note_card(self, event: Dealt | Became) -> None:
        self.news += 1
        self.card, self.profile = event.card, self.profiles[event.card.role]
        self.pack, self.mark, self._tonight = {mate.player for mate in event.pack}, None, {}
        for wolf in event.wolves:
            self._find(wolf, True, "sure")
            if self.profile.aim == "wolves":
                self.pack.add(wolf)
        for sibling in event.siblings:
            self._see_for_sure(sibling, self.book.stock.kin)
        for known in event.known:
            self._see_for_sure(known.player, known.card.role)

    def _note_finding(self, event: Finding) -> None:
        target, deaths = event.target, self.last_victims
        match event:
            case Vision():
                is_plain = event.role == self.book.stock.plain and not event.sibling
                self._find(target, self.is_wolf_role(event.role), "look", is_plain)
                self.seen_roles[target] = event.role
            case Checked():
                self._find(target, event.wolf, "look", not event.wolf)
            case ColdTrail():
                self._find(target, False, "sure")
            case Watch():
                if event.role:
                    self._see_for_sure(target, event.role)
                elif event.pack or deaths:  # the pack attacked, and he took no part
                    self._find(target, False, "sure", not event.pack)
                if event.wolf is not None:
                    self._find(event.wolf, True, "sure")
            case Scrying(has_role=True):
                self._see_for_sure(target, event.role)
            case Tracked() if set(deaths).intersection(event.visited):
                self._find(target, True, "trail")
            case Tracked() if deaths:
                self._rule_out_as_attacker(target)
            case Watched() if target in deaths and len(event.visitors) == 1:
                self._find(event.visitors[0], True, "trail")
            case Watched() if target in deaths:
                for visitor in event.visitors:
                    self._hint(visitor, _AMONG_THE_VISITORS)
        self.examined.add(target)

    def _find(self, seat: Seat, is_wolf: bool, source: Source, foolable: bool = False) -> None:
        self.news += 1
        # A disguise works only once.
        (self.foolable.add if foolable and seat not in self.found else self.foolable.discard)(seat)
        self.found[seat], self.sources[seat] = is_wolf, source

    def _see_for_sure(self, seat: Seat, role: RoleId) -> None:
        self._find(seat, self.is_wolf_role(role), "sure")
        self.seen_roles[seat] = role

    def _hint(self, seat: Seat, odds: float) -> None:
        self.hints[seat] = self.hints.get(seat, 1) * odds

    def _rule_out_as_attacker(self, seat: Seat) -> None:
        if self.wolves_left > 1:
            self._hint(seat, 1 - 1 / self.wolves_left)
        elif seat not in self.found:
            self._find(seat, False, "trail")

    def _outdate_clearings(self) -> None:
        super()._outdate_clearings()
        for seat in [seat for seat, is_wolf in self.found.items() if not is_wolf]:
            role = self.seen_roles.get(seat, self.book.stock.plain)
            if role == self.book.stock.plain or self.profiles[role].may_turn_wolf:
                del self.found[seat]
                self.examined.discard(seat)

    def _weigh_last_night(self) -> None:
        orders, self._tonight, self.last_foiled = self._tonight.values(), {}, None
        for order in orders:
            self._note_mark(order)
            target, power = order.target, self._power_of(order)
            if target is None or target == self.seat or power is None:
                continue
            ability = power.ability
            if power is self.book.pack_kill and target not in self.dead:
                self.foiled.append(target)
                self.last_foiled = target
            if is_fatal_if_target_is_wolf(ability):
                self._find(target, False, "door")
            elif ability.has("block") and self.night_deaths[-1]:
                self._rule_out_as_attacker(target)
            elif ability.has("block"):
                self._hint(target, _BLOCKED_ON_A_QUIET_NIGHT ** (1 - ability.has("protect") / 2))
            elif ability.has("protect") and not self.night_deaths[-1]:
                self._hint(target, _SAVED_BY_ME)

    def _note_mark(self, order: Chosen) -> None:
        if (power := self._power_of(order)) and power.ability.has("mark"):
            self.mark = order.target

    def _power_of(self, order: Chosen) -> Power | None:
        owned = self.book.chosen(self.card)
        return next((p for p in owned if (p.role, p.verb) == (order.role, order.verb)), None)
