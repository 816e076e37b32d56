"""The CPU time that a netsplit of 2,000 people costs, and its healing, with a game running."""

import resource
import socket
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness import Bot, Client
from tests.harness.linked import LinkedInspircd
from tests.network.party import CHANNEL, Party, ask, house_config, house_files, nicks
from tests.network.phrases import TIME_LEFT, says

from .cpu import cpu_seconds

NEAR_PLAYERS, FAR_PLAYERS = 9, 8
TARGET = 2.0
# Under +u only operators see the crowd, or its own joins would be two million lines.
CROWD_CONFIG = '<auditorium opvisible="yes" opcansee="yes">'


def bring_crowd(network: LinkedInspircd, host: Client, size: int, stack: ExitStack) -> None:
    """Plain sockets that read nothing: the little that they are sent fits their buffers."""
    crowd, names = [], nicks(size, "idle")
    for nick in names:
        crowd.append(
            stack.enter_context(socket.create_connection((network.host, network.far.port)))
        )
        crowd[-1].sendall(f"NICK {nick}\r\nUSER {nick} 0 * :idle\r\n".encode())
    for each in crowd:
        with each.makefile("rb") as lines:
            next(line for line in lines if b" 001 " in line)
        each.sendall(f"JOIN {CHANNEL}\r\n".encode())
    host.wait_for(rf"^:{names[-1]}!\S+ JOIN ", timeout=60)


def main(bystanders: int = 2000) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 1000 + 3 * bystanders), most_files))
    with ExitStack() as stack:
        enter = stack.enter_context
        network = enter(LinkedInspircd(modules=["auditorium"], extra_config=CROWD_CONFIG))
        host, *near = network.clients(["host", *nicks(NEAR_PLAYERS)])
        party = Party(network, host, near)
        for player in network.far.clients(nicks(FAR_PLAYERS, "f")):
            player.join(CHANNEL)
            party.players.append(player)
        folder = Path(enter(TemporaryDirectory()))
        bot = enter(Bot(house_config(network), folder, files=house_files()))
        party.op_bot()
        party.begin().set_mode("+u")
        bring_crowd(network, host, bystanders, stack)

        print(f"{bystanders} bystanders and {FAR_PLAYERS} of {len(party.players)} players")
        for name, event, news in (
            (f"split off (at most {TARGET:g} s)", network.split, "split.paused"),
            ("come back", network.heal, "split.resumed"),
        ):
            ask(near[0], "time", TIME_LEFT)
            before, began = cpu_seconds(bot.pid), time.monotonic()
            event()
            seen = time.monotonic()
            party.hear(says(news))
            waits = f"servers {seen - began:.1f} s, then the bot {time.monotonic() - seen:.1f} s"
            time.sleep(2)  # for what is left to do afterwards
            ask(near[0], "time", TIME_LEFT)
            print(f"{name:30}{cpu_seconds(bot.pid) - before:6.2f} s of CPU; {waits}")
        assert len(party.channel.members) > bystanders
