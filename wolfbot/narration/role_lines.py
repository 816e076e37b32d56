"""Picks a role's line from the theme or the role's file, or makes one from its definition."""

from collections.abc import Mapping, Sequence
from typing import cast

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.role import Role
from wolfbot.narration.described.card import Description, has_usual_pack
from wolfbot.narration.described.changed import by_difference
from wolfbot.narration.described.pieces import Wording
from wolfbot.narration.theme import Theme


def role_line(
    words: Wording, theme: Theme, key: str, values: Mapping[str, object], salt: str
) -> str:
    """`key` is `roles.ID.LINE`, or for one ability `roles.ID.VERB.LINE`."""
    _, name, *verbs, line = key.split(".")
    role = theme.book.roles.get(RoleId(name)) or Role(RoleId(name))
    if line in ("name", "a"):
        # A built-in theme names the shipped role, and not one that an admin has named.
        is_own = key in theme.admins_keys or key in theme.family_keys
        if is_own or (key in theme.wordings and not role.name):
            return theme.say(key, values, salt)
        if line == "a":
            return words.say("described.a", name=words.say(f"roles.{name}.name"))
        return role.name or name.replace("_", " ").title()

    shared = [p.ability for own in theme.book.shared.values() for p in own if p.role == name]
    abilities = [each for each in (*role.chosen, *shared) if not verbs or each.verb in verbs]
    if isinstance(variant := values.get("variant"), int):
        abilities = abilities[variant : variant + 1]
    ability = next(iter(abilities), theme.book.pack_kill.ability)
    is_packs = ability is theme.book.pack_kill.ability
    is_main = is_packs or ability in role.chosen[:1]

    # A built-in theme describes the shipped role, which an admin's of the same id may not be like.
    if (is_packs if verbs else role.pack and not role.trait) and not has_usual_pack(theme.book):
        is_like_shipped = False
    else:
        is_like_shipped = not role.is_custom or (bool(verbs) and is_packs)
    candidates = [key, f"roles.{name}.{line}"] if is_main else [key]
    if line == "prompt" and ability.targets == 2:
        candidates.insert(0, f"{key}_two")
    for keys in (theme.admins_keys, theme.family_keys, theme.wordings if is_like_shipped else ()):
        for candidate in (each for each in candidates if each in keys):
            return theme.say(candidate, values, salt)

    described = Description(words, theme, role)
    match line:
        case "help" if described.is_worded and not role.help:
            return described.help()
        case "card" | "help" if role.thinks and not getattr(role, line):
            return words.say(f"roles.{role.thinks}.{line}", **values)
        case "card":
            return role.card or min([described.card(), *by_difference(described, line)], key=len)
        case "help":
            return role.help or min([described.help(), *by_difference(described, line)], key=len)
        case "prompt" if verbs and abilities[1:]:  # they differ in what they need
            variants = map(described.of_ability, abilities)
            return " ".join(text for each in variants for text in (each.prompt(), *each.needs()))
        case "prompt":
            return described.of_ability(ability).prompt()
    named = cast(Sequence[str], values["named"])
    return described.of_ability(ability).order(line, values.get("player"), named)
