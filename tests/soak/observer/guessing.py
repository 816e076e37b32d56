"""Sets the observer's measures against the true cards. A game counts once in each way of guessing,
by one of its phases, since its phases are not independent."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from tests.soak.findings import Findings
from tests.soak.observer import measures
from tests.soak.observer.measures import Measure
from tests.soak.observer.notes import Notes
from tests.soak.observer.odds import Guess, LineUp, beats_chance, luck, score
from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.state import State

ANY_TABLE = "all games"


def _night_abilities(state: State, seat: Seat) -> list:
    return [each.ability for each in state.powers(seat) if each.ability.is_nightly]


SECRETS: dict[str, Callable[[State, Seat], bool]] = {
    "wolves": State.is_wolf,
    "night abilities": lambda state, seat: bool(_night_abilities(state, seat)),
    "finders": lambda state, seat: any(
        "finds" in each.qualities for each in _night_abilities(state, seat)
    ),
    "roles that sleep": lambda state, seat: (
        state.roles[seat] != state.book.stock.plain and not _night_abilities(state, seat)
    ),
}


@dataclass(frozen=True)
class Phase:
    """Notes, with the truth."""

    notes: Notes
    kind: str  # of its game
    occasion: str
    marked: dict[str, set[str]]  # by secret, the names of the living
    villagers: set[str]  # the living who have a plain card
    looks: object  # all that the rules have made public

    @classmethod
    def of(cls, notes: Notes, kind: str, is_slow: bool, names: list[str], state: State) -> "Phase":
        occasions = {"night": measures.NIGHT, "day": measures.DAY, "gallows": measures.GALLOWS}
        occasion = measures.DEAL if state.turn == 1 else occasions.get(state.phase, "")
        marked = {
            secret: {names[seat] for seat in state.alive if has(state, seat)}
            for secret, has in SECRETS.items()
        }
        plain = Card(state.book.stock.plain)
        villagers = {names[seat] for seat in state.alive if state.cards[seat] == plain}
        shown = tuple(sorted(grave.shown or "" for grave in state.graves))
        seated = len(notes.people), len(notes.computers)
        looks = kind, is_slow, state.announced, state.turn, state.phase, shown, seated
        return cls(notes, kind, occasion, marked, villagers, looks)


Game = Sequence[Phase]


class Way(NamedTuple):
    """Of guessing."""

    secret: str
    end: str
    measure: str
    occasion: str
    kind: str

    def __str__(self) -> str:
        return f"{self.secret} by {self.measure} ({self.end}; {self.occasion} of {self.kind})"


def judge_guesses(games: Sequence[Game], findings: Findings) -> str:
    """Returns a line on how he did."""
    ways = all_guesses(games)
    findings.checked["ways of guessing"] += len(ways)
    findings.checked["guesses"] += sum(len(g) for way, g in ways.items() if way.kind == ANY_TABLE)
    for way in leaks(ways):
        findings.fail("observer", f"he tells {way}: {score(ways[way])}")
    if known := [way for way in ways if way.measure == measures.PAST_MENDING]:
        way = min(known, key=lambda way: luck(ways[way]))
        findings.servers.append(f"known, and not judged: {way}: {score(ways[way])}")
    # The best of so many looks good by luck alone, so it is tried on games that did not choose it.
    first, second = all_guesses(games[::2]), all_guesses(games[1::2])
    judged = [way for way in first if way in second and way.measure != measures.PAST_MENDING]
    best = min(judged, key=lambda way: luck(first[way]), default=None)
    if best is None:
        return "too few to guess from"
    return f"his best way in half of them, {best}, was in the other half {score(second[best])}"


def leaks(ways: dict[Way, list[Guess]]) -> list[Way]:
    """For each measure that tells something, its surest way."""
    judged = (way for way in ways if way.measure != measures.PAST_MENDING)
    telling = [way for way in judged if beats_chance(ways[way], len(ways))]
    telling.sort(key=lambda way: -luck(ways[way]))
    return list({way.measure: way for way in telling}.values())


def all_guesses(games: Sequence[Game]) -> dict[Way, list[Guess]]:
    ways, dice = defaultdict(list), random.Random(0)
    for line_ups, listed in ((_of_seats, measures.OF_SEATS), (_of_pairs, measures.OF_PHASES)):
        for measure, secret in product(listed, SECRETS):
            for phase, line_up in line_ups(games, measure, secret, dice):
                for end, pick in (("least", min), ("most", max)):
                    guess = line_up.guess(pick(line_up.values), dice)
                    for kind in (ANY_TABLE, phase.kind):
                        ways[Way(secret, end, measure.name, phase.occasion, kind)].append(guess)
    return dict(ways)


def _of_seats(
    games: Sequence[Game], measure: Measure, secret: str, dice: random.Random
) -> Iterator[tuple[Phase, LineUp]]:
    """Which of a game's seats has the secret?"""
    for phase in _one_of_each(games, measure, dice):
        values = measure.take(phase.notes)
        line_up = LineUp([*values.values()], [name in phase.marked[secret] for name in values])
        if line_up.is_open(measure.grain):
            yield phase, line_up


def _of_pairs(
    games: Sequence[Game], measure: Measure, secret: str, dice: random.Random
) -> Iterator[tuple[Phase, LineUp]]:
    """Which of two games that look alike has more of them alive? They are paired with no regard
    to that, or the rarer kind would always be the later, when the machine may be slower."""
    waiting: dict[object, Phase] = {}
    for phase in _one_of_each(games, measure, dice):
        if measure.take(phase.notes) is None:
            continue
        if other := waiting.pop(phase.looks, None):
            counts = [len(each.marked[secret]) for each in (other, phase)]
            values = [measure.take(each.notes) for each in (other, phase)]
            line_up = LineUp(values, [count == max(counts) for count in counts])
            if line_up.is_open(measure.grain):
                yield phase, line_up
        else:
            waiting[phase.looks] = phase


def _one_of_each(games: Sequence[Game], measure: Measure, dice: random.Random) -> Iterator[Phase]:
    for game, occasion in product(games, measure.when):
        if phases := [each for each in game if each.occasion == occasion]:
            yield dice.choice(phases)
