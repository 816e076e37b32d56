"""A flow network. Cards flow from the source, through the roles that they have had, to players."""

from collections.abc import Collection, Hashable, Iterable
from itertools import pairwise

SOURCE = ("source",)
MANY = 1000


class Network:
    def __init__(self) -> None:
        self._room: dict[Hashable, dict[Hashable, int]] = {}  # by an edge's end, then its start
        self._taker = object()  # the latest

    def copy(self) -> "Network":
        other = Network()
        other._room = {node: dict(edges) for node, edges in self._room.items()}
        return other

    def connect(self, starts: Iterable[Hashable], end: Hashable, room: int = MANY) -> None:
        edges = self._room.setdefault(end, {})
        for start in starts:
            edges[start] = edges.get(start, 0) + room

    def take(self, roles: Iterable[Hashable], most: int) -> int:
        """Takes as many cards of these roles as it can. Earlier takers keep their number of
        cards, but may be given others."""
        self._taker = taker = object()
        self.connect(roles, taker)
        left = most
        while left > 0 and (sent := self._send_to(taker, left)):
            left -= sent
        return most - left

    def sample(self, roles: Collection[Hashable], most: int) -> set[Hashable]:
        """The roles of one possible set of cards."""
        other = self.copy()
        other.take(roles, most)
        return {role for role in roles if other._room.get(role, {}).get(other._taker)}

    def _send_to(self, end: Hashable, most: int) -> int:
        """As many cards as one way from the source has room for."""
        onward: dict[Hashable, Hashable] = {end: end}
        waiting = [end]
        while waiting and SOURCE not in onward:
            node = waiting.pop()
            for start, room in self._room.get(node, {}).items():
                if room and start not in onward:
                    onward[start] = node
                    waiting.append(start)
        if SOURCE not in onward:
            return 0
        way: list[Hashable] = [SOURCE]
        while way[-1] != end:
            way.append(onward[way[-1]])
        sent = min(most, *(self._room[to][start] for start, to in pairwise(way)))
        for start, to in pairwise(way):
            self._room[to][start] -= sent
            self.connect([to], start, sent)  # so that a later card can undo this step
        return sent
