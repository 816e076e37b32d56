"""People with no seat, and what anyone may ask about the bot."""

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
