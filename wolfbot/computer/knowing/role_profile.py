"""Sums up what a role is good for, from what the engine does with it in supposed deals."""

from functools import cached_property, lru_cache, partial
from typing import Literal

from wolfbot.computer.knowing import mentions, supposed_endings, supposing
from wolfbot.computer.knowing.supposing import ME, TARGET, VICTIM, Night, Outcome, Trial
from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.book import Power, RoleBook
from wolfbot.engine.language.role import ALONE, VILLAGE, WOLVES

Aim = Literal["village", "wolves", "lynched", "last", "alive"]
# Cards that are played alike. A `rope` wants to be lynched, a `killer` to beat everyone, and a
# `bystander` stands in no side's way.
Side = Literal["wolf", "ally", "rope", "killer", "bystander", "finder", "village"]
_SIDES: dict[Aim, Side] = {
    "wolves": "ally",
    "lynched": "rope",
    "last": "killer",
    "alive": "bystander",
}


class Profile:
    """Each question is put to the engine when it is first asked."""

    def __init__(self, book: RoleBook, kind: RoleId) -> None:
        self._book, self._kind, self._card = book, kind, supposing.card_for(book, kind)
        self._aimed = [p for p in book.powers(kind) if p.verb and p.ability.targets]
        self.is_wolf = book[kind].pack
        self.knows_others = bool(book[kind].knows)

    @cached_property
    def aim(self) -> Aim:
        book, team = self._book, self._book[self._kind].team
        if self.is_wolf or team == WOLVES:
            return "wolves"
        if team != ALONE:
            return "village" if team == VILLAGE else "last"
        wins = partial(supposed_endings.wins_if, book, self._kind)
        if wins(is_lynched=True) and not wins(is_lynched=False):
            return "lynched"
        is_rival = book[self._kind].endings or supposed_endings.is_threat(book, self._kind)
        return "last" if is_rival else "alive"

    @cached_property
    def side(self) -> Side:
        if self.aim == "village":
            return "finder" if self.finds else "village"
        return "wolf" if self.is_wolf else _SIDES[self.aim]

    @property
    def is_claimable(self) -> bool:
        """Whether its holder would ever admit to having it."""
        return self.aim in ("village", "alive")

    @property
    def lies(self) -> bool:
        """Whether he has cause to make a false claim, though he is no wolf."""
        return not self.is_claimable and not self.is_wolf

    @cached_property
    def spreads(self) -> bool:
        """Whether he wins by using his ability on everyone."""
        return self.aim == "last" and supposed_endings.wins_by_reaching_all(self._book, self._kind)

    @cached_property
    def has_a_list(self) -> bool:
        """Whether he wins by the death of those on whom he may use his ability."""
        return self.aim == "alive" and supposed_endings.wins_by_killing_all(self._book, self._kind)

    @cached_property
    def needs_time(self) -> bool:
        """Whether he is a loner who loses when the last wolf hangs."""
        book, kind = self._book, self._kind
        if self.aim != "last" or book[kind].team != ALONE or supposed_endings.is_threat(book, kind):
            return self.aim == "lynched" or self.has_a_list
        return not supposed_endings.wins_without_wolves(book, kind)

    @cached_property
    def seems_wolf(self) -> bool:
        return self._book.seems(self._card) in self._book.wolf_roles

    @cached_property
    def may_turn_wolf(self) -> bool:
        return self._book.may_turn_wolf(self._kind)

    @cached_property
    def probe(self) -> Power | None:
        """The ability that goes otherwise for him if its target is a wolf."""
        reactions = [p for p in self._book.powers(self._kind) if "finds" in p.ability.qualities]

        def tells_apart(power: Power) -> bool:
            wolf, plain = self._on_a_wolf(power), self._on_a_villager(power)
            return wolf.told != plain.told or (ME in wolf.dead and ME not in plain.dead)

        return next(filter(tells_apart, (*self._aimed, *reactions)), None)

    @cached_property
    def finds(self) -> bool:
        """Whether he can choose to learn who is a wolf."""
        if (probe := self.probe) and probe.verb:
            return self._on_a_wolf(probe).told != self._on_a_villager(probe).told
        return self.names_callers

    @cached_property
    def names_callers(self) -> bool:
        """Whether he learns who attacked his target."""
        return any(self._on_a_villager(p, "on_target").wolf_named_in for p in self._aimed)

    @cached_property
    def overhears(self) -> bool:
        """Whether he learns something of who is a wolf, without choosing anyone."""
        book = self._book
        words = {"role": book.stock.wolf}
        heard = (
            mentions.Mention(power, text, words.get(power.ability.names, ""), True, True)
            for power, text in mentions.texts_of(book, self._kind)
        )
        return any(mentions.tells_wolves_apart(book, each) for each in heard)

    @cached_property
    def kills_wolves(self) -> bool:
        """He kills any wolf that he finds, so he never just names one."""
        return self.probe is not None and TARGET in self._on_a_wolf(self.probe).dead

    @cached_property
    def protects(self) -> bool:
        return bool(self._shields)

    @cached_property
    def protects_himself(self) -> bool:
        return any(power.ability.on_self for power in self._shields)

    @cached_property
    def blocks(self) -> bool:
        return any({TARGET, VICTIM}.isdisjoint(self._on_a_wolf(p).dead) for p in self._aimed)

    @cached_property
    def strikes_back(self) -> bool:
        """An attack on him may cost another's life."""
        own = [power for power in self._book.powers(self._kind) if not power.ability.targets]
        tried = (None, *(power for power in own if power.verb))
        plain = self._book.stock.plain
        trials = (Trial(self._kind, power, plain, "on_me", has_marked=True) for power in tried)
        last_moves = (power for power in self._aimed if "dying" in power.ability.when)
        return any(supposing.outcomes(self._book, each)[0].dead - {ME} for each in trials) or any(
            TARGET in self._on_a_villager(power).dead for power in last_moves
        )

    @cached_property
    def _shields(self) -> list[Power]:
        nightly = (power for power in self._aimed if power.ability.is_nightly)
        return [p for p in nightly if TARGET not in self._on_a_villager(p, "on_target").dead]

    def _on_a_wolf(self, power: Power) -> Outcome:
        return supposing.outcomes(self._book, Trial(self._kind, power, self._book.stock.wolf))[0]

    def _on_a_villager(self, power: Power | None, night: Night = "usual") -> Outcome:
        trial = Trial(self._kind, power, self._book.stock.plain, night)
        return supposing.outcomes(self._book, trial)[0]


@lru_cache(maxsize=64)
def profiles_of(book: RoleBook) -> dict[RoleId, Profile]:
    return {kind: Profile(book, kind) for kind in book.roles}
