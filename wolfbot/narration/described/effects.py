"""What an ability does, in words. An effect's name is only a key into the theme."""

import re
from collections.abc import Sequence

from wolfbot.engine.language.filters import Filter
from wolfbot.engine.language.role import THAT, Effect
from wolfbot.narration import times
from wolfbot.narration.described.filters import FilterWords, asks_about_the_table
from wolfbot.narration.theme import PLACEHOLDER

_AIMS = ("self", "target", "both")  # by the number of targets
_OF_A_COMMAND = {"targeted", "aiming"}


class EffectWords(FilterWords):
    def effects(self) -> str:
        return self._clauses(self.ability.do, _AIMS[self.ability.targets])

    def _clauses(self, effects: Sequence[Effect], aim: str, is_inner: bool = False) -> str:
        """`aim` is whom an effect falls on if it does not say."""
        clauses = [self._effect(each, aim, is_inner or len(effects) > 1) for each in effects]
        # After a clause with a comma in it, an `and` would seem to go on with its last part.
        is_plain = all(e.is_certain for e in effects) and "," not in "".join(clauses[:-1])
        text = self.words.series(clauses) if is_plain else "; ".join(clauses)
        # One with an `else` has its brackets already.
        is_clear = is_plain if effects[1:] else effects[0].is_certain or effects[0].otherwise
        return f"({text})" if is_inner and not is_clear else text

    def _effect(self, effect: Effect, aim: str, has_company: bool) -> str:
        text = self._named(effect, aim) if effect.name else self._group(effect, aim)
        who = self._asked_of(effect, aim)
        for key, wanted in (("if", effect.only_if), ("unless", effect.unless)):
            if wanted and asks_about_the_table(wanted):
                text = self.piece(f"{key}_so", effect=text, condition=self.condition(wanted, who))
            elif wanted:
                text = self.piece(
                    key, effect=text, who=self.piece(f"who.{who}"), what=self.what(wanted)
                )
        if effect.chance < 1:
            is_shared = not effect.name and effect.then[1:] and text[-1] != ")"
            percent = f"{100 * effect.chance:g}"
            text = self.piece("chance", effect=f"({text})" if is_shared else text, percent=percent)
        if effect.otherwise:
            other = self._clauses(effect.otherwise, aim, is_inner=True)
            text = self.piece("else", effect=text, other=other)
            return f"({text})" if has_company else text
        return text

    def _group(self, group: Effect, aim: str) -> str:
        if not group.then:
            return self.piece("nothing")
        if not group.whom:
            return self._clauses(group.then, aim, is_inner=True)
        effects = self._clauses(group.then, "target", is_inner=True)
        return self.piece("each_of", whom=self.whom(group.whom), effects=effects)

    def _named(self, effect: Effect, aim: str) -> str:
        key, argument = self._key(effect, aim), effect.argument
        by = self.what(effect.by) if effect.by else ""
        text = self.piece(
            key,
            whom=self.whom(effect.whom) if effect.whom else self.piece(f"whom.{aim}"),
            role=self.named(argument) if effect.takes in ("role", "status") else "",
            number=int(argument) if effect.takes == "number" else 0,
            time=times.span(self.theme, float(argument)) if effect.takes == "time" else "",
            text=self._text(effect),
            by=by,
        )
        for name, wanted in _long_gaps(effect).items():
            gap, what = self.piece(f"gap.short.{name}"), self.what(wanted)
            if f"[{gap}]" in text:
                meaning = self.piece(f"gap.{name}", what=what)
                text = self.piece("gap.means", effect=text, gap=gap, what=meaning)
        if effect.by and effect.by.op != "nobody" and not key.endswith("_by"):
            text = self.piece("by_one" if self.is_one(effect.by) else "by", effect=text, by=by)
        for label in effect.labels:
            if self.has(line := f"label.{effect.name}_{label}"):
                text = self.piece(line, effect=text)
        return text

    def _key(self, effect: Effect, aim: str) -> str:
        """The most specific line that the theme has."""
        ability, whom = self.ability, aim
        if effect.whom:
            whom = "other" if effect.whom.of else self.key(effect.whom)
        cases = {
            "by": effect.by,
            "command": not _OF_A_COMMAND.isdisjoint(ability.when),
            "_".join(effect.labels): effect.takes == "time",
            "both": aim == "both" and effect.takes == "audience",
            whom: True,
            "other": whom not in ("target", "both"),
            "attack": ability.verb and ability.is_nightly,
        }
        has_own_line = effect.takes in ("option", "number") or effect.argument == THAT
        names = [f"{effect.name}_{effect.argument}", effect.name] if has_own_line else [effect.name]
        endings = [*(f"_{case}" for case, holds in cases.items() if holds), ""]
        keys = (f"effect.{name}{ending}" for name in names for ending in endings)
        return next(filter(self.has, keys))

    def _text(self, effect: Effect) -> str:
        """With what will fill each placeholder, in brackets."""
        facts = dict(effect.facts)

        def gap(found: re.Match[str]) -> str:
            name = found[1]
            if found["mark"] == "?":
                return found["plurals"].replace("|", "/")
            noun = f" {found['plurals'].rpartition('|')[2]}" if found["plurals"] else ""
            if name in _long_gaps(effect):
                return f"[{self.piece(f'gap.short.{name}')}]{noun}"
            wanted = facts.get(name, Filter("nobody"))
            what = self.named(THAT) if wanted.op == name == THAT else self.what(wanted)
            what = self.piece("gap.self") if (name, wanted.op) == ("player", "self") else what
            is_about = name in ("count", "role")
            return f"[{self.piece(f'gap.{name}', what=what) if is_about else what}]{noun}"

        reworded = self.theme.wordings.get(f"told.{next(iter(effect.labels), '')}")
        return PLACEHOLDER.sub(gap, reworded[0] if reworded else effect.text).removesuffix(".")

    def _asked_of(self, effect: Effect, aim: str) -> str:
        """Whom its `if` looks at."""
        ability, when = self.ability, set(self.ability.when)
        whom = None if effect.takes == "audience" else effect.whom
        if aim != "self":
            return "target"
        if ability.verb:
            return "target" if whom and not effect.is_on_self else "self"
        if "targeted" in when:
            return "actor"
        if whom == Filter("attacker") or when & {"attacked", "struck"}:
            return "attacker"
        if ability.about and "died" in when:
            return "other"
        if not when & {"lynched", "died"}:
            return "target" if when & {"aiming", "agreed"} else "self"
        if not self.role.does("marks"):
            return "attacker"
        return "attacker_or_mark" if "died" in when else "mark"


def _long_gaps(effect: Effect) -> dict[str, Filter]:
    """Placeholders that are explained after the text, since their filters would break it up."""
    return {
        name: wanted
        for name, wanted in effect.facts
        if name in ("count", "names", "role") and wanted.of
    }
