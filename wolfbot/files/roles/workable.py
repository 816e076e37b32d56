"""Refusing a role that is spelt correctly but could not work. A fault names the key to change."""

from collections.abc import Iterator, Mapping
from typing import get_args

from wolfbot.engine.language.filters import PACK, Filter
from wolfbot.engine.language.role import ALONE, VILLAGE, WOLVES, Ability, Effect, Moment, Role
from wolfbot.engine.resolving.scene import CHOSEN, Shape
from wolfbot.files.roles.filters import WORDS
from wolfbot.files.roles.names import MARK

Faults = Iterator[tuple[str, str]]

_HAS_AN_ATTACKER = {"attacked", "struck", "died", "targeted"}


def ability_faults(ability: Ability, shapes: Mapping[str, Shape]) -> Faults:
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
    occasions = _occasions(ability)
    if not is_chosen and (ability.targets or ability.on_self or ability.spares or ability.aliases):
        mend = "Remove 'targets', 'self', 'spares' and 'aliases'."
        yield "targets", f"a reaction happens by itself, so nobody chooses a target. {mend}"
    if not ability.repeat and not ("night" in occasions and ability.targets):
        yield "repeat", "'repeat' is only for a night ability that has a target. Remove it."
    if ability.nights != "all" and occasions <= {"day", "gallows", "lynched"}:
        yield "nights", "'nights' is only for an ability that works at night. Remove it."
    if ability.when == ("first_night",) and (ability.start > 1 or ability.nights == "even"):
        yield "when", "'from' or 'nights' rules out the first night. Remove that key."
    aimed = {e for top in ability.do for g in top.walk(False) if g.whom for e in _inside(g)}
    for effect in ability.effects:
        faults = _effect_faults(effect, shapes[effect.name], ability, effect in aimed)
        yield from (("do", fault) for fault in faults)


def shared_faults(ability: Ability) -> Faults:
    if not ability.verb or not set(ability.when) <= {"night", "first_night"}:
        yield "when", "a team chooses only at night. Give it a verb, and remove 'when'."
    if not ability.targets or ability.names or ability.final:
        mend = "Remove 'targets: 0', 'names', 'final' and 'instant'."
        yield "targets", f"a team agrees on players, and may change its mind until dawn. {mend}"


def role_faults(role: Role, goals: Mapping[str, Role]) -> Faults:
    if role.pack and role.team != WOLVES:
        yield (
            "team",
            "a member of the pack must have 'team: wolves'. Change the team, or set 'pack: false'.",
        )
    if role.leads and not role.pack and role.team in (VILLAGE, WOLVES, ALONE) and not role.trait:
        yield "leads", "only a member of the pack can lead it. Set 'pack: true'."
    if role.team == ALONE and not (role.wins or role.endings or role.loses):
        yield "team", f"a loner has no way to win. Add 'wins', one of: {', '.join(goals)}."
    if role.goal and role.team != ALONE:
        yield "wins", "'wins' is for a loner. Set 'team: alone'."
    if role.goal.startswith("lynched") and any(map(_always_escapes, role.abilities)):
        yield (
            "wins",
            "it survives every lynch, and so has no way to win. Limit that reaction with 'uses'.",
        )
    if role.trait and role.team != VILLAGE and not role.pack:
        yield "trait", "a trait has no team of its own. Remove 'team', or set 'pack: true'."
    verbs = [(ability.verb, ability.needs) for ability in role.chosen]
    for verb, needs in dict.fromkeys(verbs):
        if verbs.count((verb, needs)) > 1:
            yield "abilities", f"two abilities have the verb '{verb}'. Give each its own."
    if role.pack and ("kill", None) in verbs:
        yield "abilities", "a wolf has 'kill' already, for the pack. Use another verb."
    spared = (each.spares for each in role.abilities if each.spares)
    if not role.pack and any(WORDS[PACK] in each.choices for each in spared):
        yield "abilities", "'spares: pack' would tell a non-wolf who the wolves are. Remove it."
    if not role.does("marks") and not role.trait and any(map(uses_the_mark, role.abilities)):
        yield "abilities", "it uses a mark, but marks nobody. Add an ability with 'do: mark'."


def uses_the_mark(ability: Ability) -> bool:
    return any(part == WORDS[MARK] for each in ability.filters() for part in each.walk())


def _inside(group: Effect) -> list[Effect]:
    return [] if group.name else [each for part in group.then for each in part.walk(False)]


def _occasions(ability: Ability) -> set[str]:
    if "any" in ability.when:
        return set(CHOSEN)
    return {"night" if moment == "first_night" else moment for moment in ability.when}


def _effect_faults(effect: Effect, shape: Shape, ability: Ability, is_aimed: bool) -> Iterator[str]:
    """`is_aimed` if a group around it says whom it falls on."""
    name, occasions = effect.name, _occasions(ability)
    is_for_attacker = effect.whom == Filter("attacker")
    has_whom = is_aimed or (effect.whom is not None and effect.takes != "audience")
    if not occasions <= set(shape.occasions):
        places = " or ".join(f"'when: {each}'" for each in shape.occasions)
        yield f"'{name}' works only with {places}. Change 'when', or use another effect."
    elif ability.verb and is_for_attacker:
        yield "an ability with a verb has no 'attacker'. Use a reaction, like 'when: attacked'."
    elif is_for_attacker and occasions.isdisjoint(_HAS_AN_ATTACKER):
        what = "a lynch" if "lynched" in occasions else f"'when: {ability.when[0]}'"
        yield f"{what} has no 'attacker'. Write self, mark or neighbours instead."
    elif not ability.verb and effect.takes == "whom" and not has_whom:
        yield f"a reaction has no target. Say whom it affects, like {{{name}: attacker}}."
    elif "needs_showing" in effect.qualities and not _has_public_reveal(ability):
        fault = f"'{name}' needs a public 'reveal' beside it, since the count would show the role."
        yield f"{fault} Add one with no condition or chance, and set 'targets: 0'."
    elif ability.verb and not has_whom and ability.targets not in shape.targets:
        mend = f", or say whom it affects, like {{{name}: self}}" if effect.takes == "whom" else ""
        usual = ", which is the default" if ability.targets == 1 else ""
        fault = f"'{name}' cannot go with 'targets: {ability.targets}'{usual}"
        yield f"{fault}. Set 'targets: {shape.targets[0]}'{mend}."
    at_night = occasions & {"night", "attacked", "struck", "died", "dawn", "targeted", "aiming"}
    if effect.only_if and effect.only_if.mentions("victim") and not at_night:
        yield "the pack has a 'victim' only at night. Remove the condition."
    if not effect.chance:
        yield f"with a chance of 0, '{name}' never happens. Raise the chance."


def _has_public_reveal(ability: Ability) -> bool:
    return not ability.targets and any("shows" in e.qualities and e.is_certain for e in ability.do)


def _always_escapes(ability: Ability) -> bool:
    is_unlimited = "lynched" in ability.when and not ability.uses and ability.start == 1
    return is_unlimited and any("saves" in e.qualities and e.is_certain for e in ability.do)
