"""Which lines reach a table, from whom, and when."""

import re

import pytest
from msgspec.structs import replace

from tests.network.phrases import says
from tests.support.mock_network import ACCOUNT_CAPS, SIX
from wolfbot import __version__
from wolfbot.table.commands import dispatch


def count(guest, key):
    return len(re.findall(says(key), " ".join(guest.heard)))


def asked_who(net):
    return [line.split()[1] for line in net.sent if line.startswith("WHO ") and "#" not in line]


@pytest.mark.parametrize(
    "line",
    [
        ":ann!ann@ann.test PRIVMSG #w :\x01ACTION !join\x01",
        ":ann!ann@ann.test PRIVMSG #w :\x01!join\x01",
        ":ann!ann@ann.test PRIVMSG #w :bob: join",
        ":ann!ann@ann.test PRIVMSG #w :wolfbots join",
        ":ann!ann@ann.test PRIVMSG #else :!join",
        ":ann!ann@ann.test NOTICE #w :!join",
        "@bot :ann!ann@ann.test PRIVMSG #w :!join",
        "@draft/bot :ann!ann@ann.test PRIVMSG #w :!join",
        "@inspircd.org/bot :ann!ann@ann.test PRIVMSG #w :!join",
        "@inspircd.org/service :ann!ann@ann.test PRIVMSG #w :!join",
        ":wolfbot!bot@bot.test PRIVMSG #w :!join",
        ":irc.example.test PRIVMSG #w :!join",
    ],
)
def test_what_is_no_persons_command_gets_no_answer(network, line):
    net = network()
    net.enter("ann", wait=0)
    net.send(line)
    net.wait(1)
    assert [line for line in net.sent if line.startswith(("PRIVMSG", "NOTICE"))] == []


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("version", f"VERSION wolfbot {__version__}"),
        ("CLIENTINFO", "CLIENTINFO ACTION CLIENTINFO PING VERSION"),
        ("PING", "PING"),
        (f"PING {'9' * 64}", f"PING {'9' * 64}"),
    ],
)
def test_ctcp_is_answered_by_notice_and_after_a_burst_every_five_seconds(network, question, answer):
    net = network()
    for number in range(12):
        net.say(net.connect(f"n{number}"), f"\x01{question}\x01", "wolfbot", wait=1.01)
    notices = [line for line in net.sent if line.startswith("NOTICE")]
    assert notices == [f"NOTICE n{number} :\x01{answer}\x01" for number in (0, 1, 2, 5, 10)]


def test_an_action_is_speech_and_reaches_the_pack(network):
    net = network()
    players = net.play([f"p{number}" for number in range(8)])
    one, other = (each for each in players if each.was_told("roles.werewolf.card"))
    net.msg(one, "\x01ACTION howls\x01")
    assert other.heard[-1] == f"[pack] <{one.nick}> * howls"


def test_the_bots_name_stands_for_the_channels_own_prefix(network):
    net = network(prefix=".")
    ann = net.enter("ann")
    net.say(ann, "wolfbot: join", wait=2)
    assert net.voiced() == {"ann"}
    assert __version__ in net.msg(ann, "wolfbot: version")


@pytest.mark.parametrize("is_inside", [True, False])
def test_an_account_is_taken_from_the_line_itself_where_the_server_marks_it(network, is_inside):
    net = network(caps=f"{ACCOUNT_CAPS} account-tag", admins=["account:boss"])
    ann = net.enter("ann") if is_inside else net.connect("ann")
    net.send(f"@account=boss :{ann.mask} PRIVMSG wolfbot :health")
    net.wait(1)
    assert (count(ann, "about.health"), count(ann, "cannot.admin_only")) == (1, 0)
    net.msg(ann, "health")
    assert count(ann, "cannot.admin_only") == 1


@pytest.mark.parametrize(
    ("text", "settings", "is_asked"),
    [
        *((f"!{word}", {"require_account": True}, True) for word in ("join", "again", "spectate")),
        ("!warnings", {"require_account": True}, True),
        ("!join", {}, False),
        ("join", {"require_account": True}, False),
        ("!status", {"require_account": True, "admins": ["account:boss"]}, False),
        ("!health", {"admins": ["Account:boss"]}, True),
        ("!health", {"admins": ["*!*@boss.test"]}, False),
        ("!join", {"require_account": True, "caps": ACCOUNT_CAPS}, False),
    ],
)
def test_the_server_is_asked_for_an_account_only_where_it_matters(
    network, text, settings, is_asked
):
    net = network(**{"caps": ""} | settings)
    net.say(net.enter("ann", wait=0), text, wait=0.2)
    assert asked_who(net) == ["ann"] * is_asked


