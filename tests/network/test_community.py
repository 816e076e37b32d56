"""A public channel on a real server. The bot is killed in the middle of each story."""

import os
import re
import signal
import time

from .party import BOT, CHANNEL, ask, house_config, invitation, whispers
from .phrases import CARD, says


def test_a_griefer_takes_his_choices_with_him_and_then_sits_out(seat, ngircd):
    party = seat(ngircd, 4, side_channels=False)
    rex, innocent = (party.newcomer(nick, username="web") for nick in ("rex", "innocent"))
    party.gather()
    party.say(rex, "!join", says("lobby.joined", names="rex"))
    party.say(rex, "!ruleset blind", says("lobby.ruleset", ruleset="blind"))
    party.say(rex, "!wait", says("lobby.waiting"))
    party.say(rex, "!fill 17", says("lobby.filled"))
    party.restart_bot()
    party.say(rex, "!leave", says("lobby.left", name="rex"))
    party.say(party.host, "!status", says("status.lobby", ruleset="house", count=4))

    for consequence in ("sanctions.your_warning", "sanctions.your_sit_out_one_game"):
        party.say(rex, "!join", says("lobby.joined", names="rex"))
        since = rex.mark()
        rex.say(CHANNEL, "!start")
        rex.hear(CARD, since=since)
        ask(rex, "!leave", says(consequence))
        party.say(party.host, "!stop", says("table.stopped", "cannot.no_game"))
        party.expect(voiced=[], moderated=False)
        party.restart_bot()
        party.gather()
    party.say(rex, "!join", "sit out the next game.* leaving game 2.* UTC")
    party.say(innocent, "!join", says("lobby.joined", names="innocent"))


def test_a_wolfs_seat_is_swapped_and_a_spectator_hears_the_dead(seat, ngircd):
    party = seat(ngircd, 6, spectators=True).begin()
    wolf, victim = party.wolves[0], party.villagers[0]
    party.play_night(victim)
    sub, watcher = party.newcomer("sub"), party.newcomer("watcher")
    ask(watcher, "spectate", says("spectate.welcome"))
    since = party.restart_bot()
    ask(wolf, "!swap watcher", says("cannot.swap_insider"))
    ask(wolf, "!swap sub", says("swap.offered"))
    sub.hear(says("swap.offer", name=wolf.nick))

    assert not whispers(sub, CARD)
    assert re.search(CARD, ask(sub, "yes", CARD).plain)[1] == "Werewolf"
    sub.hear(says("roles.werewolf.chosen", target=victim.nick))
    party.hear(says("swap.done", name=wolf.nick, substitute="sub"), since)
    party.reseat(wolf, sub)
    party.expect(voiced=party.alive, moderated=True)
    ask(wolf, "role", says("cannot.not_playing"))
    invitation(sub)
    victim.msg(BOT, "it was dark")
    watcher.hear(says("table.chat_dead", text="it was dark"))
    assert not whispers(watcher, CARD) and not whispers(sub, "it was dark")


def test_a_latecomer_takes_a_computers_seat_with_its_card_voice_and_code(seat, ngircd):
    party = seat(ngircd, 4)
    party.gather()
    filled = party.say(party.players[0], "!fill 5", says("lobby.filled"))
    computer = re.search(r"\w+\.bot", filled.plain)[0]
    party.deal()
    late = party.newcomer("late")
    party.host.msg(BOT, f"swap {computer} late")
    late.hear(says("swap.offer", name=computer))
    assert not whispers(late, CARD)

    ask(late, "yes", CARD)
    party.hear(says("swap.done", name=computer, substitute="late"))
    code = party.code_of(late)
    late.quit()
    party.hear(says("table.away", name="late"))
    ask(party.newcomer("back"), code, CARD)


def test_the_queue_gets_an_absent_players_seat_and_then_the_next_game(seat, ngircd):
    party = seat(ngircd, 5, grace=1, side_channels=False).begin()
    first, second = party.newcomer("first"), party.newcomer("second")
    for place, client in enumerate((first, second), start=1):
        client.hear(says("queue.greeting"), target=client.nick)
        ask(client, "join", says("queue.joined", place=place))

    party.hear(says("table.resumed"), party.restart_bot())
    second.rename("renamed")
    party.villagers[0].quit()
    first.hear(says("swap.offer"))
    ask(first, "yes", CARD)
    party.say(party.host, "!stop", says("lobby.joined", names="renamed"))
    assert len(whispers(second, says("queue.greeting"))) == 1


