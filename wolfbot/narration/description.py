"""A role's definition in plain words, put together from the theme's `described` lines."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.filters import PACK, Filter
from wolfbot.engine.language.role import Ability, Effect, Role
from wolfbot.narration.phrase import capitalised
from wolfbot.narration.theme import Theme


class Wording(Protocol):
    def say(self, key: str, /, **values: object) -> str: ...
    def series(self, words: Iterable[str], joint: str = "and") -> str: ...
    def role(self, role: RoleId) -> str: ...


@dataclass(frozen=True)
class Description:
    words: Wording
    theme: Theme
    role: Role

    def card(self) -> str:
        return self._opened_with("trait_card" if self.role.trait else "card")

    def help(self) -> str:
        return self._opened_with("help")

    def sentences(self) -> Iterator[str]:
        """Yields the sentences that tell the holder what the role does."""
        role = self.role
        if role.pack and not role.trait:
            yield self._say("team.pack", command=self._command(self.theme.book.pack_kill.ability))
        elif not role.trait:
            yield self._say(f"wins.{role.goal}" if role.goal else f"team.{role.team}")
        if role.leads:
            yield self._say("leads")
        for known in role.knows:
            yield self._about("knows", known)
        if role.seems:
            yield self._about("seems", role.seems)
        if role.hides_once_from:
            yield self._about("hides_once_from", role.hides_once_from)
        yield from map(self._ability, role.abilities)

    def ability_line(self, ability: Ability, line: str, values: Mapping[str, object]) -> str:
        """Words one of the ability's lines: `prompt`, `ask`, `chosen` or `deed`."""
        if line == "prompt":
            # Passing is offered only if he has no other ability, since it cancels all his orders.
            is_alone = self.role.chosen == (ability,) and not self.role.pack
            may_keep = is_alone and ability.uses and "night" in ability.when
            key = "prompt_or_pass" if may_keep else "prompt"
            return self._say(key, command=self._command(ability), effects=self._effects(ability))
        named = [values["target"], values["second"]][: ability.targets]
        targets = self.words.series(map(str, named)) if named else ""
        key = line if named else f"{line}_alone"
        verb, player = self.theme.word_for(ability.verb), values.get("player")
        text = self._say(key, verb=verb, targets=targets, player=player)
        return capitalised(text) if line == "ask" else text

    def _opened_with(self, key: str) -> str:
        return " ".join([self._say(key, role=self.words.role(self.role.id)), *self.sentences()])

    def _ability(self, ability: Ability) -> str:
        moments = (self._moment(ability, moment) for moment in ability.when)
        text = self._say(
            "ability" if ability.verb else "reaction",
            when=self.words.series(moments, "or"),
            command=self._command(ability),
            effects=self._effects(ability),
        )
        return " ".join([capitalised(text), *self._limits(ability)])

    def _moment(self, ability: Ability, moment: str) -> str:
        if moment == "died" and ability.about:
            return self._about("when.death_of", _word(ability.about))
        return self._say(f"when.{moment}")

    def _limits(self, ability: Ability) -> Iterator[str]:
        by_night = ability.is_nightly or not {"attacked", "struck"}.isdisjoint(ability.when)
        strikes = any(each.name == "kill" and not each.is_on_self for each in ability.do)
        limits = {
            "each": ability.targets == 2 and not ability.has("link"),
            "open": strikes and not {"day", "gallows", "any"}.isdisjoint(ability.when),
            "once": ability.most_uses == 1,
            "uses": ability.most_uses > 1,
            "from_day": ability.start > 1 and not by_night,
            "from_night": ability.start > 1 and by_night,
            ability.nights: ability.nights != "all",
            "self": ability.on_self and ability.targets,
            "no_repeat": not ability.repeat,
            **{
                f"spares_{each}": True
                for each in map(_word, ability.spares.choices if ability.spares else ())
            },
        }
        for key in (key for key, holds in limits.items() if holds):
            yield self._say(f"limit.{key}", uses=ability.most_uses, start=ability.start)

    def _effects(self, ability: Ability) -> str:
        clauses = [self._effect(ability, effect) for effect in ability.do]
        # After a clause with a comma in it, an `and` would seem to go on with its last part.
        is_plain = all(e.is_certain for e in ability.do) and "," not in "".join(clauses[:-1])
        return self.words.series(clauses) if is_plain else "; ".join(clauses)

    def _effect(self, ability: Ability, effect: Effect) -> str:
        kind, argument = effect.takes, _word(effect.whom) if effect.whom else effect.argument
        whom = (
            argument if kind == "whom" and argument else ("self", "target", "both")[ability.targets]
        )
        is_attack = ability.verb and ability.is_nightly
        # Use the most specific line that the theme has.
        keys = [
            f"effect.{effect.name}_{each}"
            for each in (whom, argument, "attack" if is_attack else "")
            if each and f"described.effect.{effect.name}_{each}" in self.theme.wordings
        ]
        text = self._say(
            next(iter(keys), f"effect.{effect.name}"),
            whom=self._say(f"whom.{whom}"),
            role=self.words.role(RoleId(argument)) if kind == "role" else "",
            number=int(argument) if kind == "number" else 0,
        )
        for key, facts in (("if", effect.only_if), ("unless", effect.unless)):
            if facts:
                what = self.words.series(
                    (self._about("is", fact) for fact in map(_word, facts.choices)), "or"
                )
                text = self._say(key, effect=text, who=self._asked_of(ability, whom), what=what)
        if effect.chance < 1:
            text = self._say("chance", effect=text, percent=f"{100 * effect.chance:g}")
        return text

    def _asked_of(self, ability: Ability, whom: str) -> str:
        if ability.verb:
            return self._say("who.target" if ability.targets or whom != "self" else "who.self")
        if ability.about and whom != "attacker":
            return self._say("who.other")
        has_attacker = whom == "attacker" or {"attacked", "struck"}.intersection(ability.when)
        can_mark = self.role.does("marks")
        if not has_attacker and can_mark and "died" in ability.when:
            return self._say("who.attacker_or_mark")
        return self._say("who.mark" if not has_attacker and can_mark else "who.attacker")

    def _about(self, key: str, subject: str) -> str:
        """The line for a word like `pack`, or else the one for any role."""
        if subject in (PACK, "mark") or f"described.{key}_{subject}" in self.theme.wordings:
            return self._say(f"{key}_{subject}")
        return self._say(key, role=self.words.role(RoleId(subject)))

    def _command(self, ability: Ability) -> str:
        return " ".join([self.theme.word_for(ability.verb), *[self._say("name")] * ability.targets])

    def _say(self, key: str, /, **values: object) -> str:
        return self.words.say(f"described.{key}", **values)


def _word(wanted: Filter) -> str:
    words = {"given": "mark", "last": PACK, "all": "siblings"}
    return words.get(wanted.op) or wanted.word or wanted.op
