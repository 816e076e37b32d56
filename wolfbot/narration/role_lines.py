"""Picks a role's line from the theme or the role's file, or makes one from its definition."""

from collections.abc import Mapping

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.role import Role
from wolfbot.narration.description import Description, Wording
from wolfbot.narration.theme import Theme


def role_line(
    words: Wording, theme: Theme, key: str, values: Mapping[str, object], salt: str
) -> str:
    """`key` is `roles.ID.LINE`, or for one ability `roles.ID.VERB.LINE`."""
    _, name, *verbs, line = key.split(".")
    role = theme.book.roles.get(RoleId(name)) or Role(RoleId(name))
    shared = [p.ability for own in theme.book.shared.values() for p in own if p.role == name]
    abilities = (each for each in (*role.chosen, *shared) if [each.verb] == verbs or not verbs)
    ability = next(abilities, theme.book.pack_kill.ability)
    is_packs = ability is theme.book.pack_kill.ability
    is_main = is_packs or ability in role.chosen[:1]

    # A built-in theme describes the shipped role, which an admin's of the same id may not be like.
    if line in ("name", "a"):
        is_like_shipped = not role.name
    else:
        is_like_shipped = not role.is_custom or (bool(verbs) and is_packs)
    for candidate in (key, f"roles.{name}.{line}")[: 1 + is_main]:
        if candidate in theme.admins_keys or (is_like_shipped and candidate in theme.wordings):
            return theme.say(candidate, values, salt)

    described = Description(words, theme, role)
    match line:
        case "name":
            return role.name or name.replace("_", " ").title()
        case "a":
            return words.say("described.a", name=words.say(f"roles.{name}.name"))
        case "card":
            return role.card or described.card()
        case "help":
            return role.help or described.help()
    return described.ability_line(ability, line, values)
