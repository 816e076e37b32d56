"""Roles, teams and endings as plain data that loads as the same."""

from typing import Any

from msgspec import Struct

from wolfbot.engine.language.filters import LAST_WOLF, NO_BOUND, Amount, Filter
from wolfbot.engine.language.role import Ability, Effect, Ending, Role, Stock, Team
from wolfbot.files.roles.definition import without_goal
from wolfbot.files.roles.filters import WORDS
from wolfbot.files.roles.shorthands import goals

_KEYS = {
    **dict.fromkeys(("start", "starts"), "from"),
    **dict.fromkeys(("only_if", "condition"), "if"),
    "on_self": "self",
    "otherwise": "else",
    "labels": "as",
    "text": "say",
    "whom": "to",
}


def role_as_written(role: Role) -> dict[str, Any]:
    plain = without_goal(role, goals())
    data = {"team": role.team} | _changed(plain, Role(role.id), "is_custom", "on_card", "trait")
    data |= {"wins": role.goal} if role.goal else {}
    data |= {"trait" if role.on_card else "status": True} if role.trait else {}
    data |= {"endings": _endings(plain.endings)} if plain.endings else {}
    return data | ({} if role.until else {"until": "end"})


def sides_as_written(stock: Stock, usual: Stock) -> dict[str, Any]:
    """A ruleset's `stock`, `teams` and `endings`, where they are not the usual."""
    teams = {team.id: _team(team) for team in stock.teams if team not in usual.teams}
    kept = {ending.why for ending in stock.endings}
    removed = {"parity", *(each.why for each in usual.endings), *teams} - kept - {"wolves"}
    own = tuple(ending for ending in stock.endings if ending not in usual.endings)
    return {
        "stock": _changed(stock, usual, "teams", "endings"),
        "teams": teams,
        "endings": _endings(own) | dict.fromkeys(sorted(removed)),
    }


def _team(team: Team) -> dict[str, Any]:
    keys = ("name", "chat", "threat", "abilities")
    return {key: _plain(getattr(team, key)) for key in keys}


def _endings(endings: tuple[Ending, ...]) -> dict[str, Any]:
    return {each.why: _changed(each, Ending(each.why, NO_BOUND)) for each in endings}


def _ability(ability: Ability) -> dict[str, Any]:
    usual = Ability((), targets=int(bool(ability.verb) and not ability.names))
    data = _changed(ability, usual, "about", "uses", "may_name_one")
    if about := ability.about:
        whose = _filter(about.of[0] if about == LAST_WOLF else about)
        data["when"] = [{w: whose} if w in ("died", "gone") else w for w in ability.when]
    data |= {"uses": _amount(ability.uses)} if ability.uses else {}
    return data | ({"targets": "1-2"} if ability.may_name_one else {})


def _effect(effect: Effect) -> str | dict[str, Any]:
    implied = (
        "takes",
        "argument",
        "status",
        "qualities",
        "facts",
        *(["then"] if effect.name else []),
    )
    beside = _changed(effect, Effect(effect.name), *implied)
    beside |= {"with": {key: _filter(each) for key, each in effect.facts}} if effect.facts else {}
    if not effect.name:
        return {"then": []} | beside
    value = beside.pop("to", True) if effect.takes in ("whom", "audience") else effect.argument
    return (
        {effect.name: value or True} | beside if beside or value not in (True, "") else effect.name
    )


def _filter(wanted: Filter) -> Any:
    op, inner = wanted.op, [_filter(each) for each in wanted.of]
    if word := next((word for word, known in WORDS.items() if known == wanted), None):
        return word
    if op in ("is", "tag", "team", "number"):
        return wanted.word
    if op == "count":
        return dict(zip(("count", "least", "most"), inner, strict=True))
    if op in ("any", "all", "not"):
        return {op: inner}
    count = {"count": _amount(wanted.amount)} if wanted.amount else {}
    if wanted.word:
        return {op: wanted.word} | ({"to": inner[0]} if inner else {}) | count
    return {op: inner[0]} | count


def _amount(amount: Amount) -> int | dict[str, int]:
    return {str(size): count for size, count in amount} if amount[0][0] else amount[0][1]


def _plain(value: object) -> Any:
    match value:
        case tuple():
            return [_plain(each) for each in value]
        case Filter():
            return _filter(value)
        case Effect():
            return _effect(value)
        case Ability():
            return _ability(value)
    return value


def _changed(struct: Struct, usual: object, *but: str) -> dict[str, Any]:
    values = {key: getattr(struct, key) for key in struct.__struct_fields__ if key not in but}
    return {_KEYS.get(k, k): _plain(v) for k, v in values.items() if v != getattr(usual, k)}
