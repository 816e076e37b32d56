"""What one seat has been told. It is built from events alone, so a replay restores it."""

from dataclasses import dataclass, field

from wolfbot.engine.cards import ALPHA, VILLAGER, WEREWOLF, WOLF, Card, RoleId, Seat
from wolfbot.engine.events import (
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
from wolfbot.engine.roles import ROLES
from wolfbot.engine.roles.hunter import ColdTrail
from wolfbot.engine.roles.investigator import INVESTIGATOR, Watch
from wolfbot.engine.roles.seer import SEER, Vision
from wolfbot.engine.roles.silver_bullet import Shot
from wolfbot.engine.roles.warrior import Charged
from wolfbot.engine.roles.wizard import Scrying

GUARDIAN = RoleId("guardian")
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
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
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

        self.card = Card(VILLAGER)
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
            self.proven[event.player] = event.shown in (WEREWOLF, WOLF)
            if event.shown in ROLES:
                self.shown_roles[event.player] = event.shown

    def _note_claim(self, event: Claimed) -> None:
        reports = {report.target: is_wolf_role(report.seen) for report in event.reports}
        claim = Testimony(event.role, reports, self.night, self.day)
        if earlier := self.claims.get(event.player):
            if (earlier.role, earlier.reports) == (claim.role, reports):
                return
            # To hide behind "villager" at first is no slip.
            recast = earlier.role not in (None, VILLAGER, event.role)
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
                self._unmask(event.player, RoleId("silver_bullet"))
                self.proven[event.target] = not event.wounded
            case Charged():
                self._unmask(event.player, RoleId("warrior"))

    def _note_private(self, event: Event) -> None:
        match event:
            case Chosen() if self.night > len(self.tolls):
                self._tonight[event.role] = event.target
            case Passed():
                self._tonight = {}
            case Voided():
                self._tonight = {r: t for r, t in self._tonight.items() if t != event.target}
            case Dealt():
                self.card, self.siblings = event.card, event.siblings
                self.pack = {mate.player: mate.card for mate in event.pack}

    def _note_finding(self, event: Finding) -> None:
        target = event.target
        match event:
            case Vision():
                plain = event.role == VILLAGER and not event.sibling
                self._find(target, event.role == WEREWOLF, SEER if plain else None)
            case ColdTrail():
                self._find(target, False)
            case Watch():
                if event.role or event.pack:
                    self._find(target, event.role == WEREWOLF)
                elif self.tolls and self.tolls[-1]:  # the pack was out, and he stayed in
                    self._find(target, False, INVESTIGATOR)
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
        victim = self._tonight.get(WEREWOLF)
        self.foiled = None if victim in self.dead else victim
        for role, target in self._tonight.items():
            if target is None or target == self.seat or self.seat in self.dead:
                continue
            if role == GUARDIAN:  # he would have died at a wolf's door
                self._find(target, False)
            elif ROLES[role].defence and not self.tolls[-1]:
                self.saved.append(target)
        self._tonight = {}

    def _unmask(self, seat: Seat, role: RoleId) -> None:
        self.news += 1
        self.proven[seat] = False
        self.shown_roles[seat] = role


def is_wolf_role(role: RoleId | None) -> bool:
    return role in (WOLF, ALPHA) or (role in ROLES and ROLES[role].kind in ("wolf", "wolf_ability"))
