"""What one seat has been told. It is built from events alone, so a replay restores it."""

from wolfbot.computer.knowing.mentions import Mentions
from wolfbot.computer.knowing.public_memory import PublicMemory
from wolfbot.computer.knowing.role_profile import profiles_of
from wolfbot.computer.knowing.sightings import Sighting, may_tell, verdict
from wolfbot.computer.knowing.supposing import ME, TARGET, VICTIM, facts_of, outcomes, seats_named
from wolfbot.engine.cards import Card, RoleId, Seat
from wolfbot.engine.effects.tell import Linked, Told
from wolfbot.engine.events import (
    Became,
    Blocked,
    Chosen,
    DayBegan,
    Dealt,
    Deed,
    Event,
    Finding,
    Gained,
    Heard,
    Learnt,
    NightFell,
    PackChanged,
    Passed,
    Remarked,
    Voided,
    Withdrawn,
)
from wolfbot.engine.language.book import Power, RoleBook
from wolfbot.engine.talk.acts import Act
from wolfbot.engine.talk.gist import Gist

# The odds that a player is a wolf, if he was seen at a killing alone, or among others.
_AT_THE_SCENE, _AMONG_THE_VISITORS = 500.0, 6.0


class Memory(PublicMemory):
    def __init__(self, seat: Seat, book: RoleBook) -> None:
        super().__init__(seat, book)
        self.profiles = profiles_of(book)
        self.card = Card(book.stock.plain)
        self.profile = self.profiles[self.card.role]
        self.dealt = self.card.role
        self.pack: set[Seat] = set()  # the rest of my chat, or the wolves if I am an ally who knows
        self.lovers: set[Seat] = set()
        self.mark: Seat | None = None
        self.pack_heard: list[tuple[Seat, Act]] = []  # in the pack's chat, since the last dawn
        self.pack_gists: dict[int, tuple[Gist, ...]] = {}  # by where each line begins
        self.pack_remarks: list[Remarked] = []
        self.pledges: list[tuple[int, Remarked]] = []  # every such remark, by night

        self.known: dict[Seat, RoleId] = {}  # the cards that I was shown
        self.sightings: list[tuple[Seat, Sighting]] = []
        self.hints: dict[Seat, float] = {}  # odds of being a wolf, for those whom a finding named
        # These two sum up the three above, as I would tell them.
        self.found: dict[Seat, bool] = {}  # whether each is a wolf
        self.seen_roles: dict[Seat, RoleId] = {}
        self.mentions = Mentions(book, seat)
        self.chosen: list[tuple[str, Seat]] = []  # each verb that I have used, and on whom
        self.deeds: list[tuple[int, Deed]] = []  # of my own abilities, by night
        self.foiled: list[Seat] = []  # those who survived an attack of mine, once for each attack
        self.last_foiled: Seat | None = None  # who survived last night's
        self.victim: Seat | None = None  # tonight's, if I have been told
        self._orders: dict[str, Chosen] = {}  # by verb, until I know what came of them
        self._learnt: list[Learnt] = []

    @property
    def is_wolf(self) -> bool:
        return self.profile.is_wolf

    @property
    def is_impostor(self) -> bool:
        """Whether I only pretend to be on the village's side."""
        return not self.profile.is_claimable

    @property
    def rough_pack_size(self) -> int:
        """For weighing a sighting. Few values, so that its trials are shared."""
        return min(3, max(1, self.wolves_left))

    @property
    def has_crossed_love(self) -> bool:
        """Whether I know that my lover and I are of different teams."""
        if self.is_wolf:
            return not self.lovers <= self.pack
        return self.profile.aim == "village" and any(map(self.found.get, self.lovers))

    def observe(self, event: Event) -> None:
        if event.to is not None:
            self._note_private(event)
            return
        if isinstance(event, NightFell):
            self.weigh_the_day()
        self._note_public(event)
        if isinstance(event, DayBegan):
            self.pack_heard, self.pack_gists, self.pack_remarks = [], {}, []
            self.last_foiled = self.victim = None
            self._weigh_orders(after_a_night=True)

    def weigh_the_day(self) -> None:
        """By day an ability's result comes at once, so it is whole when I am next asked."""
        if (self._orders or self._learnt) and self.night == len(self.night_deaths):
            self._weigh_orders(after_a_night=False)

    def _note_private(self, event: Event) -> None:
        match event:
            case Chosen():
                self._orders[event.verb] = event
            case Passed() | Withdrawn() if not self._learnt or self.victim is not None:
                self._orders = {}
            case Voided():
                self._orders = {v: c for v, c in self._orders.items() if c.target != event.target}
            case Dealt() | Became():
                self._note_card(event)
            case PackChanged() if event.role:
                self.pack.add(event.player)
                self._see_for_sure(event.player, event.role)
            case PackChanged():
                self.pack.discard(event.player)
            case Heard():
                self.pack_gists[len(self.pack_heard)] = event.gist
                self.pack_heard += [(event.player, act) for act in event.acts]
            case Remarked():
                self.pack_remarks.append(event)
                self.pledges.append((self.night, event))
            case Linked():
                self.lovers |= set(event.players) - {self.seat}
            case Learnt() if not isinstance(event, Gained):
                player, role = getattr(event, "player", None), getattr(event, "role", None)
                if player is not None and role:
                    self._see_for_sure(player, role)
                else:
                    self._learnt.append(event)
                if isinstance(event, Told):
                    self.news += 1
                    self.mentions.note(event, self.card.role, self.players, self.dead)
                if self._is_shown_the_victim():
                    self.victim = next((s[0] for s in seats_named(event).values() if s), None)

    def _is_shown_the_victim(self) -> bool:
        reactions = self.book[self.card.role].abilities
        return self.night > len(self.night_deaths) and any("agreed" in r.when for r in reactions)

    def _note_card(self, event: Dealt | Became) -> None:
        self.news += 1
        self.card, self.profile = event.card, self.profiles[event.card.role]
        self.dealt = event.card.role if isinstance(event, Dealt) else self.dealt
        self.pack, self.mark, self._orders = {mate.player for mate in event.pack}, None, {}
        for wolf in event.wolves:
            self._see_for_sure(wolf, self.book.stock.wolf)
        self.pack.update(event.wolves if self.profile.aim == "wolves" else ())
        for sibling in event.siblings:
            self._see_for_sure(sibling, self.book.stock.kin)
        for known in (*event.known, *event.pack):
            self._see_for_sure(known.player, known.card.role)

    def _see_for_sure(self, seat: Seat, role: RoleId) -> None:
        self.news += 1
        self.known[seat] = self.seen_roles[seat] = role
        self.found[seat] = self.is_wolf_role(role)

    def _weigh_orders(self, after_a_night: bool) -> None:
        orders, learnt, self._orders, self._learnt = self._orders.values(), self._learnt, {}, []
        was_blocked = any(isinstance(event, Blocked) for event in learnt)
        owned = self.book.chosen(self.card)
        verbs = [power.verb for power in owned if not power.team]
        aimed = (o.as_deed() for o in orders if o.verb in verbs and o.target is not None)
        self.deeds += [(self.night, deed) for deed in aimed if after_a_night]
        for order in orders:
            deed = order.as_deed()
            if not (power := next((each for each in owned if each.made(deed)), None)):
                continue
            for target in deed.targets:
                self._note_use(power, target)
                if target != self.seat and not power.team and not was_blocked:
                    self._sight(power, deed.word, target, learnt, after_a_night)
        probe, aimed_at = self.profile.probe, [order.target for order in orders]
        for event in learnt:  # a reaction's finding comes without an order
            if probe and isinstance(event, Finding) and event.target not in aimed_at:
                self._sight(probe, "", event.target, [event], after_a_night=False)

    def _note_use(self, power: Power, target: Seat) -> None:
        self.chosen.append((power.verb, target))
        if "marks" in power.ability.qualities:
            self.mark = target
        if power is self.book.pack_kill and target not in self.dead:
            self.foiled.append(target)
            self.last_foiled = target

    def _sight(
        self, power: Power, word: str, target: Seat, learnt: list[Learnt], after_a_night: bool
    ) -> None:
        victims = self.last_victims if after_a_night else []
        seats = dict.fromkeys(victims, VICTIM) | {self.seat: ME, target: TARGET}
        learnt = [e for e in learnt if getattr(e, "target", None) in (None, target)]
        is_timed = after_a_night and self.night_deaths and power.ability.is_nightly
        seen = Sighting(
            power.role,
            power,
            word,
            facts_of(learnt, seats),
            is_second=bool(learnt) and self.chosen.count((power.verb, target)) > 1,
            deaths=(target in victims, bool(set(victims) - {target})) if is_timed else None,
            wolves=self.rough_pack_size,
        )
        profile = self.profiles.get(power.role, self.profile)
        is_telling = profile.probe or profile.blocks or (profile.protects and not victims)
        if not (is_telling or (learnt and may_tell(self.book, power))):
            return
        self.news += 1
        self.sightings.append((target, seen))
        is_wolf, role = verdict(self.book, seen)
        if is_wolf is not None:
            self.found[target] = is_wolf
        if role:
            self.seen_roles[target] = role
        if learnt:
            self._suspect_callers(seen, learnt, is_sure=target in victims)

    def _suspect_callers(self, seen: Sighting, learnt: list[Learnt], is_sure: bool) -> None:
        """Where a finding would name the wolf who attacked the target, I suspect whom it names."""
        attacked = outcomes(self.book, seen.trial(self.book.stock.plain, "on_target"))[0]
        for field, named in (each for event in learnt for each in seats_named(event).items()):
            for seat in named if field in attacked.wolf_named_in and is_sure else ():
                self.hints[seat] = _AMONG_THE_VISITORS if named[1:] else _AT_THE_SCENE
                self.found |= {} if named[1:] else {seat: True}

    def _outdate_clearings(self) -> None:
        super()._outdate_clearings()
        for seat in [seat for seat, is_wolf in self.found.items() if not is_wolf]:
            role = self.seen_roles.get(seat, self.book.stock.plain)
            if role == self.book.stock.plain or self.profiles[role].may_turn_wolf:
                del self.found[seat]
                self.chosen = [each for each in self.chosen if each[1] != seat]
