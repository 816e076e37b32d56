"""What one seat has been told. It is built from events alone, so a replay restores it."""

from dataclasses import dataclass, field

from wolfbot.computer.role_kinds import (
    defends,
    is_fatal_at_a_wolfs_door,
)
from wolfbot.engine.cards import WOLF, Card, RoleId, Seat
from wolfbot.engine.effects.charge import Charged
from wolfbot.engine.effects.hunt import ColdTrail
from wolfbot.engine.effects.inspect import Checked, Vision
from wolfbot.engine.effects.scry import Scrying
from wolfbot.engine.effects.shoot import Shot
from wolfbot.engine.effects.stake_out import Watch
from wolfbot.engine.events import (
    Became,
    Chosen,
    Claimed,
    Dawned,
    DayBegan,
    Dealt,
    Died,
    Event,
    Finding,
    NightFell,
    NoLynch,
    Passed,
    Remarked,
    Retracted,
    Verdict,
    Voided,
    Voted,
)
from wolfbot.engine.moves import Choice, Topic
from wolfbot.engine.role_book import RoleBook

_NOT_ACCUSING = ("trust", "denial", "no_wolf", "wait")


@dataclass
class Testimony:
    """A player's claim as it stands."""

    role: RoleId | None
    reports: dict[Seat, bool]  # whether each is a wolf
    night: int  # the last one before he first claimed
    day: int  # when he last added to it
    slips: int = 0  # how often he has gone back on his word


@dataclass
class Day:
    first_votes: dict[Seat, Seat] = field(default_factory=dict)
    votes: dict[Seat, Choice] = field(default_factory=dict)
    remarks: list[Remarked] = field(default_factory=list)
    accused_by_me: list[Seat | None] = field(default_factory=list)
    verdict: Verdict | None = None
    abstained: bool = False


