"""Roles' names as they are written in files."""

import re
from collections.abc import Callable, Collection, Mapping

from wolfbot.engine.cards import NOT_WOLF, WOLF, RoleId
from wolfbot.engine.language.filters import PACK
from wolfbot.engine.language.role import ALONE, THAT, VILLAGE, WOLVES, Role
from wolfbot.files.convert import read
from wolfbot.files.problems import BadInput, BadName, Node, Problems, Reason, our_word_for, quoted
from wolfbot.text import as_id, nearest

MAX_LENGTH = 30
MARK, MARKED = "mark", "_marked"  # the word, and the status that it asks for
# They stand where a role's id can, or for a winner.
RESERVED = (PACK, MARK, "victim", NOT_WOLF, VILLAGE, WOLVES, ALONE, "lovers", "nobody")

_WORD = re.compile(rf"[^\W\d_]\w{{0,{MAX_LENGTH - 1}}}")
_MENDS = {
    "role": "Run 'wolfbot roles' to list the shipped ones.",
    "status": "To make a status, write a role of that name with 'status: true'.",
    "filter": "Name a role, status, tag or team, or see 'Filters' in docs/writing-roles.md.",
}


def word(text: str) -> str:
    """An id or a verb."""
    if not _WORD.fullmatch(spelt := as_id(text)):
        raise ValueError(
            f"{quoted(text)} is not a plain word. Start with a letter, and use at most"
            f" {MAX_LENGTH} letters, digits and _."
        )
    return spelt


def named_entries(node: Node | None, key: str, most: int, problems: Problems) -> dict[str, Node]:
    if node is None or node.value is None:
        return {}
    if not isinstance(node.value, dict):
        problems.add(node, f"{key}: expected each under its name. Write it like {{NAME: {{...}}}}.")
        return {}
    if len(node.value) > most:
        raise BadInput(f"{node.place}: {key}: more than the limit of {most}. Use fewer.")
    pairs = node.value.items()
    return {read(Node(name, at.file, at.line), word, problems, key) or "": at for name, at in pairs}


class RoleNames:
    """The words that a file can use for roles, statuses, teams and tags."""

    def __init__(
        self,
        ids: Collection[str],
        other_names: Mapping[str, RoleId],
        teams: Collection[str] = (),
        tags: Callable[[], Collection[str]] = tuple,  # asked for only if need be: it reads files
    ) -> None:
        self.ids, self.tags = frozenset(ids), tags
        self.teams = tuple(dict.fromkeys((VILLAGE, WOLVES, ALONE, *teams)))
        self.winners = (
            *(team for team in self.teams if team != ALONE),
            "lovers",
            "nobody",
            "everyone",
        )
        self.inline: dict[str, Role] = {}  # the statuses that only the shorthands can name
        self._known = {**other_names, **{each: RoleId(each) for each in ids}}

    def knows(self, name: str) -> bool:
        return name in self._known

    def role(self, text: str) -> RoleId:
        return RoleId(self.role_or(text, ()))

    def role_or(
        self, text: str, words: Collection[str], hints: Collection[str] = (), kind: str = "role"
    ) -> str:
        """A role's id, or one of `words`. `hints` are further words to suggest."""
        name = as_id(text)
        if name in words:
            return name
        if name == WOLF and PACK in words and name not in self.ids:  # "a wolf" is any in the pack
            return PACK
        if name in self._known:
            return self._known[name]
        # Among so many roles, a loose match would be a different role and not a misspelling.
        known = [*self._known, *words, *hints]
        close = our_word_for(name, known) or nearest(name, known, cutoff=0.8)
        close = close or next((each for each in known if _is_one_letter_off(name, each)), None)
        hint = f"Did you mean '{close}'?" if close else _MENDS[kind]
        if close and kind == "status":  # a status is often named after the role that gives it
            hint += f" {_MENDS[kind]}"
        others = (
            f" It may also be: {', '.join(words)}."
            if words and words != (THAT,) and not close
            else ""
        )
        meant = self._known.get(close or "", "")
        reason = Reason("misspelt" if meant else "unknown", text, meant)
        raise BadName(f"unknown {kind} {quoted(text)}. {hint}{others}", reason)


def _is_one_letter_off(word: str, known: str) -> bool:
    """In a name as short as `seer`, one wrong letter already makes a loose match."""
    return len(word) == len(known) > 3 and sum(map(str.__ne__, word, known)) == 1
