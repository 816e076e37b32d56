"""What follows when my role's own text names or counts players whom I did not choose."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from wolfbot.computer.knowing.supposing import TARGET, Place, told_of
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.effects.tell import Told
from wolfbot.engine.events import Died
from wolfbot.engine.language.book import Power, RoleBook

_DRAWS = 12  # of a text whose names are drawn by lot
_DOUBT = 0.02


class Mention(Struct, frozen=True, cache_hash=True):
    """That a text took a player in, or left him out."""

    power: Power
    text: str
    word: str  # the role that I asked after
    is_beside: bool  # he sits next to me
    is_in: bool


class Mentions:
    def __init__(self, book: RoleBook, seat: Seat) -> None:
        self._book, self._seat = book, seat
        self.of: list[tuple[Seat, Mention]] = []
        self.last_named: tuple[Seat, ...] = ()
        self.asked_in_vain: set[RoleId] = set()
        self._counts: dict[str, tuple[int, set[Seat]]] = {}  # by text, with who was dead then

    def note(self, told: Told, role: RoleId, players: int, dead: Mapping[Seat, Died]) -> None:
        power = next((p for p, text in texts_of(self._book, role) if text == told.text), None)
        if not power:
            return
        if told.names:
            self.last_named = told.names
            self._note_names(told, power, [s for s in map(Seat, range(players)) if s not in dead])
        elif told.that:
            self.asked_in_vain.add(told.that)
        else:
            self._note_count(told, power, dead)

    def _note_names(self, told: Told, power: Power, alive: list[Seat]) -> None:
        others = sorted(set(alive) - {self._seat}, key=lambda seat: (seat < self._seat, seat))
        beside = {*others[:1], *others[-1:]}
        if not beside.issuperset(told.names):  # seats may have been swapped
            beside = set(told.names)
        for seat in others:
            mention = Mention(power, told.text, told.that or "", seat in beside, seat in told.names)
            self.of.append((seat, mention))

    def _note_count(self, told: Told, power: Power, dead: Mapping[Seat, Died]) -> None:
        """If it counts wolves, its fall tells of those who have died by day since the last."""
        before, buried = self._counts.get(told.text, (told.count, set(dead)))
        self._counts[told.text] = told.count, set(dead)
        fallen = [seat for seat in dead if seat not in buried and dead[seat].how != "night"]
        mention = Mention(power, told.text, "", False, is_in=told.count < before)
        if before - told.count in (0, len(fallen)) and tells_wolves_apart(self._book, mention):
            self.of += [(seat, mention) for seat in fallen]


def texts_of(book: RoleBook, role: RoleId) -> list[tuple[Power, str]]:
    """Those that its holder is told without choosing anyone."""
    return [
        (power, effect.text)
        for power in book.powers(role)
        if not (power.verb and power.ability.targets)
        for effect in power.ability.effects
        if effect.is_on_self and not {"names", "count"}.isdisjoint(dict(effect.facts))
    ]


def tells_wolves_apart(book: RoleBook, mention: Mention) -> bool:
    return fit(book, mention, book.stock.wolf) != fit(book, mention, book.stock.plain)


def fit(book: RoleBook, mention: Mention, kind: RoleId, holders: int = 1) -> float:
    """How likely it is, if he has this card. So many `holders` have the role that I asked after."""
    power, word, is_beside = mention.power, mention.word, mention.is_beside
    if word:  # it saves trials
        kind, is_beside = kind if kind == word else book.stock.plain, False
    rivals = min(3, max(1, holders) - (kind == word)) if word else 0
    chance = _chance_in(book, power, mention.text, word, kind, is_beside, rivals)
    return max(_DOUBT, chance if mention.is_in else 1 - chance)


@lru_cache(maxsize=4096)
def _chance_in(
    book: RoleBook, power: Power, text: str, word: str, kind: RoleId, is_beside: bool, rivals: int
) -> float:
    def told(place: Place, seed: int = 0) -> Told:
        texts = told_of(book, power, word, kind, place, rivals, seed)
        return next((each for each in texts if each.text == text), Told(None, ""))

    place: Place = "beside" if is_beside else "apart"
    if count := told(place).count:
        return count > told("dead").count
    seeds = range(_DRAWS if word else 1)
    return sum(TARGET in told(place, seed).names for seed in seeds) / len(seeds)
