"""What the page shows of the cast, of a night's moves and of a day's votes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.effects import tell
from wolfbot.engine.events import Blocked, Deed, Finding, Manner
from wolfbot.engine.language.book import SUSPICION
from wolfbot.engine.moves import Choice
from wolfbot.engine.phases.endings import couples
from wolfbot.engine.state import Cause, State
from wolfbot.replay.chapters import Chapter, Day, Night, Told
from wolfbot.replay.templating import side_of
from wolfbot.table.stored_state import Game


@dataclass(frozen=True)
class Member:
    seat: Seat
    cards: list[Card]  # all that he held, in order
    is_lover: bool
    lasted: int  # the index of the chapter in which he died, or past the last
    died: Manner | None
    life: list[str]  # the classes of his cell for each chapter


@dataclass(frozen=True)
class Attack:
    victim: Seat | None
    proposals: Sequence[Deed]
    is_agreed: bool
    carrier: Seat | None  # None if only one wolf could have carried it out
    is_blocked: bool
    has_survived: bool


@dataclass(frozen=True)
class Moves:
    attack: Attack | None
    deeds: list[tuple[Deed, bool]]  # and whether each was blocked
    findings: dict[Deed, list[Told]]
    other_news: list[Told]  # what someone learnt by no deed of his own


@dataclass(frozen=True)
class Voter:
    """A seat that changes hands during a day has one for each holder."""

    seat: Seat
    entry: int  # one at which he held it
    votes: dict[Choice, list[tuple[int, bool]]]  # the place in the order, and whether it stood


@dataclass(frozen=True)
class Grid:
    totals: dict[Choice, int]  # the most votes first
    voters: list[Voter]
    silent: list[Seat]


def cast_of(state: State, chapters: Sequence[Chapter]) -> list[Member]:
    """The pack first, then its allies, the loners and the village."""
    deaths = {d.player: (index, d.how) for index, c in enumerate(chapters) for d in c.deaths()}
    changes = [change for chapter in chapters for change in chapter.changes]

    def member(seat: Seat) -> Member:
        cards = [state.dealt[seat], *(each.card for each in changes if each.reaches(seat))]
        is_lover = any(seat in pair for pair in couples(state))
        lasted, died = deaths.get(seat, (len(chapters), None))
        return Member(seat, cards, is_lover, lasted, died, list(life(seat, lasted)))

    def life(seat: Seat, lasted: int) -> Iterator[str]:
        for index, chapter in enumerate(chapters):
            dark = " dark" if isinstance(chapter, Night) else ""
            fate = " lived" if index < lasted else " died" if index == lasted else ""
            yield f"{side_of(state.book.team(chapter.cards[seat]))}{dark}{fate}"

    def rank(seat: Seat) -> tuple[bool, ...]:
        team = state.team_of(seat)
        return not state.is_wolf(seat), team != "wolves", team == "village"

    return [member(seat) for seat in sorted(state.seats, key=rank)]


def causes_of(state: State) -> dict[Seat, list[Cause]]:
    causes: dict[Seat, list[Cause]] = {}
    for seat, cause in state.causes:
        causes.setdefault(seat, []).append(cause)
    return causes


def moves_of(night: Night, state: State) -> Moves:
    """A night that was stopped has no account, but its orders are still in the last state."""
    account = night.account
    orders = (*account.choices, *account.deeds) if account else state.orders
    victim, carrier = (account.victim, account.carrier) if account else (None, None)
    blocked = account.blocked if account else ()
    proposals = list(filter(state.book.pack_kill.made, orders))
    deeds = [d for d in dict.fromkeys(orders) if d not in proposals and not SUSPICION.made(d)]
    attack = Attack(
        victim,
        proposals,
        is_agreed=victim is not None and {proposal.target for proposal in proposals} == {victim},
        carrier=carrier if [proposal.player for proposal in proposals] != [carrier] else None,
        is_blocked=carrier in blocked,
        has_survived=victim is not None and all(d.player != victim for d in night.deaths()),
    )
    findings = _findings(night, deeds)
    placed = [told for each in findings.values() for told in each]
    return Moves(
        attack if account or proposals else None,
        [(deed, deed.player in blocked) for deed in deeds],
        findings,
        [told for told in night.learnt if told not in placed and type(told.event) is not Blocked],
    )


def _findings(night: Night, deeds: Sequence[Deed]) -> dict[Deed, list[Told]]:
    findings: dict[Deed, list[Told]] = {}
    for told in night.learnt:
        if isinstance(found := told.event, Finding | tell.Told):
            causes = [d for d in deeds if found.reaches(d.player) and found.target in d.targets]
            if causes:
                findings.setdefault(causes[-1], []).append(told)
    return findings


def grid_of(day: Day, game: Game) -> Grid:
    counts, latest = day.tally(), {vote.player: at for at, (_, vote) in enumerate(day.votes, 1)}
    choices = sorted(dict.fromkeys(vote.choice for _, vote in day.votes), key=lambda c: -counts[c])
    voters: dict[tuple[Seat, str], Voter] = {}
    for place, (entry, vote) in enumerate(day.votes, start=1):
        seat = vote.player
        voter = voters.setdefault((seat, game.names_at(entry)[seat]), Voter(seat, entry, {}))
        stands = latest[seat] == place and seat in day.standing
        voter.votes.setdefault(vote.choice, []).append((place, stands))
    return Grid(
        {choice: counts[choice] for choice in choices},
        sorted(voters.values(), key=lambda voter: voter.seat),
        sorted(set(day.alive) - latest.keys()),
    )
