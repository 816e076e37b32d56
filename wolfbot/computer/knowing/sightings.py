"""What came of one of my abilities, and how well each card of its target would explain that."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from wolfbot.computer.knowing.role_profile import profiles_of
from wolfbot.computer.knowing.supposing import (
    ME,
    TARGET,
    Fact,
    Night,
    Outcome,
    Trial,
    chance_of,
    outcomes,
)
from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.book import Power, RoleBook

MISTAKE = 0.001  # the chance that a finding is wrong for a reason that no trial has shown
_UNSURE = 0.04  # the same, where it depends on who else did what
_OF_A_PAIR = 0.25  # and where it depends on the second target
_OTHER_DEATHS = 0.02  # the chance that the night's deaths came about in another way
_ON_ONE_PLAYER = 0.15  # the chance of the pack's attack
_DECISIVE = 20


class Sighting(Struct, frozen=True, cache_hash=True):
    holder: RoleId
    power: Power
    word: str
    told: frozenset[Fact]
    is_second: bool
    deaths: tuple[bool, bool] | None  # whether the target died that night, and another; None by day
    wolves: int
    blockers: float = 0  # the chance that I was blocked and not told

    def trial(self, target: RoleId, night: Night = "usual") -> Trial:
        return Trial(self.holder, self.power, target, night, self.word, self.is_second)

    def roles_named(self, book: RoleBook) -> list[RoleId]:
        return sorted(RoleId(v) for *_, v in self.told if isinstance(v, str) and v in book.roles)


@lru_cache(maxsize=4096)
def fit(book: RoleBook, seen: Sighting, kind: RoleId) -> float:
    """How likely I was to see that, and live, if the target has this card."""
    is_wolf = book[kind].pack
    if not seen.told and profiles_of(book)[kind].aim == "village":
        kind = book.stock.plain  # it saves trials, and few of these differ
    nights: dict[Night, float] = {"usual": 1 / seen.wolves if is_wolf else 1}
    if is_wolf and seen.wolves > 1:
        nights["target_idle"] = 1 - nights["usual"]
    if seen.deaths and seen.deaths != (False, True) and not is_wolf:
        nights["on_target"] = _ON_ONE_PLAYER
    doubt = _doubt(book, seen.trial(book.stock.wolf))

    def likeness(outcome: Outcome) -> float:
        deaths = (TARGET in outcome.dead, bool(outcome.dead - {TARGET}))
        chance: float = doubt ** (len(outcome.told ^ seen.told) / 2)
        chance *= MISTAKE / 10 + seen.blockers if ME in outcome.dead else 1
        return chance * (1 if seen.deaths in (None, deaths) else _OTHER_DEATHS)

    return sum(
        p * chance_of(book, seen.trial(kind, night), likeness) for night, p in nights.items()
    )


def may_tell(book: RoleBook, power: Power) -> bool:
    """Whether its user is ever told anything by it."""
    nights: tuple[Night, ...] = ("usual", "on_target")
    targets = book.stock.wolf, book.stock.plain
    trials = (Trial(power.role, power, target, night) for target in targets for night in nights)
    return any(outcomes(book, trial)[0].told for trial in trials)


def verdict(book: RoleBook, seen: Sighting) -> tuple[bool | None, RoleId | None]:
    """Whether it showed a wolf, if it showed either, and the role that it named for him."""
    seen = seen if seen.told else replace(seen, deaths=None)
    named = seen.roles_named(book)
    fits = {kind: fit(book, seen, kind) for kind in (*named, book.stock.plain, book.stock.wolf)}
    wolf, other = (max(f for k, f in fits.items() if book[k].pack is w) for w in (True, False))
    best = max(fits, key=fits.__getitem__)
    is_named = best in named and fits[best] > _DECISIVE * min(fits.values())
    is_wolf = True if wolf > _DECISIVE / 4 * other else False if other > _DECISIVE * wolf else None
    return is_wolf, best if is_named else None


@lru_cache(maxsize=4096)
def says_wolf(book: RoleBook, finder: RoleId, kind: RoleId) -> float:
    """The chance that a true holder of the finder's role takes this card for a wolf's."""
    if not (probe := profiles_of(book)[finder].probe):
        return 1 - _UNSURE if book[kind].pack else _UNSURE
    doubt = _doubt(book, Trial(finder, probe, book.stock.wolf))
    wolf, plain, his = (
        outcomes(book, Trial(finder, probe, each))[0]
        for each in (book.stock.wolf, book.stock.plain, kind)
    )
    is_like_a_wolf = (his.told, ME in his.dead) == (wolf.told, ME in wolf.dead)
    is_named_one = any(value in book.wolf_roles for *_, value in his.told - plain.told)
    return 1 - doubt if is_like_a_wolf or is_named_one else doubt


def can_clear(book: RoleBook, finder: RoleId, wolves: int) -> bool:
    """Whether a true holder of the role could ever say that someone is no wolf."""
    if not (probe := profiles_of(book)[finder].probe):
        return False
    told = outcomes(book, Trial(finder, probe, book.stock.plain))[0].told
    return verdict(book, Sighting(finder, probe, "", told, False, None, wolves))[0] is False


def says_role(book: RoleBook, finder: RoleId, kind: RoleId, role: RoleId) -> bool:
    probe = profiles_of(book)[finder].probe
    told = outcomes(book, Trial(finder, probe, kind))[0].told if probe else frozenset()
    return any(value == role for *_, value in told)


def _doubt(book: RoleBook, on_a_wolf: Trial) -> float:
    if on_a_wolf.power and on_a_wolf.power.ability.targets > 1:
        return _OF_A_PAIR
    busy, idle = outcomes(book, on_a_wolf), outcomes(book, replace(on_a_wolf, night="target_idle"))
    return MISTAKE if busy[0].told == idle[0].told else _UNSURE