class Memory:
    def __init__(self, seat: Seat, book: RoleBook) -> None:
        self.seat, self.book = seat, book
        self.news = 0  # rises with each event that can change a belief
        self.day = 0
        self.night = 0

        self.dead: dict[Seat, Died] = {}
        self.proven: dict[Seat, bool] = {}  # whether each is a wolf, for all to see
        self.shown_roles: dict[Seat, RoleId] = {}
        self.claims: dict[Seat, Testimony] = {}
        self.past_days: list[Day] = []
        self.today = Day()
        self.tolls: list[int] = []  # by night
        self.speakers: set[Seat] = set()

        self.card = Card(book.stock.plain)
        self.pack: dict[Seat, Card] = {}  # the other wolves
        self.siblings: tuple[Seat, ...] = ()
        self.found: dict[Seat, bool] = {}  # whether each is a wolf, by my own ability
        self.foolable: dict[Seat, RoleId] = {}  # cleared by a look that a disguise can fool
        self.examined: set[Seat] = set()
        self.scried_seers: set[Seat] = set()
        self.saved: list[Seat] = []  # guarded by me on a night without a death
        self.foiled: Seat | None = None  # whom the pack failed to kill last night
        self.said: set[tuple[Topic, Seat | None]] = set()
        self.accused: tuple[Seat | None, int] | None = None  # by me, and the news at the time
        self.news_at_remark = self.news_at_vote = -1
        self._tonight: dict[RoleId, Seat | None] = {}

    @property
    def is_wolf(self) -> bool:
        return self.book.is_wolf(self.card)

    def is_wolf_role(self, role: RoleId | None) -> bool:
        return role == WOLF or role in self.book.wolf_roles

    def observe(self, event: Event) -> None:
        if isinstance(event, Voted):
            self._note_vote(event)
        elif isinstance(event, Remarked):
            self._note_remark(event)
        elif isinstance(event, Died):
            self._note_death(event)
        elif isinstance(event, Claimed):
            self._note_claim(event)
        elif event.to is None:
            self._note_public(event)
        elif isinstance(event, Finding):
            self._note_finding(event)
        else:
            self._note_private(event)

    def _note_vote(self, event: Voted) -> None:
        self.today.votes[event.player] = event.choice
        if not isinstance(event.choice, str) and event.choice != event.player:
            self.today.first_votes.setdefault(event.player, event.choice)
        if event.player == self.seat:
            self.news_at_vote = self.news

    def _note_remark(self, event: Remarked) -> None:
        self.today.remarks.append(event)
        self.speakers.add(event.player)
        if event.player == self.seat:
            self.said.add((event.topic, event.target))
            self.news_at_remark = self.news
            if event.topic not in _NOT_ACCUSING:
                self.accused = (event.target, self.news)
                self.today.accused_by_me.append(event.target)

    def _note_death(self, event: Died) -> None:
        self.news += 1
        self.dead[event.player] = event
        if event.shown:
            self.proven[event.player] = self.is_wolf_role(event.shown)
            if event.shown in self.book.roles:
                self.shown_roles[event.player] = event.shown

    def _note_claim(self, event: Claimed) -> None:
        reports = {report.target: self.is_wolf_role(report.seen) for report in event.reports}
        claim = Testimony(event.role, reports, self.night, self.day)
        if earlier := self.claims.get(event.player):
            if (earlier.role, earlier.reports) == (claim.role, reports):
                return
            # To hide behind "villager" at first is no slip.
            recast = earlier.role not in (None, self.book.stock.plain, event.role)
            recanted = any(reports.get(t, was) != was for t, was in earlier.reports.items())
            claim.slips = earlier.slips + (recast or recanted)
            if earlier.role == event.role:
                claim.night = earlier.night
        self.news += 1
        self.claims[event.player] = claim
        self.speakers.add(event.player)

    def _note_public(self, event: Event) -> None:
        match event:
            case NightFell():
                self.news += 1
                self.night = event.night
                self.past_days.append(self.today)
                self.today = Day()
            case DayBegan():
                self.news += 1
                self.day = event.day
                if self._tonight:
                    self._weigh_last_night()
            case Dawned():
                self.tolls.append(event.deaths)
            case Verdict():
                self.today.verdict = event
            case NoLynch():
                self.today.abstained = event.why == "abstained"
            case Retracted():
                self.today.votes.pop(event.player, None)
            case Shot():
                shooters = [
                    r.id for r in self.book.roles.values() if any(a.has("shoot") for a in r.chosen)
                ]
                self._unmask(event.player, shooters[0])
                self.proven[event.target] = not event.wounded
            case Charged():
                self._unmask(event.player, event.role)

    def _note_private(self, event: Event) -> None:
        match event:
            case Chosen() if self.night > len(self.tolls):
                self._tonight[event.role] = event.target
            case Passed():
                self._tonight = {}
            case Voided():
                self._tonight = {r: t for r, t in self._tonight.items() if t != event.target}
            case Dealt() | Became():
                self.card, self.siblings = event.card, event.siblings
                self.pack = {mate.player: mate.card for mate in event.pack}

    def _note_finding(self, event: Finding) -> None:
        target = event.target
        match event:
            case Vision():
                plain = event.role == self.book.stock.plain and not event.sibling
                self._find(target, self.is_wolf_role(event.role), self.card.role if plain else None)
            case Checked():
                self._find(target, event.wolf)
            case ColdTrail():
                self._find(target, False)
            case Watch():
                if event.role or event.pack:
                    self._find(target, self.is_wolf_role(event.role))
                elif self.tolls and self.tolls[-1]:  # the pack was out, and he stayed in
                    self._find(target, False, self.card.role)
                if event.wolf is not None:
                    self._find(event.wolf, True)
            case Scrying(seer=True):
                self.scried_seers.add(target)
        self.examined.add(target)

    def _find(self, target: Seat, is_wolf: bool, foolable_as: RoleId | None = None) -> None:
        # A disguise works only once.
        if foolable_as and target not in self.found:
            self.foolable[target] = foolable_as
        else:
            self.foolable.pop(target, None)
        self.found[target] = is_wolf

    def _weigh_last_night(self) -> None:
        victim = self._tonight.get(self.book.stock.wolf)
        self.foiled = None if victim in self.dead else victim
        for role, target in self._tonight.items():
            if target is None or target == self.seat or self.seat in self.dead:
                continue
            if any(
                map(is_fatal_at_a_wolfs_door, self.book[role].chosen)
            ):  # he would have died at a wolf's door
                self._find(target, False)
            elif defends(self.book[role]) and not self.tolls[-1]:
                self.saved.append(target)
        self._tonight = {}

    def _unmask(self, seat: Seat, role: RoleId) -> None:
        self.news += 1
        self.proven[seat] = False
        self.shown_roles[seat] = role
