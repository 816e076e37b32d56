"""The cards that a ruleset deals at each size of table, each counted once."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from wolfbot.engine.cards import RoleId
from wolfbot.engine.dealing.deal import less
from wolfbot.engine.language.ruleset import Row, Ruleset, Sizes


@dataclass(frozen=True)
class Cards:
    """So many of one role, or so many drawn from several."""

    count: Sizes  # a range, if it depends on a draw
    among: tuple[RoleId, ...]


@dataclass(frozen=True)
class Deck:
    pack: list[Cards]
    others: list[Cards]
    aside: int  # of these, how many nobody gets
    traits: list[Cards]  # laid on top of those


def decks_of(ruleset: Ruleset) -> Iterator[tuple[int, list[Deck]]]:
    """Each number of players, with the decks of which one is dealt."""
    for players in ruleset.sizes():
        row = ruleset.row_for(players)
        assert row
        yield players, [_deck(ruleset, each, players) for each in dict.fromkeys(row.outcomes())]


def _deck(ruleset: Ruleset, row: Row, players: int) -> Deck:
    is_wolf, named = ruleset.book.wolf_roles.__contains__, row.pack + row.roles
    pack: list[Cards] = []
    others: list[Cards] = []
    for role, count in Counter(named).items():
        (pack if is_wolf(role) else others).append(Cards(Sizes(count, count), (role,)))

    traits = [Cards(Sizes(n, n), (role,)) for role, n in Counter(row.traits).items()]
    taken = len(named)
    fewest = most = sum(map(is_wolf, named))  # of the pack's places that named roles take
    for count, whole_pool in (each for each in ruleset.draws_of(row) if each[0]):
        pool = whole_pool if row.wild else less(whole_pool, named)
        wolves = sum(map(is_wolf, pool))
        drawn = Cards(Sizes(count, count), tuple(dict.fromkeys(pool)))
        if all(ruleset.book[role].trait for role in pool):
            traits.append(drawn)
            continue
        (pack if wolves == len(pool) else others).append(drawn)
        taken += count
        fewest += max(0, count - (len(pool) - wolves))
        most += min(count, wolves)

    if row.wild:  # a wolf that is drawn comes on top of the row's
        fewest, most = min(fewest, row.wolves), min(most, row.wolves)
    plain = players + row.discard - row.wolves - taken
    pack[:0] = _some(ruleset.stock.wolf, row.wolves - most, row.wolves - fewest)
    others += _some(ruleset.stock.plain, plain + fewest, plain + most)
    return Deck(pack, others, row.discard, traits)


def _some(role: RoleId, least: int, most: int) -> list[Cards]:
    return [Cards(Sizes(max(0, least), most), (role,))] if most > 0 else []
