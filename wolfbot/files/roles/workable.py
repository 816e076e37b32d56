"""Refusing a role that is spelt correctly but could not work. A fault names the key to change."""

from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from wolfbot.engine.language.filters import A_WOLF, Filter, Op
from wolfbot.engine.language.role import (
    ALONE,
    THAT,
    VILLAGE,
    WOLVES,
    Ability,
    Effect,
    Ending,
    Moment,
    Role,
    Team,
)
from wolfbot.engine.resolving.scene import CHOSEN, EffectKind, Shape
from wolfbot.files.roles.effect import MAX_VOTES
from wolfbot.files.roles.filters import WORDS
from wolfbot.files.roles.names import MARK, RESERVED, RoleNames
from wolfbot.files.roles.pointless import (
    AT_THE_END,
    HAS_AN_ATTACKER,
    OF_A_HOLDER,
    OF_A_STATUS,
    is_impossible,
    meaningful_in,
    pointless,
)

Faults = Iterator[tuple[str, str]]

MAX_ABILITIES = 10
MAX_NAME = 40
_OF_TONIGHT: tuple[Op, ...] = ("victim", "acting", "attackers")
_OF_A_STATUS = {"from": "starts", "secret": "secret", "joins": "joins"}  # a key, and its field


def ability_faults(ability: Ability, shapes: Mapping[str, Shape]) -> Faults:
    is_chosen = bool(ability.verb)
    for moment in ability.when:
        if is_chosen and moment not in get_args(Moment):
            fault = f"'when: {moment}' makes a reaction, which happens by itself and has no verb."
            other = "To let him choose, write 'when: dying', or add an ability with 'do: mark'."
            yield "when", f"{fault} Remove the verb. {other}"
            return
        if not is_chosen and moment in get_args(Moment):
            yield "when", f"'{moment}' is for an ability that the player chooses. Give it a verb."
            return
    if "dying" in ability.when and ability.when[1:]:
        yield "when", "a last move is an ability of its own. Write 'when: dying' alone."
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
    yield from _flag_faults(ability, shapes)
    aimed = {e for top in ability.do for g in top.walk(False) if g.whom for e in _inside(g)}
    for effect in ability.effects:
        faults = _effect_faults(effect, shapes[effect.name], ability, effect in aimed)
        yield from (("do", fault) for fault in faults)


def word_faults(ability: Ability, in_a_status: bool) -> Iterator[str]:
    that = [Filter(THAT) for effect in ability.effects if effect.argument == THAT]
    meaningful = meaningful_in(ability).union(OF_A_STATUS if in_a_status else ())
    return pointless((*ability.filters(), *that), meaningful)


def shared_faults(ability: Ability, shapes: Mapping[str, Shape]) -> Faults:
    if not ability.verb or not set(ability.when) <= {"night", "first_night"}:
        yield "when", "a team chooses only at night. Give it a verb, and remove 'when'."
    elif not ability.targets or ability.names or ability.final or ability.draws:
        mend = "Remove 'targets: 0', 'names', 'draws', 'final' and 'instant'."
        yield "targets", f"a team agrees on players, and may change its mind until dawn. {mend}"
    elif ability.is_for_the_dead:
        yield "needs", "the dead have no say in a team's choice. Remove 'needs'."
    else:
        yield from ability_faults(ability, shapes)
        yield from (("do", fault) for fault in word_faults(ability, in_a_status=False))


def team_faults(team: Team, wins: Filter | None, names: RoleNames) -> Faults:
    if team.id in {*RESERVED, *WORDS, *names.ids} - {VILLAGE, WOLVES}:
        yield "", "that id already has a meaning. Choose another; its 'name' may be anything."
    if len(team.name) > MAX_NAME:
        yield "name", f"its name is over the limit of {MAX_NAME} characters. Shorten it."
    if len(team.abilities) > MAX_ABILITIES:
        yield "abilities", f"more abilities than the limit of {MAX_ABILITIES}. Use fewer."
    yield from _verb_faults(team.abilities)
    for key, wanted in (("chat", team.chat), ("threat", team.threat), ("wins", wins)):
        yield from ((key, fault) for fault in pointless([wanted], ()))
    if team.threat.mentions("threat"):
        yield "threat", "who its threats are cannot depend on 'threat'. Name roles or tags."


def ending_faults(ending: Ending) -> Iterator[str]:
    """Of a ruleset's, which has no holder."""
    if not ending.winner:
        yield "'winner' is missing. Add a team, a loner's role, nobody or everyone."
    yield from pointless((ending.condition, ending.winners), ())


def role_faults(role: Role) -> Faults:
    yield from _side_faults(role)
    yield from _status_faults(role)
    yield from _verb_faults(role.abilities)
    spared = (each.spares for each in role.abilities if each.spares)
    is_in_the_know = role.pack or role.joins == WOLVES
    if not is_in_the_know and any(A_WOLF in each.choices for each in spared):
        yield "abilities", "'spares: pack' would tell a non-wolf who the wolves are. Remove it."
    if not role.does("marks") and not role.trait and any(map(uses_the_mark, role.abilities)):
        yield "abilities", "it uses a mark, but marks nobody. Add an ability with 'do: mark'."
    for ability in role.abilities:
        yield from (("abilities", fault) for fault in word_faults(ability, role.trait))
    own = (*OF_A_HOLDER, *(OF_A_STATUS if role.trait else ()))
    for key, wanted in (("wins", role.wins), ("loses", role.loses)):
        yield from ((key, fault) for fault in pointless([wanted], (*own, *AT_THE_END)))
    asked = [each for ending in role.endings for each in (ending.condition, ending.winners)]
    yield from (("endings", fault) for fault in pointless(asked, own))