@pytest.mark.parametrize(
    ("account", "pause", "asked"), [("boss", 1.5, 1), ("boss", 2.5, 2), (None, 0.5, 2)]
)
def test_an_account_is_trusted_for_two_seconds_and_the_lack_of_one_not_at_all(
    network, account, pause, asked
):
    net = network(caps="", admins=["account:boss"])
    ann = net.enter(net.connect("ann", account=account), wait=0)
    net.msg(ann, "health", wait=pause)
    net.msg(ann, "health")
    assert len(asked_who(net)) == asked


def test_lines_that_wait_for_an_account_keep_their_order_and_hold_up_nobody_else(network):
    net = network(caps="", admins=["account:boss"])
    ann, bob = net.enter("ann", wait=0), net.enter("bob", wait=0)
    net.is_deaf = True
    for guest, text in [(ann, "health"), *[(ann, "!version")] * 12, (bob, "version")]:
        net.msg(guest, text, wait=0)
    net.wait(0.1)
    net.is_deaf = False
    assert any(line.startswith("PRIVMSG bob") for line in net.sent)
    assert net.wait_until(lambda: ann.heard) == pytest.approx(15, abs=0.3)
    assert re.match(says("cannot.admin_only"), ann.heard[0])
    assert asked_who(net) == ["ann"]


def test_a_command_that_comes_while_the_bot_is_still_arriving_is_not_lost(network):
    net = network()
    ann = net.enter("ann")
    net.is_deaf = True
    net.send(":op!o@o KICK #w wolfbot")
    net.send(":wolfbot!bot@bot.test JOIN #w")
    net.say(ann, "!join")
    net.is_deaf = False
    for line in ("353 wolfbot = #w :@wolfbot ann", "354 wolfbot 77 ann ann.test ann 0"):
        net.send(f":s {line}")
    net.send(":s 315 wolfbot #w :End")
    net.wait(2)
    assert net.voiced() == {"ann"}


def test_a_flooder_is_warned_once_and_his_moves_and_an_admins_commands_still_count(network):
    net = network(admins=["*!*@bob.test"])
    ann, bob, _, *others = net.play()
    # Removing the wolf would end the game.
    out = next(each.nick for each in others if "Werewolf" not in " ".join(each.heard))
    for number in range(70):
        for guest in (ann, bob):
            net.send(f":{guest.mask} PRIVMSG wolfbot :!help {number}")
    for guest, text in ((ann, "!leave"), (ann, "!vote cat"), (bob, f"!remove {out}")):
        net.send(f":{guest.mask} PRIVMSG #w :{text}")
    net.wait(5)
    assert [count(guest, "cannot.flooding") for guest in (ann, bob)] == [1, 0]
    assert net.announced("table.voted", names="ann", choice="cat")
    assert {"ann", out} & net.voiced() == {"ann"}


def test_talk_in_the_channel_counts_towards_no_flood(network):
    net = network()
    ann = net.enter("ann")
    for number in range(70):
        net.send(f":{ann.mask} PRIVMSG #w :well {number}")
    net.say(ann, "!join", wait=2)
    assert (net.voiced(), ann.heard) == ({"ann"}, [])


@pytest.mark.parametrize(("nick", "answers"), [("stranger", 4), ("boss", 6), ("ann", 6)])
def test_nonsense_soon_meets_silence_unless_it_is_a_players_or_an_admins(network, nick, answers):
    net = network(admins=["*!*@boss.test"])
    net.gather(["ann"])
    guest = net.guest(nick) or net.enter(nick)
    for number in range(6):
        net.msg(guest, f"Error {number}", wait=0.5)
    assert len(guest.heard) == answers


def test_a_command_that_fails_is_apologised_for_and_the_bot_goes_on(network, monkeypatch, caplog):
    net = network()
    ann = net.enter("ann")
    monkeypatch.setitem(dispatch._HANDLERS, "status", lambda _: 1 / 0)
    net.say(ann, "!status")
    assert ann.was_told("cannot.fault")
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
    assert __version__ in net.msg(ann, "version")


def test_someone_who_waits_for_each_answer_may_ask_more_than_a_flooder(network):
    net = network()
    ann = net.enter("ann", wait=5)
    for number in range(30):
        net.msg(ann, f"!help topic{number}", wait=0.02)
    assert (len(ann.heard), count(ann, "cannot.flooding")) == (30, 0)


