"""Refusing a role that is spelt correctly but could not work. A fault names the key to change."""

from collections.abc import Iterator
from typing import get_args

from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.role import MARK, PACK, VICTIM, Ability, Effect, Moment, Role, Wins
from wolfbot.engine.role_book import PACK_KILL
from wolfbot.engine.scene import CHOSEN

Faults = Iterator[tuple[str, str]]


def ability_faults(ability: Ability) -> Faults:
    is_chosen = bool(ability.verb)
    for moment in ability.when:
        if is_chosen and moment not in get_args(Moment):
            fault = f"'when: {moment}' makes a reaction, which happens by itself and has no verb."
            other = "To let the player choose beforehand, add another ability with 'do: mark'."
            yield "when", f"{fault} Remove the verb. {other}"
            return
        if not is_chosen and moment in get_args(Moment):
            yield "when", f"'{moment}' is for an ability that the player chooses. Give it a verb."
            return
    contexts = _contexts(ability)
    if not is_chosen and (ability.targets or ability.on_self or ability.spares or ability.aliases):
        mend = "Remove 'targets', 'self', 'spares' and 'aliases'."
        yield "targets", f"a reaction happens by itself, so nobody chooses a target. {mend}"
    if not ability.repeat and not ("night" in contexts and ability.targets):
        yield "repeat", "'repeat' is only for a night ability that has a target. Remove it."
    if ability.nights != "all" and contexts <= {"day", "gallows", "lynched"}:
        yield "nights", "'nights' is only for an ability that works at night. Remove it."
    if ability.when == ("first_night",) and (ability.start > 1 or ability.nights == "even"):
        yield "when", "'from' or 'nights' rules out the first night. Remove that key."
    for effect in ability.do:
        yield from (("do", fault) for fault in _effect_faults(effect, ability, contexts))


def role_faults(role: Role) -> Faults:
    if role.pack and role.team != "wolves":
        yield (
            "team",
            "a member of the pack must have 'team: wolves'. Change the team, or set 'pack: false'.",
        )
    if role.leads and not role.pack:
        yield "leads", "only a member of the pack can lead it. Set 'pack: true'."
    if role.team == "alone" and not role.wins:
        yield "team", f"a loner has no way to win. Add 'wins', one of: {', '.join(get_args(Wins))}."
    if role.wins and role.team != "alone":
        yield "wins", "'wins' is for a loner. Set 'team: alone'."
    if role.wins in ("lynched", "lynched_too") and any(map(_always_escapes, role.abilities)):
        yield (
            "wins",
            "it survives every lynch, and so has no way to win. Limit that reaction with 'uses'.",
        )
    if role.trait and role.team != "village" and not role.pack:
        yield "trait", "a trait has no team of its own. Remove 'team', or set 'pack: true'."

    verbs = [ability.verb for ability in role.chosen]
    for verb in dict.fromkeys(verbs):
        if verbs.count(verb) > 1:
            yield "abilities", f"two abilities have the verb '{verb}'. Give each its own."
    if role.pack and PACK_KILL.verb in verbs:
        yield "abilities", f"a wolf has '{PACK_KILL.verb}' already, for the pack. Use another verb."
    if any(PACK in ability.spares for ability in role.abilities) and not role.pack:
        yield "abilities", "'spares: pack' would tell a non-wolf who the wolves are. Remove it."
    if not role.can("mark") and not role.trait and any(map(_needs_a_mark, role.abilities)):
        yield "abilities", "it uses a mark, but marks nobody. Add an ability with 'do: mark'."


def _contexts(ability: Ability) -> set[str]:
    if "any" in ability.when:
        return set(CHOSEN)
    return {"night" if moment == "first_night" else moment for moment in ability.when}


def _effect_faults(effect: Effect, ability: Ability, contexts: set[str]) -> Iterator[str]:
    kind, name = EFFECTS[effect.name], effect.name
    whom = effect.argument if kind.argument == "whom" else ""
    if not contexts <= set(kind.contexts):
        places = " or ".join(f"'when: {each}'" for each in kind.contexts)
        yield f"'{name}' works only with {places}. Change 'when', or use another effect."
    elif ability.verb and whom == "attacker":
        yield "an ability with a verb has no 'attacker'. Use a reaction, like 'when: attacked'."
    elif whom == "attacker" and contexts == {"lynched"}:
        yield "a lynch has no 'attacker'. Write self, mark or neighbours instead."
    elif not ability.verb and kind.argument == "whom" and not whom:
        yield f"a reaction has no target. Say whom it affects, like {{{name}: attacker}}."
    elif name == "votes" and not _has_public_reveal(ability):
        fault = "'votes' needs a public 'reveal' beside it, since the count would show the role."
        yield f"{fault} Add one with no condition or chance, and set 'targets: 0'."
    elif ability.verb and not whom and ability.targets not in kind.targets:
        mend = f", or say whom it affects, like {{{name}: self}}" if kind.argument == "whom" else ""
        usual = ", which is the default" if ability.targets == 1 else ""
        fault = f"'{name}' cannot go with 'targets: {ability.targets}'{usual}"
        yield f"{fault}. Set 'targets: {kind.targets[0]}'{mend}."
    if VICTIM in effect.only_if and not contexts & {"night", "attacked", "struck", "died"}:
        yield "the pack has a 'victim' only at night. Remove the condition."
    if not effect.chance:
        yield f"with a chance of 0, '{name}' never happens. Raise the chance."


def _has_public_reveal(ability: Ability) -> bool:
    return not ability.targets and any(e.name == "reveal" and e.is_certain for e in ability.do)


def _always_escapes(ability: Ability) -> bool:
    is_unlimited = "lynched" in ability.when and not ability.uses and ability.start == 1
    return is_unlimited and any(e.name == "survive" and e.is_certain for e in ability.do)


def _needs_a_mark(ability: Ability) -> bool:
    return ability.on_death_of == MARK or any(effect.argument == MARK for effect in ability.do)
