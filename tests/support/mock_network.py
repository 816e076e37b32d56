"""The whole bot against a mock server, with no socket and on a clock that tests turn by hand."""

import asyncio
import re
import selectors
import sys
import time
from copy import copy
from dataclasses import dataclass, field

from tests.harness.lines import Line
from tests.network.phrases import CARD, says
from tests.support.club import built_ins
from wolfbot.cli import serving
from wolfbot.host import timekeeper
from wolfbot.irc import bot, session
from wolfbot.irc.connecting.isupport import ISupport
from wolfbot.irc.connecting.retrying import Retrying
from wolfbot.irc.connecting.wire import parse
from wolfbot.irc.people import seat_keeper
from wolfbot.settings import Bot, ChannelSettings, Config, Server
from wolfbot.store.store import Store

ME = "wolfbot!bot@bot.test"
SERVER = "irc.example.test"
SPLIT = "hub.example.test leaf.example.test"
ACCOUNT_CAPS = "account-notify extended-join"
SIX = ("ann", "bob", "cat", "dan", "eve", "fay")  # an even table opens by day


@dataclass(eq=False)
class Guest:
    nick: str
    userhost: str
    account: str | None = None
    signed_on: int = 0
    real_name: str = "name"
    heard: list[str] = field(default_factory=list)  # from the bot, in private

    @property
    def mask(self):
        return f"{self.nick}!{self.userhost}"

    def was_told(self, key, **values):
        return any(re.search(says(key, **values), text) for text in self.heard)


@dataclass
class MockChannel:
    members: list[Guest] = field(default_factory=list)
    hidden: list[Guest] = field(default_factory=list)  # under +D
    voiced: set[Guest] = field(default_factory=set)
    modes: set[str] = field(default_factory=set)
    heard: list[str] = field(default_factory=list)
    refuses: str | None = None  # a regex of the lines that the bot may not say


