"""The yardstick for a deal: an opped client that only sends what the bot sent."""

import re
from collections.abc import Callable, Sequence
from contextlib import closing

from tests.harness import Client, Line, Proxy
from tests.network.party import CHANNEL, Party
from tests.network.phrases import CARD

MOST_BYTES_AHEAD = 950  # ircu hangs up at a backlog of 1024
VOICES_PER_LINE = 4


def modes_and_cards(sent: Sequence[Line]) -> list[Line]:
    modes = [line for line in sent if line.command == "MODE" and line.target == CHANNEL]
    return modes + [line for line in sent if re.search(CARD, line.raw)]


def time_to_send(
    lines: Sequence[Line], party: Party, proxy: Proxy, rest: Callable[[], float]
) -> float:
    """Takes the place of the bot, in a channel that is as it was in the lobby."""
    party.bot.kill9()
    party.wait_for_bot_to_go()
    party.set_mode("-m")
    for start in range(0, len(party.players), VOICES_PER_LINE):
        some = [player.nick for player in party.players[start : start + VOICES_PER_LINE]]
        party.set_mode(f"+{'v' * len(some)} {' '.join(some)}")
    players = {player.nick: player for player in party.players}

    def arrival(card: Line) -> float:
        return players[card.target].hear(CARD, sender="plain", timeout=90).time

    with closing(Client(proxy.port, "plain")) as plain:
        plain.join(CHANNEL)
        party.op_bot("plain")
        plain.say(CHANNEL, "Hello.")  # hybrid spares a client until it has spoken
        began = rest()
        ahead: list[Line] = []
        for line in lines:
            ahead.append(line)
            while sum(len(each.data) + 2 for each in ahead) > MOST_BYTES_AHEAD:
                if (oldest := ahead.pop(0)).command == "MODE":
                    party.host.wait_for(rf"^:plain!\S+ MODE \S+ {re.escape(oldest.params[1])} ")
                else:
                    arrival(oldest)
            plain.send(line.raw)
        return max(arrival(line) for line in lines if line.command != "MODE") - began
