"""Warnings about a role that can be played, but is probably not what its writer meant."""

from collections.abc import Iterator, Sequence

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.language.filters import LAST_WOLF, PACK, Filter
from wolfbot.engine.language.role import THAT, Ability, Effect, Role, Team
from wolfbot.files.roles.filters import WORDS
from wolfbot.files.roles.names import MARK
from wolfbot.files.roles.pointless import is_impossible
from wolfbot.narration.theme import PLACEHOLDER


def role_warnings(role: Role, book: RoleBook) -> Iterator[str]:
    """Each is a sentence that begins with the role's id."""
    for ability in role.abilities:
        about = _of_chosen(role, ability) if ability.verb else _of_reaction(role, ability)
        yield from (f"{role.id} {warning}" for warning in about)
        for effect in ability.effects:
            if why := _why_never_met(role, ability, effect):
                yield f"{role.id} will never '{effect.name}', because {why}. Change the condition."
    yield from (f"{role.id} {warning}" for warning in _of_whole_role(role, book))


def _of_whole_role(role: Role, book: RoleBook) -> Iterator[str]:
    parts = [part for each in role.filters() for part in each.walk()]
    is_read = WORDS[MARK] in parts or any(map(_reads_the_mark, role.abilities))
    if role.does("marks") and not is_read:
        yield (
            "marks a player, but none of its abilities uses the mark."
            " Add one that does, like {when: died, do: {kill: mark}}."
        )
    for ending in (each for each in role.endings if is_impossible(each.condition)):
        yield f"has the ending '{ending.why}', whose 'if' never holds. Change it."
    for ability in role.chosen:
        asked = [ability.needs, *(e.of[0] for e in _choices(ability.spares) if e.op == "not")]
        for status in (e.word for e in asked if e and _comes_and_goes_at_dawn(e, book)):
            yield (
                f"can never '{ability.verb}', because {status} is given at dawn and ends then."
                " Ask for it with 'if' instead, give it by day, or let it last longer."
            )
    if role.hides_once_from and not can_find(book[role.hides_once_from]):
        yield (
            f"hides from {role.hides_once_from}, a role that cannot find anything out."
            " Name one that can in 'hides_once_from'."
        )
    if role.card and (placeholder := PLACEHOLDER.search(role.card)):
        yield f"has {placeholder[0]} on its card, which is shown exactly as written. Remove it."


def _choices(wanted: Filter | None) -> Sequence[Filter]:
    return wanted.choices if wanted else ()


def _comes_and_goes_at_dawn(wanted: Filter, book: RoleBook) -> bool:
    """Whether it asks for a status that nobody has while commands are typed."""
    status = book.roles.get(RoleId(wanted.word)) if wanted.op in ("is", "given") else None
    if not status or status.on_card or status.starts != "now" or "dawn" not in status.until:
        return False
    owners: list[Role | Team] = [*book.roles.values(), *book.teams.values()]
    givers = [
        ability
        for owner in owners
        for ability in owner.abilities
        if any(e.takes == "status" and e.argument in (status.id, THAT) for e in ability.effects)
    ]
    return bool(givers) and all(
        each.verb and not each.instant and set(each.when) <= {"night", "first_night"}
        for each in givers
    )


def can_find(role: Role) -> bool:
    return role.does("finds") or any(each.mentions("noticed") for each in role.filters())


def _of_chosen(role: Role, ability: Ability) -> Iterator[str]:
    verb = ability.verb
    if verb == "kill" and role.team == "wolves" and not role.pack:
        yield (
            f"is not in the pack, so its '{verb}' is a second attack of its own."
            " To make it a wolf, set 'pack: true' and remove that ability."
        )
    by_day = {"day", "gallows", "any"}.intersection(ability.when)
    if (
        by_day
        and not ability.uses
        and not (ability.final or ability.needs or role.trait)
        and any("marks" not in e.qualities for e in ability.do)
    ):
        yield f"can '{verb}' any number of times in one day. Add 'uses' to limit it."
    if ability.targets and all(
        each.takes == "whom"
        and each.whom
        and not (each.only_if or each.unless or each.by or each.whom.of)
        and not each.whom.mentions("target", "first", "second", "attackers")
        for each in ability.do
    ):
        yield f"must name a player to '{verb}', but nothing happens to them. Set 'targets: 0'."
    words = (verb, *ability.aliases)
    if role.card and not any(word in role.card.casefold() for word in words):
        yield f"has a card that never mentions '{verb}'. Tell the player what to type."


def _of_reaction(role: Role, ability: Ability) -> Iterator[str]:
    is_fatal = set(ability.when) <= {"attacked", "struck", "lynched", "died"}
    can_live = any(
        "saves" in each.qualities and not _moments(each).isdisjoint(_moments(ability))
        for each in role.abilities
    )
    turns_himself = any(
        "turns" in each.qualities and each.argument and (not each.whom or each.is_on_self)
        for each in ability.do
    )
    if turns_himself and not ability.about and is_fatal and not can_live and not role.trait:
        mend = "" if ability.when == ("died",) else " Put 'survive' beside it."
        yield f"dies before it can 'become' anything, and the dead keep their roles.{mend}"
    if role.pack and ability.when == ("attacked",):
        yield (
            "is a wolf, and 'attacked' means attacked by the pack, which never happens to a wolf."
            " For any attack at night, write 'when: struck'."
        )
    if role.pack and ability.about == LAST_WOLF:
        yield "waits for the last wolf to die, but is a wolf itself, so it will be dead by then."


def _why_never_met(role: Role, ability: Ability, effect: Effect) -> str:
    if effect.only_if and is_impossible(effect.only_if):
        return "nobody can meet its 'if'"
    choices = effect.only_if.choices if effect.only_if else ()
    is_plain = all(each.is_about_cards and each.word for each in choices)
    wanted = {each.word for each in choices if is_plain}
    barred = effect.unless.names if effect.unless else set()
    if wanted and wanted <= barred:
        return "its 'unless' rules out all that its 'if' allows"
    if wanted and ability.when == ("lynched",) and not role.does("marks") and not role.trait:
        return "a lynch has no attacker for its 'if' to test"
    excludes_wolves = (wanted and wanted <= {"village", "alone"}) or barred & {PACK, "wolves"}
    if ability.when == ("attacked",) and excludes_wolves:
        return "its condition tests the attacker, who is always a wolf"
    return ""


def _reads_the_mark(ability: Ability) -> bool:
    """A condition tests the mark when its holder dies with no attacker."""
    is_own_end = not ability.about and not {"died", "lynched"}.isdisjoint(ability.when)
    is_tested = any(effect.only_if or effect.unless for effect in ability.do)
    return is_own_end and is_tested


def _moments(ability: Ability) -> set[str]:
    """To be attacked is also to be struck."""
    return {"struck" if moment == "attacked" else moment for moment in ability.when}
