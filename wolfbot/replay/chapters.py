"""A game's events, sorted into nights and days."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from wolfbot.engine import events as ev
from wolfbot.engine.cards import NOT_WOLF, WOLF, Card, RoleId, Seat
from wolfbot.engine.effects.votes import Weighted
from wolfbot.engine.moves import Choice, Report
from wolfbot.engine.state import State
from wolfbot.store.archive import Entry
from wolfbot.table.flow.days import Votes
from wolfbot.table.stored_state import Handover


@dataclass(frozen=True)
class Told:
    """An event, with the turn that picks its wording."""

    turn: int
    event: ev.Event
    entry: int  # its index in the game's log, which tells who held each seat


@dataclass(frozen=True)
class JudgedClaim:
    """Each part is judged by the cards as they were when it was said."""

    event: ev.Claimed
    is_true: bool
    reports: dict[Report, bool]  # those that it adds
    entry: int


@dataclass
class Chapter:
    kind: ClassVar[str]
    number: int
    cards: tuple[Card, ...]  # the cards when the chapter began
    happenings: list[Told] = field(default_factory=list)  # public, and neither talk nor votes
    learnt: list[Told] = field(default_factory=list)  # in private
    changes: list[ev.Became] = field(default_factory=list)
    last_entry: int = 0  # its index in the game's log
    ordered_at: dict[tuple[Seat, str], int] = field(default_factory=dict)  # by player and verb
    handovers: list[Handover] = field(default_factory=list)

    @property
    def anchor(self) -> str:
        return f"{self.kind}-{self.number}"

    def deaths(self) -> list[ev.Died]:
        return [told.event for told in self.happenings if isinstance(told.event, ev.Died)]

    def entry_of(self, deed: ev.Deed) -> int:
        return self.ordered_at.get((deed.player, deed.verb), self.last_entry)

    def note(self, told: Told) -> None:
        if told.event.to is ev.EVERYONE:
            self.happenings.append(told)
        elif isinstance(told.event, ev.Learnt):
            self.learnt.append(told)
        elif isinstance(told.event, ev.Became):
            self.changes.append(told.event)
        elif isinstance(told.event, ev.Chosen):
            self.ordered_at[told.event.to[0], told.event.verb] = told.entry


@dataclass
class Night(Chapter):
    kind = "night"
    account: ev.Recounted | None = None  # None if the game was over before dawn
    drawn: dict[Seat, tuple[RoleId, ...]] = field(default_factory=dict)  # as each was told

    def note(self, told: Told) -> None:
        if isinstance(event := told.event, ev.Dealt | ev.Prompted) and event.to and event.drawn:
            self.drawn[event.to[0]] = event.drawn
        super().note(told)


@dataclass
class Day(Chapter, Votes):
    kind = "day"
    alive: tuple[Seat, ...] = ()
    weights: dict[Seat, int] = field(default_factory=dict)
    votes: list[tuple[int, ev.Voted]] = field(default_factory=list)  # all, each with its entry
    claims: list[JudgedClaim] = field(default_factory=list)
    remarks: list[Told] = field(default_factory=list)
    deeds: dict[ev.Deed, int] = field(default_factory=dict)  # done in secret, with the entry

    def tally(self) -> Counter[Choice]:
        counts: Counter[Choice] = Counter()
        for voter, choice in self.standing.items():
            counts[choice] += self.weights.get(voter, 1)
        return counts

    def note(self, told: Told) -> None:
        self.count(told.event)
        match event := told.event:
            case ev.Voted():
                self.votes.append((told.entry, event))
            case ev.Retracted() | ev.Sealed():
                pass
            case ev.Remarked() | ev.Heard(to_pack=False):
                self.remarks.append(told)
            case ev.Chosen():
                self.deeds.setdefault(event.as_deed(), told.entry)
            case _:
                super().note(told)
                if self.condemned is None:
                    _note_vote_weight(self.weights, event)


def chapters_of(
    entries: Sequence[Entry], state: State, handovers: Sequence[Handover] = ()
) -> list[Night | Day]:
    """`state` is the game's final state."""
    chapters: list[Night | Day] = []
    accounts = {account.night: account for account in state.nights}
    cards, weights = list(state.dealt), dict[Seat, int]()
    at_the_deal: list[Told] = []  # the first chapter tells these
    claimed: dict[Seat, ev.Claimed] = {}  # a claim repeats its earlier reports

    def fits(seat: Seat, role: RoleId | None) -> bool:
        side = WOLF if state.book.is_wolf(cards[seat]) else NOT_WOLF
        # Calling any kind of wolf a werewolf counts as true.
        plain = state.ruleset.stock.wolf if side == WOLF else None
        return role in (*cards[seat].parts, side, plain, None)

    def judge(claim: ev.Claimed, entry: int) -> JudgedClaim:
        earlier, claimed[claim.player] = claimed.get(claim.player), claim
        known = earlier.reports if earlier and earlier.role in (claim.role, None) else ()
        judged = {each: fits(each.target, each.seen) for each in claim.reports if each not in known}
        return JudgedClaim(claim, fits(claim.player, claim.role), judged, entry)

    for index, entry in enumerate(entries):
        if chapters:
            chapters[-1].last_entry = index
            chapters[-1].handovers += [each for each in handovers if each.before_entry == index]
        for event in entry.events:
            match event:
                case ev.NightFell():
                    chapters.append(
                        Night(event.night, (*cards,), account=accounts.get(event.night))
                    )
                case ev.DayBegan():
                    chapters.append(
                        Day(event.day, (*cards,), alive=event.alive, weights={**weights})
                    )
                case ev.Guessed() | ev.GuessesScored():
                    pass
                case ev.Announced() | ev.Ended() | ev.Unveiled() | ev.Recounted():
                    pass
                case _ if not chapters:
                    at_the_deal.append(Told(entry.turn, event, index))
                case ev.Claimed() if isinstance(day := chapters[-1], Day):
                    day.claims.append(judge(event, index))
                case _:
                    chapters[-1].note(Told(entry.turn, event, index))
            while chapters and at_the_deal:
                chapters[0].note(at_the_deal.pop(0))
            if isinstance(event, ev.Became) and event.to:
                cards[event.to[0]] = event.card
            _note_vote_weight(weights, event)
    if chapters:  # the last entry may have opened it
        chapters[-1].last_entry = len(entries) - 1
        chapters[-1].handovers += [each for each in handovers if each.before_entry >= len(entries)]
    return chapters


def _note_vote_weight(weights: dict[Seat, int], event: ev.Event) -> None:
    match event:
        case Weighted():
            weights[event.player] = event.votes
        case ev.Became(to=(player,)):
            weights.pop(player, None)
