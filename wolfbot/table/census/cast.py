"""Who may be in the game, and how their roles may have changed. In doubt, a thing may be so."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from wolfbot.engine.cards import NOT_WOLF, WOLF, Card, RoleId
from wolfbot.engine.language.filters import Filter
from wolfbot.engine.language.role import THAT, Ability, Effect
from wolfbot.engine.state import Grave
from wolfbot.table.census.decks import Deck
from wolfbot.table.census.seen import Seen

Roles = set[RoleId]
_SELF, _ANYONE = Filter("self"), Filter("anyone")
_TEAMS = RoleId("")  # the owner of the teams' abilities


class Change(NamedTuple):
    owner: RoleId
    ability: Ability
    before: frozenset[RoleId]
    after: frozenset[RoleId]
    line: str  # that everyone is told each time, if any


class Cast:
    def __init__(self, seen: Seen, deck: Deck) -> None:
        self._seen, self._deck, self._book = seen, deck, seen.ruleset.book
        self._lines = dict(seen.lines)
        self.roles = deck.roles
        self.changes: list[Change] = []
        self._found: dict[tuple[RoleId, int], Change] = {}  # by owner and effect
        self.has_swaps = False  # which move roles about, but leave their numbers alone
        # By each role or status that is laid on another: the roles that it may lie on.
        self._laid: dict[RoleId, Roles] = defaultdict(set)
        self._words: dict[RoleId, Roles] = defaultdict(set)  # what `that` may be, by status
        self._lenders: dict[object, Roles] = defaultdict(set)  # of each word that a filter asks for
        self._meeting: dict[tuple[Filter, int, int], Roles] = {}
        ruleset = seen.ruleset
        rows = [row for each in ruleset.setups for row in each.outcomes()]
        drawn = (role for row in rows for draw in row.draw for role in ruleset.pool(draw.pool))
        dealt = {
            *(t for row in rows for t in row.traits),
            *(r for r in drawn if self._book[r].trait),
        }
        for role in ruleset.roles:
            if role.id in dealt or (role.trait and role.on_card):
                self._lay(role.id, self.roles)
        size = -1
        while size < self._size():  # until nothing more can be so
            size = self._size()
            self._grow()

    def meets(self, wanted: Filter, role: RoleId) -> bool | None:
        """Whether a holder of the role does. None if that depends on more than his role."""
        if wanted.op in ("any", "all", "not"):
            parts, deciding = {self.meets(each, role) for each in wanted.of}, wanted.op != "all"
            result = deciding if deciding in parts else None if None in parts else not deciding
            return result if wanted.op != "not" or result is None else not result
        plain = wanted.holds_for(self._book.words(Card(role)))
        lenders = self._lenders.get("team" if wanted.op == "team" else (wanted.op, wanted.word), ())
        may_differ = any(role in self._laid[each] for each in lenders)
        return None if may_differ and (wanted.op == "team" or not plain) else plain

    def may_meet(self, wanted: Filter) -> Roles:
        # The answer rests on sets that only grow, so it holds while their sizes do.
        key = wanted, len(self.roles), sum(map(len, self._laid.values()))
        if key not in self._meeting:
            self._meeting[key] = {r for r in self.roles if self.meets(wanted, r) is not False}
        return self._meeting[key]

    def in_grave(self, grave: Grave) -> Roles:
        """The roles that its player may have died with."""
        book, rules = self._book, self._seen.ruleset.rules
        reveal = rules.reveal_lynched if grave.was_lynched else rules.reveal_killed

        def fits(shown: RoleId | None) -> bool:
            side = WOLF if shown in book.wolf_roles else NOT_WOLF
            return shown is not None and grave.shown == (shown if reveal == "role" else side)

        masked = (holders for each, holders in self._laid.items() if fits(book[each].dies_as))
        plain = {role for role in self.roles if not grave.shown or fits(book[role].dies_as or role)}
        return plain.union(*masked)

    def may_have_been_dealt(self, trait: RoleId, grave: Grave) -> bool:
        fits = self._book[trait].fits or _ANYONE
        made = (role for change in self.changes for role in change.after)
        return self.has_swaps or not self.in_grave(grave).isdisjoint({*self.may_meet(fits), *made})

    def is_sure(self, line: str) -> bool:
        """Whether somebody has changed each time that this line was told, and not just may have."""
        own = [each for each in self.changes if each.line == line]
        before = {role for each in own for role in each.before}
        rivals = (each.before for each in self.changes if each.line != line)
        if any(before & roles for roles in (*rivals, *(each.after for each in own))):
            return False

        def cannot_fail(effect: Effect) -> bool:
            unless = effect.unless
            if unless and (unless.op != "self" or before & self.may_meet(unless.of[0])):
                return False
            return names_the_new_role(effect) and effect.chance == 1 and not effect.only_if

        tellers = [
            ability
            for owner in (*self.roles, *self._laid)
            for ability in self._book[owner].abilities
            if any(effect.text == line for effect in ability.effects)
        ]
        return all(
            ability.when == ("attacked",)
            and any(map(cannot_fail, ability.do))
            and all(e.labels and not e.whom for e in ability.effects if "turns" in e.qualities)
            for ability in tellers
        ) and any(each.ability in tellers for each in own)

    def _lay(self, status: RoleId, holders: Roles) -> None:
        kind = self._book[status]
        self._laid[status] |= holders
        for word in (("is", status), *(("tag", tag) for tag in kind.tags), kind.joins and "team"):
            self._lenders[word].add(status)

    def _size(self) -> int:
        sets = [self.roles, *self._laid.values(), *self._words.values()]
        ends = sum(len(each.before) + len(each.after) for each in self.changes)
        return sum(map(len, sets)) + ends + self.has_swaps

    def _grow(self) -> None:
        book = self._book
        owners = [*((role, {role}) for role in self.roles), *self._laid.items()]
        for owner, holders in owners:
            for ability in book[owner].abilities if holders else ():
                self._follow(owner, ability, set(holders))
        for ability in (each for team in book.stock.teams for each in team.abilities):
            self._follow(_TEAMS, ability, set(self.roles))
        self.changes = [*self._found.values(), *(self._fates() if self.has_swaps else ())]
        for change in self.changes:
            self.roles |= change.after
        for status, holders in self._laid.items():
            if {"new_role", "givers_new_role"}.isdisjoint(book[status].until):
                holders.update(*(each.after for each in self.changes if each.before & holders))
                holders.update(self.roles if self.has_swaps and holders else ())

    def _follow(self, owner: RoleId, ability: Ability, holders: Roles) -> None:
        that = set(self._words[owner]) | set(self._seen.ruleset.pool(ability.draws))
        that |= self._book.roles.keys() if ability.names else set()
        if not _matters(ability) or not self._may_have_fired(ability):
            return
        holders &= self.may_meet(ability.needs) if ability.needs else holders
        for effect, holding, line, named in self._steps(ability.do, holders, "", that):
            if not _changes_a_card(effect):
                continue
            is_own = effect.is_on_self or (not effect.whom and _is_about_the_holder(ability))
            targets = self.may_meet(effect.whom or _ANYONE) if not is_own else holding
            made = named & self._book.roles.keys() if effect.argument == THAT else {effect.argument}
            if effect.takes == "status":
                for status in [effect.status.id] if effect.status else map(RoleId, made):
                    stays = "new_role" not in self._book[status].until and not is_own
                    self._lay(status, self.roles if stays else targets)
                    self._words[status] |= named
            else:
                if _copies(effect):
                    is_own, after = not effect.by, self._models(effect, ability)
                    targets = holding if is_own else self.roles
                else:
                    after = {RoleId(each) for each in made if not self._book[RoleId(each)].trait}
                # Someone who dies does not change, unless it is done at once.
                is_dying = is_own and ability.when == ("lynched",) and not effect.labels
                if targets and (self._seen.has_a_lynch_failed or not is_dying):
                    counted = line if is_own else ""
                    change = Change(owner, ability, frozenset(targets), frozenset(after), counted)
                    self._found[owner, id(effect)] = change

    def _steps(
        self, effects: Sequence[Effect], holders: Roles, line: str, that: Roles
    ) -> Iterator[tuple[Effect, Roles, str, Roles]]:
        """Each effect that may have happened, with the roles that its holder may have had."""
        own = next((each.text for each in effects if _is_proclaimed(each)), "")
        if own and own not in self._lines:
            return
        swap = _swap_among(effects)
        self.has_swaps |= bool(swap)
        for effect in (each for each in effects if each not in swap):
            asked, able = effect.only_if, holders
            if asked and asked.op == "self" and asked.of:
                able = holders & self.may_meet(asked.of[0])
            named = that | {RoleId(effect.argument)} if effect.is_group else that
            if able and effect.is_group:
                yield from self._steps(effect.then, able, own or line, named)
            elif able:
                yield effect, able, own or line, that
            yield from self._steps(effect.otherwise, holders, own or line, named)

    def _may_have_fired(self, ability: Ability) -> bool:
        seen, about = self._seen, ability.about
        if ability.start > seen.round:
            return False
        if not ability.instant and set(ability.when) <= {
            "night",
            "first_night",
            "dawn",
            "attacked",
        }:
            return seen.has_dawned or bool(seen.graves)
        if about and (ability.when == ("gone",) or about.op == "last"):
            return self._may_have_gone(about.of[0] if about.op == "last" else about)
        if ability.when == ("died",):
            wanted = self.may_meet(about or _ANYONE)
            return any(wanted & self.in_grave(grave) for grave in seen.graves)
        return True

    def _may_have_gone(self, wanted: Filter) -> bool:
        sure = {role for role in self.roles if self.meets(wanted, role)}
        if any(each.before & sure and each.after - sure for each in self.changes):
            return True
        dealt = sum(pile.count for pile in self._deck.piles if pile.roles <= sure)
        dead = sum(bool(sure & self.in_grave(grave)) for grave in self._seen.graves)
        return dead >= dealt - self._seen.announced.out

    def _models(self, effect: Effect, ability: Ability) -> Roles:
        """The roles that a `copy` may have taken."""
        if ability.when == ("died",) and ability.about and effect.whom in (None, Filter("target")):
            models = set[RoleId]().union(*map(self.in_grave, self._seen.graves))
        else:
            models = self.roles
        return models.union(*(fate.after for fate in self._fates() if fate.before & models))

    def _fates(self) -> Iterator[Change]:
        """A copy of someone whom a status is bound to turn is a copy of what he will be."""
        for status, holders in self._laid.items():
            fated = frozenset(self._words[status] & self._book.roles.keys())
            if holders and fated and self._book[status].does("turns"):
                yield Change(status, Ability(()), frozenset(holders), fated, "")


@lru_cache(maxsize=1024)
def _matters(ability: Ability) -> bool:
    return any(_changes_a_card(each) for effect in ability.do for each in effect.walk())


def _changes_a_card(effect: Effect) -> bool:
    """Whatever names a status may lay it."""
    return effect.takes == "status" or "turns" in effect.qualities


def names_the_new_role(effect: Effect) -> bool:
    return "turns" in effect.qualities and not effect.is_group and bool(effect.argument)


def _copies(effect: Effect) -> bool:
    return "turns" in effect.qualities and not effect.is_group and not effect.argument


def _is_about_the_holder(ability: Ability) -> bool:
    """Of an effect that does not say whom it falls on."""
    return not (ability.verb and ability.targets)


def _is_proclaimed(effect: Effect) -> bool:
    return bool(effect.text) and effect.whom == _ANYONE and effect.is_certain


def _swap_among(effects: Sequence[Effect]) -> list[Effect]:
    """Two copies by which the holder and another exchange roles."""
    copies = [each for each in effects if _copies(each) and each.is_certain]
    match copies:
        case [mine, his] if not mine.by and his.whom == _SELF and mine.whom == his.by:
            return copies if his.by == Filter("attacker") else []
    return []
