"""Old lines are not obeyed again, and a game can be played behind a bouncer."""

import re
import time

import pytest

from tests.harness import Inspircd, Proxy, Znc, bot_config

from .party import BOT, CHANNEL, Party, ask, house_config, house_files, nicks, whispers
from .phrases import DAY, NIGHT, TIME_LEFT, VILLAGE_WINS, says

TAGS = ["cap", "ircv3", "ircv3_batch", "ircv3_servertime"]


def party_behind(znc, server, start_bot, count, **ruleset):
    host, *players = server.clients(["host", *nicks(count)])
    party = Party(server, host, players)
    config = house_config(znc, server={"password": znc.password})
    party.bot = start_bot(config, files=house_files(**ruleset))
    party.op_bot()
    party.bot.wait_log("joined")
    return party


@pytest.mark.parametrize("tags", [[], TAGS], ids=["unmarked", "marked"])
def test_a_channels_history_is_not_obeyed(start_bot, closing, tags):
    server = closing(Inspircd(modules=["chanhistory", *tags]))
    ann, bob = server.clients(["ann", "bob"])
    ann.join(CHANNEL)
    bob.join(CHANNEL)
    ann.send(f"MODE {CHANNEL} +H 50:1h")
    ann.say(CHANNEL, "!join")
    bob.hear("!join")
    start_bot(bot_config(server)).wait_log("joined")
    ann.send(f"MODE {CHANNEL} +o {BOT}")
    bob.say(CHANNEL, "!join")
    bob.wait_until(lambda: "bob" in bob.channel(CHANNEL).voiced, "voice")
    assert bob.channel(CHANNEL).voiced == {"bob"}


def test_behind_znc_a_game_outlasts_a_restart_and_the_buffer_is_not_obeyed(
    start_bot, inspircd, closing
):
    party = party_behind(closing(Znc(inspircd)), inspircd, start_bot, 5).begin()
    party.bot.wait_log("FloodRate")
    party.bot.kill9()
    leaver = party.villagers[0]
    leaver.msg(BOT, "help unheard-of")
    leaver.sync()
    party.host.say(CHANNEL, "!stop")
    party.host.sync()
    since = party.host.mark()
    party.bot.start()
    party.hear(says("table.resumed"), since)
    ask(leaver, "time", TIME_LEFT)
    assert not whispers(leaver, "unheard-of")
    party.play_night(leaver)
    party.lynch_every_wolf()
    party.hear(VILLAGE_WINS)


def test_behind_znc_the_night_waits_until_the_server_has_its_lines(start_bot, inspircd, closing):
    proxy = closing(Proxy(inspircd))
    short_nights = {"rules": {"first_phase": "day"}, "timers": {"night": 1, "night_min": 1}}
    party = party_behind(closing(Znc(proxy)), inspircd, start_bot, 5, **short_nights).begin()
    party.hear(DAY)
    party.expect(voiced=party.players, moderated=True)
    proxy.wait_for_open_window()
    since, sent = party.host.mark(), len(proxy.lines)
    with proxy.holding():
        party.host.say(CHANNEL, "!skip")
        proxy.wait_for(NIGHT, sent)
        time.sleep(4)  # in which a bot that took ZNC's word would end the night
        assert not any(re.search(DAY, line.plain) for line in proxy.lines[sent:])
    party.hear(DAY, since)


def test_when_znc_loses_the_network_the_bot_knows(start_bot, inspircd, closing):
    party = party_behind(closing(Znc(inspircd)), inspircd, start_bot, 0)
    inspircd.stop()
    party.bot.wait_log("ZNC has lost the network")
