"""A filter in words: as what a player is, as whom an effect falls on, or as a condition."""

from typing import get_args

from wolfbot.engine.language.filters import NO_BOUND, PACK, Fact, Filter, Pointer
from wolfbot.engine.language.role import ALONE, THAT, VILLAGE, WOLVES
from wolfbot.narration.described.pieces import Pieces

_POINTERS = get_args(Pointer)
_FACTS = (*get_args(Fact), "some", "none", "count", "how", "won")
_JOINTS = {"any": "or", "all": "and"}
_ALIVE = Filter("alive")


class FilterWords(Pieces):
    def what(self, wanted: Filter) -> str:
        """Completes "that player is ..."."""
        op, word = wanted.op, wanted.word
        if op in _JOINTS:
            return self._all_or_any(wanted)
        if _is_fact(wanted) and op != "not":
            return self.piece(
                "filter.provided", what=self.piece("filter.anyone"), **self._if(wanted)
            )
        if wanted == Filter("not", of=(Filter("absent"),)):
            return self.piece("filter.present")
        if op == "not":
            return self.piece("filter.not", what=self._part(_one_of(wanted.of)))
        if op == "victim" and len(self.theme.book.teams) == 1:
            return self.piece("is_victim")
        if op == "is":
            return self.piece(
                "filter.status" if self.is_status(word) else "is", role=self.named(word)
            )
        if op == "team" and word in (VILLAGE, WOLVES, ALONE):
            return self.piece(f"is_{word}")
        if (op, word) == ("tag", PACK):
            return self.piece("is_pack")
        key = self.key(wanted)
        return self.piece(
            f"filter.{key}_of" if wanted.of and self.has(f"filter.{key}_of") else f"filter.{key}",
            what=self._part(wanted.of[0]) if wanted.of else "",
            role=self.named(THAT if op == THAT else word) if word or op == THAT else "",
            word=self.theme.word_for(word) if op == "can" else word.replace("_", " "),
            count=self.amount(wanted.amount or ((0, 1),)),
        )

    def whom(self, wanted: Filter) -> str:
        """The object of a verb."""
        key = self.key(wanted)
        if not wanted.of and self.has(f"whom.{key}"):
            return self.piece(f"whom.{key}")
        if wanted.op == "any" and not any(map(_is_fact, wanted.of)):
            return self.words.series(map(self.whom, wanted.of))
        if wanted.op == "random":
            count = self.amount(wanted.amount or ((0, 1),))
            key = "whom.one_at_random" if count == "1" else "whom.several_at_random"
            return self.piece(key, what=self.what(wanted.of[0]), count=count)
        return self.piece("whom.whoever", what=self.what(wanted))

    def condition(self, wanted: Filter, who: str) -> str:
        """A whole clause. `who` is the key for the player on whom it is tested."""
        op = wanted.op
        if not asks_about_the_table(wanted):
            return self.piece("fact.player", who=self.piece(f"who.{who}"), what=self.what(wanted))
        if op in _JOINTS:
            clauses = (_grouped(self.condition(each, who), each) for each in wanted.of)
            return self.words.series(clauses, _JOINTS[op])
        if op == "not":
            return self.piece("fact.not", condition=self.condition(_one_of(wanted.of), who))
        if op in _POINTERS:
            return self.condition(wanted.of[0], self.key(wanted))
        if op == "some" and (about := wanted.of[0]).op == "all" and about.of[1:]:
            first, *rest = about.of
            if self.is_one(first):  # "the player you marked is lynched"
                return self.condition(_living(Filter("all", of=tuple(rest))), self.key(first))
        if op == "count":
            return self._count(*wanted.of)
        if op == "how" and self.has(f"fact.how_{wanted.word}"):
            return self.piece(f"fact.how_{wanted.word}")
        return self.piece(
            f"fact.{op}",
            what=self._counted(wanted.of[0]) if wanted.of else "",
            word=wanted.word.replace("_", " "),
            team=self.named(wanted.word) if op == "won" else "",
        )

    def is_one(self, wanted: Filter) -> bool:
        """Whether it points at one certain player."""
        return not wanted.of and (wanted.op in _POINTERS or self.key(wanted) == "mark")

    def key(self, wanted: Filter) -> str:
        """Its own word among the theme's keys."""
        if wanted.op == "given" and wanted.word not in self.theme.book.roles:
            return "mark"
        if wanted.op == "can" and wanted.amount:
            return "can_times"
        if wanted.op == "attacker" and "targeted" in self.ability.when:
            return "actor"
        return "lovers" if (wanted.op, wanted.word) == ("tag", "lovers") else wanted.op

    def _all_or_any(self, wanted: Filter) -> str:
        facts = tuple(filter(_is_fact, wanted.of))
        others = tuple(each for each in wanted.of if each not in facts)
        if wanted.op == "all" and facts and others:
            what = self.what(Filter("all", of=others))
            return self.piece("filter.provided", what=what, **self._if(Filter("all", of=facts)))
        return self.words.series(map(self._part, wanted.of), _JOINTS[wanted.op])

    def _if(self, fact: Filter) -> dict[str, str]:
        return {"condition": self.condition(fact, "target")}

    def _part(self, wanted: Filter) -> str:
        return _grouped(self.what(wanted), wanted)

    def _counted(self, wanted: Filter) -> str:
        return self.what(_living(wanted))

    def _count(self, counted: Filter, least: Filter, most: Filter) -> str:
        bounds = [("least", least, Filter("number", "0")), ("most", most, NO_BOUND)]
        said = [(key, at) for key, at, none in bounds if at != none] or [("least", least)]
        return self.piece(
            "fact.count",
            what=self._counted(counted),
            bounds=self.words.series(self.piece(f"bound.{k}", n=self._bound(at)) for k, at in said),
        )

    def _bound(self, bound: Filter) -> str:
        if bound.op == "number":
            return bound.word
        if bound.op == "half":
            return self.piece("bound.half", what=self._counted(bound.of[0]))
        return self.piece("bound.count", what=self._counted(bound))


def asks_about_the_table(wanted: Filter) -> bool:
    """Whether it is, or joins, a filter that holds for everyone or for nobody."""
    if wanted.op in (*_JOINTS, "not"):
        return any(map(asks_about_the_table, wanted.of))
    return _is_fact(wanted)


def _is_fact(wanted: Filter) -> bool:
    if wanted.op in (*_JOINTS, "not"):
        return all(map(_is_fact, wanted.of))
    return wanted.op in _FACTS or (wanted.op in _POINTERS and bool(wanted.of))


def _living(wanted: Filter) -> Filter:
    """Only the living count, unless it points at a player or asks for the dead."""
    if wanted.asks_for_the_dead or (wanted.op in _POINTERS and not wanted.of):
        return wanted
    parts = {"all": wanted.of, "anyone": ()}.get(wanted.op, (wanted,))
    return Filter("all", of=tuple(dict.fromkeys((_ALIVE, *parts))))


def _one_of(choices: tuple[Filter, ...]) -> Filter:
    return Filter("any", of=choices) if choices[1:] else choices[0]


def _grouped(text: str, wanted: Filter) -> str:
    return f"({text})" if wanted.op in _JOINTS and wanted.of[1:] else text
