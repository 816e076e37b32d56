"""A bot whose lines the channel refuses."""

import re

from tests.network.phrases import TIME_LEFT


def time_left(net, guest):
    return re.search(TIME_LEFT, net.msg(guest, "time"))[0]


def test_a_muted_bot_says_so_once_stops_the_clock_and_goes_on_where_it_stood(network, caplog):
    net = network()
    ann, bob, *_ = net.play()
    net.channel.refuses = "."
    net.say(ann, "!vote bob", wait=10)
    before = time_left(net, bob)
    net.wait(30)
    assert time_left(net, bob) == before
    assert sum("Cannot send to channel" in text for text in ann.heard) == 1
    assert caplog.text.count("cannot speak in #w (Cannot send to channel)") == 1

    net.channel.refuses = None
    net.wait(25)
    assert net.announced("table.voted", names="ann")
    assert time_left(net, bob) != before


def test_one_line_that_a_filter_refuses_stops_nothing(network, caplog):
    net = network()
    ann, bob, *_ = net.play()
    net.channel.refuses = "ann voted"
    net.say(ann, "!vote bob", wait=15)
    net.say(bob, "!vote cat", wait=2)
    assert net.announced("table.voted", names="bob")
    assert not ann.was_told("mute.refused")
    assert "cannot speak" not in caplog.text
