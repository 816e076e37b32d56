"""What a computer player remembers of the events that everyone was told."""

from collections import Counter

from msgspec import Struct, field

from wolfbot.computer.knowing.open_deeds import proofs_in
from wolfbot.computer.knowing.openings import Openings
from wolfbot.computer.knowing.roles_left import Shown
from wolfbot.computer.knowing.supposing import is_open_deed
from wolfbot.engine.cards import WOLF, RoleId, Seat
from wolfbot.engine.events import (
    Announced,
    Claimed,
    Dawned,
    DayBegan,
    Died,
    Event,
    Heard,
    NightFell,
    NoLynch,
    Remarked,
    Retracted,
    Verdict,
    Voted,
)
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.moves import ABSTAIN, Choice
from wolfbot.engine.talk.acts import FINDS, Act
from wolfbot.engine.talk.gist import Gist
from wolfbot.engine.talk.topics import ACCUSING, BACKING, TURNS, Topic

_CLAIM = Act("claim")


class Occasion(Struct, frozen=True):
    """How things stood when a player first claimed his role."""

    under_fire: bool  # he had been named a wolf, or had votes against him
    names_rival: bool  # he said that another who claimed the role was a wolf


class Testimony(Struct):
    """A player's claim as it stands."""

    role: RoleId | None
    reports: dict[Seat, bool]  # whether each is a wolf
    named: dict[Seat, RoleId]  # the reported roles, where a report names more than a side
    night: int  # the last night before he first claimed
    day: int  # when he last added to it
    occasion: Occasion
    slips: int = 0  # how often he has gone back on his word
    outdated: frozenset[Seat] = frozenset()  # those he cleared before a new wolf must have appeared


class Day(Struct):
    first_votes: dict[Seat, Seat] = field(default_factory=dict)
    votes: dict[Seat, Choice] = field(default_factory=dict)
    remarks: list[Remarked] = field(default_factory=list)
    accused_by_me: list[Seat | None] = field(default_factory=list)
    heard: list[tuple[Seat, Act]] = field(default_factory=list)  # a whole claim is one act
    # For each line that was heard: where it begins in `heard`, and how many remarks came before.
    lines: list[tuple[int, int]] = field(default_factory=list)
    gists: dict[int, tuple[Gist, ...]] = field(default_factory=dict)  # by where the line begins
    # By speaker and target: whether his latest word was against him.
    stances: dict[tuple[Seat, Seat], bool] = field(default_factory=dict)
    suspected: set[Choice | None] = field(default_factory=set)  # in a vote or in talk
    leanings: dict[Seat, Seat | None] = field(default_factory=dict)  # whom each accused last
    provoked: dict[Seat, bool] = field(default_factory=dict)  # whether he was against me first
    my_last_remark: Remarked | None = None  # None if I have voted since
    my_word: Choice | None = None  # how I have led the table to think that I would vote
    is_word_due: bool = False  # I have not voted since
    has_followed: bool = False  # my vote went to one who led without it
    verdict: Verdict | None = None
    abstained: bool = False


