"""Puts a ruleset's questions to the engine ahead of time, so that no decision has many to ask."""

from collections.abc import Collection, Iterator
from itertools import product
from typing import get_args

from wolfbot.computer.knowing.mentions import Mention, fit, texts_of
from wolfbot.computer.knowing.role_profile import profiles_of
from wolfbot.computer.knowing.sightings import may_tell
from wolfbot.computer.knowing.supposing import Night, Trial, outcomes, role_after_death, tables_set
from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.book import Power, RoleBook
from wolfbot.engine.language.ruleset import Ruleset

_OF_EVERY_ROLE = ("side", "blocks", "protects", "needs_time", "spreads")
_FEW_ROLES = 20  # are studied before a game's first pause is over
_NIGHTS, _QUESTIONS = 5, 1000  # in a step; most questions were answered in an earlier game
_NIGHTS_WHILE_ALL_WAIT = 20  # since such a tick has no thinking to do


def study(ruleset: Ruleset, first: Collection[RoleId] = ()) -> Iterator[bool]:
    """Each step plays a few supposed nights, and says whether computers may think yet.
    Neither that nor any answer depends on which roles come `first`."""
    kinds = sorted(ruleset.dealable_roles)
    yield from _in_steps(_basics(ruleset.book, kinds), may_think=len(kinds) <= _FEW_ROLES)
    yield from _in_steps(_questions(ruleset, kinds, first), may_think=True)


def _in_steps(questions: Iterator[object], may_think: bool) -> Iterator[bool]:
    played, nights = tables_set(), _NIGHTS if may_think else _NIGHTS_WHILE_ALL_WAIT
    for asked, _ in enumerate(questions, 1):
        if tables_set() - played >= nights or asked % _QUESTIONS == 0:
            yield may_think
            played = tables_set()
    yield may_think  # or the last few nights would share a tick with the first thoughts


def _basics(book: RoleBook, kinds: list[RoleId]) -> Iterator[object]:
    """What a first thought needs."""
    for kind in kinds:
        for question in _OF_EVERY_ROLE:
            yield getattr(profiles_of(book)[kind], question)
        for power, text in texts_of(book, kind):
            yield from () if power.verb else _mentions(book, power, text, kinds)


def _questions(
    ruleset: Ruleset, kinds: list[RoleId], first: Collection[RoleId]
) -> Iterator[object]:
    """In the order in which a game needs the answers."""
    for is_first in (True, False):
        holders = [kind for kind in ruleset.book.roles if (kind in first) is is_first]
        for holder in holders:
            yield from _uses(ruleset, holder)
        for holder in holders:
            yield from _findings(ruleset.book, holder, kinds)


def _uses(ruleset: Ruleset, holder: RoleId) -> Iterator[object]:
    book = ruleset.book
    for power in _commands(book, holder):
        draws, marked = power.ability.draws, not power.ability.targets
        words = dict.fromkeys(ruleset.pool(draws)) if draws else ("",)
        targets = book.stock.wolf, book.stock.plain
        for word, target, night in product(words, targets, get_args(Night)):
            yield outcomes(book, Trial(holder, None, target, night, has_marked=marked))
            yield outcomes(book, Trial(holder, power, target, night, word, has_marked=marked))


def _findings(book: RoleBook, holder: RoleId, kinds: list[RoleId]) -> Iterator[object]:
    profiles = profiles_of(book)
    profile, foes = profiles[holder], [kind for kind in kinds if profiles[kind].aim != "village"]
    for power in _commands(book, holder):
        tells = may_tell(book, power)
        is_telling = profile.probe or profile.blocks or profile.protects
        targets = kinds if tells or profile.finds else foes if is_telling else []
        for is_second in (False, True) if tells and power.ability.targets else (False,):
            for target in targets:
                for night in ("usual", "target_idle" if book[target].pack else "on_target"):
                    yield outcomes(book, Trial(holder, power, target, night, is_second=is_second))
    for power, text in texts_of(book, holder):
        yield from _mentions(book, power, text, kinds)
    if book[holder].does("turns"):
        yield from (role_after_death(book, holder, dead) for dead in kinds)


def _mentions(book: RoleBook, power: Power, text: str, kinds: list[RoleId]) -> Iterator[object]:
    asks = power.ability.names == "role"
    for kind in (book.stock.wolf, book.stock.plain, *kinds):
        if not asks:
            for near in (True, False):
                yield fit(book, Mention(power, text, "", near, True), kind)
        elif book[kind].pack:
            for target in (kind, book.stock.plain):
                yield fit(book, Mention(power, text, kind, False, True), target)


def _commands(book: RoleBook, kind: RoleId) -> list[Power]:
    return [power for power in book.powers(kind) if power.verb]
