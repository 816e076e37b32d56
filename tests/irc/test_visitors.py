"""People with no seat, and what anyone may ask about the bot."""

import re

import pytest

from tests.irc.line_by_line import LineByLine
from tests.network.phrases import says
from tests.support.club import SEVEN, Club
from tests.support.mock_network import SPLIT
from wolfbot import __version__


def test_a_newcomer_is_greeted_once_and_someone_back_from_a_netsplit_is_not(network):
    net = network()
    lurker = net.enter("lurker")
    net.play()
    net.quit(lurker, reason=SPLIT)
    back, newcomer = net.reconnect(lurker), net.enter("zed", wait=5)
    net.quit(newcomer)
    again = net.reconnect(newcomer, wait=5)
    assert [len(each.heard) for each in (back, newcomer, again)] == [0, 1, 0]


def test_a_ban_by_account_keeps_a_substitute_out_where_accounts_must_be_asked_for(network):
    net = network(caps="", admins=["*!*@boss.test"])
    ann, boss = net.play()[0], net.enter("boss")
    net.msg(boss, "ban account:troll")
    troll = net.enter(net.connect("zed", account="troll"))
    net.say(ann, "!swap zed")
    assert "banned" in net.msg(troll, "yes", wait=10)
    assert net.has_seat(ann)


def test_admins_are_named_by_nick_and_only_if_they_are_here(network):
    net = network(admins=["*!*@boss.test", "account:absent"])
    ann = net.enter("ann")
    assert "No admin" in net.msg(ann, "admins")
    boss = net.enter("boss")
    assert net.msg(ann, "admins") == "Admins here: boss."
    assert __version__ in net.msg(ann, "version")
    assert "0 games running" in net.msg(boss, "health")


def test_the_topic_follows_the_table_and_is_not_set_at_every_join(network):
    net = network(topic="Wolves: {status}")
    ann = net.enter("ann", wait=10)
    for text in ("!join", "!leave") * 3:
        net.say(ann, text)
    net.wait(30)
    topics = [line for line in net.sent if line.startswith("TOPIC")]
    assert len(topics) == 3 and "gathering" in topics[1]
    assert topics[0] == topics[2] == "TOPIC #w :Wolves: Type !join to play"


def beside_a_game(**settings):
    server = LineByLine(Club(side_channels=False, **settings).deal(), [*SEVEN, "zed"])
    server.send_all()
    return server


@pytest.mark.parametrize(
    ("line", "queued"),
    [
        (":zed!zed@host NICK new", ("new", "zed@host", None)),
        (":zed!zed@host CHGHOST z cloak", ("zed", "z@cloak", None)),
        (":zed!zed@host ACCOUNT z", ("zed", "zed@host", "z")),
    ],
)
def test_someone_in_the_queue_is_followed_through_his_changes(line, queued):
    server = beside_a_game()
    server.club.msg("zed", "join")
    server.receive(line)
    server.channel.settle()
    assert [(p.nick, p.userhost, p.account) for p in server.club.table.record.queue] == [queued]


@pytest.mark.parametrize("line", ["PART #w", "QUIT :bye", "KICK #w zed"])
def test_a_vote_for_a_ruleset_goes_with_the_voter(line):
    server = LineByLine(Club(side_channels=False), ["zed"])
    server.club.say("zed", "!ruleset blind")
    server.receive(f":zed!zed@host {line}")
    server.channel.settle()
    assert server.club.table.next_game.ruleset_votes() == []


@pytest.mark.parametrize(
    ("lines", "is_greeted"),
    [
        (["JOIN #W"], True),
        (["JOIN #w", "PART #w"], False),
        (["QUIT :bye", "JOIN #w"], True),
        ([f"QUIT :{SPLIT}", "JOIN #w"], False),
        ([f"QUIT :{SPLIT}", "JOIN #w", "PART #w", "JOIN #w"], True),
    ],
)
def test_only_someone_who_has_arrived_and_stayed_is_greeted(lines, is_greeted):
    server = beside_a_game()
    for line in lines:
        server.receive(f":new!n@n {line}")
    server.channel.settle()
    assert len(server.send_all()) == is_greeted


def topics(server):
    server.channel.tick()
    return [line for line in server.send_all() if line.startswith("TOPIC")]


def test_the_topic_is_set_by_an_op_only_if_it_differs_and_at_most_every_ten_seconds(wait):
    server = beside_a_game(topic="{status}")
    server.receive(":op!o@o MODE #w -o wolfbot")
    assert topics(server) == []
    server.receive(":op!o@o MODE #w +o wolfbot")
    [topic] = topics(server)
    assert re.fullmatch(f"TOPIC #w :{says('topic.game')}", topic)
    server.receive(":s 332 wolfbot #w :Another")
    wait(9.5)
    assert topics(server) == []
    wait(0.5)
    assert topics(server) == [topic]
    wait(10)
    server.receive(":s 332 wolfbot #else :Another")
    server.receive(f":s 332 wolfbot #w :{topic.partition(':')[2]}")
    assert topics(server) == []
