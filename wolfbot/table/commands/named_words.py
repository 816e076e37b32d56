"""The role or team that an ability's command names, as in `pray wolf cub`."""

from wolfbot.engine.language.role import VILLAGE, Ability
from wolfbot.narration.narrator import Narrator
from wolfbot.text import as_id


def word_named(narrator: Narrator, ability: Ability, typed: str) -> str | None:
    """A team goes by its id, its shown name with or without the article, or any role of it."""
    book, role = narrator.theme.book, narrator.theme.role_called(typed)
    if ability.names == "role":
        return role
    for team in (VILLAGE, *book.teams):
        shown = as_id(narrator.team(team))
        if as_id(typed) in (team, shown, shown.partition("_")[2] or shown):
            return team
    return role and book[role].team
