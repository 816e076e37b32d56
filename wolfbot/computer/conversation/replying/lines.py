"""The latest lines that people have typed in the channel, with the replies that they have had."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from wolfbot.computer.conversation.replying.point import Point
from wolfbot.computer.knowing.public_memory import Day
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Remarked
from wolfbot.engine.talk.acts import ARGUMENTS, STANCES, Act
from wolfbot.engine.talk.gist import Gist

_LATEST = 6  # only this many may still get a reply
_STALE = 3  # speakers since a line
# Which act of a line is its point. Those that are not listed come between the two groups.
_FIRST = (
    "claim",
    "why that",  # at the end of a line
    *("deal", "unclaim", "ask", "flipped"),
    "why",  # a bare one, or a charge against the hearer
    *("quiet", "cleared", "voted", "count", "retract"),
)
_OF_A_PLAYER = {*STANCES, *ARGUMENTS}
IN_PASSING = ("boast", "agree", "accuse", "motive", "defend", "lament", "mention")


@dataclass(frozen=True)
class Line:
    heard: dict[int, tuple[Seat, Act]]  # by place in `Day.heard`
    sentences: Sequence[Gist]
    replies: list[Remarked]
    is_stale: bool  # the talk has moved on, so one reply is enough

    @property
    def acts(self) -> list[Act]:
        return [act for _, act in self.heard.values()]

    @property
    def called(self) -> set[Seat | None]:
        """Those who are spoken to, and not just spoken of."""
        by_name = {seat for each in self.sentences for seat in each.called}
        return by_name | {act.to if act.verb in _OF_A_PLAYER else act.listener for act in self.acts}

    @property
    def questioned(self) -> set[Seat | None]:
        return {act.listener for act in self.acts if act.question}

    def is_put_to(self, seat: Seat) -> bool:
        return any(is_put_to(seat, act) for act in self.acts)

    def points_for(self, seat: Seat) -> Iterator[tuple[int, Point]]:
        """The weightiest first."""
        for index in sorted(self.heard, key=lambda index: self._rank(seat, self.heard[index][1])):
            yield index, Point.heard_by(seat, *self.heard[index], self.sentences)

    def _rank(self, hearer: Seat, act: Act) -> tuple[bool, int]:
        order = (*_FIRST, *({act.verb} - {*_FIRST, *IN_PASSING}), *IN_PASSING)
        kind: str = act.verb
        if act.question == "why" and act.about is not None:
            kind = "why that" if self.sentences[-1:] and self.sentences[-1].has("why") else kind
        elif act.question == "why" or (act.verb, act.target) == ("accuse", hearer):
            kind = "why"
        elif (act.verb, act.target) == ("defend", hearer):
            return False, len(order)  # thanks can wait
        return not (kind == "claim" or is_put_to(hearer, act)), order.index(kind)


def latest_lines(today: Day, people: frozenset[Seat]) -> Iterator[Line]:
    starts = [*today.lines[-_LATEST:], (len(today.heard), 0)]
    for (start, remarks_before), (end, _) in pairwise(starts):
        heard = {at: today.heard[at] for at in range(start, end) if today.heard[at][0] in people}
        if not heard:
            continue
        since = today.remarks[remarks_before:]
        has_moved_on = len({said.player for said in since}) >= _STALE
        yield Line(
            heard,
            today.gists.get(start, ()),
            [said for said in since if said.reply_to in heard],
            is_stale=has_moved_on or any(who in people for who, _ in today.heard[end:]),
        )


def is_put_to(seat: Seat, act: Act) -> bool:
    return act.listener == seat or (act.target == seat and act.verb in STANCES)
