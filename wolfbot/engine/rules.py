"""A resolved ruleset: plain data, already checked. The defaults are the file format's."""

from typing import Literal, NewType

from msgspec import Struct

from wolfbot.engine.cards import RoleId

Seconds = NewType("Seconds", float)
Chance = NewType("Chance", float)
Reveal = Literal["role", "side", "none"]
Announce = Literal["roles", "assured", "wolves"]


class Rules(Struct, frozen=True):
    first_phase: Literal["by_count", "night", "day"] = "by_count"
    lynch: Literal["half", "majority", "plurality"] = "half"
    reveal_lynched: Reveal = "role"
    reveal_killed: Reveal = "role"
    announce: Announce = "roles"
    confirm: bool = True
    pack_may_pass: bool = True
    night_waits_for: Literal["actors", "everyone"] = "actors"
    winners: Literal["side", "survivors"] = "side"


class Timers(Struct, frozen=True):
    day: Seconds = Seconds(300)
    night: Seconds = Seconds(120)
    night_min: Seconds = Seconds(20)
    gallows: Seconds = Seconds(0)


class Siblings(Struct, frozen=True):
    min_players: int = 0
    chance: Chance = Chance(0)
    size: int = 2


class Sizes(Struct, frozen=True):
    least: int
    most: int

    def each(self) -> range:
        return range(self.least, self.most + 1)

    def __str__(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least}-{self.most}"


class Row(Struct, frozen=True):
    """Who is dealt at some table sizes. Seats left over are plain villagers."""

    players: Sizes
    wolves: int
    roles: tuple[RoleId, ...] = ()
    blind: int = 0
    abilities: int = 0
    discard: int = 0


class Ruleset(Struct, frozen=True):
    setups: tuple[Row, ...]
    name: str = ""
    description: str = ""
    rules: Rules = Rules()
    timers: Timers = Timers()
    blind_pool: tuple[RoleId, ...] = ()
    assure: tuple[tuple[RoleId, ...], ...] = ()
    never_together: tuple[tuple[RoleId, ...], ...] = ()
    ability_pool: tuple[RoleId, ...] = ()
    alpha_chance: Chance = Chance(0)
    siblings: Siblings = Siblings()

    def row_for(self, players: int) -> Row | None:
        return next((row for row in self.setups if players in row.players.each()), None)

    def nearest_size(self, players: int) -> int:
        return min(self.sizes(), key=lambda size: abs(size - players))

    def sizes(self) -> list[int]:
        return sorted(size for row in self.setups for size in row.players.each())
