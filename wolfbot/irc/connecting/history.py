"""Telling old lines, which a server or a bouncer plays back to a newcomer, from live ones."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Link, clock

# Seconds after we join. Later than that, an old timestamp means that the server's clock is off.
PLAYED_BACK_WITHIN = 30.0
CLOCK_SKEW = timedelta(minutes=1)  # a line may bear the time of its speaker's server

_HISTORY_BATCHES = ("chathistory", "draft/chathistory", "znc.in/playback")
_PRIVATE = ""


@dataclass
class _Arrival:
    """When the bot joined a channel, or connected to the network."""

    at: float
    server_time: datetime
    is_answered: bool = False  # the server has answered us since, so any playback is over


class History:
    def __init__(self, link: Link) -> None:
        self._link, self._roster = link, link.roster
        self._batches: set[str] = set()
        self._arrivals: dict[str, _Arrival] = {}

    def is_played_back(self, message: Message) -> bool:
        """Must see every line, in order."""
        is_in_history = message.tags.get("batch") in self._batches
        match message.command:
            case "BATCH" if is_in_history or message.param(1) in _HISTORY_BATCHES:
                self._batches.add(message.param(0).lstrip("+-"))
            case "BATCH":
                self._batches.discard(message.param(0).lstrip("+-"))
            case _ if is_in_history:
                return True
            case "001":
                self._arrive(_PRIVATE, message)
            case "JOIN" if self._roster.is_me(message.nick):
                self._arrive(message.param(0), message)
            case "PONG" | "315" | "324":
                for arrival in self._arrivals.values():
                    arrival.is_answered = True
            case "PRIVMSG":
                return self._is_from_before_arrival(message)
        return False

    def _arrive(self, place: str, message: Message) -> None:
        self._arrivals = {name: each for name, each in self._arrivals.items() if _is_recent(each)}
        server_time = _time_of(message) or datetime.now(UTC).replace(microsecond=0)
        self._arrivals[self._roster.support.fold(place)] = _Arrival(clock(), server_time)

    def _is_from_before_arrival(self, message: Message) -> bool:
        is_private = self._roster.is_me(message.param(0))
        place = _PRIVATE if is_private else self._roster.support.fold(message.param(0))
        arrival = self._arrivals.get(place)
        if arrival is None or not _is_recent(arrival):
            return False
        if said_at := _time_of(message):
            leeway = CLOCK_SKEW if arrival.is_answered else timedelta()
            return said_at < arrival.server_time - leeway
        if is_private:
            return False
        # With no timestamp, an early line is taken for playback, if this server can play back.
        return not arrival.is_answered and (
            self._link.bouncer is not None or "H" in self._roster.support.value("CHANMODES")
        )


def _is_recent(arrival: _Arrival) -> bool:
    return clock() - arrival.at < PLAYED_BACK_WITHIN


def _time_of(message: Message) -> datetime | None:
    try:
        return datetime.fromisoformat(message.tags.get("time") or "").replace(tzinfo=UTC)
    except ValueError:
        return None
