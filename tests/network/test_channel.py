"""The bot's standing in its channel, and the channel's modes."""

import time

from tests.harness import Inspircd, Proxy

from .party import BOT, ask, whispers
from .phrases import CARD, DAY, NIGHT, TIME_LEFT, says

MUTED = says("network.muted")
CLOAKS = f'<cloak mode="full" key="{"k" * 32}">'


def test_when_kicked_the_bot_rejoins_and_goes_on(seat, server):
    party = seat(server).begin()
    victim = party.villagers[0]
    party.choose_victim(victim)
    since = party.host.mark()
    party.host.send(f"KICK {party.name} {BOT}")
    party.host.wait_for(rf"^:{BOT}!\S+ JOIN ", since=since)
    party.op_bot()
    party.hear(says("table.resumed"), since)
    party.dawn(victim)


def test_when_shut_out_the_bot_tells_the_players_and_comes_when_invited(seat, ngircd):
    party = seat(ngircd).begin()
    party.set_mode("+i")
    party.host.send(f"KICK {party.name} {BOT}")
    for player in party.players:
        player.hear(MUTED, target=player.nick)
    party.host.send(f"INVITE {BOT} {party.name}")
    party.op_bot()
    party.dawn()


def test_when_deopped_the_bot_says_so_in_private_and_stops_the_clock(seat, server):
    party = seat(server).begin()
    party.dawn()
    party.set_mode(f"-o {BOT}")
    for player in party.players:
        player.hear(MUTED, target=player.nick)
    time_left = ask(party.players[0], "time", TIME_LEFT).plain
    time.sleep(1.1)  # enough to show on a running clock
    assert ask(party.players[0], "time", TIME_LEFT).plain == time_left


def test_a_bot_that_was_never_opped_starts_no_game_and_says_why(seat, server):
    party = seat(server, opped=False)
    for player in party.players:
        player.say(party.name, "!join")
        player.sync()
    party.say(party.players[0], "!start", says("cannot.no_op"))
    assert not whispers(party.players[0])
    party.op_bot()
    party.expect(voiced=party.players, moderated=False)
    party.deal()


def test_modes_changed_by_others_are_mended(seat, server):
    party = seat(server).begin()
    party.expect(voiced=[], moderated=True)
    party.set_mode(f"-m+v {party.players[0].nick}")
    party.expect(voiced=[], moderated=True)
    victim = party.villagers[0]
    party.play_night(victim)
    party.set_mode(f"-v+v {party.wolves[0].nick} {victim.nick}")
    party.expect(voiced=party.alive, moderated=True)


def test_a_voiced_bystander_is_silent_in_play_and_gets_his_voice_back(seat, server):
    party = seat(server)
    bystander = party.newcomer("bystander")
    party.set_mode("+v bystander")
    party.gather()
    party.expect(voiced=[*party.players, bystander], moderated=False)
    party.deal()
    party.dawn()
    bystander.rename("onlooker")
    ask(bystander, "time", TIME_LEFT)
    party.hear(says("table.resumed"), party.restart_bot())
    party.stop()
    party.expect(voiced=[bystander], moderated=False)


def test_a_voiced_bystander_who_gets_a_new_host_still_gets_his_voice_back(seat, closing):
    party = seat(
        closing(Inspircd(modules=["cap", "ircv3_chghost", "cloaking", "md5"], extra_config=CLOAKS))
    )
    bystander = party.newcomer("bystander")
    party.set_mode("+v bystander")
    party.begin()
    bystander.send("MODE bystander +x")
    bystander.wait_for(" 396 ")
    party.stop()
    party.expect(voiced=[bystander], moderated=False)


def test_a_channel_found_moderated_stays_so_even_if_that_was_lifted_in_play(seat, server):
    party = seat(server)
    party.gather()
    party.set_mode("+m")
    party.expect(voiced=party.players, moderated=True)
    party.deal()
    party.dawn()
    party.set_mode("-m")
    party.expect(voiced=party.players, moderated=True)
    party.stop()
    party.say(party.host, "!status", says("status.idle"))
    party.expect(voiced=[], moderated=True)


def test_a_voiced_op_loses_his_voice_where_the_server_shows_only_the_op(seat, inspircd):
    party = seat(inspircd).begin()
    party.dawn()
    party.set_mode(f"+o {party.players[0].nick}")
    party.hear(says("table.resumed"), party.restart_bot())
    party.stop()
    party.expect(voiced=[], moderated=False)


def test_a_mode_that_is_refused_does_not_repeat_the_narration(seat, inspircd, closing):
    proxy = closing(Proxy(inspircd))
    party = seat(inspircd, via=proxy).begin()
    party.expect(voiced=[], moderated=True)
    proxy.wait_for_open_window()
    with proxy.holding():
        party.host.say(party.name, "!skip")
        proxy.wait_for(DAY)
        party.set_mode(f"+v-o {BOT} {BOT}")
    party.hear(MUTED)
    party.op_bot()
    party.stop()
    assert len(party.host.heard(DAY)) == 1


def test_narration_is_plain_where_formatting_is_blocked(seat, closing):
    party = seat(closing(Inspircd(modules=["blockcolor"])))
    party.set_mode("+c")
    party.begin()
    assert (night := party.hear(NIGHT)).text == night.plain
    party.set_mode("-c")
    assert party.skip(DAY).text.startswith("\x16")


def test_a_card_that_cannot_be_delivered_is_reported_without_its_role(seat, closing):
    party = seat(closing(Inspircd(modules=["callerid"])))
    shy = party.players[1]
    shy.send(f"MODE {shy.nick} +g")
    party.gather()
    party.say(party.players[0], "!start", says("network.undeliverable", nick=shy.nick))
    assert not whispers(shy, CARD)
    assert not party.host.heard(CARD)
    shy.send(f"ACCEPT {BOT}")
    ask(shy, "role", CARD)
