"""Reading a ruleset's teams and endings, on top of the usual ones."""

from msgspec import Struct
from msgspec.structs import replace

from wolfbot.engine.language.filters import Filter
from wolfbot.engine.language.role import VILLAGE, WOLVES, Ability, Ending, Team
from wolfbot.files.convert import convert, items_of, merge
from wolfbot.files.problems import Node, Problems
from wolfbot.files.roles.ability import read_ability
from wolfbot.files.roles.endings import named_entries, read_endings
from wolfbot.files.roles.filters import NO_BOUND, NOBODY, read_filter
from wolfbot.files.roles.names import RoleNames
from wolfbot.files.roles.shorthands import shapes, usual
from wolfbot.files.roles.workable import ability_faults, shared_faults
from wolfbot.text import clean

MAX_TEAMS = 10
TEAMS_RANK = 70
_ANYONE = Filter("anyone")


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
        chat = read_filter(written.chat, names, problems, "chat") or _ANYONE
        threat = read_filter(written.threat, names, problems, "threat")
        own = (
            (at, read_ability(at, shapes(), names, problems)) for at in items_of(written.abilities)
        )
        abilities = [_for_the_chat(at, each, chat, problems) for at, each in own if each]
        threat = threat or (NOBODY if name == VILLAGE else chat)
        teams.append(Team(name, chat, threat, tuple(abilities), clean(written.name)))
        wins = read_filter(written.wins, names, problems, "wins")
        if wins or name != VILLAGE:
            why = "parity" if name == WOLVES else name
            ends[why] = Ending(why, wins or _has_taken_over(name), TEAMS_RANK, name)
    ends |= read_endings(endings, names, problems)
    for ending in filter(None, ends.values()):
        if endings and not ending.winner:
            mend = "Add a team, a loner's role, nobody or everyone."
            problems.add(endings.at(ending.why), f"{ending.why}: 'winner' is missing. {mend}")
    return tuple(teams), tuple(filter(None, ends.values()))


def _for_the_chat(node: Node, ability: Ability, chat: Filter, problems: Problems) -> Ability:
    for key, fault in (*shared_faults(ability), *ability_faults(ability, shapes())):
        problems.add(node.at(key), f"{key}: {fault}")
    return replace(ability, needs=ability.needs or chat)


def _has_taken_over(team: str) -> Filter:
    """No other threat is left, and its own are half of the living or have only allies around."""
    own, threat = Filter("team", team), Filter("threat")
    others, core = Filter("not", of=(own,)), Filter("all", of=(own, threat))
    is_half = Filter("count", of=(core, Filter("half", of=(_ANYONE,)), NO_BOUND))
    has_no_rival = Filter("none", of=(Filter("all", of=(others, threat)),))
    is_enough = Filter("any", of=(is_half, Filter("none", of=(others,))))
    return Filter("all", of=(Filter("some", of=(core,)), has_no_rival, is_enough))
