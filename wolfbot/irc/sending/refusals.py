"""What becomes of lines once they are written: delivered, tried again, or given up."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from wolfbot.irc.link import Link, clock
from wolfbot.irc.people.roster import Channel
from wolfbot.irc.sending.line import Line
from wolfbot.irc.sending.outbox import Outbox, Queued
from wolfbot.irc.sending.pacer import Outgoing
from wolfbot.irc.sending.recipients import TOO_MANY
from wolfbot.table.table import Table

NO_SUCH_NICK = "401"
CANNOT_SEND = ("404", "408")
BLOCKED = ("477", "486", "492", "531", "716")
ABOUT_MODES = ("467", "478", "482", "484", "485")
CANNOT_VOUCH = ("442", "489")  # these answer CPRIVMSG, and name the channel
RETRY_AFTER = 10.0  # as after 707: too many new recipients
MOST_FAILURES = 6
PLAIN_FOR = 300.0  # after a styled line is refused; the cause may have been a passing mute
# The recipient's own server may refuse a line that ours has already acknowledged.
LATEST_REFUSAL = 10.0


def is_error(command: str) -> bool:
    return command.isdigit() and (command[0] in "45" or command in ("707", "716"))


@dataclass(eq=False, slots=True)
class Delivery:
    """What one IRC line carries to one of its targets."""

    target: str
    items: list[Queued]
    outgoing: Outgoing
    is_styled: bool
    is_rationed: bool = False  # it counts against a limit on new recipients
    error: str | None = None
    has_own_error: bool = False
    acknowledged_at: float | None = None
    game: int | None = None  # that was running when it was sent


class Refusals:
    def __init__(
        self, link: Link, table: Table, outbox: Outbox, target_of: Callable[[Queued], str | None]
    ) -> None:
        self._roster, self._table, self._outbox = link.roster, table, outbox
        self._target_of, self._recipients = target_of, link.recipients
        self._watched: list[Delivery] = []
        self._plain_until = float("-inf")
        self._explained_in: int | None = None  # the game whose players know why they wait

    @property
    def forbids_styles(self) -> bool:
        return clock() < self._plain_until

    def sent(self, delivery: Delivery) -> None:
        self._forget_old()
        delivery.game = self._table.game_number
        self._watched.append(delivery)
        for item in delivery.items:
            item.is_flying = True

    def done(self, delivery: Delivery, is_lost: bool) -> None:
        """The server has dealt with the line, or the connection is lost."""
        for item in delivery.items:
            item.is_flying = False
        if is_lost:
            return
        if delivery.error or not delivery.items[0].line.to:  # only private lines are refused late
            self._watched.remove(delivery)
        if delivery.error:
            self._refused(delivery, delivery.error)
        else:
            delivery.acknowledged_at = clock()
            self._outbox.discard(delivery.items)

    def hear(self, error: str, name: str) -> None:
        """An error does not say which line it answers, so all to that name are suspect."""
        self._forget_old()
        same, channel = self._roster.same, self._table.settings.name
        if error in BLOCKED and self._roster.is_me(name):  # snircd names the sender
            if any(_has_card(each) for each in self._watched):
                self._report("network.undeliverable_somewhere")
            return
        awaited, acknowledged = [], []
        for delivery in self._watched:
            is_named = same(delivery.target, name) and error not in ABOUT_MODES
            is_vouched = delivery.outgoing.line.startswith("CPRIVMSG") and same(channel, name)
            if delivery.acknowledged_at is None:
                if is_named or (is_vouched and error in CANNOT_VOUCH):
                    delivery.error, delivery.outgoing.wants_ack = error, True
                    awaited.append(delivery)
            elif is_named and error in (*BLOCKED, NO_SUCH_NICK):
                acknowledged.append(delivery)
        if error == NO_SUCH_NICK:
            # Lines reached him until he left the nick, and each one since gets its own error.
            if latest := next((each for each in awaited if not each.has_own_error), None):
                latest.has_own_error = True
            acknowledged = [] if latest else acknowledged[-1:]
        for delivery in acknowledged:
            self._refused_late(delivery)

    def explain_wait(self, item: Queued) -> None:
        """Only for lines that every player gets, since any other would hint at a role."""
        if item.line.starts_clock and self._explained_in != self._table.game_number:
            self._explained_in = self._table.game_number
            self._report("network.few_recipients", topic="few recipients")

    def in_doubt(self) -> set[str]:
        """The targets of refused lines that may be sent again, which others must not overtake."""
        return {each.target for each in self._watched if each.error and each.items[0].is_flying}

    def _refused(self, delivery: Delivery, error: str) -> None:
        items = delivery.items
        if self._has_moved(delivery):
            return  # it stays queued, for the new nick or until it can be delivered
        if error == TOO_MANY and delivery.is_rationed and self._recipients.is_limited:
            self.explain_wait(items[0])  # it stays queued, and `Recipients` says until when
        elif error in CANNOT_SEND and delivery.is_styled and not self.forbids_styles:
            self._plain_until = clock() + PLAIN_FOR
        elif error in (*CANNOT_SEND, *BLOCKED) and (channel := self._game_channel(delivery)):
            channel.refusal = error  # `MuteWatch` finds out whether the bot can be heard at all
            # If it can, a word filter has refused this very line.
            self._outbox.discard(item for item in items if item.failures)
            for item in items:
                item.failures += 1
        elif error in (*BLOCKED, NO_SUCH_NICK) or items[0].failures >= MOST_FAILURES:
            self._outbox.discard(items)
            self._report_card(delivery)
        else:
            for item in items:
                item.failures += 1
                item.not_before = clock() + RETRY_AFTER * item.failures

    def _refused_late(self, delivery: Delivery) -> None:
        self._watched.remove(delivery)
        if delivery.game not in (None, self._table.game_number):
            return  # that game is over, and the line would be taken for news of the next
        if self._has_moved(delivery):
            # They were deleted from the store when acknowledged, so they go again without an id.
            self._outbox.post([replace(i.line, text=i.text, id=None) for i in delivery.items])
        else:
            self._report_card(delivery)

    def _game_channel(self, delivery: Delivery) -> Channel | None:
        return None if delivery.items[0].line.to else self._roster.channel(delivery.target)

    def _has_moved(self, delivery: Delivery) -> bool:
        return self._target_of(delivery.items[0]) != delivery.target

    def _report_card(self, delivery: Delivery) -> None:
        """Only a lost card is reported in public, since any other line would hint at a role."""
        if _has_card(delivery):
            self._report("network.undeliverable", delivery.target)

    def _report(self, key: str, nick: str = "", topic: str = "undeliverable") -> None:
        text = self._table.narrator.say(key, nick=nick, me=self._roster.me.nick)
        line = Line(self._table.channel, None, text, "talk", stands_alone=True)
        line.topic = f"{topic} {nick}"
        self._outbox.post([line])

    def _forget_old(self) -> None:
        oldest = clock() - LATEST_REFUSAL
        self._watched = [d for d in self._watched if (d.acknowledged_at or clock()) > oldest]


def _has_card(delivery: Delivery) -> bool:
    return any(item.line.kind == "card" for item in delivery.items)
