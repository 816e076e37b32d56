"""What a deed that everyone saw, such as a shot, proves of its doer and its target."""

from functools import lru_cache

from wolfbot.computer.knowing.supposing import ME, TARGET, Fact, Trial, facts_of, outcomes
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import Event
from wolfbot.engine.language.book import RoleBook


def proofs_in(book: RoleBook, event: Event) -> tuple[Seat, RoleId | None, Seat | None, bool | None]:
    """The doer and his role, and the target and whether he is a wolf, as far as they follow."""
    doer, target, role = (getattr(event, name, None) for name in ("player", "target", "role"))
    assert doer is not None
    if role or target is None:
        return doer, role, target, None
    doers, targets = _explanations(book, facts_of([event], {doer: ME, target: TARGET}))
    role, is_wolf = doers[0] if len(doers) == 1 else None, targets[0] if len(targets) == 1 else None
    return doer, role, target, is_wolf


@lru_cache(maxsize=128)
def _explanations(book: RoleBook, facts: frozenset[Fact]) -> tuple[list[RoleId], list[bool]]:
    """The roles that can do that by day, and whether to a wolf, to anyone else or to both."""
    ways = [
        (role, book[target].pack)
        for role in book.roles
        for power in book.powers(role)
        if power.verb and power.ability.targets and not power.ability.is_nightly
        for target in (book.stock.wolf, book.stock.plain)
        if any(facts <= each.shown for each in outcomes(book, Trial(role, power, target)))
    ]
    return sorted({role for role, _ in ways}), sorted({is_wolf for _, is_wolf in ways})
