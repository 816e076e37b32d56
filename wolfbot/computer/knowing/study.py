"""Puts a ruleset's questions to the engine ahead of time, so that no decision has many to ask."""

from collections.abc import Iterator
from typing import get_args

from wolfbot.computer.knowing.role_profile import profiles_of
from wolfbot.computer.knowing.supposing import Night, Trial, outcomes, role_after_death
from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.book import Power, RoleBook
from wolfbot.engine.language.ruleset import Ruleset


def study(ruleset: Ruleset) -> Iterator[object]:
    """Each step plays a supposed night or two. The answers are the same without it."""
    book, kinds = ruleset.book, sorted(ruleset.dealable_roles)
    profiles = profiles_of(book)
    for kind in kinds:  # in the order in which a game needs them
        yield profiles[kind].side
        yield profiles[kind].protects, profiles[kind].blocks
    for kind in kinds:
        for power in (None, *_commands(book, kind)) if book[kind].abilities else ():
            for target in (book.stock.wolf, book.stock.plain):
                yield from (outcomes(book, Trial(kind, power, target, n)) for n in get_args(Night))
    foes = [kind for kind in kinds if profiles[kind].aim != "village"]
    for kind, profile in ((kind, profiles[kind]) for kind in kinds):
        is_telling = profile.probe or profile.finds or profile.blocks or profile.protects
        for power in _commands(book, kind) if is_telling else ():
            for target in kinds if profile.finds else foes:
                for night in ("usual", "target_idle" if book[target].pack else "on_target"):
                    yield outcomes(book, Trial(kind, power, target, night))
        if book[kind].does("turns"):
            yield from (role_after_death(book, kind, dead) for dead in kinds)


def _commands(book: RoleBook, kind: RoleId) -> list[Power]:
    return [power for power in book.powers(kind) if power.verb]
