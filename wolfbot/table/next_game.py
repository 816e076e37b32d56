"""The next game's rules and theme, from the channel's settings and the lobby's wishes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from wolfbot.engine.language.ruleset import Ruleset, Seconds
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

    def ruleset_votes(self) -> list[tuple[str, int]]:
        """The most votes first, and among equals the one that was voted for last. A reload may
        have taken some rulesets away."""
        names = (wish.value for wish in reversed(self._record.wishes) if wish.key == "ruleset")
        return Counter(name for name in names if name in self._catalogue.rulesets).most_common()

    def ruleset_id(self) -> str:
        names, rulesets = self._possible_rulesets(), self._catalogue.rulesets
        seated = len(self._record.chairs)
        return next((name for name in names if rulesets[name].row_for(seated)), names[0])

    def ruleset(self) -> Ruleset:
        return _with_settings(self._catalogue.rulesets[self.ruleset_id()], self._record.wishes)

    def sizes(self) -> list[int]:
        """The numbers of players that it could have."""
        rulesets = (self._catalogue.rulesets[name] for name in self._possible_rulesets())
        return sorted({size for ruleset in rulesets for size in ruleset.sizes()})

    def _possible_rulesets(self) -> list[str]:
        if votes := self.ruleset_votes():
            return [votes[0][0]]
        rotation, lobby = self._settings.rotation, self._record.lobby
        drawn = [name for name in (lobby.drawn if lobby else ()) if name in rotation]
        names = map(as_id, drawn or rotation or [self._settings.ruleset])
        known = self._catalogue.rulesets  # a retiring table's own may be gone
        return [name for name in names if name in known] or [next(iter(known))]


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
    return replace(ruleset, rules=rules, timers=timers)