def test_a_timed_ban_on_someone_who_has_gone_ends_on_time(seat, ngircd):
    party = seat(ngircd, 1)
    (rogue,) = party.players
    party.say(rogue, "!status", says("status.idle"))
    rogue.quit()
    party.host.wait_until(lambda: rogue.nick not in party.channel.members, "him to go")
    party.say(party.host, f"!ban {rogue.nick} 1h spam", says("admin.banned"))
    party.restart_bot()
    back = party.newcomer("angel", username=rogue.nick)
    back.hear("banned.* Reason: spam.* Given by host", target="angel")
    party.say(back, "!join", says("cannot.banned"))

    party.say(party.host, f"!ban {rogue.nick} 2s", says("admin.banned"))
    ends_at = time.time() + 2
    party.restart_bot()
    time.sleep(max(0, ends_at - time.time()))
    party.say(back, "!join", says("lobby.joined", names="angel"))
    ask(party.host, "log", f"host in {CHANNEL}: !ban {rogue.nick} 1h spam")


def test_a_reload_takes_up_admins_channels_and_settings(seat, ngircd):
    party = seat(ngircd, 5, side_channels=False).begin()
    host, bot, heir = party.host, party.bot, party.newcomer("heir")
    bot.write_file("bot.toml", "[server")
    ask(host, "reload", says("cannot.reload"))
    bot.wait_log("nothing was reloaded: .*bot.toml")

    heir.join("#new")
    new = {"name": "#new", "prefix": ".", "topic": "Wolves | {status}"}
    changes = {"server": {"nick": "other"}, "bot": {"admins": ["*!*heir@127.0.0.1"]}}
    bot.write_config(house_config(ngircd, new, **changes))
    os.kill(bot.pid, signal.SIGHUP)
    bot.wait_log("need a restart: server.nick")
    bot.wait_log("joined #new")
    heir.send(f"MODE #new +o {BOT}")
    heir.wait_for(r"TOPIC #new :Wolves \| Type \.join to play")
    heir.say("#new", ".status")
    heir.hear(r"Type \.join", target="#new")
    ask(host, "health", says("cannot.admin_only"))
    ask(heir, "health", "1 game running")

    ask(party.players[0], "role", CARD)
    heir.msg(BOT, f"stop {CHANNEL}")
    party.wait_for_bot_to_go()
    party.expect(voiced=[], moderated=False)
    assert BOT in heir.channel("#new").members


def test_a_reload_changes_the_limit_on_players_and_tells_an_admin_who_is_dropped(seat, ngircd):
    party = seat(ngircd, 5, side_channels=False).begin()
    late = party.newcomer("late")
    late.join("#new")
    party.bot.write_config(
        house_config(ngircd, {}, {"name": "#new"}, bot={"most_players": 5, "admins": []})
    )
    ask(party.host, "reload", says("admin.no_longer"))
    party.bot.wait_log("joined #new")
    late.send(f"MODE #new +o {BOT}")
    for command in ("!join", "!fill 5", "!start"):
        late.say("#new", command)
    late.hear(says("capacity.put_off"), target="#new")


def test_the_bot_stops_once_the_running_game_is_over(seat, ngircd):
    party = seat(ngircd, 5).begin()
    party.say(party.host, "!shutdown", says("admin.stopping"))
    ask(party.newcomer("late"), "join", says("cannot.no_more_games"))
    party.dawn()
    party.lynch_every_wolf()
    assert party.bot.wait_exit() == 0
    party.expect(voiced=[], moderated=False)


def test_a_wolf_who_hands_his_seat_on_is_put_out_of_the_packs_channel(seat, ngircd):
    party = seat(ngircd, 5).begin()
    (wolf,), sub = party.wolves, party.newcomer("sub")
    room, key = invitation(wolf)
    wolf.join(room, key)
    ask(wolf, "!swap sub", says("swap.offered"))
    ask(sub, "yes", CARD)
    wolf.wait_for(f" KICK {room} {wolf.nick} ")
    sub.join(*invitation(sub))
    ask(sub, "status", says("status.night"))
