"""What a role does that can be played, but may not be meant."""

from collections.abc import Iterator

from wolfbot.commands import COMMANDS
from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.role import Ability, Role


def role_doubts(role: Role) -> Iterator[str]:
    for ability in role.abilities:
        yield from _of_chosen(role, ability) if ability.verb else _of_reaction(role, ability)


def _of_chosen(role: Role, ability: Ability) -> Iterator[str]:
    if ability.verb in COMMANDS:
        yield f"{role.id}'s verb '{ability.verb}' hides the bot's command of that name."
    by_day = {"day", "gallows", "any"}.intersection(ability.when)
    if by_day and not ability.uses and any(each.name != "mark" for each in ability.do):
        yield f"{role.id} can '{ability.verb}' without end in one day. 'uses' limits it."
    if ability.targets and all(
        EFFECTS[each.name].argument == "whom" and each.argument and not each.only_if + each.unless
        for each in ability.do
    ):
        yield f"{role.id} must name a player to '{ability.verb}', for nothing. Set 'targets: 0'."


def _of_reaction(role: Role, ability: Ability) -> Iterator[str]:
    can_live = any(
        each.has("survive") and not _moments(each).isdisjoint(_moments(ability))
        for each in role.abilities
    )
    if ability.has("become") and not ability.on_death_of and not can_live:
        mend = "" if ability.when == ("died",) else " Put 'survive' beside it."
        yield f"{role.id} dies before he can 'become' anything: the dead keep their roles.{mend}"


def _moments(ability: Ability) -> set[str]:
    """To be attacked is also to be struck."""
    return {"struck" if moment == "attacked" else moment for moment in ability.when}
