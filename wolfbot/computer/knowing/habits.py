"""How each player has opened a game, and what that went with in his finished games."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from wolfbot.computer.knowing.role_profile import profiles_of
from wolfbot.engine.cards import WOLF, RoleId, Seat
from wolfbot.engine.events import Claimed, DayBegan, Event, Heard, NightFell, Voted
from wolfbot.engine.language.book import RoleBook

Tells = dict[str, str]  # an answer to each question that `Openings` asks; these are stored
CLAIM, NOTHING = "claim on day 1", ""
_STRANGERS_GAMES = 2  # what is expected of a stranger counts as so many of his own games


class Openings:
    """Notes each player's first moves, which everyone has seen."""

    def __init__(self, book: RoleBook) -> None:
        self.tells: dict[Seat, Tells] = {}
        self.first_reports: dict[Seat, Seat] = {}  # whom each named or cleared, on day 1
        self.count = 0
        self._book, self._day = book, 0
        self._alive: Sequence[Seat] = ()
        self._claimers: set[Seat] = set()
        self._named: set[Seat] = set()  # as wolves, in a report
        self._has_reports = False

    def observe(self, event: Event) -> None:
        if isinstance(event, DayBegan):
            self._day, self._alive = event.day, event.alive
        elif not 0 < self._day <= 2:
            return
        elif isinstance(event, Voted) and not isinstance(event.choice, str):
            self._note_suspect(event.player, event.choice)
        elif isinstance(event, Claimed):
            self._note_claim(event)
        elif isinstance(event, Heard) and not event.to_pack:
            for act in event.acts:
                if act.verb == "accuse" and act.target is not None:
                    self._note_suspect(event.player, act.target)
        elif isinstance(event, NightFell):
            for seat in self._alive:
                self._note(seat, "claim", NOTHING)

    def _note_claim(self, event: Claimed) -> None:
        if event.role:
            self._note(event.player, "claim", event.role)
            self._claimers.add(event.player)
        wolves = {r.target for r in event.reports if r.seen in (WOLF, *self._book.wolf_roles)}
        if event.reports and self._day == 1:
            first = event.reports[0].target
            self._note(event.player, "report", "wolf" if first in wolves else "clear")
            self.first_reports.setdefault(event.player, first)
        self._named |= wolves
        self._has_reports |= bool(event.reports)

    def _note_suspect(self, seat: Seat, suspect: Seat) -> None:
        if self._day == 1 and seat not in self._claimers:
            whom = "named" if suspect in self._named else "other"
            whom = "claimer" if suspect in self._claimers else whom
            self._note(seat, "suspect", whom if self._has_reports else "before any report")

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
    openings, profiles = Openings(book), profiles_of(book)
    for event in events:
        openings.observe(event)
    for seat, report in openings.first_reports.items():
        question = hindsight(openings.tells[seat]["report on day 1"] == "wolf")
        openings.tells[seat][question] = "yes" if book[dealt[report]].pack else "no"
    return {seat: (profiles[dealt[seat]].side, tells) for seat, tells in openings.tells.items()}


class Precedent(Struct, frozen=True):
    """The last time that he opened by claiming this role, he was of that side."""

    role: RoleId
    side: str


class Habits:
    """One person's finished games, as his side and his tells in each, the latest first."""

    def __init__(self, games: Sequence[tuple[str, Tells]]) -> None:
        self._games = games
        self._answers = Counter(
            (q, a, s) for side, t in games for q, a in t.items() for s in (side, "")
        )
        self._asked = Counter((q, s) for side, tells in games for q in tells for s in (side, ""))

    def odds(self, question: str, answer: str, side: str, usual: float | None = None) -> float:
        """How much likelier he is than a stranger to give that answer, when on that side.
        Without the stranger's `usual` chance, he is held against himself on all sides."""
        usual = usual or (self._answers[question, answer, ""] + 0.5) / (
            self._asked[question, ""] + 1
        )
        given = self._answers[question, answer, side] + _STRANGERS_GAMES * usual
        return given / (self._asked[question, side] + _STRANGERS_GAMES) / usual

    def reported_on_wolves(self, said_wolf: bool, side: str) -> tuple[int, int]:
        """Of his first reports of that kind, how many were about a wolf, and how many not."""
        question = hindsight(said_wolf)
        return self._answers[question, "yes", side], self._answers[question, "no", side]

    def precedent(self, tells: Tells) -> Precedent | None:
        role = tells.get(CLAIM)
        sides = (side for side, earlier in self._games if role and earlier.get(CLAIM) == role)
        return next((Precedent(RoleId(role or ""), side) for side in sides), None)
