"""Puts a ruleset's questions to the engine ahead of time, so that no decision has many to ask."""

from collections.abc import Iterator
from typing import get_args

from wolfbot.computer.knowing.mentions import Mention, fit, texts_of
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
        yield profiles[kind].counts_as_a_wolf, profiles[kind].needs_time, profiles[kind].spreads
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
        for power, text in texts_of(book, kind):
            yield from _mentions(book, power, text, kinds)
        if book[kind].does("turns"):
            yield from (role_after_death(book, kind, dead) for dead in kinds)


def _mentions(book: RoleBook, power: Power, text: str, kinds: list[RoleId]) -> Iterator[object]:
    asks = power.ability.names == "role"
    for kind in (book.stock.wolf, book.stock.plain, *kinds):
        if not asks:
            yield [fit(book, Mention(power, text, "", near, True), kind) for near in (True, False)]
        elif book[kind].pack:
            for target in (kind, book.stock.plain):
                yield fit(book, Mention(power, text, kind, False, True), target)


def _commands(book: RoleBook, kind: RoleId) -> list[Power]:
    return [power for power in book.powers(kind) if power.verb]
