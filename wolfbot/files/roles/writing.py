"""A role as plain data that loads as the same role."""

from typing import Any

from wolfbot.engine.role import Ability, Effect, Role


def role_as_written(role: Role) -> dict[str, Any]:
    data = _changed(role, Role(role.id), "is_custom", "abilities")
    abilities = [_ability(ability) for ability in role.abilities]
    return {"team": role.team} | data | ({"abilities": abilities} if abilities else {})


def _ability(ability: Ability) -> dict[str, Any]:
    usual = Ability((), targets=int(bool(ability.verb)))
    keys = {"on_self": "self", "start": "from"}
    data = {keys.get(k, k): v for k, v in _changed(ability, usual, "do", "on_death_of").items()}
    if whose := ability.on_death_of:
        data["when"] = [{"died": whose} if each == "died" else each for each in ability.when]
    return data | {"do": [_effect(effect) for effect in ability.do]}


def _effect(effect: Effect) -> str | dict[str, Any]:
    beside = _changed(effect, Effect(effect.name), "argument")
    if not beside and not effect.argument:
        return effect.name
    beside = {"if" if key == "only_if" else key: value for key, value in beside.items()}
    return {effect.name: effect.argument or True} | beside


def _changed(struct: Role | Ability | Effect, usual: object, *but: str) -> dict[str, Any]:
    values = {key: getattr(struct, key) for key in struct.__struct_fields__ if key not in but}
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in values.items()
        if value != getattr(usual, key)
    }
