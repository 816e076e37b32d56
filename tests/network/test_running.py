"""Starting the bot, and an admin's commands."""

import os
import stat
import sys

from tests.harness import Proxy, bot_config
from tests.harness.bot import environment
from tests.harness.process import Process

from .party import BOT, CHANNEL, ask, house_files
from .phrases import says


def test_a_url_alone_is_enough(ngircd, tmp_path):
    ann = ngircd.client("ann")
    ann.join("#den")
    command = [sys.executable, "-m", "wolfbot", "run", f"irc://{ngircd.host}:{ngircd.port}/den"]
    bot = Process(command, tmp_path / "bot.log", env=environment())
    try:
        ann.wait_for(rf"^:{BOT}!\S+ JOIN ")
        ann.say("#den", "!join")
        ann.hear(says("lobby.joined", names="ann"), target="#den")
    finally:
        assert bot.terminate() == 0
    assert stat.S_IMODE((tmp_path / "wolfbot.db").stat().st_mode) == 0o600


def test_a_broken_config_or_ruleset_exits_2_before_connecting(start_bot, ngircd, closing):
    proxy = closing(Proxy(ngircd))
    misspelt = start_bot(bot_config(proxy, {"rulset": "pure"}))
    unplayable = start_bot(
        bot_config(proxy, {"ruleset": "house"}, bot={"rulesets": "rulesets"}),
        files=house_files(setups=[{"players": 5, "wolves": 3}]),
    )
    for bot, file in ((misspelt, "bot.toml"), (unplayable, "house.yaml")):
        assert bot.wait_exit() == 2
        assert file in bot.log
    assert proxy.connections == 0


def test_a_second_bot_on_one_database_is_refused(start_bot, ngircd, closing):
    first = start_bot(bot_config(ngircd))
    first.wait_log("joined")
    proxy = closing(Proxy(ngircd))
    second = start_bot(bot_config(proxy, bot={"database": first.folder / "wolfbot.db"}))
    assert second.wait_exit() == 1
    assert "in use" in second.log
    assert (proxy.connections, first.exit_status) == (0, None)


def test_a_ban_outlasts_a_restart_and_a_nick_change(seat, ngircd):
    party = seat(ngircd, 1)
    (rogue,) = party.players
    party.say(rogue, "!ban host", says("cannot.admin_only"))
    party.say(party.host, f"!ban {rogue.nick}", says("admin.banned"))
    party.restart_bot()
    rogue.rename("innocent")
    party.say(rogue, "!join", says("cannot.banned"))
    party.say(party.host, "!unban innocent", says("admin.unbanned"))
    party.gather()


def test_an_admins_nick_alone_makes_no_admin(seat, ngircd):
    party = seat(ngircd, 1)
    party.host.rename("away")
    party.players[0].rename("host")
    party.say(party.players[0], "!reload", says("cannot.admin_only"))


def test_reload_takes_good_rulesets_for_the_next_game_and_keeps_the_old_if_broken(seat, ngircd):
    party = seat(ngircd).begin()
    ((name, text),) = house_files(setups=[{"players": 5, "wolves": 2}]).items()
    party.bot.write_file(name, text)
    ask(party.host, "reload", says("admin.reloaded"))
    party.bot.write_file(name, "setups: [")
    assert "house.yaml" in ask(party.host, "reload", says("cannot.reload")).plain
    party.dawn()
    party.lynch_every_wolf()
    party.hear(says("ended.no_wolves"))
    party.expect(voiced=[], moderated=False)
    assert len(party.begin().wolves) == 2


def test_a_game_goes_on_while_a_reload_waits_for_a_file(seat, ngircd):
    party = seat(ngircd).begin()
    ((name, text),) = house_files().items()
    pipe = party.bot.folder / name
    pipe.unlink()
    os.mkfifo(pipe)
    since = party.host.mark()
    party.host.msg(BOT, "reload")
    with pipe.open("w") as file:  # returns once the bot has begun to read
        pipe.unlink()
        pipe.write_text(text)
        party.dawn()
        file.write(text)
    party.host.hear(says("admin.reloaded"), sender=BOT, since=since)


def test_those_who_asked_are_called_when_a_lobby_opens_and_an_idle_one_closes(seat, ngircd):
    party = seat(ngircd, 2, lobby_timeout=2)
    keen, first = party.players
    ask(keen, "notify", says("lobby.notify_on", channel=CHANNEL))
    party.say(first, "!join", says("lobby.ping", names=keen.nick))
    party.hear(says("lobby.expired"))
    party.expect(voiced=[], moderated=False)
