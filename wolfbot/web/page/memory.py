"""Each region is made again only when what it shows has changed, and a public one once for all."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Memory:
    """The last thing made under each name at one table, and what it was made from."""

    def __init__(self) -> None:
        self._made: dict[Hashable, tuple[object, Any]] = {}

    def __call__(self, name: Hashable, facts: object, make: Callable[[], T]) -> T:
        if name not in self._made or self._made[name][0] != facts:
            self._made[name] = facts, make()
        made: T = self._made[name][1]
        return made
