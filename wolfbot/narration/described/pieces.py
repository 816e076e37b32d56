"""What every part of a description is made with."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.filters import Amount
from wolfbot.engine.language.role import THAT, Ability, Role
from wolfbot.narration.theme import Theme


class Wording(Protocol):
    def say(self, key: str, /, **values: object) -> str: ...
    def series(self, words: Iterable[str], joint: str = "and") -> str: ...
    def role(self, role: RoleId) -> str: ...
    def team(self, team: str) -> str: ...


@dataclass(frozen=True)
class Pieces:
    words: Wording
    theme: Theme
    role: Role
    ability: Ability = Ability(())  # noqa: RUF009

    def piece(self, key: str, /, **values: object) -> str:
        return self.words.say(f"described.{key}", **values)

    def has(self, key: str) -> bool:
        return f"described.{key}" in self.theme.wordings

    def is_status(self, word: str) -> bool:
        role = self.theme.book.roles.get(RoleId(word))
        return role is not None and not role.on_card

    def named(self, word: str) -> str:
        """A role, a status or a team, or whichever of them `that` stands for."""
        if word != THAT:
            return self.words.role(RoleId(word))
        return self.piece(
            f"that.{self.ability.names or ('drawn' if self.ability.draws else 'kept')}"
        )

    def amount(self, amount: Amount) -> str:
        (_, first), *later = amount
        steps = ", ".join(self.piece("amount.step", count=n, players=size) for size, n in later)
        return self.piece("amount.growing", count=first, steps=steps) if later else str(first)
