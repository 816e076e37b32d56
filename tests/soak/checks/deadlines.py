"""Checks that no phase of a finished game ran out before its prompt had arrived."""

import asyncio
import time
from collections.abc import Iterator
from itertools import pairwise

from tests.soak.findings import Findings
from tests.soak.players.client import POLL
from tests.soak.story import DEPARTURES, PACK_KILL, Phase, Story

# The bot warns after three quarters of a phase, and a busy one's clock may jump by a second.
LEAST_BEFORE_WARNING = 1 / 3  # of the phase
SOCKETS_APART = 0.3  # lines that were sent in order may be read out of order, by this much


class Stalls:
    """When the clients' own process stood still, and so could not tell when a line arrived."""

    def __init__(self) -> None:
        self._spells: list[tuple[float, float]] = []

    async def run(self) -> None:
        while True:
            before = time.monotonic()
            await asyncio.sleep(POLL)
            if time.monotonic() - before > 4 * POLL:
                self._spells = [*self._spells[-1000:], (before, time.monotonic())]

    def near(self, moment: float) -> float:
        """For how long, if it did just then."""
        margin = SOCKETS_APART
        return sum(b - a for a, b in self._spells if a - margin <= moment <= b + margin)


def judge_deadlines(story: Story, stalls: Stalls, findings: Findings) -> None:
    for phase, whose, arrived in _prompts(story, stalls):
        findings.checked["prompts"] += 1
        where = f"{story.label}, {phase.name} {phase.number}"
        if arrived is None:
            findings.fail("prompted", f"{where} ended, and {whose} never came")
        elif warned := story.warned.get(phase):
            findings.checked["prompts with a deadline near"] += 1
            least = LEAST_BEFORE_WARNING * getattr(story.ruleset.timers, phase.name)
            if (had := warned - arrived + stalls.near(arrived)) < least:
                findings.fail("prompted", f"{where}: {whose} came {had:.1f} s before the warning")


def _prompts(story: Story, stalls: Stalls) -> Iterator[tuple[Phase, str, float | None]]:
    """Each that was due, with when it came."""
    opened = 0.0  # from when a prompt can be for the coming night
    for (phase, began), (_, ended) in pairwise(story.began.items()):
        if phase.name == "day":
            opened = began
            yield phase, "the call to vote", began
        elif phase.name == "night" and phase.number in story.nights:
            closed = ended + SOCKETS_APART + stalls.near(ended)
            for name, keys in _due(story, phase):
                heard = (
                    w.at for w in story.whispers if w.listener == name and w.sentence.key in keys
                )
                arrived = next((at for at in heard if opened <= at <= closed), None)
                if arrived or "skip" not in story.admin_orders:
                    yield phase, f"{name}'s prompt", arrived


def _due(story: Story, night: Phase) -> Iterator[tuple[str, set[str]]]:
    """Who was there and surely had a choice to make, with the sentences that call for it."""
    turned = story.turned()
    for seat, card in story.cards.items():
        death = story.deaths.get(seat)
        is_out = death and death.phase.turn < night.turn + (death.how in DEPARTURES)
        # A seat's holder at the end has had it all night, unless it changed hands since the day.
        is_new = any(s.seat == seat and s.phase.turn >= night.turn - 2 for s in story.swaps)
        if is_out or is_new or seat in turned:
            continue
        if (name := story.holder(seat)) in story.stayed.get(night, ()):
            keys = {f"roles.{power}.prompt" for power in _sure_powers(story, card, night.number)}
            cards = {f"roles.{role}.card" for role in card if night.turn == 2}  # after the deal
            yield from [(name, keys | cards)] if keys else []


def _sure_powers(story: Story, card: set[str], night: int) -> Iterator[str]:
    """Those that no earlier move can have used up, or left with no target."""
    for role in (story.ruleset.book[part] for part in card):
        yield from [PACK_KILL] * role.pack
        for each in role.chosen:
            is_free = not each.uses and each.repeat and not each.spares and each.targets < 2
            is_time = each.start <= night and each.nights in ("all", ("even", "odd")[night % 2])
            if each.is_nightly and "night" in each.when and is_free and is_time:
                yield f"{role.id}.{each.verb}"
