"""`wolfbot demo`: a local IRC server, the bot, computer players, and you."""

import asyncio
import logging
from argparse import ArgumentParser, Namespace

from wolfbot.cli import play
from wolfbot.engine.cards import RoleId
from wolfbot.engine.rules import Seconds
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.ruleset import load_ruleset
from wolfbot.files.theme import load_theme
from wolfbot.irc.bot import moderate
from wolfbot.settings import Bot, ChannelSettings, Config, Server
from wolfbot.stopping import first_to_end, until_signalled
from wolfbot.terminal import console
from wolfbot.terminal.irc_seat import IrcSeat
from wolfbot.terminal.local_server import HOST, NoServer, local_server
from wolfbot.terminal.own_records import own_store
from wolfbot.terminal.routing import PRIVATELY, own_name

CHANNEL = "#werewolf"
OWN_CLIENT = f"*!~wolfbot@{HOST}"


def configure(parser: ArgumentParser) -> None:
    play.configure_table(parser)
    parser.add_argument("--port", type=int, help="default 6667, or any if that is taken")


def run(args: Namespace) -> int:
    ruleset = load_ruleset(args.ruleset)
    players = play.table_size(ruleset, args.players)
    role = play.wanted_role(args, ruleset, players, load_theme(args.theme))
    logging.basicConfig(level=logging.ERROR)
    try:
        with local_server(args.port) as port:
            asyncio.run(until_signalled(_host(args, port, players, role)))
    except NoServer as why:
        console.show(f"No IRC server to be had: {why}. Playing in the terminal instead.", "note")
        return play.run(Namespace(**vars(args), seed=None, watch=False))
    console.show("The server and the bot have stopped.", "note")
    return 0


async def _host(args: Namespace, port: int, players: int, role: RoleId | None) -> None:
    channel = ChannelSettings(
        CHANNEL,
        ruleset=args.ruleset,
        theme=args.theme,
        computer_level=args.level,
        lobby_wait=Seconds(0),
        warnings=False,
    )
    server = Server(HOST, port, tls=False)
    config = Config(server, (channel,), Bot(admins=(OWN_CLIENT,)))
    catalogue = Catalogue(config)
    theme = catalogue.theme(args.theme)

    async def take_part() -> None:
        ruleset = load_ruleset(args.ruleset)
        seat = IrcSeat(
            own_name(), CHANNEL, server.nick, players, theme.for_ruleset(ruleset), ruleset
        )
        await seat.connect(server.address)
        console.show(f"An IRC server is up at irc://{HOST}:{port}/{CHANNEL[1:]}", "note")
        friends = f"Friends on this machine: /connect {HOST} {port}, then /join {CHANNEL}"
        console.show(friends, "note")
        console.show(theme.say("terminal.welcome", {}), "note")
        console.show(
            f"Other text is said aloud; after {PRIVATELY.strip()} it goes to the bot alone.", "note"
        )
        await seat.play(role)
        if not console.is_interactive():
            console.show("No more input. The server stays up until Ctrl-C.", "note")
            await asyncio.Event().wait()

    with own_store(catalogue) as store:
        await first_to_end(take_part(), moderate(config, catalogue, store))