class PublicMemory:
    def __init__(self, seat: Seat, book: RoleBook) -> None:
        self.seat, self.book = seat, book
        self.news = 0  # rises with each event that can change a belief
        self.day = 0
        self.night = 0
        self.players = 0
        self.wolves_left = 0  # the wolves dealt, less those shown to be dead

        self.dead: dict[Seat, Died] = {}
        self.proven: dict[Seat, bool] = {}  # whether each is a wolf, for all to see
        self.shown_roles: dict[Seat, RoleId] = {}
        self.claims: dict[Seat, Testimony] = {}
        self.withdrawn: dict[Seat, Testimony] = {}  # the first that each has gone back on
        self.past_days: list[Day] = []
        self.today = Day()
        self.night_deaths: list[int] = []  # how many died in each night
        self.last_victims: list[Seat] = []  # of the last night
        self.speakers: set[Seat] = set()
        self.silent: list[Seat] = []  # once for each day until he first spoke
        self.self_voters: set[Seat] = set()
        self.openings = Openings(book)
        self._awake: tuple[Seat, ...] = ()

        self.said: set[tuple[Topic, Seat | None]] = set()
        # whom I last accused, and `news` then
        self.accused: tuple[Choice | None, int] | None = None
        # whom I have backed and on which day, unless I took it back
        self.backed: dict[Seat, int] = {}
        # everyone whom I have ever voted against or accused
        self.opposed: set[Choice | None] = set()
        self.news_at_remark = self.news_at_vote = -1
        self._shown: Shown | None = None

    def is_wolf_role(self, role: RoleId | None) -> bool:
        return role == WOLF or role in self.book.wolf_roles

    @property
    def shown(self) -> Shown:
        if self._shown is None:
            dead, wolves = self.dead, [seat for seat, is_wolf in self.proven.items() if is_wolf]
            self._shown = Shown(
                roles=tuple([(role, seat in dead) for seat, role in self.shown_roles.items()]),
                dead=len(dead),
                dead_unseen=len(dead.keys() - self.shown_roles.keys()),
                dead_wolves=len(dead.keys() & wolves),
                nights=len(self.night_deaths),
                quiet_nights=self.night_deaths.count(0),
            )
        return self._shown

    def _note_public(self, event: Event) -> None:
        if self.day <= 2:
            self.openings.observe(event)
        if isinstance(event, Voted):
            self._note_vote(event)
        elif isinstance(event, Remarked):
            self._note_remark(event)
        elif isinstance(event, Died):
            self._note_death(event)
        elif isinstance(event, Claimed):
            self._note_claim(event)
        elif isinstance(event, Heard):
            self._note_talk(event)
        else:
            self._note_other(event)

    def _note_vote(self, event: Voted) -> None:
        today, voter, choice = self.today, event.player, event.choice
        if voter == self.seat:
            others = Counter(c for who, c in today.votes.items() if voter not in (who, c))
            today.has_followed = 0 < others[choice] == max(others.values())
        today.votes[voter] = choice
        today.suspected.add(choice)
        if voter not in today.first_votes and choice != voter and not isinstance(choice, str):
            today.first_votes[voter] = choice
        if voter == choice and voter not in self.self_voters:
            self.news += 1
            self.self_voters.add(voter)
        if voter == self.seat:
            self.news_at_vote, today.my_last_remark, today.is_word_due = self.news, None, False
            self._oppose(choice)

    def _oppose(self, choice: Choice | None) -> None:
        self.opposed.add(choice)
        today = self.today
        if isinstance(choice, int):
            his = today.first_votes.get(choice), today.votes.get(choice), today.leanings.get(choice)
            today.provoked.setdefault(choice, self.seat in his)

    def _note_remark(self, event: Remarked) -> None:
        self.today.remarks.append(event)
        self.speakers.add(event.player)
        if event.topic in ACCUSING:
            self.today.suspected.add(event.target)
            self.today.leanings[event.player] = event.target
        if event.player != self.seat:
            return
        self.said.add((event.topic, event.target))
        self.news_at_remark, self.today.my_last_remark = self.news, event
        self._note_my_word(event)
        if event.topic == "wait":
            self.accused = (ABSTAIN, self.news)
        elif event.topic in ACCUSING:
            self.accused = (event.target, self.news)
            self.today.accused_by_me.append(event.target)
            self._oppose(event.target)
        elif event.target is not None and event.topic in BACKING:
            self.backed[event.target] = self.day
        elif event.target is not None and event.topic in TURNS:
            self.backed.pop(event.target, None)

    def _note_my_word(self, said: Remarked) -> None:
        today = self.today
        if said.topic in ACCUSING or said.topic in ("wait", "will_wait"):
            today.my_word = said.target if said.topic in ACCUSING else ABSTAIN
            today.is_word_due = True
        elif said.topic in ("moved_on", "relent") and said.target == today.my_word:
            today.my_word = None

    def _note_talk(self, event: Heard) -> None:
        """Skips claims and findings, because those arrive again as `Claimed` events."""
        today = self.today
        self.speakers.add(event.player)
        today.lines.append((len(today.heard), len(today.remarks)))
        today.gists[len(today.heard)] = event.gist
        today.heard += [(event.player, a) for a in event.acts if a.verb not in FINDS]
        if event.player in self.claims and any(act.verb in FINDS for act in event.acts):
            today.heard.append((event.player, _CLAIM))  # said again, it would not arrive
        for act in event.acts:
            if act.verb in ("accuse", "defend") and act.target is not None:
                pair, is_against = (event.player, act.target), act.verb == "accuse"
                self.news += today.stances.get(pair) != is_against
                today.stances[pair] = is_against
                if is_against:
                    today.leanings[event.player] = act.target
                    today.suspected.add(act.target)
            elif act.verb == "retract" and act.about is not None:
                self.news += today.stances.pop((event.player, act.about), None) is not None
                if today.leanings.get(event.player) == act.about:
                    del today.leanings[event.player]

    def _note_death(self, event: Died) -> None:
        self.dead[event.player] = event
        if event.how == "night":
            self.last_victims.append(event.player)
        self._show(event.player, event.shown)
        if self.is_wolf_role(event.shown):
            self.wolves_left -= 1
            if self.wolves_left <= 0:
                self._outdate_clearings()

    def _outdate_clearings(self) -> None:
        """The dealt wolves are dead. If the game goes on, anyone may have turned."""
        for claim in self.claims.values():
            claim.outdated = frozenset(s for s, is_wolf in claim.reports.items() if not is_wolf)

    def _note_claim(self, event: Claimed) -> None:
        reports = {report.target: self.is_wolf_role(report.seen) for report in event.reports}
        named = {each.target: each.seen for each in event.reports if each.seen in self.book.roles}
        claim = Testimony(
            event.role, reports, named, self.night, self.day, self._occasion(event, reports)
        )
        if earlier := self.claims.get(event.player):
            if (earlier.role, earlier.reports, earlier.named) == (claim.role, reports, named):
                return
            claim.slips = earlier.slips + self._is_slip(earlier, claim)
            if earlier.role != event.role:
                self.withdrawn.setdefault(event.player, earlier)
            else:
                claim.night, claim.occasion = earlier.night, earlier.occasion
                claim.outdated = frozenset(s for s in earlier.outdated if not reports.get(s))
        self.news += 1
        self.claims[event.player] = claim
        today = self.today
        if not today.lines or today.lines[-1][1] < len(today.remarks):  # or it is part of that line
            today.lines.append((len(today.heard), len(today.remarks)))
        today.heard.append((event.player, _CLAIM))
        self.speakers.add(event.player)

    def _occasion(self, event: Claimed, reports: dict[Seat, bool]) -> Occasion:
        others = {seat: claim for seat, claim in self.claims.items() if seat != event.player}
        is_named = any(claim.reports.get(event.player) for claim in others.values())
        votes = list(self.today.votes.values()).count(event.player)
        rivals = [seat for seat, claim in others.items() if claim.role == event.role]
        return Occasion(is_named or votes > 1, any(map(reports.get, rivals)))

    def _is_slip(self, earlier: Testimony, claim: Testimony) -> bool:
        # It is no slip to have said "villager" at first, or to withdraw a misheard role.
        was, roles = earlier.role, self.book.roles
        is_withdrawn = claim.role is None and not claim.reports and earlier.day == claim.day
        may_become = roles[was].turns_into() if was and was in roles else []
        recast = was not in (None, self.book.stock.plain, claim.role)
        is_dropped = earlier.day != claim.day and earlier.reports.keys() - claim.reports.keys()
        if is_dropped and was == claim.role:
            return True
        return (recast and not is_withdrawn and claim.role not in may_become) or any(
            claim.reports.get(seat, said) != said and seat not in earlier.outdated
            for seat, said in earlier.reports.items()
        )

    def _note_other(self, event: Event) -> None:
        match event:
            case NightFell():
                self.news += 1
                self.night = event.night
                self.silent += [seat for seat in self._awake if seat not in self.speakers]
                self.past_days.append(self.today)
                self.today = Day()
            case DayBegan():
                self.news += 1
                self.day, self._awake = event.day, event.alive
            case Dawned():
                self.night_deaths.append(event.deaths)
                self.last_victims, self._shown = [], None
            case Verdict():
                self.today.verdict = event
            case NoLynch():
                self.today.abstained = event.why == "abstained"
            case Retracted():
                self.today.votes.pop(event.player, None)
            case Announced():
                self.players, self.wolves_left = event.players, event.wolves
            case _ if is_open_deed(event):
                doer, role, target, is_wolf = proofs_in(self.book, event)
                self._show(doer, role)
                if target is not None and is_wolf is not None:
                    self.proven[target] = is_wolf

    def _show(self, seat: Seat, role: RoleId | None) -> None:
        """`role` may be just a side, or None if nothing was shown."""
        self.news, self._shown = self.news + 1, None
        if role is None:
            return
        is_wolf, is_role = self.is_wolf_role(role), role in self.book.roles
        if is_wolf or seat in self.dead or not self.book.may_turn_wolf(role):
            self.proven[seat] = is_wolf
        if is_role:
            self.shown_roles[seat] = role
