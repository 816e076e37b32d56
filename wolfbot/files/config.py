"""Loading a config: from a TOML file, from a URL, or from both."""

import os
import re
from ipaddress import ip_network
from pathlib import Path

from msgspec.structs import replace

from wolfbot.files import lookup, rotation
from wolfbot.files.config_url import url_settings
from wolfbot.files.convert import convert, keyed, merge
from wolfbot.files.package import RULESETS, THEMES
from wolfbot.files.problems import BadInput, Node, Problems, quoted
from wolfbot.files.reading import read_toml
from wolfbot.settings import USUAL_CHANNEL, Bot, ChannelSettings, Config, Login, Server, Web
from wolfbot.text import as_id

MAX_CHANNELS = 100
MAX_WEIGHT = 1000
MAX_TEXT = 300  # bytes in a password, a topic, a real name or a raw line
MAX_RAW_LINES = 20

_HOST = re.compile(
    r"[\w-]{1,63}(\.[\w-]{1,63}){0,20}\.?|[0-9a-fA-F]{0,4}(:[0-9a-fA-F.]{0,15}){2,7}"
)
_NICK = re.compile(r"[A-Za-z\[\]\\`_^{|}][A-Za-z0-9\[\]\\`_^{|}-]{0,49}")
_CHANNEL = re.compile(r"[#&][^\x00-\x20,:\x7f]{1,49}")
_WEB_FOLDER = re.compile(r"(?i)https?://[^\x00-\x20\x7f?#]{1,200}")
_WORD = re.compile(r"[^\x00-\x20,\x7f]{1,200}")
_ADMIN = re.compile(r"account:\S+|[^\s!@]+![^\s!@]+@[^\s!@]*[^\s!@*?][^\s!@]*|\S+![^\s*?]+@\S+")
_PREFIX = re.compile(r"(?!/)[!-/:-@\[-`{-~]{1,3}")
_IDENT = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.-]{0,19}")
_TABLES = {
    "server": '[server], and below it host = "irc.example.net"',
    "login": '[login], and below it account = "wolfbot"',
    "bot": '[bot], and below it database = "wolfbot.db"',
    "web": '[web], and below it listen = "127.0.0.1:8080"',
    "channels": '[[channels]] for each channel, and below it name = "#werewolf"',
}
_OWN_TO_A_CHANNEL = ("name", "key", "wolves_channel", "dead_channel")
_SHARED = [key for key in ChannelSettings.__struct_fields__ if key not in _OWN_TO_A_CHANNEL]


def load_config(path: Path | None, url: str | None = None, to_connect: bool = True) -> Config:
    """The URL overrides the file. The login's password is required only if `to_connect`."""
    root = read_toml(path) if path else Node({}, (url or "").partition("?")[0], None)
    if url:
        root = merge(root, url_settings(url, root))
    problems = Problems()
    written = keyed(root, Config.__struct_fields__, problems)
    _expect_tables(written, problems)
    reader = _ConfigReader((path.parent if path else Path()).resolve(), problems)

    absent = Node({}, root.file, None)
    web = reader.web(written["web"]) if "web" in written else None
    has_irc = "server" in written or "login" in written or not web
    server = reader.server(written.get("server", absent)) if has_irc else None
    usual = Node.of([] if has_irc else [{"name": USUAL_CHANNEL}], root.file)
    # Channel settings under [bot] are every channel's defaults.
    bot_keys = keyed(written.get("bot", absent), [*Bot.__struct_fields__, *_SHARED], problems)
    shared = Node({k: v for k, v in bot_keys.items() if k in _SHARED}, root.file, None)
    bot = reader.bot(Node({k: v for k, v in bot_keys.items() if k not in _SHARED}, root.file, None))
    channels = reader.channels(written.get("channels", usual), shared, bot)
    login = reader.login(written.get("login"), server, to_connect) if has_irc else None
    problems.raise_any()
    return Config(server, _with_served_site(channels, web), bot, login, web)


