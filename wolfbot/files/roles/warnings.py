"""Warnings about a role that can be played, but is probably not what its writer meant."""

from collections.abc import Iterator

from wolfbot.commands import COMMANDS
from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.language.book import PACK_KILL, RoleBook
from wolfbot.engine.language.role import MARK, PACK, Ability, Effect, Role
from wolfbot.narration.theme import PLACEHOLDER


def role_warnings(role: Role, book: RoleBook) -> Iterator[str]:
    """Each is a sentence that begins with the role's id."""
    for ability in role.abilities:
        about = _of_chosen(role, ability) if ability.verb else _of_reaction(role, ability)
        yield from (f"{role.id} {warning}" for warning in about)
        for effect in ability.do:
            if why := _why_never_met(role, ability, effect):
                yield f"{role.id} will never '{effect.name}', because {why}. Change the condition."
    yield from (f"{role.id} {warning}" for warning in _of_whole_role(role, book))


def _of_whole_role(role: Role, book: RoleBook) -> Iterator[str]:
    if role.can("mark") and not any(map(_reads_the_mark, role.abilities)):
        yield (
            "marks a player, but none of its abilities uses the mark."
            " Add one that does, like {when: died, do: {kill: mark}}."
        )
    if role.hides_once_from and not can_find(book[role.hides_once_from]):
        yield (
            f"hides from {role.hides_once_from}, a role that cannot find anything out."
            " Name one that can in 'hides_once_from'."
        )
    if role.card and (placeholder := PLACEHOLDER.search(role.card)):
        yield f"has {placeholder[0]} on its card, which is shown exactly as written. Remove it."


def can_find(role: Role) -> bool:
    return role.can(*(name for name, kind in EFFECTS.items() if kind.finds))


def _of_chosen(role: Role, ability: Ability) -> Iterator[str]:
    verb = ability.verb
    if verb in COMMANDS:
        yield f"has the verb '{verb}', which hides the bot's command of that name."
    if verb == PACK_KILL.verb and role.team == "wolves":
        yield (
            f"is not in the pack, so its '{verb}' is a second attack of its own."
            " To make it a wolf, set 'pack: true' and remove that ability."
        )
    by_day = {"day", "gallows", "any"}.intersection(ability.when)
    if by_day and not ability.uses and any(each.name != "mark" for each in ability.do):
        yield f"can '{verb}' any number of times in one day. Add 'uses' to limit it."
    if ability.targets and all(
        EFFECTS[each.name].argument == "whom" and each.argument and not each.only_if + each.unless
        for each in ability.do
    ):
        yield f"must name a player to '{verb}', but nothing happens to them. Set 'targets: 0'."
    words = (verb, *ability.aliases)
    if role.card and not any(word in role.card.casefold() for word in words):
        yield f"has a card that never mentions '{verb}'. Tell the player what to type."


def _of_reaction(role: Role, ability: Ability) -> Iterator[str]:
    can_live = any(
        each.has("survive") and not _moments(each).isdisjoint(_moments(ability))
        for each in role.abilities
    )
    if ability.has("become") and not ability.on_death_of and not can_live:
        mend = "" if ability.when == ("died",) else " Put 'survive' beside it."
        yield f"dies before it can 'become' anything, and the dead keep their roles.{mend}"
    if role.pack and ability.when == ("attacked",):
        yield (
            "is a wolf, and 'attacked' means attacked by the pack, which never happens to a wolf."
            " For any attack at night, write 'when: struck'."
        )
    if role.pack and ability.on_death_of == PACK:
        yield "waits for the last wolf to die, but is a wolf itself, so it will be dead by then."


def _why_never_met(role: Role, ability: Ability, effect: Effect) -> str:
    wanted, barred = set(effect.only_if), set(effect.unless)
    if wanted and wanted <= barred:
        return "its 'unless' rules out all that its 'if' allows"
    if wanted and ability.when == ("lynched",) and not role.can("mark") and not role.trait:
        return "a lynch has no attacker for its 'if' to test"
    excludes_wolves = (wanted and wanted <= {"village", "alone"}) or barred & {PACK, "wolves"}
    if ability.when == ("attacked",) and excludes_wolves:
        return "its condition tests the attacker, who is always a wolf"
    return ""


def _reads_the_mark(ability: Ability) -> bool:
    """A condition tests the mark when its holder dies with no attacker."""
    is_own_end = not ability.on_death_of and not {"died", "lynched"}.isdisjoint(ability.when)
    return ability.on_death_of == MARK or any(
        effect.argument == MARK or (is_own_end and effect.only_if + effect.unless)
        for effect in ability.do
    )


def _moments(ability: Ability) -> set[str]:
    """To be attacked is also to be struck."""
    return {"struck" if moment == "attacked" else moment for moment in ability.when}
