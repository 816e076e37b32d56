"""The next game's rules, from what the people in the lobby have wished for."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from wolfbot.engine.language.ruleset import Ruleset, Seconds
from wolfbot.table.stored_state import Wish

TIMERS = ("day", "night")


def latest(wishes: Sequence[Wish]) -> dict[str, Any]:
    """The last word on each setting."""
    return {wish.key: wish.value for wish in wishes}


def ruleset_votes(wishes: Sequence[Wish]) -> list[tuple[str, int]]:
    """The most votes first, and among equals the one that was voted for last."""
    return Counter(wish.value for wish in reversed(wishes) if wish.key == "ruleset").most_common()


def with_settings(ruleset: Ruleset, wishes: Sequence[Wish]) -> Ruleset:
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
