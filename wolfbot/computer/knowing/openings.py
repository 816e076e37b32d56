"""Notes how each player opens a game, in the words in which a finished game is stored."""

from collections.abc import Sequence

from msgspec import Struct

from wolfbot.computer.knowing.role_profile import profiles_of
from wolfbot.engine.cards import WOLF, RoleId, Seat
from wolfbot.engine.events import Claimed, DayBegan, Event, Heard, NightFell, Voted
from wolfbot.engine.language.book import RoleBook

Tells = dict[str, str]  # an answer to each question that `Openings` asks; these are stored
CLAIM, REPORT, NOTHING = "claim on day 1", "report on day 1", ""
PICKS = "picks "  # begins a question whose answer lists his choice, and then the others
_FEW = 5  # living players, among whom it is noted whom each picks
_STEPS = 3


class Pick(Struct, frozen=True):
    """Whom a player picked for a report, an accusation or a vote, and whom he could have."""

    seats: tuple[Seat, ...]  # his choice is first
    standings: tuple[str, ...]  # of each, at the time


class Openings:
    """Of the first two days, and only what everyone has seen."""

    def __init__(self, book: RoleBook) -> None:
        self.tells: dict[Seat, Tells] = {}
        self.picks: dict[tuple[Seat, str], Pick] = {}
        self.first_reports: dict[Seat, Seat] = {}  # whom each named or cleared, on day 1
        self.count = 0
        self._book, self._day = book, 0
        self._alive: Sequence[Seat] = ()
        self._claimers: set[Seat] = set()
        self._named: set[Seat] = set()  # as wolves, in a report
        self._steps: dict[Seat, list[str]] = {}  # today's
        self._suspects: dict[Seat, Seat] = {}

    def observe(self, event: Event) -> None:
        if isinstance(event, DayBegan):
            self._day, self._alive, self._steps, self._suspects = event.day, event.alive, {}, {}
        elif not 0 < self._day <= 2:
            return
        elif isinstance(event, Voted) and not isinstance(event.choice, str):
            self._note_suspect(event.player, event.choice)
            self._note_pick(event.player, "to hang", event.choice)
        elif isinstance(event, Claimed):
            self._note_claim(event)
        elif isinstance(event, Heard) and not event.to_pack:
            for act in event.acts:
                if act.verb == "accuse" and act.target is not None:
                    is_again = self._suspects.get(event.player) == act.target
                    self._note_step(event.player, "insist" if is_again else "accuse")
                    self._note_suspect(event.player, act.target)
                    self._note_pick(event.player, "to hang", act.target)
                elif act.verb not in ("claim", "found"):  # those come again, as `Claimed`
                    self._note_step(event.player, act.verb)
        elif isinstance(event, NightFell):
            for seat in self._alive:
                self._note(seat, "claim", NOTHING)

    def _note_claim(self, event: Claimed) -> None:
        seat = event.player
        if event.role:
            if seat not in self._claimers:
                self._note(seat, "claimed", "late" if seat in self._steps else "at once")
            self._note(seat, "claim", event.role)
            self._claimers.add(seat)
        wolves = {r.target for r in event.reports if r.seen in (WOLF, *self._book.wolf_roles)}
        if event.reports and self._day == 1 and seat not in self.first_reports:
            first = self.first_reports[seat] = event.reports[0].target
            self._note(seat, "report", "wolf" if first in wolves else "clear")
            self._note_pick(seat, "to name" if first in wolves else "to clear", first)
        self._named |= wolves

    def _note_suspect(self, seat: Seat, suspect: Seat) -> None:
        self._suspects[seat] = suspect
        if self._day == 1 and seat not in self._claimers:
            whom = self._standing(suspect) if self.first_reports else "before any report"
            self._note(seat, "suspect", whom)

    def _standing(self, seat: Seat) -> str:
        return "claimer" if seat in self._claimers else "named" if seat in self._named else "other"

    def _note_step(self, seat: Seat, step: str) -> None:
        steps = self._steps.setdefault(seat, [])
        if len(steps) < _STEPS:
            start = "claim" if seat in self._claimers else "dawn"
            self._note(seat, f"word after {', '.join([start, *steps])}", step)
            steps.append(step)

    def _note_pick(self, seat: Seat, purpose: str, target: Seat) -> None:
        if len(self._alive) <= _FEW and target != seat and target in self._alive:
            seats = (target, *(each for each in self._alive if each not in (seat, target)))
            pick = Pick(seats, tuple(map(self._standing, seats)))
            key = seat, f"{PICKS}{purpose} on day {self._day}"
            self.count += self.picks.get(key) != pick
            self.picks[key] = pick

    def _note(self, seat: Seat, question: str, answer: str) -> None:
        tells, question = self.tells.setdefault(seat, {}), f"{question} on day {self._day}"
        self.count += question not in tells
        tells.setdefault(question, answer)


def hindsight(said_wolf: bool) -> str:
    return f"was a wolf whom he {'named' if said_wolf else 'cleared'}"


def openings_in(
    book: RoleBook, dealt: Sequence[RoleId], events: Sequence[Event]
) -> dict[Seat, tuple[str, Tells]]:
    """Each seat's side and tells, in a finished game."""
    openings, sides = Openings(book), [profiles_of(book)[role].side for role in dealt]
    for event in events:
        openings.observe(event)
    for seat, report in openings.first_reports.items():
        question = hindsight(openings.tells[seat][REPORT] == "wolf")
        openings.tells[seat][question] = "yes" if sides[report] == "wolf" else "no"
    for (seat, question), pick in openings.picks.items():
        options = zip(pick.standings, pick.seats, strict=True)
        answer = ",".join(f"{standing} {sides[each]}" for standing, each in options)
        openings.tells.setdefault(seat, {})[question] = answer
    return {seat: (sides[seat], tells) for seat, tells in openings.tells.items()}
