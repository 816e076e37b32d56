"""What the observer makes of his notes: a number for each seat, or one for the whole phase."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from tests.soak.observer.notes import SCREEN, VILLAGER, Notes, Stamp
from tests.soak.players.client import BOT

# Smaller differences are not looked into. They come of the work that the bot has to do, which a
# slow machine makes longer, and of its ticks.
LINES_APART, MOMENT = 0.03, 0.1  # seconds

DEAL, NIGHT, DAY, GALLOWS = "the first phase", "later nights", "days", "pauses at the gallows"
IN_SECRET = (DEAL, NIGHT, GALLOWS)
# It is reported, and is no fault. Players' lines count too, and anyone can read the count at any
# moment by writing to himself, so no lines that the bot added could hide it.
PAST_MENDING = "the ids that went by unseen"


@dataclass(frozen=True)
class Measure:
    name: str
    take: Callable[[Notes], dict[str, float]] | Callable[[Notes], float | None]
    when: tuple[str, ...] = (DEAL, NIGHT)
    grain: float = 1


def _private(notes: Notes) -> list[tuple[str, Stamp]]:
    lines = [(name, stamp) for name, stamp in notes.first_private.items() if name in notes.people]
    return sorted(lines, key=lambda line: line[1].id)


def _own_line(tag: str, notes: Notes) -> dict[str, float]:
    return {name: getattr(stamp, tag) for name, stamp in _private(notes)}


def _gap_after_own_line(tag: str, notes: Notes) -> dict[str, float]:
    lines = _own_line(tag, notes).items()
    return {name: following - own for (name, own), (_, following) in pairwise(lines)}


def _sent_together(notes: Notes) -> dict[str, float]:
    times = _own_line("time", notes)
    return {name: [*times.values()].count(own) for name, own in times.items()}


def _place_in_modes(notes: Notes) -> dict[str, float]:
    return {name: place for place, name in enumerate(notes.modes) if name in notes.people}


def _last_spoke(notes: Notes) -> dict[str, float]:
    return {name: max(notes.spoke_at[name], default=0) for name in notes.people}


def _times_spoken(notes: Notes) -> dict[str, float]:
    return {name: _seconds_with_a_line(name, notes) for name in notes.people}


def _seconds_with_a_line(name: str, notes: Notes) -> int:
    return sum(second >= int(notes.began) for second in notes.spoke_at[name])


def _rooms(notes: Notes) -> dict[str, float]:
    return {name: len(notes.rooms[name]) for name in notes.people}


def _bytes_after_move(page: str, notes: Notes) -> dict[str, float]:
    frames = notes.frames.get(page, ())
    return {
        name: sum(each.size for each in frames if notes.moved_at[name] <= each.at < at + MOMENT)
        for name, at in notes.heard_at.items()
        if name in notes.people
    }


def _computers_vote(notes: Notes) -> dict[str, float]:
    return {name: notes.voted_at.get(name, notes.ended) for name in notes.computers}


def _computers_pause(notes: Notes) -> dict[str, float]:
    """Before his first line. Who speaks first is no measure: it is whoever has a claim to make."""
    pauses = {}
    for (before, _), (stamp, text) in pairwise(notes.public):
        for name in notes.computers:
            if text.startswith(f"<{name}>"):
                pauses.setdefault(name, stamp.time - before.time)
    return pauses


def _of_seats() -> Iterator[Measure]:
    yield Measure("his place in the MODE lines", _place_in_modes, (DEAL, NIGHT, DAY))
    for tag, grain in (("id", 1), ("time", LINES_APART)):
        name = f"the {tag} of his card or prompt"
        yield Measure(name, partial(_own_line, tag), grain=grain)
        yield Measure(f"the gap after {name}", partial(_gap_after_own_line, tag), grain=grain)
    yield Measure("how many cards or prompts had the time of his", _sent_together)
    yield Measure("his idle time at dawn", _last_spoke)
    yield Measure("how often his idle time began anew", _times_spoken)
    yield Measure("his channels in WHOIS and WHO", _rooms, (DEAL, NIGHT, DAY))
    for page in (SCREEN, VILLAGER):
        yield Measure(f"the bytes sent to {page} as he moved", partial(_bytes_after_move, page))
    yield Measure("how soon a computer voted", _computers_vote, (DAY,), MOMENT)
    yield Measure("a computer's pause before speaking", _computers_pause, (DAY,), MOMENT)


def _first_line(notes: Notes) -> float | None:
    return notes.public[0][0].time - notes.began if notes.public else None


def _last_mode(notes: Notes) -> float | None:
    return max((stamp.time - notes.began for stamp in notes.modes.values()), default=None)


def _clock_started(notes: Notes) -> float | None:
    return next((each.at - notes.began for each in notes.frames[SCREEN] if each.starts_clock), None)


def _of_frames(count: Callable, page: str, notes: Notes) -> float | None:
    return count(notes.frames[page]) if page in notes.frames else None


def _numbers_skipped(frames: list) -> int:
    numbers = [number for frame in frames for number in frame.numbers]
    return sum(after - before - 1 for before, after in pairwise(numbers))


def _of_phases() -> Iterator[Measure]:
    always = (*IN_SECRET, DAY)
    yield Measure("its length", lambda notes: notes.ended - notes.began, IN_SECRET, MOMENT)
    yield Measure("how soon its first line came", _first_line, always, LINES_APART)
    yield Measure("how soon its voices were set", _last_mode, (DEAL, NIGHT, DAY), LINES_APART)
    yield Measure("how soon its clock started", _clock_started, always, MOMENT)
    yield Measure("how often the bot's idle time began anew", partial(_seconds_with_a_line, BOT))
    yield Measure("the channels in LIST", lambda notes: len(notes.listed), always)
    yield Measure(PAST_MENDING, lambda notes: notes.ids_skipped, always)
    counts = {
        "frames sent to": len,
        "bytes sent to": lambda frames: sum(each.size for each in frames),
        "line numbers skipped on": _numbers_skipped,
    }
    for page in (SCREEN, VILLAGER):
        for name, count in counts.items():
            yield Measure(f"the {name} {page}", partial(_of_frames, count, page), IN_SECRET)


OF_SEATS, OF_PHASES = list(_of_seats()), list(_of_phases())
