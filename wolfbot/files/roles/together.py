"""Refusing roles, teams and endings that could each work, but not with the others."""

from collections.abc import Iterator, Sequence

from wolfbot.engine.cards import Card
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.language.filters import has_taken_over
from wolfbot.engine.language.role import ALONE, THAT, VILLAGE, WOLVES, Ability, Ending, Role, Team
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files.problems import Node, Problems, quoted, suggestion
from wolfbot.files.roles.library import Library
from wolfbot.files.roles.pointless import is_impossible
from wolfbot.files.roles.shorthands import goals
from wolfbot.files.roles.workable import Faults


def check_roles(book: RoleBook, library: Library, problems: Problems) -> None:
    for role in (each for each in book.roles.values() if each.is_custom):
        for key, fault in _role_faults(role, book):
            problems.add(library.node_of(role.id).at(key), f"{role.id}: {fault}")


def check_together(ruleset: Ruleset, root: Node, library: Library, problems: Problems) -> None:
    book = ruleset.book
    check_roles(book, library, problems)
    for role in (each for each in ruleset.roles if each.is_custom):
        for fault in _pool_faults(role.abilities, ruleset):
            problems.add(library.node_of(role.id).at("abilities"), f"{role.id}: {fault}")
    for team in book.teams.values():
        for fault in _pool_faults(team.abilities, ruleset):
            problems.add(root.at("teams", team.id, "abilities"), f"{team.id}: {fault}")
        for key, fault in _team_faults(team, book):
            problems.add(root.at("teams", team.id, key), f"{team.id}: {fault}")
    for ending in ruleset.stock.endings:
        for fault in _winner_faults(ending, book):
            problems.add(root.at("endings", ending.why, "winner"), f"{ending.why}: {fault}")
    for name in dict.fromkeys((VILLAGE, *book.teams)):
        if _members(name, book) and not _may_win(name, book):
            is_in_teams = name in root.at("teams").keys and name not in root.at("endings").keys
            mend = f"Add an ending with 'winner: {name}', and an 'if' that can hold."
            at = root.at("teams", name) if is_in_teams else root.at("endings")
            problems.add(at, f"the team '{name}' can never win. {mend}")


def _role_faults(role: Role, book: RoleBook) -> Faults:
    team = book.teams.get(_team_of(role))
    in_a_chat = _is_in_a_chat(role, book)
    shared = {each.verb for each in team.abilities} if team and in_a_chat else set()
    for verb in (each.verb for each in role.chosen if each.verb in shared and not each.needs):
        who, whose = ("a wolf", "the pack") if role.pack else ("it", "its team")
        yield "abilities", f"{who} has '{verb}' already, for {whose}. Use another verb."
    if role.thinks:
        yield from (("thinks", fault) for fault in _belief_faults(role, book[role.thinks], book))
    for ending in role.endings:
        yield from (("endings", fault) for fault in _winner_faults(ending, book))
    if role.team == ALONE and not (role.wins or role.loses) and not _may_win(role.id, book):
        yield "team", f"a loner has no way to win. Add 'wins', one of: {', '.join(goals())}."


def _belief_faults(role: Role, believed: Role, book: RoleBook) -> Iterator[str]:
    chats = {each.team if _is_in_a_chat(each, book) else "" for each in (role, believed)}
    if believed.trait:
        yield f"it thinks that it is {believed.id}, which is a status. Name a role."
    elif believed.thinks:
        yield f"{believed.id} has a 'thinks' too. Name a role that is what it believes."
    elif len(chats) > 1:
        fault = f"a team's chat would show that it is no {believed.id}"
        yield f"{fault}. Name a role with the same chat, or remove 'thinks'."


def _winner_faults(ending: Ending, book: RoleBook) -> Iterator[str]:
    named = next((role for role in book.roles.values() if role.id == ending.winner), None)
    if named and named.team != ALONE and not ending.winners:
        yield f"{named.id} is no loner, so nobody would win. Add 'winners: {named.id}'."


def _pool_faults(abilities: Sequence[Ability], ruleset: Ruleset) -> Iterator[str]:
    pools = [pool.name for pool in ruleset.pools]
    for ability in (each for each in abilities if each.draws):
        name, drawn = quoted(ability.draws), ruleset.pool(ability.draws)
        turns = any("turns" in e.qualities and e.argument == THAT for e in ability.effects)
        if ability.draws not in pools:
            hint = suggestion(ability.draws, pools) if pools else "Add it under 'pools'."
            yield f"draws: there is no pool {name}. {hint}"
        elif not drawn:
            yield f"draws: the pool {name} is empty. List a role or a status in it."
        elif turns and all(ruleset.book[each].trait for each in drawn):
            yield f"draws: the pool {name} has only statuses, which nobody can become. Add a role."


def _team_faults(team: Team, book: RoleBook) -> Faults:
    if not (members := _members(team.id, book)) or any(role.joins for role in members):
        return
    statuses = [(), *((role.id,) for role in book.roles.values() if role.trait)]
    cards = [book.words(Card(role.id, laid)) for role in members for laid in statuses]
    own = [each.condition for each in book.stock.endings if each.winner == team.id]
    has_other_ways = any("threat" in role.tags or role.endings for role in members)
    needs_a_threat = own == [has_taken_over(team.id)] and not has_other_ways
    if team.abilities and all(team.chat.holds_for(words) is False for words in cards):
        yield "chat", "none of its roles is in its chat, to use its abilities. Remove 'chat'."
    elif needs_a_threat and all(team.threat.holds_for(words) is False for words in cards):
        yield "threat", "none of its roles is a threat, so it can never win. Give it 'wins'."


def _may_win(side: str, book: RoleBook) -> bool:
    """A team, or a loner's role."""
    members = _members(side, book)
    endings = [(each, each.winner) for each in book.stock.endings]
    for role in book.roles.values():
        own = side if role in members or role.trait else ""
        endings += [(each, each.winner or own) for each in role.endings]
    return any(
        not is_impossible(ending.condition)
        for ending, winner in endings
        if winner in (side, "everyone") or (ending.winners and ending in book.stock.endings)
    ) or all(role.wins for role in members)


def _members(side: str, book: RoleBook) -> list[Role]:
    roles = book.roles.values()
    return [r for r in roles if side in ((r.joins,) if r.trait else (r.team, r.id))]


def _team_of(role: Role) -> str:
    return role.joins or (WOLVES if role.pack else role.team)


def _is_in_a_chat(role: Role, book: RoleBook) -> bool:
    team = book.teams.get(_team_of(role))
    return bool(team and team.chat.holds_for(book.words(Card(role.id))))
