"""Words of a filter that point at nothing where they stand, and filters that nobody can meet."""

from collections.abc import Collection, Iterable, Iterator

from wolfbot.engine.language.filters import ANYONE, Filter
from wolfbot.engine.language.role import THAT, Ability
from wolfbot.files.scalars import MAX_PLAYERS

HAS_AN_ATTACKER = {"attacked", "struck", "died", "targeted"}
_CAN_BE_STOPPED = {"attacked", "struck", "lynched", "targeted", "aiming"}
_AIMED = {"aiming", "targeted", "agreed"}
_NEEDS = {
    "self": "a role or a status",
    "target": "a command with a target, or a reaction to another player",
    "first": "a command with a target",
    "second": "a command with 'targets: 2'",
    "attacker": "a reaction to an attack, a death or being targeted",
    "giver": "a status",
    "last_voter": "a role or a status",
    "saved": "a reaction to something that can be stopped",
    "how": "a reaction to an attack or a death",
    "winning": "a role's 'wins' or 'loses'",
    "won": "a role's 'wins' or 'loses'",
    THAT: "a status, or an ability with 'names' or 'draws'",
}
OF_A_HOLDER = ("self", "last_voter")
OF_A_STATUS = ("giver", THAT)
AT_THE_END = ("winning", "won")


def pointless(filters: Iterable[Filter | None], meaningful: Collection[str]) -> Iterator[str]:
    """A fault for each word that needs what this place lacks."""
    parts = [part for each in filters if each for part in each.walk()]
    used = {part.op for part in parts} | {THAT for p in parts if p == Filter("won", THAT)}
    for word in (each for each in _NEEDS if each in used and each not in meaningful):
        yield f"'{word}' means nothing here, as it is for {_NEEDS[word]}. Use another word."


def meaningful_in(ability: Ability) -> set[str]:
    when = set(ability.when)
    is_aimed = any(part.whom and part.is_group for top in ability.do for part in top.walk(False))
    is_about_another = bool((ability.about and "died" in when) or when & _AIMED)
    holds = {
        "target": ability.targets or is_aimed or is_about_another,
        "first": ability.targets or is_aimed,
        "second": ability.targets == 2 or is_aimed,
        "attacker": when & HAS_AN_ATTACKER,
        "saved": when & _CAN_BE_STOPPED,
        "how": when & {"attacked", "struck", "died"},
        THAT: ability.names or ability.draws,
    }
    return {*OF_A_HOLDER, *(word for word, is_there in holds.items() if is_there)}


def is_impossible(wanted: Filter) -> bool:
    """Whether it is plain, without a game, that it never holds."""
    if wanted.op == "any":
        return all(map(is_impossible, wanted.of))
    if wanted.op == "all":
        denied = {each for part in wanted.of if part.op == "not" for each in part.of}
        denied |= {Filter("dead"), Filter("lynched")} if Filter("alive") in wanted.of else set()
        return any(part in denied or is_impossible(part) for part in wanted.of)
    if wanted.op == "not":
        return ANYONE in wanted.of
    if wanted.op == "count":
        who, least, most = wanted.of
        limit = min(int(most.word), MAX_PLAYERS) if most.op == "number" else MAX_PLAYERS
        return least.op == "number" and int(least.word) > (0 if is_impossible(who) else limit)
    if wanted.op in ("some", "self", "random", "noticed"):
        return any(map(is_impossible, wanted.of))
    return wanted.op == "nobody"