def set_clocks(monkeypatch, clock):
    """In each of the bot's modules that has one, and in the helpers that hand it on."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("wolfbot.", "tests.")) and vars(module).get("clock") is time.monotonic:
            monkeypatch.setattr(module, "clock", clock)


class _SkippingSelector(selectors.SelectSelector):
    now = 1000.0

    def select(self, timeout=None):
        self.now += timeout or 0
        return []


class MockNetwork:
    """The bot is opped in each channel. What a guest does is followed by a second of waiting.

    A `profile` gives the server that one's name, throttle and number of targets.
    """

    def __init__(
        self, monkeypatch, channels=("#w",), caps=ACCOUNT_CAPS, admins=(), profile=None, **settings
    ):
        self.profile = profile
        self.channels = {name: MockChannel() for name in channels}
        self.channel, self.guests, self.caps = self.channels[channels[0]], [], caps
        self.store, self.sent = Store(), []
        self.thread_seconds = 0  # how long any work in another thread takes
        self.hides_sign_ons, self.whois_gap = False, 0
        self.is_deaf = False  # the server takes no notice of what the bot sends
        settings = {"lobby_wait": 0, "side_channels": False, "style": "plain"} | settings
        tables = tuple(ChannelSettings(name, **settings) for name in channels)
        self.config = Config(Server(SERVER, tls=False), tables, Bot(admins=tuple(admins)))
        selector = _SkippingSelector()
        self._loop = asyncio.SelectorEventLoop(selector)
        self._loop.time = lambda: selector.now
        self._loop.run_in_executor = self._run_as_if_in_a_thread
        set_clocks(monkeypatch, self._loop.time)
        monkeypatch.setattr(seat_keeper, "time", self._loop.time)
        monkeypatch.setattr(timekeeper, "TICK", session.TICK)  # long tests lengthen that
        monkeypatch.setattr(session, "Wire", lambda receive: _MockWire(self, receive))
        monkeypatch.setattr(Retrying, "address", lambda _: asyncio.sleep(0, (SERVER, 0)))
        monkeypatch.setattr(serving, "on_hangup", lambda handler: setattr(self, "_hangup", handler))
        monkeypatch.setattr(bot.gc, "collect", lambda: None)
        self.start_bot()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill_bot()
        self._loop.close()

    async def _run_as_if_in_a_thread(self, _executor, work):
        """This clock would not wait for a real thread."""
        try:
            return work()
        finally:
            await asyncio.sleep(self.thread_seconds)

    @property
    def now(self):
        return self._loop.time()

    def later(self, seconds, call, *arguments):
        self._loop.call_later(seconds, call, *arguments)

    @property
    def is_running(self):
        return not self._task.done()

    def wait_until(self, condition, most=200):
        """Returns how long it took."""
        began = self.now
        while not condition():
            assert self.now - began < most
            self.wait(0.1)
        return self.now - began

    def start_bot(self):
        """A reload takes up whatever `config` has become."""
        running = serving.serve(self.config, copy(built_ins()), self.store, lambda: self.config)
        self._task = self._loop.create_task(running)
        self.wait(3)

    def sighup(self):
        self._loop.call_soon(self._hangup)
        self.wait(1)

    def kill_bot(self):
        self.wire.close()
        self.stop_bot()

    def stop_bot(self):
        """As SIGTERM does."""
        self._task.cancel()
        self._loop.run_until_complete(asyncio.wait([self._task]))

    def wait(self, seconds):
        self._loop.run_until_complete(asyncio.sleep(seconds))

    def send(self, line):
        """From the server to the bot."""
        if not self.wire.closed.is_set():
            self._loop.call_soon(self.wire.receive, parse(line))

    def announced(self, key, where="#w", **values):
        return any(re.search(says(key, **values), text) for text in self.channels[where].heard)

    def voiced(self):
        return {guest.nick for guest in self.channel.voiced}

    def connect(self, nick, userhost=None, account=None, real_name="name"):
        userhost = userhost or f"{nick}@{nick}.test"
        self.guests.append(Guest(nick, userhost, account, int(self.now), real_name))
        return self.guests[-1]

    def enter(self, guest, channel="#w", wait=1):
        """Takes a guest, or the nick of a new one."""
        guest = self.connect(guest) if isinstance(guest, str) else guest
        if "D" in self.channels[channel].modes:
            self.channels[channel].hidden.append(guest)
        else:
            self.show_join(guest, channel)
        self.wait(wait)
        return guest

    def show_join(self, guest, channel):
        self.channels[channel].members.append(guest)
        more = f" {guest.account or '*'} :{guest.real_name}" if "extended-join" in self.caps else ""
        self.send(f":{guest.mask} JOIN {channel}{more}")

    def quit(self, *guests, reason="Quit: bye", wait=1):
        for guest in guests:
            self.guests.remove(guest)
            for channel in self.channels.values():
                channel.members = [each for each in channel.members if each is not guest]
                channel.voiced.discard(guest)
            self.send(f":{guest.mask} QUIT :{reason}")
        self.wait(wait)

    def reconnect(self, guest, wait=1, **changes):
        """As a new connection, with the same names unless they are changed."""
        names = {key: vars(guest)[key] for key in ("nick", "userhost", "account", "real_name")}
        return self.enter(self.connect(**names | changes), wait=wait)

    def rename(self, guest, nick):
        self.send(f":{guest.mask} NICK :{nick}")
        guest.nick = nick
        self.wait(1)

    def log_in(self, guest, account):
        guest.account = account
        if "account-notify" in self.caps:
            self.send(f":{guest.mask} ACCOUNT {account or '*'}")
        self.wait(1)

    def say(self, guest, text, to="#w", wait=1):
        self.send(f":{guest.mask} PRIVMSG {to} :{text}")
        self.wait(wait)

    def msg(self, guest, text, wait=1):
        """Returns the answer."""
        mark = len(guest.heard)
        self.say(guest, text, "wolfbot", wait)
        return " ".join(guest.heard[mark:])

    def set_mode(self, change, by="op!op@op.test", channel="#w", wait=1):
        here = self.channels[channel]
        for each in ISupport().read_modes(change.split()):
            if each.mode != "v":
                (here.modes.add if each.is_set else here.modes.discard)(each.mode)
            elif (guest := self.guest(each.argument)) in here.members + here.hidden:
                if guest in here.hidden:
                    here.hidden.remove(guest)
                    self.show_join(guest, channel)
                (here.voiced.add if each.is_set else here.voiced.discard)(guest)
        self.send(f":{by} MODE {channel} {change}")
        if wait:
            self.wait(wait)

    def guest(self, nick):
        return next((guest for guest in self.guests if guest.nick == nick), None)

    def gather(self, guests=SIX, channel="#w"):
        players = [self.enter(guest, channel, wait=0) for guest in guests]
        for player in players:
            self.say(player, "!join", channel, wait=0)
        self.wait(2)
        return players

    def play(self, guests=SIX, channel="#w"):
        players = self.gather(guests, channel)
        self.say(players[0], "!start", channel, wait=5)
        self.wait_until(lambda: all(re.search(CARD, " ".join(p.heard)) for p in players), most=20)
        return players

    def has_seat(self, guest):
        return re.search(CARD, self.msg(guest, "role", wait=2)) is not None


class _MockWire:
    """The server's answers to what the bot sends."""

    def __init__(self, network, receive):
        self.closed, self.receive, self._network = asyncio.Event(), receive, network
        self._paid_off_at = self._whois_at = 0
        network.wire = self

    async def open(self, *_):
        self._reply("CAP", f"LS :{self._network.caps}")

    def close(self):
        self.closed.set()

    def send(self, line):
        network, profile = self._network, self._network.profile
        if self.closed.is_set():
            return
        network.sent.append(line)
        if profile is None:
            self._obey(line)
            return
        owed = max(0, self._paid_off_at - network.now)
        self._paid_off_at = network.now + owed + profile.seconds_for(Line.parse(line.encode()))
        wait = max(0, owed - (profile.burst - 1) * profile.seconds_per_line)
        network.later(wait + len(network.sent) * 1e-7, self._obey, line)  # in order

    def _obey(self, line):
        if not self.closed.is_set() and not self._network.is_deaf:
            message = parse(line)
            getattr(self, f"_on_{message.command.lower()}", lambda *_: None)(*message.params)

    def _reply(self, command, rest):
        self._network.send(f":{SERVER} {command} wolfbot {rest}")

    def _on_cap(self, verb, wanted=""):
        if verb == "REQ":
            self._reply("CAP", f"ACK :{wanted}")
        elif verb == "END":
            self._reply("001", ":Welcome")
            if profile := self._network.profile:
                self._reply("004", f"{SERVER} {profile.version} i imv")
                self._reply("005", f"MAXTARGETS={profile.most_targets or 1} :are supported")
            self._reply("005", "CHANMODES=b,k,l,Dimnpst MODES=6 WHOX :are supported")
            self._reply("376", ":End of MOTD")

    def _on_ping(self, token):
        self._network.send(f":{SERVER} PONG {SERVER} :{token}")

    def _on_join(self, name, *_):
        channel = self._network.channels[name]
        names = ["+" * (guest in channel.voiced) + guest.nick for guest in channel.members]
        self._network.send(f":{ME} JOIN {name}")
        self._reply("353", f"= {name} :@wolfbot {' '.join(names)}")
        self._reply("366", f"{name} :End of NAMES")

    def _on_who(self, mask, *_):
        channel = self._network.channels.get(mask)
        for guest in channel.members if channel else filter(None, [self._network.guest(mask)]):
            names = f"{guest.userhost.replace('@', ' ')} {guest.nick} {guest.account or 0}"
            self._reply("354", f"77 {names} :{guest.real_name}")
        self._reply("315", f"{mask} :End of WHO")

    def _on_whois(self, *nicks):
        network, nick = self._network, nicks[-1]
        if network.now < self._whois_at + network.whois_gap:
            self._reply("263", "WHOIS :Try again")
        elif guest := network.guest(nick):
            self._whois_at = network.now
            self._reply("311", f"{nick} {guest.userhost.replace('@', ' ')} * :{guest.real_name}")
            if not network.hides_sign_ons:
                self._reply("317", f"{nick} 0 {guest.signed_on} :seconds idle, signon time")
        self._reply("318", f"{nick} :End of WHOIS")

    def _on_mode(self, name, *change):
        if change:
            self._network.set_mode(" ".join(change), ME, name, wait=0)
        else:
            self._reply("324", f"{name} +{''.join(self._network.channels[name].modes)}")

    def _on_ison(self, nick):
        self._reply("303", f":{nick}")

    def _on_quit(self, *_):
        self.close()

    def _on_privmsg(self, targets, text):
        for target in targets.split(","):
            self._pass_on(target, text)

    def _pass_on(self, target, text):
        channel = self._network.channels.get(target)
        if channel and channel.refuses and re.search(channel.refuses, text):
            self._reply("404", f"{target} :Cannot send to channel")
        elif listener := channel or self._network.guest(target):
            listener.heard.append(text)
        else:
            self._reply("401", f"{target} :No such nick")
