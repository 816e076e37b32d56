"""An ability in words: on a card, and in its prompt, question and answer."""

from collections.abc import Iterator, Sequence

from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.language.filters import A_WOLF, LAST_WOLF, Filter, own_kin
from wolfbot.engine.language.role import USUAL_RANK
from wolfbot.narration.described.effects import EffectWords
from wolfbot.narration.phrase import capitalised


class AbilityWords(EffectWords):
    def sentences(self, is_shared: bool = False) -> list[str]:
        """What it does, and then its limits."""
        text = self.piece(
            "shared" if is_shared else "ability" if self.ability.verb else "reaction",
            when=self.when(),
            command=self.command(),
            effects=self.effects(),
        )
        return [capitalised(text), *self.needs(), *self._limits(), *self._spared()]

    def when(self) -> str:
        return self.words.series(map(self._moment, self.ability.when), "or")

    def prompt(self) -> str:
        ability = self.ability
        # Passing is offered only if he has no other ability, since it cancels all his orders.
        is_alone = self.role.chosen == (ability,) and not self.theme.book.shared.get(self._team)
        may_keep = is_alone and ability.uses and "night" in ability.when and not ability.forced
        key = "prompt_or_pass" if may_keep else "prompt"
        return self.piece(key, command=self.command(), effects=self.effects())

    def order(self, line: str, player: object, named: Sequence[str]) -> str:
        """`line` is `ask`, `chosen` or `deed`."""
        key = line if named or self.ability.targets else f"{line}_alone"
        verb = self.theme.word_for(self.ability.verb)
        text = self.piece(key, verb=verb, targets=str(self.words.series(named)), player=player)
        return capitalised(text) if line == "ask" else text

    def command(self) -> str:
        ability = self.ability
        named = [self.piece(f"typed.{ability.names}")] if ability.names else []
        players = [self.piece("name")] * ability.targets
        return " ".join([self.theme.word_for(ability.verb), *players, *named])

    def needs(self) -> Iterator[str]:
        if self.ability.needs:
            yield self.piece("limit.needs", condition=self.condition(self.ability.needs, "self"))

    @property
    def _team(self) -> str:
        """The team in whose shared abilities the holder may have a say."""
        team = self.theme.book.teams.get(self.role.team)
        is_out = team and team.chat == A_WOLF and not self.role.pack
        return "" if is_out else self.role.team

    def _moment(self, moment: str) -> str:
        about = self.ability.about
        if not about or moment not in ("died", "gone"):
            return self.piece(f"when.{moment}")
        if moment == "gone":
            return self.piece("when.gone", what=self.what(about))
        if about == LAST_WOLF:
            return self.piece("when.death_of_pack")
        if self.key(about) == "mark":
            return self.piece("when.death_of_mark")
        if about == Filter("lynched"):
            return self.piece("when.lynch_of_any")
        if about.op == "is" and not self.is_status(about.word):
            return self.piece("when.death_of", role=self.named(about.word))
        is_one = self.is_one(about)
        return self.piece(f"when.death_of_{'one' if is_one else 'any'}", what=self.what(about))

    def _limits(self) -> Iterator[str]:
        ability, when = self.ability, set(self.ability.when)
        by_night = ability.is_nightly or when & {"attacked", "struck", "dusk", "dawn"}
        on_others = {each.name for each in ability.effects if not each.is_on_self}
        is_open = any(EFFECTS[name].is_open_by_day for name in on_others & EFFECTS.keys())
        names_each = any(each.mentions("first", "second") for each in ability.filters())
        is_by_size = len(ability.uses) > 1
        limits = {
            "each": ability.targets == 2 and "joint" not in ability.qualities and not names_each,
            "one_or_two": ability.may_name_one,
            "open": is_open and when & {"day", "gallows", "any"},
            "once": ability.most_uses == 1 and not is_by_size,
            "uses": ability.most_uses > 1 and not is_by_size,
            "uses_by_size": is_by_size,
            "from_day": ability.start > 1 and not by_night,
            "from_night": ability.start > 1 and by_night,
            ability.nights: ability.nights != "all",
            "self": ability.on_self and ability.targets,
            "no_repeat": not ability.repeat,
            "final": ability.final and not ability.instant,
            "instant": ability.instant,
            "forced": ability.forced,
            "always": ability.always,
            ability.in_chat: ability.in_chat,
            "draws" if ability.told else "draws_unseen": ability.draws,
            "rank": ability.rank != USUAL_RANK,
        }
        uses = self.amount(ability.uses) if is_by_size else ability.most_uses
        for key in (key for key, holds in limits.items() if holds):
            yield self.piece(f"limit.{key}", uses=uses, start=ability.start, rank=ability.rank)

    def _spared(self) -> Iterator[str]:
        for each in self.ability.spares.choices if self.ability.spares else ():
            if each == A_WOLF:
                yield self.piece("limit.spares_pack")
            elif each == own_kin(self.theme.book.stock.kin):
                yield self.piece("limit.spares_siblings")
            elif each.op == "not" and len(each.of) == 1:
                key = "limit.only" if self.ability.on_self else "limit.only_such"
                yield self.piece(key, what=self.what(each.of[0]))
            else:
                yield self.piece("limit.spares", what=self.what(each))
