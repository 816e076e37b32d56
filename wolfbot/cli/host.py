"""`wolfbot host`: a table for browsers, with no IRC and no config."""

import asyncio
import logging
import re
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing

import ifaddr
import segno

from wolfbot.cli.serving import serve
from wolfbot.engine.language.ruleset import Seconds
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.places import hosted_database
from wolfbot.files.problems import BadInput
from wolfbot.narration.theme import Theme
from wolfbot.settings import USUAL_CHANNEL, ChannelSettings, Config, Web
from wolfbot.stopping import until_signalled
from wolfbot.store.causes import StoreError, explained
from wolfbot.store.store import Store
from wolfbot.web import server
from wolfbot.web.callers import signed

# The names of adapters for containers, virtual machines and tunnels.
_VIRTUAL = re.compile(r"^(docker|br-|bridge|virbr|lx[cd]br|vbox|vmnet|u?tun|wg)|Virtual|VPN")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=Web().address[1], help="default %(default)s")
    parser.add_argument("--ruleset", default="pure", help="a name or a file; default %(default)s")
    parser.add_argument("--theme", default="default", help="a name or a file, such as de or es")
    parser.add_argument("--lan", action="store_true", help="let other devices on the network in")


def run(args: Namespace) -> int:
    if not 0 <= args.port < 65536:
        raise BadInput(f"--port: {args.port} is not a port. Use 1 to 65535.")
    channel = ChannelSettings(
        USUAL_CHANNEL, ruleset=args.ruleset, theme=args.theme, lobby_wait=Seconds(0), warnings=False
    )
    wanted = Web(f"{'0.0.0.0' if args.lan else '127.0.0.1'}:{args.port}")
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    database = hosted_database()
    with server.listen(wanted) as listener:
        address, port = listener.getsockname()
        url = f"http://{_address_on_the_network()}:{port}" if args.lan else None
        web = Web(f"{address}:{port}", url)
        config = Config(None, (channel,), web=web)
        catalogue = Catalogue(config)
        try:
            database.parent.mkdir(parents=True, exist_ok=True)
            with explained(database), closing(Store(database)) as store:
                key = signed(store.secret(), "host")
                _invite(web.link(channel.name), key, catalogue.theme(args.theme), args.lan)
                asyncio.run(until_signalled(serve(config, catalogue, store, None, listener, key)))
        except (OSError, StoreError) as error:
            print(f"wolfbot: {error}", file=sys.stderr)
            return 1
    return 0


def _invite(link: str, key: str, theme: Theme, is_on_a_network: bool) -> None:
    print(link)
    segno.make_qr(link).terminal(compact=True, border=2)
    print(theme.say("hosting.share" if is_on_a_network else "hosting.only_here", {}))
    print(theme.say("hosting.screen", {"url": f"{link}/screen"}))
    print(theme.say("hosting.own_link", {"url": f"{link}/host?key={key}"}))
    print(theme.say("hosting.stop", {}), flush=True)


def _address_on_the_network() -> str:
    """A home's network is the likeliest to be meant, and one inside this computer the least."""
    usable = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    if not usable:
        raise BadInput("--lan: this computer is on no network. Connect it, or leave --lan out.")
    return min(usable)[-1]
