"""Who may give an admin's commands, and when a line is no longer worth sending."""

import pytest

from tests.support.mock_network import ACCOUNT_CAPS


@pytest.mark.parametrize("to", ["#w", "wolfbot"])
@pytest.mark.parametrize("caps", [ACCOUNT_CAPS, ""], ids=["told", "asked"])
@pytest.mark.parametrize(
    ("admin", "userhost", "account", "is_obeyed"),
    [
        ("*!*@staff.test", "boss@staff.test", None, True),
        ("*!*@staff.test", "boss@staff.test.example", None, False),
        ("account:Boss", "any@where.test", "boss", True),
        ("account:Boss", "boss@staff.test", None, False),
        ("account:Boss", "boss@staff.test", "bossy", False),
    ],
)
def test_only_an_admin_can_close_a_lobby(network, to, caps, admin, userhost, account, is_obeyed):
    net = network(caps=caps, admins=[admin])
    net.gather(["ann"])
    net.say(net.enter(net.connect("boss", userhost, account)), "!stop", to)
    assert net.announced("lobby.stopped") == is_obeyed


def test_someone_outside_the_channel_is_no_admin_by_his_nick(network):
    net = network(admins=["account:boss", "boss!*@staff.test"])
    net.gather(["ann"])
    outsider = net.connect("boss")
    net.msg(outsider, "stop")
    assert outsider.was_told("cannot.admin_only")


@pytest.mark.parametrize("caps", [ACCOUNT_CAPS, ""], ids=["told", "asked"])
def test_an_admin_who_has_logged_out_is_none(network, caps):
    net = network(caps=caps, admins=["account:boss"])
    boss = net.enter(net.connect("boss", account="boss"))
    net.gather(["ann"])
    net.log_in(boss, None)
    net.wait(3)
    net.msg(boss, "stop")
    assert boss.was_told("cannot.admin_only")


def test_a_prompt_is_dropped_once_its_night_is_over(network):
    net = network(admins=["*!*@boss.test"])
    boss, players = net.enter("boss"), net.play()
    seer = next(player for player in players if player.was_told("roles.seer.card"))
    net.quit(seer)
    net.msg(boss, "skip", wait=3)
    net.msg(boss, "skip", wait=3)
    back = net.reconnect(seer, wait=3)
    assert back.was_told("roles.seer.card")
    assert not back.was_told("roles.seer.prompt")


def test_a_card_is_dropped_once_its_game_is_over(network):
    net = network(admins=["*!*@ann.test"])
    players = net.gather()
    for text in ("!start", "!stop"):  # with no chance to send between them
        net.send(f":{players[0].mask} PRIVMSG #w :{text}")
    net.wait(5)
    assert net.announced("table.stopped")
    assert [player.heard for player in players] == [[]] * len(players)
