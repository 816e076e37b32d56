"""What an ability changes: the same supposed night is played with it, and without."""

from functools import lru_cache

from msgspec import Struct

from wolfbot.computer.knowing.supposing import (
    A_WOLF,
    ME,
    TARGET,
    VICTIM,
    Night,
    Outcome,
    Trial,
    outcomes,
)
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.language.book import Power, RoleBook

_WITHOUT_A_VOTE = 0.3  # of a death
_SILENCED = 0.1


class Toll(Struct, frozen=True):
    """How many more die with it than without. Losing a vote or an ability counts for a little."""

    me: float
    target: float
    victim: float  # whom the pack would have killed, if neither of us
    wolves: float
    others: float


class Consequences(Struct, frozen=True):
    tolls: dict[Night, Toll]
    usual: Outcome  # on a night when the pack attacks someone else
    attacked: Outcome  # and when it attacks the target
    my_role: RoleId | None  # if it changes
    his_role: RoleId | None
    lays_a_status: bool  # that lasts


@lru_cache(maxsize=2048)
def consequences(
    book: RoleBook, holder: RoleId, power: Power, word: str, target: RoleId
) -> Consequences:
    nights: tuple[Night, ...] = ("usual", "on_target", "on_me")
    marked = not power.ability.targets  # it may act on those whom he has marked
    used = {
        n: outcomes(book, Trial(holder, power, target, n, word, has_marked=marked)) for n in nights
    }
    unused = {
        n: outcomes(book, Trial(holder, None, target, n, has_marked=marked))[0] for n in nights
    }
    usual, without = used["usual"][0], unused["usual"]
    return Consequences(
        {night: _toll(book, used[night], unused[night]) for night in nights},
        usual,
        used["on_target"][0],
        usual.roles[ME] if usual.roles[ME] != without.roles[ME] else None,
        usual.roles[TARGET] if usual.roles[TARGET] != without.roles[TARGET] else None,
        any(seat == TARGET for seat, _ in usual.statuses - without.statuses),
    )


def _toll(book: RoleBook, used: tuple[Outcome, ...], unused: Outcome) -> Toll:
    def harm(outcome: Outcome, seat: Seat) -> float:
        held = [book[kind] for holder, kind in outcome.statuses if holder == seat]
        hindered = sum(
            _WITHOUT_A_VOTE * bool(k.absent or k.ballot) + _SILENCED * k.silenced for k in held
        )
        helped = sum(_WITHOUT_A_VOTE * (k.votes - 1) for k in held if k.votes is not None)
        return 1 if seat in outcome.dead else hindered - helped

    def more(seat: Seat) -> float:
        return sum(harm(each, seat) for each in used) / len(used) - harm(unused, seat)

    others = sum(more(Seat(seat)) for seat in range(VICTIM + 1, len(unused.roles)))
    return Toll(more(ME), more(TARGET), more(VICTIM), more(A_WOLF), others)
