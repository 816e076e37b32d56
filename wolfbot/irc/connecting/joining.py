"""Getting into a game's channel, coming back to it, and asking for op there."""

import logging

from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Backoff, Link, clock
from wolfbot.settings import ChannelSettings
from wolfbot.text import clean

log = logging.getLogger(__name__)

STEADY_AFTER = 60.0
UNANSWERED_JOINS = 5  # how many JOINs may get no answer before we log it

_ADVICE = {
    "405": "Configure fewer channels",
    "471": "Raise the channel's limit (+l)",
    "473": "Invite the bot, or exempt it (+I)",
    "474": "Lift the ban on the bot",
    "475": "Give the channel's key in the config",
    "477": "Give the bot an account under [login]",
    "489": "Set tls = true under [server]",
}
# These name the channel too, but answer a message, a PART or a MODE.
_NOT_ABOUT_JOINING = ("401", "404", "441", "442", "482")


class Joining:
    def __init__(self, link: Link, settings: ChannelSettings) -> None:
        self._link, self._roster, self.settings = link, link.roster, settings
        self._joining, self._asking_op = Backoff(1), Backoff(5)
        self._joined_at = clock()
        self._answer_about_op = ""  # logged only if no op follows, since it may be a yes
        self._unanswered = 0

    @property
    def is_first_try(self) -> bool:
        return self._joining.tries <= 1

    def handle(self, message: Message) -> None:
        """After the roster has taken the message in."""
        roster, name = self._roster, self.settings.name
        here, about_here = (roster.same(message.param(index), name) for index in (0, 1))
        is_outside = roster.channel(name) is None
        match message.command:
            case "JOIN" if here and roster.is_me(message.nick):
                self._joined_at, self._unanswered = clock(), 0
                self._link.queue(f"MODE {message.param(0)}")
                self._link.ask_who(message.param(0))
            case "KICK" if here and roster.is_me(message.param(1)):
                log.warning("kicked from %s by %s", message.param(0), message.nick)
            case "INVITE" if about_here and is_outside:
                self._joining.reset()
            case "470" if is_outside:
                self._follow_forward(message)
            case "FAIL" if message.param(0) == "JOIN" and roster.same(message.param(2), name):
                self._log_refusal(clean(message.param(-1)))
            case number if _is_refusal(number) and about_here and is_outside:
                self._log_refusal(clean(message.param(-1)), _ADVICE.get(number, ""))
            case "NOTICE" | "401":
                speaker = message.nick if message.command == "NOTICE" else message.param(1)
                if roster.same(speaker, self._link.services.op_giver):
                    self._answer_about_op = self._answer_about_op or clean(message.param(-1))

    def tick(self) -> None:
        channel = self._roster.channel(self.settings.name)
        if channel is None:
            is_on_its_way = self._link.pacer.awaits(
                "366", self._roster.support.fold(self.settings.name)
            )
            if self._joining.is_due() and not is_on_its_way:
                self._join()
            return
        if clock() - self._joined_at > STEADY_AFTER:
            self._joining.reset()
        if self._roster.is_op(channel):
            self._asking_op.reset()
        elif channel.is_known and self.settings.chanserv and self._asking_op.is_due():
            self._ask_for_op()

    def _join(self) -> None:
        name = self.settings.name
        if self._unanswered == UNANSWERED_JOINS:
            log.warning("cannot join %s: the server gives no reason", name)
        self._unanswered += 1
        self._joining.tried()
        self._link.queue(f"JOIN {name} {self.settings.key or ''}".strip(), name, "366")

    def _follow_forward(self, message: Message) -> None:
        # Some servers name the two channels only in the text.
        names = [word for word in " ".join(message.params[1:]).split() if word[0] in "#&"]
        if len(names) < 2 or not self._roster.same(names[0], self.settings.name):
            return
        self._log_refusal(f"it forwards to {clean(names[1])} ({clean(message.param(-1))})")
        if self._roster.channel(names[1]) is None:  # unless the bot was there already
            self._link.queue(f"PART {names[1]}")

    def _log_refusal(self, cause: str, advice: str = "") -> None:
        self._unanswered = 0
        log.warning("cannot join %s: %s", self.settings.name, f"{cause}. {advice}".rstrip(". "))

    def _ask_for_op(self) -> None:
        giver, name = self._link.services.op_giver, self.settings.name
        if self._asking_op.tries and self._answer_about_op:
            log.warning("%s did not give the bot op in %s: %s", giver, name, self._answer_about_op)
        self._answer_about_op = ""
        self._asking_op.tried()
        self._link.ask_for_op(name)


def _is_refusal(command: str) -> bool:
    return command.isdigit() and command[0] in "459" and command not in _NOT_ABOUT_JOINING
