"""The cards that a supposed deal tells apart, and how well each fits a piece of evidence.

A hand is a role that someone has claimed or that may have changed, or else all the other cards of
one side. So a few hands stand for any number of roles.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache

from wolfbot.computer.knowing.expected_roles import ExpectedRoles
from wolfbot.computer.knowing.possible_roles import PossibleRoles
from wolfbot.computer.knowing.role_profile import Side
from wolfbot.computer.knowing.roles_left import RolesLeft
from wolfbot.engine.cards import RoleId

Hand = RoleId
A_WOLF, NO_WOLF = RoleId("any wolf"), RoleId("any but a wolf")
_RARE = 0.01  # the least share of a plain card, since traits are counted as cards too


class Clue(dict[Hand, float]):
    """How likely something is for each hand or card, worked out when it is first asked."""

    def __init__(self, hands: "Hands", chance: Callable[[RoleId], float]) -> None:
        self._hands, self._chance = hands, chance

    def __missing__(self, hand: Hand) -> float:
        mix = self._hands.mixes.get(hand)
        chance = (
            sum([share * self[each] for each, share in mix.items()]) if mix else self._chance(hand)
        )
        self[hand] = chance
        return chance


class Hands:
    def __init__(self, roles: PossibleRoles, left: RolesLeft, claimed: frozenset[RoleId]) -> None:
        self.roles, self.left, self.book = roles, left, roles.book
        self._own = claimed | left.changes.keys()
        holders, stock = dict(left.expected_roles.holders), roles.book.stock
        wolves = sum(self.book[kind].pack for kind in left.dealt_as)
        others = roles.players + roles.out - roles.wolves - len(left.dealt_as) + wolves
        self.cards = {True: roles.wolves - wolves, False: others}  # unseen, by whether of wolves
        for plain, is_wolf in ((stock.wolf, True), (stock.plain, False)):
            named = sum(
                n for k, n in holders.items() if self.book[k].pack == is_wolf and k != plain
            )
            holders[plain] = max(_RARE, self.cards[is_wolf] - named)

        self.holders = holders  # how many of each card to expect among the unseen
        self.side: dict[Hand, Side] = {kind: roles.profiles[kind].side for kind in claimed}
        groups: dict[Hand, dict[RoleId, float]] = {}
        for kind, expected in holders.items():
            groups.setdefault(self.of(kind), {})[kind] = expected
            self.side[self.of(kind)] = roles.profiles[kind].side
        self.expected = {hand: sum(kinds.values()) for hand, kinds in groups.items()}
        groups[NO_WOLF] = {
            hand: n for hand, n in self.expected.items() if self.side[hand] != "wolf"
        }
        self.mixes = {hand: _shares(mix) for hand, mix in groups.items() if hand not in self._own}
        names = {kind: self.of(kind) for kind in holders}
        self.deck = left.expected_roles.renamed(names)
        self._clues: dict[Hashable, Clue] = {}
        self._chances: dict[tuple[ExpectedRoles, int, int], dict[Hand, float]] = {}

    def of(self, kind: RoleId) -> Hand:
        side = self.roles.profiles[kind].side
        return kind if kind in self._own and side != "wolf" else RoleId(f"any {side}")

    def may_be(self, hand: Hand, role: RoleId) -> bool:
        """Whether its holder may have been told that he has that role."""
        return hand == role or any(self.book[k].thinks == role for k in self.mixes.get(hand, ()))

    def clue(self, key: Hashable, chance: Callable[[RoleId], float]) -> Clue:
        """Whoever asks with the same key gets the same clue, so that all seats share the work."""
        if key not in self._clues:
            self._clues[key] = Clue(self, chance)
        return self._clues[key]

    def chances(self, deck: ExpectedRoles, wolves: int, others: int) -> dict[Hand, float]:
        """For the next card, given whether it is a wolf's, when so many have been dealt."""
        if (key := (deck, wolves, others)) not in self._chances:
            filler = self.of(self.book.stock.plain)
            named = {h: n for h, n in deck.holders.items() if h not in (A_WOLF, filler)}
            plain = max(0, self.cards[False] - others - sum(named.values()))
            found = _shares(named | {filler: max(1e-6, plain)})
            self._chances[key] = found | ({A_WOLF: 1.0} if wolves < self.cards[True] else {})
        return self._chances[key]

    def sides_now(self, hand: Hand) -> list[tuple[Side, float]]:
        if not (change := self.left.changes.get(hand)):
            return [(self.side.get(hand) or self.roles.profiles[hand].side, 1)]
        now, chance = change
        profiles = self.roles.profiles
        return [(profiles[now].side, chance), (profiles[hand].side, 1 - chance)]


def _shares(amounts: dict[RoleId, float]) -> dict[RoleId, float]:
    total = sum(amounts.values())
    return {key: amount / total for key, amount in amounts.items()}


hands_of = lru_cache(maxsize=64)(Hands)