def test_a_server_that_announces_logins_is_never_asked_for_an_account(network):
    net = network(require_account=True)
    net.say(net.enter("ann", wait=5), "!join")
    assert asked_who(net) == []


def test_while_a_seat_waits_for_an_account_only_the_unseated_are_asked_for_theirs(network):
    net = network(caps="")
    ann, bob, *_ = net.play([net.connect("ann", account="annie"), *SIX[1:]])
    zed = net.enter("zed")
    net.quit(ann)
    net.sent.clear()
    for guest in (bob, zed):
        net.say(guest, "!time", wait=0.2)
    assert asked_who(net) == ["zed"]


@pytest.mark.parametrize(("userhost", "seated"), [("ann@ann.test", "bob"), ("x@y", "ann bob")])
def test_a_held_line_is_not_put_down_to_whoever_has_the_nick_by_then(network, userhost, seated):
    net = network()
    net.gather(["ann", "bob"])
    net.send(":op!o@o KICK #w wolfbot")
    net.send(f":ann!{userhost} PRIVMSG #w :!leave")
    net.wait(5)
    assert net.voiced() == set(seated.split())


def test_a_spectators_chat_is_not_taken_for_a_machines(network):
    net = network(spectators=True)
    net.play()
    one, other = net.enter("yan"), net.enter("zed")
    for guest in (one, other):
        net.msg(guest, "spectate")
    for number in range(6):
        net.msg(one, f"Error {number}")
    assert "Error 5" in other.heard[-1]


def test_whether_an_account_is_needed_goes_by_the_channel_of_the_command(network):
    net = network("#w", "#other", caps="")
    first, second = net.config.channels
    net.kill_bot()
    net.config = replace(net.config, channels=(first, replace(second, require_account=True)))
    net.start_bot()
    for nick, channel in (("ann", "#w"), ("bob", "#other")):
        net.say(net.enter(net.enter(nick), "#other"), "!join", channel, wait=0.2)
    assert asked_who(net) == ["bob"]


def test_a_command_after_the_bots_name_keeps_its_arguments(network):
    net = network()
    net.say(net.play()[0], "wolfbot, vote bob", wait=3)
    assert net.announced("table.voted", names="ann", choice="bob")


def test_one_machines_nonsense_silences_nobody_else(network):
    net = network()
    machine, ann = net.enter("machine"), net.enter("ann")
    for number in range(6):
        net.msg(machine, f"Error {number}", wait=0.5)
    assert net.msg(ann, "hello there")


def test_a_flooders_night_move_counts(network):
    net = network()
    players = net.play(SIX[:5])
    wolf = next(each for each in players if each.was_told("roles.werewolf.card"))
    victim = next(each for each in players if each is not wolf)
    for number in range(70):
        net.msg(wolf, f"!help {number}", wait=0)
    net.msg(wolf, f"kill {victim.nick} yes", wait=200)
    assert net.announced("died.night", player=victim.nick)


def test_a_flooder_cannot_make_the_bot_ask_for_his_account_again_and_again(network):
    net = network(caps="", admins=["account:boss"])
    ann = net.enter("ann", wait=5)
    for _ in range(40):
        net.msg(ann, "!health", wait=0.05)
    assert 2 <= len(asked_who(net)) < 15


def test_a_held_line_stays_its_speakers_when_he_changes_his_nick(network):
    net = network(caps="", require_account=True)
    ann = net.enter(net.connect("ann", account="annie"), wait=5)
    net.is_deaf = True
    net.say(ann, "!join", wait=0.1)
    net.rename(ann, "anna")
    net.is_deaf = False
    net.send(":s 354 wolfbot 77 ann ann.test anna annie")
    net.wait(5)
    assert net.voiced() == {"anna"}


def test_a_private_line_waits_until_the_bot_knows_who_is_in_the_channel(network):
    net = network()
    ann, _ = net.gather(["ann", "bob"])
    net.kill_bot()
    net.later(0.01, net.send, f":{ann.mask} PRIVMSG wolfbot :leave")
    net.start_bot()
    assert net.voiced() == {"bob"}


@pytest.mark.parametrize(("text", "is_told"), [("!time", True), ("hello", False)])
def test_a_players_second_client_is_told_of_the_first_only_for_a_command(network, text, is_told):
    net = network()
    net.gather(["ann", "bob"])
    second = net.enter(net.connect("ann_", "ann@ann.test"))
    net.say(second, text)
    assert second.was_told("prove.other_connection") == is_told
