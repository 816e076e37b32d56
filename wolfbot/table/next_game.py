"""The next game's rules and theme, from the channel's settings and the lobby's wishes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from wolfbot.engine.language.ruleset import Ruleset, Seconds
from wolfbot.files import typed_cast
from wolfbot.files.catalogue import Catalogue
from wolfbot.settings import ChannelSettings
from wolfbot.table.stored_state import Record, Wish
from wolfbot.text import as_id

TIMERS = ("day", "night")


@dataclass(slots=True)
class NextGame:
    _record: Record
    _settings: ChannelSettings
    _catalogue: Catalogue

    def theme(self) -> str:
        return str(latest(self._record.wishes).get("theme", self._settings.theme))

    def on_offer(self) -> list[str]:
        """A ruleset that a channel's settings name by its path is no one else's to choose."""
        return [name for name in self._catalogue.rulesets if "/" not in name]

    def ruleset_votes(self) -> list[tuple[str, int]]:
        """The most votes first, and among equals the one that was voted for last. A reload may
        have taken some rulesets away."""
        names = (wish.value for wish in reversed(self._record.wishes) if wish.key == "ruleset")
        return Counter(name for name in names if name in self._catalogue.rulesets).most_common()

    def ruleset_id(self) -> str:
        """The first that fits the table, or else that comes nearest."""
        names, seated = self._possible_rulesets(), len(self._record.chairs)
        if len(names) == 1:
            return names[0]
        return min(names, key=lambda name: min(abs(size - seated) for size in self._sizes(name)))

    def votes_needed(self) -> int:
        people = sum(chair.person is not None for chair in self._record.chairs)
        return max(1, (people + 1) // 2) if self._settings.ruleset_needs == "half" else 1

    def forced(self) -> str | None:
        return self._record.forced if self._record.forced in self._catalogue.rulesets else None

    def chosen(self) -> str | None:
        """By an admin, or by enough votes."""
        voted = (name for name, count in self.ruleset_votes() if count >= self.votes_needed())
        return self.forced() or next(voted, None)

    def is_left_to_a_draw(self) -> bool:
        return len(self._settings.rotation) > 1 and not self.chosen()

    def base_of_a_cast(self) -> str:
        """Whose rules and roles a typed cast gets: the chosen ruleset's, or the channel's usual."""
        weights = self._settings.rotation
        usual = as_id(max(weights, key=weights.__getitem__, default=self._settings.ruleset))
        base = self.chosen() or usual
        return typed_cast.parts_of(base)[0] if typed_cast.is_cast(base) else base

    def ruleset(self) -> Ruleset:
        return _with_settings(self._catalogue.rulesets[self.ruleset_id()], self._record.wishes)

    def sizes(self) -> list[int]:
        """The numbers of players that it could have."""
        return sorted({size for name in self._possible_rulesets() for size in self._sizes(name)})

    def _sizes(self, name: str) -> tuple[int, ...]:
        return self._catalogue.rulesets.outline(name).sizes

    def _possible_rulesets(self) -> list[str]:
        if chosen := self.chosen():
            return [chosen]
        rotation, lobby = self._settings.rotation, self._record.lobby
        drawn = [name for name in (lobby.drawn if lobby else ()) if name in rotation]
        names = map(as_id, drawn or rotation or [self._settings.ruleset])
        known = self._catalogue.rulesets  # a retiring table's own may be gone
        return [name for name in names if name in known] or [ChannelSettings("").ruleset]


def latest(wishes: Sequence[Wish]) -> dict[str, Any]:
    """The last word on each setting."""
    return {wish.key: wish.value for wish in wishes}


def _with_settings(ruleset: Ruleset, wishes: Sequence[Wish]) -> Ruleset:
    wished, rules = latest(wishes), ruleset.rules
    if reveal := wished.get("reveal"):
        rules = replace(rules, reveal_lynched=reveal, reveal_killed=reveal)
    if announce := wished.get("announce"):
        rules = replace(rules, announce=announce)
    if confirm := wished.get("confirm"):
        rules = replace(rules, confirm=confirm == "on")
    timers = replace(
        ruleset.timers, **{k: Seconds(float(wished[k])) for k in TIMERS if k in wished}
    )
    timers = replace(timers, night_min=min(timers.night_min, timers.night))
    timers = replace(timers, small_day=Seconds(0)) if "day" in wished else timers
    return replace(ruleset, rules=rules, timers=timers)
