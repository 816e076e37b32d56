"""A role's or a status's card and help."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from wolfbot.engine.cards import Card, RoleId
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.language.filters import (
    A_WOLF,
    ANYONE,
    PACK,
    THREAT,
    Filter,
    has_taken_over,
)
from wolfbot.engine.language.role import ALONE, VILLAGE, WOLVES, Ability, Ending, Role, Team
from wolfbot.narration.described.ability import AbilityWords
from wolfbot.narration.described.filters import FilterWords

_SAID_BY_GOAL = {"lynched": {"wanted_the_rope"}, "last": {"last_alive", "outlaster", THREAT}}
_USUAL_END = Role(RoleId("")).until


class Description(FilterWords):
    def card(self) -> str:
        if not self.is_worded:
            return " ".join([self.opening("card"), *self.sentences()])
        # What a status does says well enough that he has it.
        return f"{self.opening('card') if self.role.on_card else ''} {self.worded('does')}".strip()

    def help(self) -> str:
        if self.is_worded:
            text = f"{self.worded('does')} {self.worded('more')}"
            return self.piece("entry", role=self.named(self.role.id), text=text)
        return " ".join([self.opening("help"), *self.sentences()])

    def opening(self, line: str) -> str:
        """`line` is `card` or `help`."""
        if not self.role.on_card:
            return self._about(f"status_{line}", self.role.id)
        return self._about(
            "trait_card" if self.role.trait and line == "card" else line, self.role.id
        )

    @property
    def is_worded(self) -> bool:
        """Whether the theme says what it does, so that nothing need be made from its definition."""
        return bool(self.worded("does"))

    def sentences(self) -> Iterator[str]:
        """What its holder is told that it does, and then what each status that it gives does."""
        if self.role.thinks:
            yield from self._of(self.theme.book[self.role.thinks])._with_statuses()
        else:
            yield from self._with_statuses()

    def as_given(self) -> "Description":
        """A role that is given as a status lends its abilities, but not its team or its looks."""
        if self.role.trait:
            return self
        if self.is_worded:
            return self._of(replace(self.role, trait=True))
        lent = replace(self.role, trait=True, on_card=False, seems=None, dies_as=None, thinks=None)
        return self._of(lent)

    def meaning(self) -> str:
        """Of a status, for whoever gives it."""
        if self.is_worded:
            return self.piece("entry", role=self.named(self.role.id), text=self.worded("does"))
        own = " ".join(self.as_given()._own_sentences())
        return own and self.piece("status.means", role=self.named(self.role.id), sentences=own)

    def of_ability(self, ability: Ability) -> AbilityWords:
        return AbilityWords(self.words, self.theme, self.role, ability)

    def worded(self, line: str) -> str:
        key, theme = f"roles.{self.role.id}.{line}", self.theme
        return theme.say(key, {}) if key in theme.admins_keys or key in theme.family_keys else ""

    def _of(self, role: Role) -> "Description":
        return Description(self.words, self.theme, role)

    def _with_statuses(self) -> Iterator[str]:
        yield from self._own_sentences()
        yield from filter(None, (status.meaning() for status in self.statuses()))

    def _own_sentences(self) -> Iterator[str]:
        yield from self.standing()
        for ability in self.role.abilities:
            yield " ".join(self.of_ability(ability).sentences())
        yield from self.lasting()

    def statuses(self) -> list["Description"]:
        """Those that it gives, and those that they give in turn."""
        book, role = self.theme.book, self.role
        team = book.teams.get(role.joins or ("" if role.trait else role.team))
        shared = tuple(self._shared(team)) if team else ()
        given = list(dict.fromkeys(replace(role, abilities=role.abilities + shared).gives()))
        for status in given:  # it grows
            given += [each for each in dict.fromkeys(book[status].gives()) if each not in given]
        return [self._of(book[each]) for each in given if each != role.id]

    def standing(self) -> Iterator[str]:
        """All but its abilities, and how long it lasts."""
        yield from self._side()
        yield from self._ways_to_win()
        yield from self._looks()
        yield from self._as_a_status()

    def _side(self) -> Iterator[str]:
        role, book = self.role, self.theme.book
        if role.trait and not role.joins:
            return
        name = role.joins or role.team
        if role.pack and name == WOLVES and has_usual_pack(book):
            yield self.piece("team.pack", command=self.of_ability(book.pack_kill.ability).command())
            return
        team = book.teams.get(name)
        is_ally = (
            name == WOLVES and team and team.chat == A_WOLF and not role.pack and not role.trait
        )
        if role.goal:
            yield self.piece(f"wins.{role.goal}")
        elif name in (VILLAGE, ALONE) or is_ally:
            yield self.piece(f"team.{name}")
        else:
            yield self.piece("team.other", team=self.words.team(name))
        if team:
            yield from self._in_team(team)

    def _in_team(self, team: Team) -> Iterator[str]:
        for ending in self.theme.book.stock.endings:
            if ending.winner == team.id != VILLAGE and not _is_takeover(ending):
                yield from self._ending(ending)
            elif ending.winner == team.id and team.id not in (VILLAGE, WOLVES):
                is_all = team.threat == ANYONE
                yield self.piece(
                    f"team.takes_over{'' if is_all else '_by'}", what=self.what(team.threat)
                )
        if is_in_chat := self._meets(team.chat):
            yield self.piece("team.chat")
        elif is_in_chat is None:
            yield self.piece("team.chat_if", condition=self.condition(team.chat, "self"))
        for ability in self._shared(team):
            yield " ".join(self.of_ability(ability).sentences(is_shared=True))

    def _shared(self, team: Team) -> Iterator[Ability]:
        """Those in which he may have a say, without the `needs` that he is sure to meet."""
        for ability in team.abilities:
            if (meets := self._meets(ability.needs or team.chat)) is not False:
                yield replace(ability, needs=None) if meets else ability

    def _meets(self, wanted: Filter) -> bool | None:
        """None if only a game could tell. A status does not know the role that it lies on."""
        book, role = self.theme.book, self.role
        if role.trait:
            own = (ANYONE, Filter("is", role.id), *(Filter("tag", t) for t in role.tags))
            return True if set(own) & set(wanted.choices) else None
        return wanted.holds_for(book.words(Card(role.id)))

    def _ways_to_win(self) -> Iterator[str]:
        role, said = self.role, _SAID_BY_GOAL.get(self.role.goal, set())
        if role.wins and not role.goal:
            yield self.piece("wins.if", condition=self.condition(role.wins, "self"))
        if role.loses:
            yield self.piece("wins.not_if", condition=self.condition(role.loses, "self"))
        for ending in (each for each in role.endings if each.why not in said):
            yield from self._ending(ending)
        tags = [tag for tag in role.tags if tag != PACK and tag not in said]
        if THREAT in tags:
            yield self.piece("threat")
        others = [tag.replace("_", " ") for tag in tags if tag != THREAT]
        if others and not self.theme.family_keys:  # a family's tags are its workings
            yield self.piece("tags", tags=self.words.series(others))

    def _ending(self, ending: Ending) -> Iterator[str]:
        role, condition = self.role, self.condition(ending.condition, "self")
        if ending.winners:
            yield self.piece("ending.for", condition=condition, whom=self.whom(ending.winners))
        elif ending.winner in ("", role.id):
            is_loner = role.team == ALONE and not role.trait
            yield self.piece(f"ending.{'you' if is_loner else 'your_team'}", condition=condition)
        elif ending.winner in ("nobody", "everyone"):
            yield self.piece(f"ending.{ending.winner}", condition=condition)
        else:
            yield self.piece(
                "ending.team", condition=condition, team=self.words.team(ending.winner)
            )
        if ending.alone and ending.winner != "nobody":
            yield self.piece("ending.alone")

    def _looks(self) -> Iterator[str]:
        role = self.role
        if role.leads:
            is_packs = role.pack or len(self.theme.book.teams) == 1
            yield self.piece("leads" if is_packs else "leads_team")
        for known in role.knows:
            yield self.piece("knows_pack") if known == PACK else self._about("knows", known)
        guises = {"seems": role.seems, "dies_as": role.dies_as}
        for key, other in (guises | {"hides_once_from": role.hides_once_from}).items():
            if other:
                yield self._about(key, other)

    def _as_a_status(self) -> Iterator[str]:
        role = self.role
        lines = {
            "silenced": role.silenced,
            "absent": role.absent,
            "votes": role.votes is not None,
            f"ballot_{role.ballot}": role.ballot,
        }
        yield from self._status_lines(lines)
        yield from (self._about("status.immune", each) for each in role.immune)
        if role.fits:
            yield self.piece("status.fits", what=self.what(role.fits))

    def lasting(self) -> Iterator[str]:
        role = self.role
        if not role.trait:
            return
        lines = {f"from_{role.starts}": role.starts != "now", "secret": role.secret}
        yield from self._status_lines(lines | {"for_good": not role.until})
        if role.until and (role.until != _USUAL_END or not role.on_card):
            ends = (self.piece(f"until.{each}") for each in role.until)
            yield self.piece("status.until", ends=self.words.series(ends, "or"))

    def _status_lines(self, lines: Mapping[str, object]) -> Iterable[str]:
        return (
            self.piece(f"status.{k}", votes=self.role.votes) for k, is_so in lines.items() if is_so
        )

    def _about(self, key: str, role: str) -> str:
        return self.piece(key, role=self.named(role))


def has_usual_pack(book: RoleBook) -> bool:
    """Whether the ruleset has left the wolves as the themes' own cards describe them."""
    team, kill = book.teams.get(WOLVES), book.pack_kill.ability
    plain = Ability(kill.do, "kill", kill.aliases, spares=A_WOLF, needs=A_WOLF, rank=kill.rank)
    if not team or team.chat != A_WOLF or team.abilities != (plain,) or len(kill.do) > 1:
        return False
    (effect,), endings = kill.do, (each for each in book.stock.endings if each.why == "parity")
    is_attack = effect.is_certain and not effect.whom and PACK in effect.labels
    return is_attack and all(map(_is_takeover, endings))


def _is_takeover(ending: Ending) -> bool:
    return ending.condition == has_taken_over(ending.winner)
