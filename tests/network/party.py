"""People at one of the bot's tables. Each step returns once the bot has shown its effect."""

import json
import re
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Any

from tests.harness import Bot, Channel, Client, Line, Server, bot_config, join_all
from tests.harness.bot import Address

from .phrases import CARD, DAY, ENDING, INVITATION, NIGHT, ROLE_IDS, says

BOT = "wolfbot"
CHANNEL = "#werewolf"
ADMIN = "*!*host@127.0.0.1"
# No phase ends by itself: the host's `skip` ends it.
HOUSE_RULES = {
    "name": "house",
    "extends": "pure",
    "rules": {"first_phase": "night", "confirm": False},
    "timers": {"day": 900, "night": 900, "night_min": 900},
}


def nicks(count: int, stem: str = "p") -> list[str]:
    return [f"{stem}{number:02}" for number in range(count)]


def house_config(address: Address, *channels: dict[str, Any], **tables: Any) -> dict[str, Any]:
    bot = {"admins": [ADMIN], "rulesets": "rulesets", "ruleset": "house"} | tables.pop("bot", {})
    return bot_config(address, *channels, bot=bot, **tables)


def house_files(**changes: Any) -> dict[str, str]:
    """`changes` are merged into the house rules."""
    merged = {
        key: HOUSE_RULES[key] | value if key in ("rules", "timers") else value
        for key, value in changes.items()
    }
    return {"rulesets/house.yaml": json.dumps(HOUSE_RULES | merged)}


