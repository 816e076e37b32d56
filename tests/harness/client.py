"""A person on IRC. What needs the server's consent waits for it; talking does not."""

import base64
import re
import ssl
from collections.abc import Iterable, Sequence

from .connection import Connection
from .lines import Line
from .process import TIMEOUT

END_OF_MOTD = {"376", "422"}
REGISTRATION_REFUSED = {"432", "433", "464", "ERROR"}
NICK_REFUSED = {"432", "433", "437", "447"}
JOIN_REFUSED = {"403", "405", "471", "473", "474", "475", "476", "477"}
SASL_REFUSED = {"902", "904", "905", "906"}


class Refused(AssertionError):
    """The server said no."""


class Client(Connection):
    def __init__(
        self,
        port: int,
        nick: str,
        *,
        username: str | None = None,
        password: str = "",
        tls: ssl.SSLContext | None = None,
        caps: Sequence[str] = (),
        sasl: tuple[str, str] | str | None = None,
        wait: bool = True,
    ) -> None:
        """`sasl` is (account, password) for PLAIN, or "EXTERNAL"."""
        super().__init__(port, nick, tls)
        self.username = username or re.sub(r"[^A-Za-z0-9]", "", nick)[:10] or "user"
        caps = [*caps, "sasl"] if sasl else caps
        try:
            if password:
                self.send(f"PASS :{password}")
            if caps:
                self.send("CAP LS 302", f"CAP REQ :{' '.join(caps)}")
            self.send(f"NICK {nick}", f"USER {self.username} 0 * :{nick}")
            if sasl:
                self._authenticate(sasl)
            if caps:
                self.send("CAP END")
            if wait:
                self.wait_registered()
        except BaseException:
            self.close()
            raise

    def wait_registered(self) -> None:
        self._expect(END_OF_MOTD, REGISTRATION_REFUSED, since=0)

    def say(self, target: str, text: str) -> None:
        self.send(f"PRIVMSG {target} :{text}")

    msg = say

    def join(self, channel: str, key: str = "") -> None:
        join_all([self], channel, key)

    def part(self, channel: str) -> None:
        self.send(f"PART {channel}")
        self.wait_until(lambda: not self.channel(channel).members, f"parting {channel}")

    def rename(self, nick: str) -> None:
        since = self.mark()
        self.send(f"NICK {nick}")
        answer = self.wait_for(
            lambda line: (
                line.command in NICK_REFUSED or (line.command, line.text) == ("NICK", nick)
            ),
            since=since,
        )
        if answer.command in NICK_REFUSED:
            raise Refused(answer.raw)

    def quit(self, reason: str = "bye") -> None:
        self.send(f"QUIT :{reason}")
        self.wait_closed()

    def sync(self) -> None:
        """Returns once the server has dealt with all that we sent, and we have its answers."""
        since = self.mark()
        self.send(f"PING :sync-{since}")
        self.wait_for(rf" PONG .*sync-{since}$", since=since)

    def heard(
        self, pattern: str = "", *, sender: str = "", target: str = "", since: int = 0
    ) -> list[Line]:
        """The PRIVMSGs and NOTICEs so far whose text, without formatting, has the regex."""
        return [line for line in self.lines[since:] if self._is_said(line, pattern, sender, target)]

    def hear(
        self,
        pattern: str = "",
        *,
        sender: str = "",
        target: str = "",
        since: int = 0,
        timeout: float = TIMEOUT,
    ) -> Line:
        """Waits for the first line that `heard` would list."""
        return self._wait_for_line(
            lambda line: self._is_said(line, pattern, sender, target),
            f"{pattern!r} from {sender or 'anyone'} to {target or 'anywhere'}",
            since,
            timeout,
        )

    def _is_said(self, line: Line, pattern: str, sender: str, target: str) -> bool:
        fold = self._roster.fold
        return (
            line.is_message
            and (not sender or fold(line.nick) == fold(sender))
            and (not target or fold(line.target) == fold(target))
            and re.search(pattern, line.plain) is not None
        )

    def _authenticate(self, sasl: tuple[str, str] | str) -> None:
        if isinstance(sasl, str):
            mechanism, response = sasl, "+"
        else:
            mechanism, response = (
                "PLAIN",
                base64.b64encode("\0".join(["", *sasl]).encode()).decode(),
            )
        self.send(f"AUTHENTICATE {mechanism}")
        self._expect({"AUTHENTICATE"}, SASL_REFUSED, since=0)
        self.send(f"AUTHENTICATE {response}")
        self._expect({"903"}, SASL_REFUSED, since=0)

    def _expect(self, accepted: set[str], refused: set[str], since: int) -> None:
        answers = accepted | refused
        answer = self._wait_for_line(
            lambda line: line.command in answers, " or ".join(sorted(accepted)), since, TIMEOUT
        )
        if answer.command in refused:
            raise Refused(answer.raw)


def join_all(clients: Iterable[Client], channel: str, key: str = "") -> None:
    """Joins all at once; on return each knows the channel's members and modes."""
    marks = {client: client.mark() for client in clients}
    for client in marks:
        client.send(f"JOIN {channel} {key}".rstrip())
    for client, since in marks.items():
        client._expect({"366"}, JOIN_REFUSED, since)
    for client in marks:
        client.send(f"MODE {channel}")
    # A bot may kick a newcomer at once, and then a secret channel denies that it exists.
    for client, since in marks.items():
        client._expect({"324", "403", "442"}, set(), since)
