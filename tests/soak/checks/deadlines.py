"""Checks that no phase of a finished game ran out before its prompt had been sent.

A prompt is timed as it leaves the bot, and a warning as it arrives, so that a slow machine can only
widen the gap between them.
"""

from collections.abc import Iterator
from itertools import pairwise

from tests.soak.findings import Findings
from tests.soak.record import Record
from tests.soak.story import Phase, Story
from wolfbot.engine.events import Dawned, Dealt, NightFell, Prompted

# The bot warns after three quarters of a phase, and a busy one's clock may jump by a second.
LEAST_BEFORE_WARNING = 1 / 3  # of the phase


def judge_deadlines(story: Story, record: Record, findings: Findings) -> None:
    for phase, whose, sent in _prompts(story, record):
        findings.checked["prompts"] += 1
        where = f"{story.label}, {phase.name} {phase.number}"
        if sent is None:
            findings.fail("prompted", f"{where} ended, and {whose} never came")
        elif warned := story.warned.get(phase):
            findings.checked["prompts with a deadline near"] += 1
            least = LEAST_BEFORE_WARNING * getattr(story.ruleset.timers, phase.name)
            if (had := warned - sent) < least:
                findings.fail("prompted", f"{where}: {whose} came {had:.1f} s before the warning")


def _prompts(story: Story, record: Record) -> Iterator[tuple[Phase, str, float | None]]:
    """Each that was due, with when it was sent."""
    for (phase, _), (_, ended) in pairwise(story.began.items()):
        present = _present(story, record, phase)
        if phase.name == "day" and present:
            calls = (each for each in story.sent if each.sentence.key == "day_began.call")
            times = (each.at for each in calls if each.sentence["day"] == str(phase.number))
            yield phase, "the call to vote", next(times, None)
        elif phase.name == "night":
            for turn, seat, keys in _due(record, phase.number):
                opened = story.last_seen_before(record.game.number, turn)
                if (name := present.get(seat)) and keys:
                    sent = _sent(story, name, keys, opened, ended)
                    if sent or "skip" not in story.admin_orders:
                        yield phase, f"{name}'s prompt", sent


def _sent(story: Story, name: str, keys: set[str], opened: float, ended: float) -> float | None:
    """None too if it never arrived."""
    if not any(
        each.listener == name and each.sentence.key in keys for each in story.whispers.values()
    ):
        return None
    times = (each.at for each in story.sent if each.listener == name and each.sentence.key in keys)
    return next((at for at in times if opened <= at <= ended), None)


def _present(story: Story, record: Record, phase: Phase) -> dict[int, str]:
    """Who was in the channel and alive throughout, in the seat that he was dealt."""
    is_in_phase = [
        (state.phase, state.night if phase.name == "night" else state.day)
        == (phase.name, phase.number)
        for state in record.states
    ]
    states = [state for state, is_in in zip(record.states, is_in_phase, strict=True) if is_in]
    return {
        seat: name
        for name in story.stayed.get(phase, ())
        for seat, held in record.tenures.get(name, ())[:1]
        if states and held[0] is record.states[0] and held[-1].turn > states[-1].turn
        if seat in states[-1].alive
    }


def _due(record: Record, night: int) -> Iterator[tuple[int, int, set[str]]]:
    """The turn, the seat and the sentences that call on it. At first the card does that."""
    if sum(isinstance(event, Dawned) for event in record.events()) < night:
        return
    for entry in record.entries:
        if any(isinstance(each, NightFell) and each.night == night for each in entry.events):
            for event in entry.events:
                if isinstance(event, Dealt | Prompted):
                    keys = {
                        key for key in event.phrases() if key.startswith(("roles", "suspicion"))
                    }
                    yield entry.turn, event.to[0], keys
