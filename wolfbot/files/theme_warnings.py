"""Warnings about a theme that can be used, but would confuse players."""

from collections.abc import Iterator

from wolfbot.engine.cards import RoleId
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import Theme
from wolfbot.text import as_id, nearest


def theme_warnings(theme: Theme) -> Iterator[str]:
    worded = {key.split(".")[1] for key in theme.admins_keys if key.startswith("roles.")}
    for role in sorted(worded):
        if role in theme.book.roles:
            yield from _of_renaming(theme, role)
        else:
            close = nearest(role, theme.book.roles, cutoff=0.8)
            own = "Its lines are used only with a ruleset that defines it."
            hint = f"Did you mean '{close}'?" if close else own
            yield f"'{role}' is no shipped role. {hint}"
    yield from shared_names(theme)


def shared_names(theme: Theme) -> Iterator[str]:
    narrator, first = Narrator(theme), dict[str, RoleId]()
    for role in theme.book.roles:
        name = narrator.title(role)
        if (other := first.setdefault(as_id(name), role)) != role:
            yield f"{other} and {role} are both called {name}, so players cannot tell them apart."


def _of_renaming(theme: Theme, role: str) -> Iterator[str]:
    if (key := f"roles.{role}.name") not in theme.admins_keys:
        return
    name = theme.wordings[key][0]
    stale = [
        f"'{key}'"
        for key in (f"roles.{role}.card", f"roles.{role}.help")
        if key not in theme.admins_keys and name.casefold() not in theme.wordings[key][0].casefold()
    ]
    if stale:
        yield f"{role} is now called {name}, but the old name is still in {' and '.join(stale)}."
