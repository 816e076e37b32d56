"""A resolved ruleset: plain data, already checked. The defaults are the file format's."""

from functools import cached_property
from typing import Literal, NewType

from msgspec import Struct
from msgspec.structs import replace

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.book import RoleBook, book_of
from wolfbot.engine.language.role import Role, Stock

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
    night_waits_for: Literal["actors", "everyone"] = "everyone"
    winners: Literal["side", "survivors"] = "side"
    at_deadline: Literal["recount", "leader", "all_leaders"] = "recount"
    abstain: Literal["free", "once", "never"] = "free"
    abstain_needs: Literal["majority", "half"] = "majority"
    pack_choice: Literal["agree", "most"] = "agree"
    stalemate: bool = True
    deaths: Literal["together", "in_turn"] = "together"
    night_talk: bool = False
    votes: Literal["open", "sealed"] = "open"
    ties: Literal["nobody", "revote"] = "nobody"


class Timers(Struct, frozen=True):
    day: Seconds = Seconds(300)
    night: Seconds = Seconds(120)
    night_min: Seconds = Seconds(20)
    gallows: Seconds = Seconds(0)
    small_day: Seconds = Seconds(0)  # if set, the longest day that begins at a small table
    small_table: int = 6  # the most living players
    dying: Seconds = Seconds(45)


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


class Pool(Struct, frozen=True):
    name: str
    roles: tuple[RoleId, ...]


class Draw(Struct, frozen=True):
    pool: str
    count: int


class Variant(Struct, frozen=True, omit_defaults=True):
    """One of a row's `one_of`: what it adds to the row."""

    weight: float = 1
    roles: tuple[RoleId, ...] = ()
    pack: tuple[RoleId, ...] = ()
    draw: tuple[Draw, ...] = ()
    blind: int = 0
    abilities: int = 0
    traits: tuple[RoleId, ...] = ()


class Row(Struct, frozen=True, omit_defaults=True):
    """Who is dealt at some table sizes. Seats left over are plain villagers."""

    players: Sizes
    wolves: int
    roles: tuple[RoleId, ...] = ()
    blind: int = 0
    abilities: int = 0
    discard: int = 0
    pack: tuple[RoleId, ...] = ()
    draw: tuple[Draw, ...] = ()
    one_of: tuple[Variant, ...] = ()
    traits: tuple[RoleId, ...] = ()
    wild: bool = False  # its draws may repeat a role, and bring more than `wolves`

    @property
    def has_secret_picks(self) -> bool:
        return bool(self.draw or self.one_of)

    def with_variant(self, variant: Variant) -> "Row":
        return replace(
            self,
            roles=self.roles + variant.roles,
            pack=self.pack + variant.pack,
            draw=self.draw + variant.draw,
            blind=self.blind + variant.blind,
            abilities=self.abilities + variant.abilities,
            traits=self.traits + variant.traits,
            one_of=(),
        )

    def outcomes(self) -> list["Row"]:
        """The row as it stands after each possible pick from `one_of`."""
        return [self.with_variant(variant) for variant in self.one_of] or [self]


class Ruleset(Struct, frozen=True, dict=True, cache_hash=True):
    setups: tuple[Row, ...]
    name: str = ""
    description: str = ""
    words: tuple[str, ...] = ()  # the shipped rulesets whose lines the themes use for it
    rules: Rules = Rules()
    timers: Timers = Timers()
    blind_pool: tuple[RoleId, ...] = ()
    assure: tuple[tuple[RoleId, ...], ...] = ()
    never_together: tuple[tuple[RoleId, ...], ...] = ()
    ability_pool: tuple[RoleId, ...] = ()
    alpha_chance: Chance = Chance(0)
    siblings: Siblings = Siblings()
    pools: tuple[Pool, ...] = ()
    # Every role that a game of it can meet, so that a stored game needs no file.
    roles: tuple[Role, ...] = ()
    stock: Stock = Stock()

    @cached_property
    def book(self) -> RoleBook:
        return book_of(self.roles, self.stock)

    def pool(self, name: str) -> tuple[RoleId, ...]:
        return next((pool.roles for pool in self.pools if pool.name == name), ())

    def draws_of(self, row: Row) -> list[tuple[int, tuple[RoleId, ...]]]:
        """How many it draws from each pool, the blind one first."""
        return [(row.blind, self.blind_pool), *((d.count, self.pool(d.pool)) for d in row.draw)]

    def named_roles(self) -> list[RoleId]:
        """All that its rows, pools and lists name."""
        rows = [outcome for row in self.setups for outcome in row.outcomes()]
        lists = [
            *(row.roles + row.pack + row.traits for row in rows),
            *(pool.roles for pool in self.pools),
            *(self.blind_pool, self.ability_pool, *self.assure, *self.never_together),
            self.stock.roles,
        ]
        return list(dict.fromkeys(role for roles in lists for role in roles))

    @cached_property
    def dealable_roles(self) -> frozenset[RoleId]:
        """Fewer than it names, since it carries pools and traits that no row may draw from."""
        dealt = {self.stock.wolf, self.stock.plain}
        if self.alpha_chance:
            dealt.add(self.stock.leader)
        if self.siblings.chance:
            dealt.add(self.stock.kin)
        for row in (outcome for each in self.setups for outcome in each.outcomes()):
            dealt.update(row.roles, row.pack, row.traits, *(self.pool(d.pool) for d in row.draw))
            dealt.update(self.blind_pool if row.blind else ())
            dealt.update(self.ability_pool if row.abilities else ())
        return frozenset(dealt)

    def row_for(self, players: int) -> Row | None:
        return next((row for row in self.setups if players in row.players.each()), None)

    def nearest_size(self, players: int) -> int:
        return min(self.sizes(), key=lambda size: abs(size - players))

    def sizes(self) -> list[int]:
        return sorted(size for row in self.setups for size in row.players.each())
