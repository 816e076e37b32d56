"""Reading a ruleset's teams and endings, on top of the usual ones."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from wolfbot.engine.language.filters import ANYONE, has_taken_over
from wolfbot.engine.language.role import VILLAGE, WOLVES, Ending, Stock, Team
from wolfbot.files.convert import convert, items_of, merge
from wolfbot.files.defaults import defaults
from wolfbot.files.problems import Node, Problems
from wolfbot.files.roles.ability import read_ability
from wolfbot.files.roles.endings import read_endings
from wolfbot.files.roles.filters import NOBODY, read_filter
from wolfbot.files.roles.names import RoleNames, named_entries
from wolfbot.files.roles.shorthands import shapes, usual
from wolfbot.files.roles.workable import ending_faults, shared_faults, team_faults
from wolfbot.text import clean

MAX_TEAMS = 10
TEAMS_RANK = 70


class _Written(Struct):
    name: str = ""
    chat: Node | None = None
    threat: Node | None = None
    abilities: Node | None = None
    wins: Node | None = None


def team_entries(node: Node | None, problems: Problems) -> dict[str, Node]:
    teams = merge(usual("teams"), node) if node else usual("teams")
    return named_entries(teams, "teams", MAX_TEAMS, problems)


def read_sides(
    entries: dict[str, Node], endings: Node | None, names: RoleNames, problems: Problems
) -> tuple[tuple[Team, ...], tuple[Ending, ...]]:
    teams, ends = [], read_endings(usual("endings"), RoleNames((), {}), problems)
    for name, node in entries.items():
        written = convert(node, _Written, problems, name) or _Written()
        teams.append(team := _team(name, written, names, problems))
        wins = read_filter(written.wins, names, problems, "wins")
        for key, fault in team_faults(team, wins, names):
            problems.add(node.at(key), f"{name}: {fault}")
        if wins or name != VILLAGE:
            why = "parity" if name == WOLVES else name
            ends[why] = Ending(why, wins or has_taken_over(name), TEAMS_RANK, name)
    for why, ending in (own := read_endings(endings, names, problems)).items():
        for fault in ending_faults(ending) if ending else ():
            problems.add(endings.at(why) if endings else usual("endings"), f"{why}: {fault}")
    return tuple(teams), tuple(filter(None, (ends | own).values()))


@cache
def usual_stock() -> Stock:
    problems = Problems()
    teams, endings = read_sides(team_entries(None, problems), None, RoleNames((), {}), problems)
    problems.raise_any()
    return replace(defaults().stock, teams=teams, endings=endings)


def _team(name: str, written: _Written, names: RoleNames, problems: Problems) -> Team:
    chat = read_filter(written.chat, names, problems, "chat") or ANYONE
    threat = read_filter(written.threat, names, problems, "threat")
    abilities = []
    for at in items_of(written.abilities):
        if ability := read_ability(at, shapes(), names, problems):
            for key, fault in shared_faults(ability, shapes()):
                problems.add(at.at(key), f"{name}: {fault}")
            abilities.append(replace(ability, needs=ability.needs or chat))
    usual_threat = NOBODY if name == VILLAGE else chat
    return Team(name, chat, threat or usual_threat, tuple(abilities), clean(written.name))
