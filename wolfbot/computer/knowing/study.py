"""Puts a ruleset's questions to the engine ahead of time, so that no decision has many to ask."""

from collections.abc import Iterator
from typing import get_args

from wolfbot.computer.knowing.role_profile import profiles_of
from wolfbot.computer.knowing.supposing import Night, Trial, outcomes, role_after_death
from wolfbot.engine.language.ruleset import Ruleset


def study(ruleset: Ruleset) -> Iterator[object]:
    """Each step plays about one supposed night. The answers are the same without it."""
    book, kinds = ruleset.book, sorted(ruleset.dealable_roles)
    for kind in kinds:
        commands = [power for power in book.powers(kind) if power.verb]
        for power in (None, *commands) if book[kind].abilities else ():
            for target in (book.stock.wolf, book.stock.plain):
                yield from (outcomes(book, Trial(kind, power, target, n)) for n in get_args(Night))
        yield profiles_of(book)[kind].side
    for kind in kinds:
        if probe := profiles_of(book)[kind].probe:
            for night in ("usual", "on_target"):
                yield from (outcomes(book, Trial(kind, probe, target, night)) for target in kinds)
        if book[kind].does("turns"):
            yield from (role_after_death(book, kind, dead) for dead in kinds)
