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
    "on_clears",  # that someone is known to be no wolf
    "on_claims",
    "on_lies",
    "on_uses_left",  # of an ability
    "on_disguises",  # a wolf who seems innocent
    "on_mishearing",  # the speaker was misunderstood
    "on_being_found",  # what to do if a finder names a wolf
    "on_picks",  # why a finder chose whom he did
    "on_survival",  # why someone has not been killed
    "on_timing",  # of a claim
    "on_coming_out",  # whether a role should be claimed
    "on_waiting",  # lynching nobody
    "on_haste",
    "on_silence",
    "on_votes",
    "on_turns",  # from one suspect to another
    "on_the_past",  # an earlier day
    "on_teams",  # two who seem to act together
    "on_revenge",
    "on_joining",  # a vote
    "on_convincing",
    "on_method",  # how to find anyone out
    "on_lovers",
    "on_rules",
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
OF_A_CLAIM: tuple[Matter, ...] = ("on_claims", "on_lies", "on_findings")
Mark = Literal[
    "me",
    "you",
    "question",
    "who",
    "why",
    "either",
    "own_vote",
    "the_kill",
    "the_odds",
    "charge",
    "long",
]


class Gist(Struct, frozen=True, omit_defaults=True):
    """Of one sentence, or of several together."""

    named: tuple[Seat, ...] = ()  # those who are spoken of
    signs: tuple[Matter | Mark, ...] = ()
    called: tuple[Seat, ...] = ()  # those who are spoken to

    def has(self, *signs: Matter | Mark) -> bool:
        return any(sign in self.signs for sign in signs)

    def has_a_subject_besides(self, seat: Seat | None) -> bool:
        return bool({*self.named} - {seat}) or self.has(*MATTERS)

    @property
    def has_a_subject(self) -> bool:
        return self.has_a_subject_besides(None)


def part_for(sentences: Sequence[Gist], seat: Seat | None) -> Sequence[Gist]:
    """His part of a line runs from his name until another is called. If only the rest has a
    subject, the whole line counts."""
    part = list(dropwhile(lambda each: seat not in each.called, sentences))
    part = part or list(dropwhile(lambda each: seat not in each.named, sentences))
    part[1:] = takewhile(lambda each: seat in each.called or not each.called, part[1:])
    his, whole = (joined(each).has_a_subject_besides(seat) for each in (part, sentences))
    return part if part and (his or not whole) else sentences


def said_of(sentences: Sequence[Gist], seat: Seat) -> Gist:
    """Leaves out what is only told of others."""
    return joined(
        [
            each
            for each in sentences
            if not each.named or seat in each.named or each.has("you", "question")
        ]
    )


def joined(sentences: Sequence[Gist]) -> Gist:
    named = dict.fromkeys(seat for each in sentences for seat in each.named)
    signs = dict.fromkeys(sign for each in sentences for sign in each.signs)
    called = dict.fromkeys(seat for each in sentences for seat in each.called)
    return Gist(tuple(named), tuple(signs), tuple(called))