def _side_faults(role: Role) -> Faults:
    if role.pack and role.team != WOLVES:
        yield (
            "team",
            "a member of the pack must have 'team: wolves'. Change the team, or set 'pack: false'.",
        )
    if role.leads and not role.pack and role.team in (VILLAGE, WOLVES, ALONE) and not role.trait:
        yield "leads", "only a member of the pack can lead it. Set 'pack: true'."
    if role.wins and is_impossible(role.wins):
        yield "wins", "nobody can meet its 'wins', so it never wins that way. Change the filter."
    if role.goal and role.team != ALONE:
        yield "wins", "'wins' is for a loner. Set 'team: alone'."
    if role.goal.startswith("lynched") and any(map(_always_escapes, role.abilities)):
        yield (
            "wins",
            "it survives every lynch, and so has no way to win. Limit that reaction with 'uses'.",
        )
    if role.trait and role.team != VILLAGE and not role.pack:
        yield "trait", "a trait has no team of its own. Remove 'team', or set 'pack: true'."


def _status_faults(role: Role) -> Faults:
    usual = Role(role.id)
    for key, field in _OF_A_STATUS.items():
        if not role.trait and getattr(role, field) != getattr(usual, field):
            yield key, f"'{key}' is only for a status. Remove it, or set 'status: true'."
    if role.trait and role.thinks:
        yield "thinks", "a status cannot change what its holder thinks he is. Remove 'thinks'."
    if role.trait and role.secret and role.chosen:
        yield "secret", "its holder would never learn of its command. Remove 'secret'."
    if role.joins == ALONE and not (role.wins or role.endings):
        yield "joins", "whoever it makes a loner has no way to win. Add 'wins', with a filter."
    if role.id in role.immune:
        yield "immune", "it would remove itself. Take it out of 'immune'."
    if (role.votes or 0) > MAX_VOTES:
        yield "votes", f"{role.votes} votes are over the limit of {MAX_VOTES}. Lower them."
    if role.fits and not all(each.is_about_cards for each in role.fits.walk()):
        yield "fits", "'fits' is asked before the game begins. Name only roles, tags and teams."


def _verb_faults(abilities: Sequence[Ability]) -> Faults:
    verbs = [(ability.verb, ability.needs) for ability in abilities if ability.verb]
    for verb, needs in dict.fromkeys(verbs):
        if verbs.count((verb, needs)) > 1:
            yield "abilities", f"two abilities have the verb '{verb}'. Give each its own."


def _flag_faults(ability: Ability, shapes: Mapping[str, Shape]) -> Faults:
    if not ability.verb:
        is_to_a_command = {"aiming", "targeted"}.issuperset(ability.when)
        flags = {
            "instant": ability.instant and not is_to_a_command,
            "final": ability.final and not ability.instant,
            "forced": ability.forced,
            "always": ability.always,
            "names": ability.names,
            "in_chat": ability.in_chat,
        }
        for key in filter(flags.get, flags):
            yield key, f"'{key}' means nothing in this reaction. Remove it."
        return
    if ability.names and (ability.targets or ability.draws):
        yield (
            "names",
            f"it names a {ability.names}, and nothing else. Remove 'targets' and 'draws'.",
        )
    if ability.names == "team" and any(each.argument == THAT for each in ability.effects):
        yield "names", "an effect needs 'that' to be a role. Write 'names: role'."
    if not ability.told and not ability.draws:
        yield "told", "'told' is only for an ability with 'draws'. Remove it."
    if ability.forced and not ability.is_nightly:
        yield "forced", "only a night waits for a choice. Remove 'forced'."
    if ability.in_chat and not (ability.is_nightly and ability.targets):
        yield "in_chat", "'in_chat' is only for a night ability that has a target. Remove it."
    if ability.is_for_the_dead and not ability.is_nightly:
        yield "needs", "the dead move only at night. Write 'when: night'."
    for effect in ability.effects if ability.instant else ():
        if _needs_all_moves(effect, shapes[effect.name]):
            yield (
                "instant",
                f"'{effect.name}' must wait for the other moves. Remove 'instant'.",
            )


def _needs_all_moves(effect: Effect, shape: Shape) -> bool:
    is_early = isinstance(shape, EffectKind) and shape.stage_of(effect) in ("block", "redirect")
    asked = (each for part in effect.walk() for each in part.filters())
    return is_early or shape.sees_visits or any(each.mentions(*_OF_TONIGHT) for each in asked)


def uses_the_mark(ability: Ability) -> bool:
    return any(part == WORDS[MARK] for each in ability.filters() for part in each.walk())


def _inside(group: Effect) -> list[Effect]:
    return [] if group.name else [each for part in group.then for each in part.walk(False)]


def _occasions(ability: Ability) -> set[str]:
    if "any" in ability.when:
        return set(CHOSEN)
    like: dict[str, str] = {"first_night": "night", "dying": "day"}
    return {like.get(moment, moment) for moment in ability.when}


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
    elif is_for_attacker and occasions.isdisjoint(HAS_AN_ATTACKER):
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