class Party:
    """The host is the channel's founder and the bot's admin, and watches without playing."""

    bot: Bot

    def __init__(
        self, server: Server, host: Client, players: Sequence[Client], name: str = CHANNEL
    ) -> None:
        self.server, self.host, self.name = server, host, name
        self.players, self.alive = list(players), list(players)
        self.roles: dict[Client, str] = {}
        host.join(name)
        join_all(players, name)

    @property
    def channel(self) -> Channel:
        return self.host.channel(self.name)

    @property
    def wolves(self) -> list[Client]:
        return self.living("werewolf")

    @property
    def villagers(self) -> list[Client]:
        return self.living("villager")

    def living(self, role: str) -> list[Client]:
        return [player for player in self.alive if self.roles[player] == role]

    def newcomer(self, nick: str, **options: Any) -> Client:
        client = self.server.client(nick, **options)
        client.join(self.name)
        return client

    def reseat(self, former: Client, returned: Client) -> None:
        self.roles[returned] = self.roles.pop(former)
        for clients in (self.players, self.alive):
            clients[clients.index(former)] = returned

    def hear(self, pattern: str, since: int = 0) -> Line:
        return self.host.hear(pattern, target=self.name, since=since)

    def say(self, speaker: Client, text: str, answer: str) -> Line:
        """In the channel, where the answer is awaited too."""
        since = self.host.mark()
        speaker.say(self.name, text)
        return self.hear(answer, since)

    def set_mode(self, change: str) -> None:
        self.host.send(f"MODE {self.name} {change}")
        self.host.sync()

    def op_bot(self, nick: str = BOT) -> None:
        self.host.wait_until(lambda: nick in self.channel.members, f"{nick} to join")
        self.set_mode(f"+o {nick}")

    def restart_bot(self) -> int:
        """With kill -9. Returns the host's mark from before the new start."""
        self.bot.kill9()
        self.wait_for_bot_to_go()
        return self.start_bot_again()

    def wait_for_bot_to_go(self) -> None:
        self.host.wait_until(lambda: BOT not in self.channel.members, "the bot to go")

    def start_bot_again(self) -> int:
        since = self.host.mark()
        self.bot.start()
        self.op_bot()
        return since

    def expect(self, *, voiced: Iterable[Client], moderated: bool) -> None:
        wanted = {client.nick for client in voiced}, moderated
        self.host.wait_until(
            lambda: (self.channel.voiced, "m" in self.channel.modes) == wanted,
            f"voices and +m to be {wanted}",
        )

    def gather(self) -> None:
        self.alive = list(self.players)
        for player in self.players:
            player.say(self.name, "!join")
        wanted = {player.nick for player in self.players}
        self.host.wait_until(lambda: wanted <= self.channel.voiced, "voices in the lobby")

    def wait_for_sign_ons(self) -> None:
        """Until the bot has stored when each player connected, which nothing on IRC shows."""

        def stored() -> int:
            with closing(sqlite3.connect(self.bot.folder / "wolfbot.db")) as database:
                rows = database.execute("SELECT ledger FROM ledgers").fetchall()
            return len(re.findall(r'"signed_on":"\d', str(rows)))

        self.bot.wait_until(lambda: stored() == len(self.players), "storing the sign-on times")

    def code_of(self, player: Client) -> str:
        return player.hear(says("prove.your_code"), sender=BOT).plain.split()[-1]

    def marks(self) -> dict[Client, int]:
        """Each player's, after all that the server has passed on so far."""
        for player in self.players:
            player.sync()
        return {player: player.mark() for player in self.players}

    def deal(self) -> None:
        marks = {player: player.mark() for player in self.players}
        self.players[0].say(self.name, "!start")
        for player, since in marks.items():
            card = player.hear(CARD, target=player.nick, since=since)
            self.roles[player] = ROLE_IDS[re.search(CARD, card.plain)[1]]

    def begin(self) -> "Party":
        self.gather()
        self.deal()
        return self

    def skip(self, until: str) -> Line:
        return self.say(self.host, "!skip", until)

    def choose_victim(self, victim: Client) -> None:
        chosen = says("roles.werewolf.chosen", "pack_chose.victim", target=victim.nick)
        for wolf in self.wolves:
            ask(wolf, f"kill {victim.nick}", chosen)
            wolf.sync()  # he may have heard of another's choice, with his own still on its way

    def dawn(self, victim: Client | None = None) -> None:
        """Ends a night in which the victim has been chosen."""
        if victim:
            self.alive.remove(victim)
        if not re.search(ENDING, self.skip(f"{DAY}|{ENDING}").plain):
            self.expect(voiced=self.alive, moderated=True)

    def play_night(self, victim: Client) -> None:
        self.choose_victim(victim)
        self.dawn(victim)

    def vote(self, target: Client, until: str, voters: Sequence[Client] = ()) -> Line:
        since = self.host.mark()
        for voter in voters or [player for player in self.alive if player is not target]:
            voter.say(self.name, f"!vote {target.nick}")
        return self.hear(until, since)

    def lynch(self, target: Client, at_gallows: bool = False) -> None:
        if at_gallows:
            self.vote(target, says("verdict.pause"))
            self.skip(f"{NIGHT}|{ENDING}")
        else:
            self.vote(target, f"{NIGHT}|{ENDING}")
        self.alive.remove(target)
        # Votes that overshot the verdict must not arrive on the next day.
        for player in self.alive:
            player.sync()

    def lynch_every_wolf(self, at_gallows: bool = False) -> None:
        """From a day on, with quiet nights between."""
        while self.wolves:
            self.lynch(self.wolves[0], at_gallows)
            if self.wolves:
                self.dawn()

    def stop(self) -> None:
        self.say(self.host, "!stop", says("table.stopped"))


def ask(client: Client, text: str, answer: str) -> Line:
    """In private, where the answer is awaited too."""
    since = client.mark()
    client.msg(BOT, text)
    return client.hear(answer, sender=BOT, target=client.nick, since=since)


def whispers(client: Client, pattern: str = "") -> list[Line]:
    """What the bot has sent in private, with nothing still on its way from the server."""
    client.sync()
    return [line for line in client.heard(pattern, sender=BOT) if line.is_private]


def invitation(client: Client, since: int = 0) -> tuple[str, str]:
    """The name and key of a side channel."""
    line = client.hear(INVITATION, sender=BOT, target=client.nick, since=since)
    return re.search(INVITATION, line.plain).groups()