def _with_served_site(
    channels: tuple[ChannelSettings, ...], web: Web | None
) -> tuple[ChannelSettings, ...]:
    """The bot serves the first site itself, so its address is known."""
    served = next((each.site for each in channels if each.site), None)
    if not (served and web and web.url):
        return channels
    return tuple(
        replace(each, site_url=each.site_url or f"{web.url}/") if each.site == served else each
        for each in channels
    )


def _expect_tables(written: dict[str, Node], problems: Problems) -> None:
    for key, node in written.items():
        nodes = node.value if key == "channels" and isinstance(node.value, list) else [node]
        if not all(isinstance(each.value, dict) for each in nodes):
            problems.add(node, f"{key}: this must be a table. Write {_TABLES[key]}.")
            problems.raise_any()


def _without_rotation(shared: Node) -> Node:
    """A channel's own rotation replaces the one under [bot], instead of being merged with it."""
    return merge(shared, Node.of({"rotation": []}, shared.file))


class _ConfigReader:
    def __init__(self, folder: Path, problems: Problems) -> None:
        self._folder, self._problems = folder, problems

    def server(self, node: Node) -> Server | None:
        server = convert(node, Server, self._problems, "server")
        if server is None:
            return None
        host = server.host.strip()
        if not _HOST.fullmatch(host):
            mend = 'Give the name alone, like "irc.example.net", and any port as port = 6697.'
            self._fault(node, "host", f"{quoted(host)} is not a host name. {mend}")
        if server.port is not None and not 0 < server.port < 65536:
            self._fault(node, "port", f"{server.port} is not a port. Use 1 to 65535.")
        if not _NICK.fullmatch(nick := server.nick.strip()):
            self._fault(node, "nick", f"{quoted(nick)} is not an IRC nick. Use letters and digits.")
        password = os.environ.get("WOLFBOT_SERVER_PASSWORD") or server.password
        self._check_text(node, "password", password)
        if not _IDENT.fullmatch(server.ident):
            mend = "Use up to 20 letters and digits."
            self._fault(node, "ident", f"{quoted(server.ident)} is not a valid user name. {mend}")
        self._check_text(node, "realname", server.realname)
        self._check_raw_lines(node, server.on_connect)
        ca_file = self._file(node, "ca_file", server.ca_file)
        names = {"host": host, "nick": nick, "realname": server.realname.strip() or nick}
        return replace(server, password=password, ca_file=ca_file, **names)

    def login(self, node: Node | None, server: Server | None, to_connect: bool) -> Login | None:
        from_environment = os.environ.get("WOLFBOT_PASSWORD")
        if node is None and not from_environment:
            return None
        node = node or Node({}, "WOLFBOT_PASSWORD", None)
        login = convert(node, Login, self._problems, "login") or Login()
        login = replace(
            login,
            account=login.account or (server.nick if server else None),
            password=from_environment or login.password,
            certificate=self._file(node, "certificate", login.certificate),
            key=self._file(node, "key", login.key),
        )
        self._check_text(node, "password", login.password)
        if login.account and not _WORD.fullmatch(login.account):
            self._fault(node, "account", "it must be one word, with no space or comma.")
        if to_connect and login.lacks_password:
            self._fault(node, "password", "missing. Add it, or set WOLFBOT_PASSWORD.")
        if login.method == "external" and not (login.certificate and server and server.tls):
            self._fault(node, "method", "external needs TLS and a 'certificate'. Add them.")
        return login

    def web(self, node: Node) -> Web:
        web = convert(node, Web, self._problems, "web") or Web()
        host, _, port = (listen := web.listen.strip()).rpartition(":")
        is_a_port = re.fullmatch(r"[0-9]{1,5}", port) and 0 < int(port) < 65536
        if not (is_a_port and _HOST.fullmatch(host.strip("[]"))):
            mend = 'Write it like "127.0.0.1:8080".'
            self._fault(node, "listen", f"{quoted(listen)} is not an address and a port. {mend}")
        for proxy in web.proxies:
            try:
                ip_network(proxy, strict=False)
            except ValueError:
                mend = 'Write it like "10.0.0.5" or "10.0.0.0/24".'
                self._fault(node, "proxies", f"{quoted(proxy)} is not an address. {mend}")
        for key in ("most_guests", "guests_per_address"):
            if getattr(web, key) < 1:
                self._fault(node, key, "nobody could play. Use 1 or more.")
        return replace(web, listen=listen, url=self._web_folder(node, "url", web.url))

    def bot(self, node: Node) -> Bot:
        bot = convert(node, Bot, self._problems, "bot") or Bot()
        for admin in bot.admins:
            if len(admin) > 200 or not _ADMIN.fullmatch(admin):
                mend = 'Anyone can take a nick: write "account:NAME" or "*!*@HOST".'
                self._fault(node, "admins", f"{quoted(admin)} names no account or host. {mend}")
        database = self._path(bot.database)
        if not os.path.isdir(database.parent):
            self._fault(node, "database", f"there is no folder {database.parent}. Create it first.")
        elif os.path.isdir(database):
            self._fault(node, "database", f"{database} is a folder. Add a name like wolfbot.db.")
        if bot.rulesets and bot.themes and self._path(bot.rulesets) == self._path(bot.themes):
            self._fault(node, "themes", "this is the rulesets' folder. Give themes their own.")
        return replace(
            bot,
            database=str(database),
            rulesets=self._file(node, "rulesets", bot.rulesets, is_folder=True),
            themes=self._file(node, "themes", bot.themes, is_folder=True),
        )

    def channels(self, node: Node, shared: Node, bot: Bot) -> tuple[ChannelSettings, ...]:
        nodes = node.value if isinstance(node.value, list) else [node]
        if not 0 < len(nodes) <= MAX_CHANNELS:
            mend = f"Write {_TABLES['channels']}."
            self._problems.add(node, f"a config needs 1 to {MAX_CHANNELS} channels. {mend}")
            return ()
        channels: list[ChannelSettings] = []
        taken: set[str] = set()
        for own in nodes:
            each = merge(
                _without_rotation(shared) if own.at("rotation") is not own else shared, own
            )
            folders = [Path(bot.rulesets)] if bot.rulesets else []
            each = rotation.written_out(each, folders, self._problems)
            if channel := convert(each, ChannelSettings, self._problems, "channels"):
                self._check_names(each, channel, taken)
                self._check_customs(each, channel)
                rules = self._named(each, "ruleset", channel.ruleset, bot.rulesets, RULESETS)
                words = self._named(each, "theme", channel.theme, bot.themes, THEMES)
                weights = {
                    self._named(each, "rotation", name, bot.rulesets, RULESETS): weight
                    for name, weight in channel.rotation.items()
                    if weight
                }
                channel = self._with_site(each, channel, bot)
                channels.append(replace(channel, ruleset=rules, theme=words, rotation=weights))
        return tuple(channels)

    def _with_site(self, node: Node, channel: ChannelSettings, bot: Bot) -> ChannelSettings:
        folder = self._path(channel.site) if channel.site else None
        if folder and os.path.isfile(folder):
            self._fault(node, "site", f"{folder} is a file. Name a folder for the site's pages.")
        elif folder and not os.path.isdir(folder.parent):
            self._fault(node, "site", f"there is no folder {folder.parent}. Create it first.")
        elif folder and Path(bot.database).resolve().is_relative_to(folder.resolve()):
            mend = "Give the site a folder of its own."
            self._fault(node, "site", f"the database would be published with it. {mend}")
        url = self._web_folder(node, "site_url", channel.site_url)
        return replace(
            channel, site=str(folder) if folder else None, site_url=f"{url}/" if url else None
        )

    def _web_folder(self, node: Node, key: str, written: str | None) -> str | None:
        url = (written or "").strip().removesuffix("index.html").rstrip("/")
        if url and not _WEB_FOLDER.fullmatch(url):
            mend = 'Write it like "https://example.org/werewolf".'
            self._fault(node, key, f"{quoted(url)} is not a folder's web address. {mend}")
        return url or None

    def _check_customs(self, node: Node, channel: ChannelSettings) -> None:
        if not _PREFIX.fullmatch(channel.prefix):
            mend = 'Use one to three signs, like "." or "!!", and do not begin with /.'
            self._fault(node, "prefix", f"{quoted(channel.prefix)} cannot mark a command. {mend}")
        self._check_text(node, "topic", channel.topic)
        if channel.rotation and not 0 < max(channel.rotation.values()) <= MAX_WEIGHT:
            mend = f"Use 0 to {MAX_WEIGHT}, and give one ruleset more than 0."
            self._fault(node, "rotation", f"nothing can be drawn with these weights. {mend}")
        if channel.starts_needed < 1:
            self._fault(node, "starts_needed", "somebody has to start a game. Use 1 or more.")

    def _check_names(self, node: Node, channel: ChannelSettings, taken: set[str]) -> None:
        for key in ("name", "wolves_channel", "dead_channel"):
            if (name := getattr(channel, key)) is None:
                continue
            if not _CHANNEL.fullmatch(name):
                meant = "#" + name.strip().lstrip("#")
                meant = meant if re.fullmatch(r"#[\w#.-]{1,49}", meant) else "#werewolf"
                mend = f'Write it like {key} = "{meant}".'
                self._fault(node, key, f"{quoted(name)} is not a channel's name. {mend}")
            elif name.casefold() in taken:
                self._fault(node, key, f"{name} is used twice. Name each channel only once.")
            taken.add(name.casefold())
        if channel.key is not None and not _WORD.fullmatch(channel.key):
            self._fault(node, "key", "a channel key must be one word, with no space or comma.")

    def _named(self, node: Node, key: str, name: str, folder: str | None, built_in: Path) -> str:
        folders = [Path(folder), built_in] if folder else [built_in]
        what = "theme" if key == "theme" else "ruleset"
        try:
            path = lookup.find(name, what, folders, self._folder)
        except BadInput as error:
            self._fault(node, key, str(error))
            return name
        return str(path) if lookup.is_path(name) else as_id(name)

    def _check_raw_lines(self, node: Node, lines: tuple[str, ...]) -> None:
        mend = 'Write a list of raw IRC lines, like ["MODE wolfbot +x", "PRIVMSG Bot :hello"].'
        written = node.at("on_connect").value
        is_cut = isinstance(written, str) and "," in written  # it was split at its commas
        if is_cut or not all(re.match(r"(?i)(?!msg )[a-z]+( |$)", line) for line in lines):
            self._fault(node, "on_connect", f"a server would not understand this. {mend}")
        if len(lines) > MAX_RAW_LINES:
            self._fault(node, "on_connect", f"over the limit of {MAX_RAW_LINES} lines. Use fewer.")
        for line in lines:
            self._check_text(node, "on_connect", line)

    def _check_text(self, node: Node, key: str, text: str | None) -> None:
        if text and (re.search(r"[\x00\r\n]", text) or len(text.encode()) > MAX_TEXT):
            self._fault(node, key, f"it must be a single line of at most {MAX_TEXT} bytes.")

    def _file(self, node: Node, key: str, name: str | None, is_folder: bool = False) -> str | None:
        if name is None:
            return None
        path = self._path(name)
        if not (os.path.isdir(path) if is_folder else os.path.isfile(path)):
            kind = "folder" if is_folder else "file"
            self._fault(node, key, f"there is no {kind} {path}. Paths start from the config file.")
            return None
        return str(path)

    def _path(self, name: str) -> Path:
        return self._folder / os.path.expanduser(name.replace("\x00", ""))

    def _fault(self, node: Node, key: str, message: str) -> None:
        self._problems.add(node.at(key), f"{key}: {message}")
