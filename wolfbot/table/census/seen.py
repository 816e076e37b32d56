"""The public facts that a census goes by. It is given nothing else."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.effects.reveal import Revealed
from wolfbot.engine.effects.tell import Charged, Told
from wolfbot.engine.events import EVERYONE, Announced, Event, NoLynch
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.state import Grave
from wolfbot.engine.view import Public


@dataclass(frozen=True)
class Seen:
    ruleset: Ruleset
    announced: Announced
    alive: tuple[Seat, ...]
    graves: tuple[Grave, ...]
    round: int  # the number of the latest day or night
    has_dawned: bool
    is_undecided: bool  # the endings have been tried since the last death, and none holds
    has_a_lynch_failed: bool
    lines: tuple[tuple[str, int], ...]  # roles' own, with how often each was told
    revealed: tuple[tuple[Seat, RoleId], ...]


def seen_by_all(public: Public, events: Iterable[Event]) -> Seen:
    told = [event for event in events if event.to is EVERYONE]
    revealed = {each.player: each.role for each in told if isinstance(each, Revealed | Charged)}
    return Seen(
        public.ruleset,
        public.announced,
        public.alive,
        public.graves,
        max(1, public.day, public.night),
        public.night > (1 if public.phase == "night" else 0),
        bool(public.graves) and public.phase in ("day", "night"),
        any(isinstance(each, NoLynch) and each.why == "survived" for each in told),
        tuple(Counter(each.text for each in told if isinstance(each, Told)).items()),
        tuple(revealed.items()),
    )
