"""What a config file holds. The defaults here are the file format's."""

from typing import Literal, NewType
from urllib.parse import quote

from msgspec import Struct, field

from wolfbot.engine.language.ruleset import Seconds

Period = NewType("Period", float)  # in seconds, and unlike `Seconds` it may be days long
HOUR = 3600
Level = Literal["easy", "normal", "hard"]  # how well computers play
USUAL_CHANNEL = "#werewolf"
PRIVATE = "~"  # begins the name of a table that a visitor has opened


class Server(Struct, frozen=True):
    host: str
    port: int | None = None
    tls: bool = True
    nick: str = "wolfbot"
    password: str | None = None
    verify: bool = True
    ca_file: str | None = None
    ident: str = "wolfbot"
    realname: str = "wolfbot"
    on_connect: tuple[str, ...] = ()

    @property
    def address(self) -> tuple[str, int]:
        return self.host, self.port or (6697 if self.tls else 6667)


class Login(Struct, frozen=True):
    method: Literal["sasl", "external", "nickserv", "authserv", "q", "x"] = "sasl"
    account: str | None = None
    password: str | None = None
    certificate: str | None = None
    key: str | None = None

    @property
    def lacks_password(self) -> bool:
        return self.method != "external" and not self.password


class Web(Struct, frozen=True):
    listen: str = "127.0.0.1:8080"
    url: str | None = None  # with no slash at its end
    proxies: tuple[str, ...] = ()  # trusted to name a client, as loopback is
    most_guests: int = 2000
    guests_per_address: int = 40
    private_tables: int = 0
    private_expiry: Period = Period(24 * HOUR)

    @property
    def address(self) -> tuple[str, int]:
        host, _, port = self.listen.rpartition(":")
        return host.strip("[]"), int(port)

    @property
    def root(self) -> str:
        return self.url or f"http://{self.listen}"

    def link(self, channel: str) -> str:
        return f"{self.root}/{table_path(channel)}"


class Bot(Struct, frozen=True):
    database: str = "wolfbot.db"
    rulesets: str | None = None
    themes: str | None = None
    admins: tuple[str, ...] = ()
    most_players: int = 0  # in all running games; 0 goes by the server's throttle
    prune_after_days: int = 0  # 0 keeps every move
    log_level: Literal["debug", "info", "warning", "error"] = "info"


class ChannelSettings(Struct, frozen=True):
    name: str
    key: str | None = None
    ruleset: str = "pure"
    theme: str = "default"
    style: Literal["reverse", "bold", "plain"] = "reverse"
    lobby_wait: Seconds = Seconds(30)
    lobby_timeout: Seconds = Seconds(30 * 60)
    grace: Seconds = Seconds(90)
    split_grace: Seconds = Seconds(5 * 60)
    require_account: bool = False
    guests: bool | None = None  # None admits them only to a channel that anyone can enter
    computers: bool = True
    computer_level: Level = "hard"
    computers_learn: bool = True
    takeover: bool = False
    chanserv: bool = False
    group_cards: bool = False
    side_channels: bool = True
    wolves_channel: str | None = None
    dead_channel: str | None = None
    on_breach: Literal["stop", "kick"] = "stop"
    prefix: str = "!"
    topic: str | None = None
    rotation: dict[str, int] = field(default_factory=dict)  # each ruleset's weight
    ruleset_needs: Literal["most", "half"] = "most"  # of the lobby's votes
    starts_needed: int = 1
    lobby_sets_timers: bool = False
    spectators: bool = False
    warnings: bool = True
    warning_expiry: Period = Period(7 * 24 * HOUR)
    sit_out: tuple[Period, ...] = (Period(HOUR / 2), Period(2 * HOUR), Period(24 * HOUR))
    site: str | None = None  # a folder
    site_url: str | None = None  # ends in a slash


def replay_path(game: int) -> str:
    """Below `site`, and below `site_url`."""
    return f"games/{game}.html"


def table_path(channel: str) -> str:
    """Below the web server's root."""
    return f"play/{quote(channel.casefold().removeprefix('#'), safe='')}"


class Config(Struct, frozen=True):
    """Its paths are absolute."""

    server: Server | None  # None if it serves browsers only
    channels: tuple[ChannelSettings, ...]
    bot: Bot = Bot()
    login: Login | None = None
    web: Web | None = None

    @property
    def irc(self) -> Server:
        assert self.server
        return self.server
