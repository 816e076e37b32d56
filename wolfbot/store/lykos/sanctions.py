"""lykos's warnings, stasis and bans that are still in force, as our sanctions."""

import math
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wolfbot.store.lykos.source import Source
from wolfbot.store.sanctions import Kind, Sanction
from wolfbot.text import clean

AUTHOR = "lykos"


class Holder(NamedTuple):
    """One of lykos's people, as we know him."""

    person: int
    name: str
    accounts: tuple[str, ...]  # as masks


def sanctions_of(
    source: Source, holders: Mapping[int, Holder]
) -> Iterator[tuple[str, str, Sanction]]:
    """Each with what to call it in a report, and a name that is the same in every import."""
    reachable = {theirs: holder for theirs, holder in holders.items() if holder.accounts}
    points: dict[int, list[tuple[float, int]]] = defaultdict(list)
    for number, target, sender, amount, issued, expires, reason in source.rows("warnings"):
        points[target].append((expires or math.inf, amount))
        if holder := reachable.get(target):
            author = holders[sender].name if sender in holders else AUTHOR
            warning = _sanction("warning", holder, expires, clean(reason), author, issued)
            yield "warnings", f"warning {number}", warning
    for theirs, expires in source.rows("stasis"):
        if holder := reachable.get(theirs):
            sitting = _sanction("sit_out" if expires else "sit_out_one_game", holder, expires)
            yield "spells of stasis", f"stasis {theirs} {expires}", sitting
    for theirs, expires, most_points in source.rows("bans"):
        end = expires or math.inf
        if most_points is not None:
            end = min(end, _when_down_to(most_points, points[theirs]))
        if end and (holder := reachable.get(theirs)):
            ban = _sanction("ban", holder, None if end == math.inf else end)
            yield "bans", f"ban {theirs} {end}", ban


def _when_down_to(most: int, warnings: list[tuple[float, int]]) -> float:
    """When enough of someone's points will have expired; 0 if they have."""
    total = 0
    for expires, amount in sorted(warnings, reverse=True):
        total += amount
        if total > most:
            return expires
    return 0


def _sanction(
    kind: Kind,
    holder: Holder,
    expires: float | None,
    reason: str = "",
    author: str = AUTHOR,
    issued: float | None = None,
) -> Sanction:
    issued = issued or time.time()
    return Sanction(kind, holder.name, holder.accounts, expires, reason, author, issued, True)
