"""One command from one person, and the two ways to answer it."""

import logging
import time
from dataclasses import dataclass

from wolfbot.commands import Command
from wolfbot.narration.line_start import LEAD
from wolfbot.narration.options import meant_option
from wolfbot.store.admin_log import AdminAction
from wolfbot.table.notice import Kind
from wolfbot.table.person import HOME, Person
from wolfbot.table.refusal import Cannot
from wolfbot.table.stored_state import Game, Lobby
from wolfbot.table.table import Table
from wolfbot.table.words import Words, in_words, join, say
from wolfbot.text import as_id

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Request:
    table: Table
    person: Person
    command: Command
    in_channel: bool
    is_admin: bool
    via: str = HOME  # the realm of the front that heard it

    def word(self, index: int = 0) -> str:
        """An argument, or nothing."""
        return self.command.args[index] if index < len(self.command.args) else ""

    def option(self, *among: str, index: int = 0) -> str | None:
        """Which of these fixed words an argument is, in the theme's language or in English."""
        return meant_option(self.table.narrator.theme, self.word(index), among)

    def nick(self, index: int = 0) -> str:
        """An argument, less what clients put round a nick."""
        return self.word(index).lstrip("@").rstrip(":,")

    def running_game(self) -> Game:
        if self.table.game is None:
            raise Cannot("not_begun" if self.table.record.lobby else "no_game")
        return self.table.game

    def joined_lobby(self) -> Lobby:
        """Refuses anyone who is neither in the lobby nor an admin."""
        lobby, seat = self.table.record.lobby, self.table.seats.seat_of(self.person.id)
        if self.table.game:
            raise Cannot("game_running")
        if not lobby or (seat is None and not self.is_admin):
            raise Cannot("not_joined")
        return lobby

    def log_as_admin(self) -> None:
        """Logs after the transaction, so that a reload works even while the database does not."""
        channel, author, text = self.table.settings.name, self.person.nick, self.command.text

        def write() -> None:
            log.info("%s: admin %s: %s", channel, author, text)
            self.table.store.log_admin_action(AdminAction(time.time(), channel, author, text))

        self.table.afterwards.append(write)

    def reply(self, *sentences: Words, private: bool = False, game: int | None = None) -> None:
        """Answers where it was asked."""
        to = None if self.in_channel and not private else self.person.id
        words, event = self._no_echo(join(*sentences)), self.command.name or "reply"
        self.table.emit(words, to, "reply", event=event, game=game)

    def reply_about_game(self, *sentences: Words, private: bool = False) -> None:
        """Is dropped if the game ends first, since it would be taken for news of the next."""
        self.reply(*sentences, private=private, game=self.running_game().number)

    def refuse(self, cannot: Cannot) -> None:
        """A refusal in a game is private, since even a mistyped command can give a role away."""
        text = cannot.words
        is_ability = self.command.spec is not None and self.command.spec.group == "ability"
        to = self.person.id if self.table.game or is_ability or not self.in_channel else None
        if to is None:
            text = say("cannot.to", nick=self.person.nick, reason=text)
        else:
            text = self._no_echo(text)
        kind: Kind = "answer" if is_ability and self.table.game else "reply"
        self.table.emit(text, to, kind, event="refused", fields={"reason": cannot.reason})

    def _no_echo(self, words: Words) -> Words:
        """Whatever the theme, nobody picks an answer's first word, but by naming what is here."""
        if not self.command.args:
            return words
        answer = in_words(words, self.table.narrator, self.table.wording.narrator)
        first = answer.partition(" ")[0]
        if not first or not any(
            first in (arg, arg.lstrip("@").rstrip(":,")) for arg in self.command.args
        ):
            return words
        names = (*(each.nick for each in self.table.fronts.onlookers()), *self.table.narrator.names)
        is_known = first in names or any(
            as_id(answer).startswith(f"{each}:") for each in self.table.catalogue.rulesets
        )
        return words if is_known else join(LEAD, words, by="")
