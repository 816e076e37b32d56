"""One game channel with no pacer, for tests of which line is offered next, and how urgently."""

from tests.support.club import Club
from wolfbot.irc.channel.channel_restore import ChannelRestore
from wolfbot.irc.channel.game_channel import GameChannel
from wolfbot.irc.connecting.wire import parse
from wolfbot.irc.link import Link, clock
from wolfbot.irc.people.roster import Roster
from wolfbot.irc.sending.flood_control import FloodControl
from wolfbot.irc.sending.outbox import Outbox
from wolfbot.irc.sending.pacer import Outgoing, Pacer


class LineByLine:
    """Nothing is sent but by `send_next` and `send_all`. People's ids are their nicks."""

    def __init__(self, club: Club, nicks, isupport: str = "MAXTARGETS=20") -> None:
        self.club = club
        self.link = Link(Roster("wolfbot", clock), Pacer(lambda line: None, clock))
        self.outbox = Outbox(FloodControl(clock), lambda lines: None, clock)
        restore = ChannelRestore(club.store, "#w")
        self.channel = GameChannel(self.link, club.host, club.table, self.outbox, restore)
        club.front.people_at = lambda _: [user.person for user in self.channel.users()]
        club.front.can_moderate = lambda _: self.channel.is_op()
        club.front.is_well = lambda _: self.channel.can_play
        self.ignores = ()  # the starts of lines that have no effect
        self._posted = 0
        self.receive(f":server 005 wolfbot MODES=20 {isupport} :are supported")
        self._join("#w")
        for nick in nicks:
            self.enter(nick, "#w")
            self.link.roster.give_id(self.link.roster.user(nick), nick)
        self.receive(":server 315 wolfbot #w :End of WHO")
        self.channel.settle()
        self.link.errands.clear()

    def receive(self, line: str) -> None:
        self.link.roster.update(message := parse(line))
        self.channel.handle(message)

    def enter(self, nick: str, name: str) -> None:
        self.receive(f":{nick}!{nick}@host JOIN {name}")

    def offer(self) -> Outgoing | None:
        self.outbox.post(self.club.lines[self._posted :])
        self._posted = len(self.club.lines)
        return next(iter(self.link.errands), None) or self.channel.next_line()

    def send_next(self, *answers: str) -> Outgoing | None:
        """`answers` come from the server before it acknowledges the line."""
        if outgoing := self.offer():
            outgoing.on_sent()
            self._obey(outgoing.line)
            for answer in answers:
                self.receive(answer)
            outgoing.on_done(None)
        return outgoing

    def send_all(self) -> list[str]:
        return [outgoing.line for outgoing in iter(self.send_next, None)]

    def _obey(self, line: str) -> None:
        verb, name, *_ = line.split()
        if line.startswith(self.ignores):
            return
        if verb == "JOIN":
            self._join(name)
        elif verb in ("MODE", "KICK", "PART"):
            self.receive(f":wolfbot!bot@host {line}")

    def _join(self, name: str) -> None:
        self.receive(f":wolfbot!bot@host JOIN {name}")
        self.receive(f":server 353 wolfbot = {name} :@wolfbot")
