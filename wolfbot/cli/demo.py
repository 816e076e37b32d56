"""`wolfbot demo`: a local IRC server, the bot, computer players, and you."""

import asyncio
import logging
from argparse import ArgumentParser, Namespace

from wolfbot.cli import play
from wolfbot.cli.serving import serve
from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.ruleset import Ruleset, Seconds
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.ruleset import load_ruleset
from wolfbot.files.theme import load_theme
from wolfbot.settings import Bot, ChannelSettings, Config, Server, Web
from wolfbot.stopping import first_to_end, until_signalled
from wolfbot.terminal import console
from wolfbot.terminal.irc_seat import IrcSeat
from wolfbot.terminal.local_server import HOST, NoServer, local_server
from wolfbot.terminal.own_records import own_store
from wolfbot.terminal.routing import PRIVATELY, own_name
from wolfbot.web.server import listen

CHANNEL = "#werewolf"
OWN_CLIENT = f"*!~wolfbot@{HOST}"


def configure(parser: ArgumentParser) -> None:
    play.configure_table(parser)
    parser.add_argument("--port", type=int, help="default 6667, or any if that is taken")


def run(args: Namespace) -> int:
    ruleset = load_ruleset(args.ruleset)
    players = play.table_size(ruleset, args.players)
    theme = load_theme(args.theme)
    role = play.wanted_role(args, ruleset, players, theme)
    logging.basicConfig(level=logging.ERROR)
    try:
        with local_server(args.port) as port:
            asyncio.run(until_signalled(_host(args, port, ruleset, players, role)))
    except NoServer as why:
        console.note(theme, "no_server", why=str(why))
        return play.run(Namespace(**vars(args), seed=None, watch=False))
    console.note(theme, "stopped")
    return 0


async def _host(
    args: Namespace, port: int, ruleset: Ruleset, players: int, role: RoleId | None
) -> None:
    channel = ChannelSettings(
        CHANNEL,
        ruleset=args.ruleset,
        theme=args.theme,
        computer_level=args.level,
        lobby_wait=Seconds(0),
        warnings=False,
    )
    server = Server(HOST, port, tls=False)
    listener = listen(Web(f"{HOST}:0"))
    web = Web(f"{HOST}:{listener.getsockname()[1]}")
    config = Config(server, (channel,), Bot(admins=(OWN_CLIENT,)), web=web)
    catalogue = Catalogue(config)
    theme = catalogue.theme(args.theme)

    async def take_part() -> None:
        seat = IrcSeat(
            own_name(), CHANNEL, server.nick, players, theme.for_ruleset(ruleset), ruleset
        )
        await seat.connect(server.address)
        console.note(theme, "server_up", url=f"irc://{HOST}:{port}/{CHANNEL[1:]}")
        console.note(theme, "friends", host=HOST, port=port, channel=CHANNEL)
        console.show(theme.say("hosting.demo", {"url": web.link(CHANNEL)}), "note")
        console.note(theme, "welcome")
        console.note(theme, "aloud", mark=PRIVATELY.strip())
        await seat.play(role)
        if not console.is_interactive():
            console.note(theme, "no_input")
            await asyncio.Event().wait()

    with listener, own_store(catalogue, theme) as store:
        await first_to_end(take_part(), serve(config, catalogue, store, None, listener))
