"""The channel's +m and voices, in a game and after it."""

import time

import pytest

from tests.support.mock_network import SERVER, SIX, SPLIT

ADMINS = ["*!*@ann.test"]


def heal(net, guests):
    """The far side brings back the modes that it had by day."""
    back = [net.reconnect(guest, wait=0) for guest in guests]
    net.set_mode(f"+m{'v' * len(back)} {' '.join(guest.nick for guest in back)}", by=SERVER)
    return back


def test_a_bystanders_voice_is_taken_in_play_and_given_back_under_his_new_nick(network):
    net = network(admins=ADMINS)
    regular = net.enter("regular")
    net.set_mode("+v regular")
    ann = net.play()[0]
    assert (net.voiced(), net.channel.modes) == (set(SIX), {"m"})
    net.rename(regular, "away")
    net.say(ann, "!stop")
    assert (net.voiced(), net.channel.modes) == ({"away"}, set())


def test_what_others_change_in_play_is_mended_and_a_voice_given_then_stands_afterwards(network):
    net = network(admins=ADMINS)
    ann = net.play()[0]
    net.enter("guest")
    net.set_mode("-mv+v bob guest")
    assert (net.voiced(), net.channel.modes) == (set(SIX), {"m"})
    net.say(ann, "!stop")
    assert net.voiced() == {"guest"}


def test_a_channel_found_moderated_stays_so(network):
    net = network(admins=ADMINS)
    net.set_mode("+m")
    net.say(net.play()[0], "!stop")
    assert (net.voiced(), net.channel.modes) == (set(), {"m"})


@pytest.mark.parametrize("case", ["plain", "ended first", "bot away", "new lobby"])
def test_the_channel_ends_clean_when_a_split_heals_after_the_game(network, case):
    net = network(admins=ADMINS)
    ann, *others = net.play()
    if case == "ended first":  # and the changes were lost in the dying link
        net.say(ann, "!stop")
    net.quit(*others, reason=SPLIT)
    net.say(ann, "!stop")
    if case == "new lobby":
        net.say(ann, "!join")
    if case == "bot away":
        net.kill_bot()
    heal(net, others)
    if case == "bot away":
        net.start_bot()
    assert (net.voiced(), net.channel.modes) == ({"ann"} if case == "new lobby" else set(), set())


def test_voices_that_a_split_brings_back_in_play_are_left_alone_and_end_with_the_game(network):
    net = network(admins=ADMINS)
    ann, *others = net.play()
    net.quit(*others, reason=SPLIT)
    mark = len(net.sent)
    heal(net, others)
    assert [line for line in net.sent[mark:] if line.startswith("MODE")] == []
    net.say(ann, "!stop")
    assert net.voiced() == set()


def test_what_an_operator_sets_after_a_split_stands(network):
    net = network(admins=ADMINS)
    ann, bob, *_ = net.play()
    net.quit(bob, reason=SPLIT)
    net.say(ann, "!stop")
    net.reconnect(bob)
    net.set_mode("+mv bob")
    net.kill_bot()
    net.start_bot()
    assert (net.voiced(), net.channel.modes) == ({"bob"}, {"m"})


def test_a_split_is_forgotten_after_a_day(network, monkeypatch):
    net = network(admins=ADMINS)
    ann, bob, *_ = net.play()
    net.quit(bob, reason=SPLIT)
    net.say(ann, "!stop")
    tomorrow = time.time() + 25 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    heal(net, [bob])
    assert (net.voiced(), net.channel.modes) == ({"bob"}, {"m"})


def test_a_servers_modes_stand_if_no_game_was_split(network):
    net = network()
    bystander = net.enter("bystander")
    net.quit(bystander, reason=SPLIT)
    heal(net, [bystander])
    assert (net.voiced(), net.channel.modes) == ({"bystander"}, {"m"})


def test_a_split_is_told_from_a_quit_and_those_who_go_together_are_named_together(network):
    net = network()
    ann, bob, cat, *_ = net.play()
    net.quit(ann, reason=f"Quit: {SPLIT}")
    net.quit(bob, cat, reason=SPLIT)
    assert net.announced("table.away", name="ann", time="1:30")
    assert net.announced("table.several_away", names="bob and cat", time="5:00")
