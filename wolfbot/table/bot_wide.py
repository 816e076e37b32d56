"""What all of a bot's tables share. None of it is stored."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from wolfbot.table.front import Front
from wolfbot.table.masks import matches
from wolfbot.table.person import Person, called
from wolfbot.table.trails import Trails
from wolfbot.text import ascii_lower

MOST_REMEMBERED = 5000

# What came of a reload: the changed settings that need a restart, or why nothing was changed.
Reloaded = Sequence[str] | Exception


@dataclass(frozen=True)
class ReloadAsker:
    """An admin who waits for a reload. However often he asks meanwhile, he is the same asker."""

    channel: str
    person_id: str
    answer: Callable[[Reloaded], None] = field(compare=False)  # needs a transaction


@dataclass(frozen=True)
class Stranded:
    """Those whose game, lobby or queue was dropped after a long outage."""

    players: Sequence[Person]
    waiting: Sequence[Person]


@dataclass
class BotWide:
    reload: Callable[[ReloadAsker], None]
    admins: Sequence[str] = ()  # masks
    fronts: list[Front] = field(default_factory=list)
    fold_nick: Callable[[str], str] = ascii_lower  # as the server does

    is_stopping: bool = False  # once the running games are over
    # By channel and realm, until their front has told them.
    stranded: dict[tuple[str, str], Stranded] = field(default_factory=dict)
    started_at: float = field(default_factory=time.monotonic)
    trails: Trails = field(default_factory=Trails)
    _recent: dict[str, Person] = field(default_factory=dict)

    def is_admin(self, person: Person) -> bool:
        return not person.is_guest and any(matches(mask, person) for mask in self.admins)

    def remember(self, person: Person) -> None:
        """Notes his nick, so that an admin can name him after he has gone."""
        self._recent.pop(self.fold_nick(person.nick), None)
        self._recent[self.fold_nick(person.nick)] = person
        if len(self._recent) > MOST_REMEMBERED:
            del self._recent[next(iter(self._recent))]

    def last_called(self, nick: str) -> Person | None:
        return called(nick, self._recent.values())
