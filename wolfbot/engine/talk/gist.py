"""What a line of talk touches on, whether or not its point was understood."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile
from typing import Literal, get_args

from msgspec import Struct

from wolfbot.engine.cards import Seat

# Each is known by one of the theme's cues.
Matter = Literal[
    "on_nights",  # what someone did with an ability
    "on_findings",
    "on_claims",
    "on_lies",
    "on_coming_out",  # whether a role should be claimed
    "on_waiting",  # lynching nobody
    "on_haste",
    "on_silence",
    "on_votes",
    "on_deaths",
    "on_tonight",
    "on_tomorrow",
    "on_whom_to_check",
    "on_partners",  # who else is a wolf
    "on_counters",  # whether a claim is disputed
    "on_causes",  # of a death, or of a quiet night
    "goodwill",
    "apology",
    "farewell",
]
MATTERS: tuple[Matter, ...] = get_args(Matter)
Mark = Literal["me", "you", "question", "who", "why", "either", "own_vote", "charge", "long"]


class Gist(Struct, frozen=True, omit_defaults=True):
    """Of one sentence, or of several together."""

    named: tuple[Seat, ...] = ()  # those who are spoken of
    signs: tuple[Matter | Mark, ...] = ()
    called: tuple[Seat, ...] = ()  # those who are spoken to

    def has(self, *signs: Matter | Mark) -> bool:
        return any(sign in self.signs for sign in signs)

    @property
    def has_a_subject(self) -> bool:
        return bool(self.named) or self.has(*MATTERS)


def gist_for(sentences: Sequence[Gist], seat: Seat | None) -> Gist:
    """His part of a line runs from his name until another is called. If that says nothing, the
    whole line counts."""
    part = list(dropwhile(lambda each: seat not in (*each.called, *each.named), sentences))
    part[1:] = takewhile(lambda each: seat in each.called or not each.called, part[1:])
    his = _joined(part)
    return his if his.has(*MATTERS) or {*his.named} - {seat} else _joined(sentences)


def _joined(sentences: Sequence[Gist]) -> Gist:
    named = dict.fromkeys(seat for each in sentences for seat in each.named)
    signs = dict.fromkeys(sign for each in sentences for sign in each.signs)
    called = dict.fromkeys(seat for each in sentences for seat in each.called)
    return Gist(tuple(named), tuple(signs), tuple(called))
