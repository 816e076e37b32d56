"""The connection breaks, or the server is strict."""

import re
import time

import pytest

from tests.harness import HYBRID, IRCU, PROFILES, SOLANUM, Proxy, bot_config

from .party import BOT, HOUSE_RULES, Party, ask, nicks, whispers
from .phrases import CARD, DAY, TIME_LEFT, VILLAGE_WINS, says

RESUMED = says("table.resumed")


def test_a_silent_connection_is_given_up_and_the_nick_regained(seat, ngircd, closing):
    proxy = closing(Proxy(ngircd))
    party = seat(ngircd, via=proxy).begin()
    began = time.monotonic()
    party.dawn()
    proxy.go_silent()
    party.host.wait_until(lambda: f"{BOT}_" in party.channel.members, "a new connection")
    party.op_bot(f"{BOT}_")
    proxy.drop_silent()
    party.host.wait_for(rf"^:{BOT}_!\S+ NICK :?{BOT}$")
    party.hear(RESUMED)
    minutes, seconds = re.search(r"(\d+):(\d\d)", ask(party.host, "time", TIME_LEFT).plain).groups()
    used = HOUSE_RULES["timers"]["day"] - 60 * int(minutes) - int(seconds)
    assert used < time.monotonic() - began - 20, "the clock stood still for most of the silence"
    party.lynch_every_wolf()
    party.hear(VILLAGE_WINS)


def test_the_game_goes_on_after_a_cut_connection(seat, server, closing):
    proxy = closing(Proxy(server))
    party = seat(server, via=proxy).begin()
    victim = party.villagers[0]
    party.choose_victim(victim)
    since = party.host.mark()
    proxy.cut()
    party.host.wait_for(rf"^:{BOT}!\S+ JOIN ", since=since)
    party.op_bot()
    party.hear(RESUMED, since)
    party.dawn(victim)


def test_the_game_goes_on_after_the_server_restarts(seat, server, closing):
    proxy = closing(Proxy(server))
    before = seat(server, via=proxy).begin()
    victim = before.villagers[0]
    before.choose_victim(victim)
    proxy.accepting = False
    server.restart()
    host, *players = server.clients(["host", *nicks(5)])
    party = Party(server, host, players)
    proxy.accepting = True
    party.op_bot()
    party.hear(RESUMED)
    party.expect(voiced=[], moderated=True)
    party.dawn(players[before.players.index(victim)])
    party.lynch(players[before.players.index(before.wolves[0])])
    party.hear(VILLAGE_WINS)
    party.expect(voiced=[], moderated=False)


@pytest.mark.parametrize("profile", PROFILES, ids=lambda profile: profile.name)
def test_seventeen_cards_get_through_a_strict_server(seat, inspircd, closing, profile):
    proxy = closing(Proxy(inspircd, profile, speed=8))
    blind = {"extends": "blind", "timers": {"gallows": 900}}
    party = seat(inspircd, 17, via=proxy, ruleset=blind).begin()
    party.expect(voiced=[], moderated=True)
    party.dawn()
    assert [len(whispers(player, CARD)) for player in party.players] == [1] * 17
    assert (proxy.threw_off, proxy.connections, proxy.refusals) == (False, 1, [])


def test_the_first_night_does_not_run_until_the_last_card_has_arrived(seat, inspircd, closing):
    proxy = closing(Proxy(inspircd, HYBRID, speed=8))
    party = seat(inspircd, 17, via=proxy, ruleset={"timers": {"night": 1, "night_min": 0}}).begin()
    for player in party.players:
        assert player.lines.index(player.hear(CARD)) < player.lines.index(player.hear(DAY))


def test_a_card_is_sent_again_if_the_bot_lost_the_op_that_vouched_for_it(seat, inspircd, closing):
    proxy = closing(Proxy(inspircd, IRCU, speed=100))
    party = seat(inspircd, via=proxy)
    party.gather()
    party.deal()
    player = party.players[0]
    since, sent = player.mark(), len(proxy.lines)
    proxy.wait_for_open_window()
    with proxy.holding():
        player.msg(BOT, "role")
        proxy.wait_for(f"^CPRIVMSG {player.nick} .*{CARD}", sent)
        party.set_mode(f"-o {BOT}")
        party.players[1].msg(BOT, "time")
        proxy.wait_for(f"^PRIVMSG {party.players[1].nick} ", sent)
    player.hear(CARD, since=since)
    assert "489" in [line.command for line in proxy.refusals]


def test_a_move_that_solanum_drops_is_asked_for_again(seat, inspircd, closing):
    proxy = closing(Proxy(inspircd, SOLANUM))
    party = seat(inspircd, 7, via=proxy, side_channels=False).begin()
    party.expect(voiced=[], moderated=True)
    (seer,), wolf = party.living("seer"), party.wolves[0]
    ask(seer, "time", TIME_LEFT)
    wolf.send(*(f"PRIVMSG {BOT} :what a night {number}" for number in range(14)))
    wolf.sync()
    seer.msg(BOT, f"see {wolf.nick}")
    seer.hear(says("nudge.maybe_lost", "nudge.waiting"))
    assert seer.nick in [line.nick for line in proxy.dropped]
    ask(seer, f"see {wolf.nick}", says("roles.seer.chosen"))


def test_someone_who_waits_for_each_answer_may_ask_on_and_on(ngircd, start_bot):
    start_bot(bot_config(ngircd)).wait_log("joined")
    curious = ngircd.client("curious")
    for number in range(45):
        curious.msg(BOT, f"help topic{number}x")
        curious.hear(f"topic{number}x")
    assert not curious.heard(says("cannot.flooding"))


def test_a_flooder_is_mostly_ignored_while_the_game_goes_on(seat, inspircd, closing):
    proxy = closing(Proxy(inspircd, HYBRID, speed=8))
    party = seat(inspircd, via=proxy).begin()
    flooder = party.newcomer("flooder")
    flooder.send(*(f"PRIVMSG {BOT} :help topic{number}" for number in range(3000)))
    flooder.sync()
    party.play_night(party.villagers[0])
    ask(party.alive[0], "time", TIME_LEFT)
    party.lynch_every_wolf()
    party.hear(VILLAGE_WINS)
    assert len(flooder.heard(says("help.unknown", "help.near"))) < 300
    assert not proxy.threw_off
