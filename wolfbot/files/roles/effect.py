"""Reading an effect, or a group of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from wolfbot.engine.effects.tell import EVENTS, TEXT_FIELDS
from wolfbot.engine.language.filters import Filter
from wolfbot.engine.language.role import THAT, Effect
from wolfbot.engine.resolving.scene import Shape
from wolfbot.files import scalars
from wolfbot.files.convert import items_of, read
from wolfbot.files.problems import Node, Problems, quoted, suggestion
from wolfbot.files.roles.filters import read_filter
from wolfbot.files.roles.names import RoleNames, word
from wolfbot.narration.theme import PLACEHOLDER
from wolfbot.text import as_id, clean

MAX_EFFECTS = 10
MAX_VOTES = 9
MAX_TEXT = 600
CONDITIONS = ("chance", "if", "unless", "else")  # any effect may have them
_KEYS = ("then", "to", "by", "as", "say", "with", "event")
_IMPLIED = {"player": Filter("self"), "target": Filter("target"), THAT: Filter(THAT)}


@dataclass(frozen=True, kw_only=True)
class Shorthand(Shape):
    do: tuple[Effect, ...]


@dataclass(frozen=True)
class EffectReader:
    shapes: Mapping[str, Shape]
    names: RoleNames
    problems: Problems
    is_ability_key: Callable[[str], bool]
    is_reaction: bool = False  # to something with a `target`, which is then not the usual thing

    def effects(self, node: Node, key: str) -> tuple[Effect, ...]:
        items = items_of(node)
        if len(items) > MAX_EFFECTS or (key == "do" and not items):
            fault = f"lists {len(items)} effects. Give 1 to {MAX_EFFECTS}, the limit."
            self.problems.add(node, f"{key}: {fault}")
        return tuple(filter(None, map(self.effect, items)))

    def with_conditions(self, do: Node, beside: Mapping[str, Node]) -> tuple[Effect, ...]:
        """Conditions that stand beside `do`, since a bare word has no braces to hold them."""
        items = items_of(do)
        if not beside:
            return self.effects(do, "do")
        # Merged with its own conditions, a failed one would lead to the effect's `else`.
        if len(items) != 1 or isinstance(items[0].value, list) or "else" in items[0].keys:
            effect = self.effect(Node({"then": do, **beside}, do.file, do.line))
        else:
            pairs = _pairs(items[0])
            for key in (key for key in pairs if as_id(key) in beside):
                twice = f"{key}: it is written beside 'do' too. Remove one of them."
                self.problems.add(pairs[key], twice)
            effect = self.effect(Node({**pairs, **beside}, do.file, items[0].line))
        return (effect,) if effect else ()

    def effect(self, node: Node) -> Effect | None:
        if not (pairs := _pairs(node)):
            self.problems.add(node, "do: expected an effect. Write it like kill, or {kill: self}.")
            return None
        beside = {as_id(key): at for key, at in pairs.items() if as_id(key) in CONDITIONS + _KEYS}
        named = [key for key in pairs if as_id(key) not in beside]
        for key in (key for key in named if as_id(key) not in self.shapes):
            self.problems.add(pairs[key], self._unknown(key))
            return None
        if len(named) + ("then" in beside) != 1:
            mend = "Give each its own braces in a list, like [kill, {kill: self, if: village}]."
            fault = f"{len(named) + ('then' in beside)} effects are written as one"
            self.problems.add(node, f"do: {fault}. {mend}")
            return None
        name = as_id(named[0]) if named else ""
        allowed = (*CONDITIONS, *(self.shapes[name].keys if name else ("then", "to")))
        for key in (key for key in beside if key not in allowed):
            self.problems.add(
                beside[key], f"{key}: it does not go with '{name or 'then'}'. Remove it."
            )
        if name:
            effect = self._named(name, pairs[named[0]], beside)
        else:
            whom = self._filter(beside.get("to"), "to")
            effect = Effect("", whom=whom, then=self.effects(beside["then"], "then"))
        if name and "else" in beside:
            effect = Effect("", then=(effect,))
        chance = beside.get("chance") and read(
            beside["chance"], scalars.chance, self.problems, "chance"
        )
        return replace(
            effect,
            chance=1 if chance is None else chance,
            only_if=self._filter(beside.get("if"), "if"),
            unless=self._filter(beside.get("unless"), "unless"),
            otherwise=self.effects(beside["else"], "else") if "else" in beside else (),
        )

    def _filter(self, node: Node | None, key: str) -> Filter | None:
        return read_filter(node, self.names, self.problems, key)

    def _named(self, name: str, value: Node, beside: Mapping[str, Node]) -> Effect:
        shape, problems = self.shapes[name], self.problems
        label = partial(scalars.one_of, options=shape.labels) if shape.labels else word
        labels = (read(at, label, problems, "as") for at in items_of(beside.get("as")))
        effect = Effect(
            name,
            shape.takes,
            whom=self._filter(beside.get("to"), "to"),
            by=self._filter(beside.get("by"), "by"),
            labels=tuple(filter(None, labels)),
            then=shape.do if isinstance(shape, Shorthand) else (),
            status=shape.status,
            qualities=shape.qualities,
        )
        # `{kill: target, chance: 0.5}` is how one writes the usual thing in braces.
        text = as_id(value.value) if isinstance(value.value, str) else None
        is_bare = value.value is None or text in ("true", "yes")
        if shape.takes in ("none", "whom") and (is_bare or text == "target"):
            is_named = self.is_reaction and shape.takes == "whom" and not is_bare
            return replace(effect, whom=Filter("target")) if is_named else effect
        if shape.takes == "none":
            problems.add(value, f"{name}: takes no value. Write just '{name}'.")
        elif is_bare or (text == "target" and shape.takes != "audience"):
            example = "FILTER" if shape.takes == "audience" else shape.takes.upper()
            wanted = " or ".join(f"{{{name}: {each}}}" for each in shape.options or [example])
            problems.add(value, f"{name}: needs a value. Write it like {wanted}.")
        elif shape.takes in ("whom", "audience"):
            effect = replace(effect, whom=self._filter(value, name))
        else:
            argument = read(value, lambda typed: self._argument(shape, typed), problems, name)
            effect = replace(
                effect,
                argument=argument or "",
                status=shape.status or self.names.inline.get(argument or ""),
            )
        return self._with_words(effect, value, beside) if "say" in shape.keys else effect

    def _argument(self, shape: Shape, text: str) -> str:
        if shape.takes in ("role", "status"):
            words = () if THAT in self.names.ids else (THAT,)
            return self.names.role_or(text, words, kind=shape.takes)
        if shape.takes == "time":
            if not (seconds := scalars.duration(text)):
                raise ValueError("a phase of no length cannot be played. Lengthen it.")
            return f"{seconds:g}"
        if shape.takes == "number":
            if (number := scalars.whole_number(text)) > MAX_VOTES:
                raise ValueError(f"{number} is over the limit of {MAX_VOTES}. Lower it.")
            return str(number)
        return scalars.one_of(text, shape.options)

    def _with_words(self, effect: Effect, at: Node, beside: Mapping[str, Node]) -> Effect:
        problems, given = self.problems, beside.get("with")
        pairs = given.pairs if given else {}
        facts = {as_id(key): self._filter(node, "with") for key, node in pairs.items()}
        if given and not pairs:
            problems.add(given, "with: expected names with filters. Write it like {names: pack}.")
        if effect.is_on_self:
            effect = replace(effect, qualities=(*effect.qualities, "finds"))
        if "event" in beside and self.names.inline:
            event = read(
                beside["event"], lambda t: scalars.one_of(t, (*EVENTS,)), problems, "event"
            )
            return replace(effect, argument=event or "", facts=_present(facts))
        if "say" not in beside:
            problems.add(at, f'{effect.name}: the text is missing. Add it, like say: "Boo!".')
            return effect
        text = clean(read(beside["say"], str, problems, "say") or "")
        used = dict.fromkeys(found[1] for found in PLACEHOLDER.finditer(text))
        for name in used:
            if name not in TEXT_FIELDS:
                offer = ", ".join(f"{{{each}}}" for each in TEXT_FIELDS)
                problems.add(beside["say"], f"say: unknown placeholder {{{name}}}. Use: {offer}.")
            elif not facts.setdefault(name, _IMPLIED.get(name)):
                mend = f"Add it, like 'with: {{{name}: pack}}'."
                problems.add(beside["say"], f"say: nothing says whom {{{name}}} is about. {mend}")
        for name in facts.keys() - used.keys():
            problems.add(given or at, f"with: the text never uses {{{name}}}. Remove it.")
        if len(text) > MAX_TEXT:
            problems.add(
                beside["say"], f"say: over the limit of {MAX_TEXT} characters. Shorten it."
            )
        return replace(effect, text=text, facts=_present(facts))

    def _unknown(self, key: str) -> str:
        name, first = as_id(key), as_id(key.replace(":", " ")).partition("_")[0]
        if self.is_ability_key(name):
            return (
                f"do: {quoted(key)} is not an effect. It belongs beside 'do', outside these braces."
            )
        if first in self.shapes and first != name:
            takes_one = self.shapes[first].takes != "none"
            value = name.removeprefix(first).strip(":_") if takes_one else ""
            mend = f"Write it like {{{first}: {value}}}." if value else f"Write just '{first}'."
            return f"do: unknown effect {quoted(key)}. {mend}"
        return f"do: unknown effect {quoted(key)}. {suggestion(name, self.shapes)}"


def _pairs(node: Node) -> dict[str, Node]:
    if isinstance(node.value, str):
        return {node.value: Node(None, node.file, node.line)}
    return node.pairs


def _present(facts: Mapping[str, Filter | None]) -> tuple[tuple[str, Filter], ...]:
    return tuple((name, wanted) for name, wanted in facts.items() if wanted)
