"""The channel's +m and voices, in a game and after it."""

import time

import pytest

from tests.irc.line_by_line import LineByLine
from tests.support.club import ADMIN, SEVEN, Club
from tests.support.mock_network import SERVER, SIX, SPLIT
from wolfbot.irc.channel.modes import ModeSetter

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
    net.enter("other")
    net.set_mode("-mv+vv bob guest other")
    assert (net.voiced(), net.channel.modes) == (set(SIX), {"m"})
    net.say(ann, "!stop")
    assert net.voiced() == {"guest", "other"}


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


@pytest.mark.parametrize(("hours", "left"), [(23.5, (set(), set())), (24.2, ({"bob"}, {"m"}))])
def test_a_split_is_forgotten_after_a_day(network, monkeypatch, hours, left):
    net = network(admins=ADMINS)
    ann, bob, *_ = net.play()
    net.quit(bob, reason=SPLIT)
    net.say(ann, "!stop")
    tomorrow = time.time() + hours * 60 * 60
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    heal(net, [bob])
    assert (net.voiced(), net.channel.modes) == left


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


def by_day():
    server = LineByLine(Club(side_channels=False).deal(first_phase="day"), [*SEVEN, "zed"])
    server.send_all()
    return server


def after_the_game(server):
    server.club.msg(ADMIN, "stop")
    server.send_all()
    channel = server.channel.channel
    return {user.nick for user in channel.voiced}, set(channel.modes)


@pytest.mark.parametrize(
    ("lines", "voiced"),
    [
        (["MODE #w +v zed", "NICK new", "CHGHOST n cloak"], {"new"}),
        (["MODE #w +v zed", "MODE #w -v zed"], set()),
        (["MODE #w -v+v ann ann"], set()),
        (["MODE #w +o zed"], set()),
        (["MODE #else +v zed"], set()),
    ],
)
def test_only_a_voice_that_someone_gave_a_bystander_here_outlasts_the_game(lines, voiced):
    server = by_day()
    for line in lines:
        server.receive(f":{'new' if 'CHGHOST' in line else 'zed'}!zed@host {line}")
        server.send_all()
    assert after_the_game(server) == (voiced, set())


@pytest.mark.parametrize(("pause", "left"), [(599, (set(), set())), (600, ({"ann"}, {"m"}))])
def test_a_split_may_bring_back_what_was_set_up_to_ten_minutes_before(wait, pause, left):
    server = by_day()
    after_the_game(server)
    wait(pause)
    for line in (f":ann!ann@host QUIT :{SPLIT}", ":ann!ann@host JOIN #w", ":s MODE #w +mv ann"):
        server.receive(line)
    server.channel.settle()
    assert after_the_game(server) == left


def test_no_voice_is_changed_until_it_is_known_whether_a_newcomer_is_a_player():
    server = by_day()
    for line in (":ann!ann@host QUIT :bye", ":ann!ann@host JOIN #w", ":s MODE #w +v ann"):
        server.receive(line)
    assert server.send_all() == []
    server.channel.settle()
    assert not any(line.startswith("MODE") for line in server.send_all())


def test_what_must_be_put_back_is_stored_only_when_it_changes(monkeypatch):
    server = by_day()
    monkeypatch.setattr(server.club.store, "save_channel_restore", lambda *_: pytest.fail())
    assert server.send_all() == []


def test_the_bot_lifts_only_its_own_moderation_as_it_leaves_and_only_if_it_can():
    server = by_day()
    assert server.channel.lift_for_absence() == "MODE #w -m"
    server.receive(":op!o@o MODE #w -o wolfbot")
    assert server.channel.lift_for_absence() is None


def test_a_voice_that_a_split_brings_back_without_moderation_is_taken_too():
    server = by_day()
    after_the_game(server)
    for line in (f":ann!ann@host QUIT :{SPLIT}", ":ann!ann@host JOIN #w", ":s MODE #w +v ann"):
        server.receive(line)
    server.channel.settle()
    assert after_the_game(server) == (set(), set())


@pytest.mark.parametrize("ends_first", [False, True])
def test_a_split_that_began_while_the_bot_was_away_leaves_no_modes(network, ends_first):
    net = network(admins=ADMINS)
    ann, *others = net.play()
    net.kill_bot()
    net.quit(*others[:2], reason=SPLIT)
    net.start_bot()
    if ends_first:
        net.say(ann, "!stop")
    heal(net, others[:2])
    net.say(ann, "!stop", wait=5)
    assert (net.voiced(), net.channel.modes) == (set(), set())


def test_a_game_that_ends_just_before_a_crash_and_a_split_leaves_no_voices(network, monkeypatch):
    net = network(admins=ADMINS)
    ann, *others = net.play()
    with monkeypatch.context() as patch:
        patch.setattr(ModeSetter, "line_for", lambda *_: None)  # the crash comes before them
        net.say(ann, "!stop")
        net.kill_bot()
    net.quit(*others[:2], reason=SPLIT)
    net.start_bot()
    heal(net, others[:2])
    assert (net.voiced(), net.channel.modes) == (set(), set())


def test_moderation_that_only_bystanders_took_into_an_unseen_split_is_lifted(network):
    net = network(admins=ADMINS)
    far, ann = net.enter("far"), net.play()[0]
    net.kill_bot()
    net.quit(far, reason=SPLIT)
    net.start_bot()
    net.say(ann, "!stop")
    net.reconnect(far, wait=0)
    net.set_mode("+m", by=SERVER, wait=5)
    assert not net.channel.modes


def test_joining_a_lobby_is_no_way_round_an_operators_moderation(network):
    net = network()
    net.set_mode("+m")
    net.msg(net.enter("spammer"), "join", wait=5)
    assert (net.voiced(), net.channel.modes) == (set(), {"m"})


def test_a_voice_that_an_operator_takes_in_a_lobby_stays_off_until_the_game(network):
    net = network()
    ann, bob, *_ = net.gather()
    net.set_mode("-v bob")
    for command in ("!leave", "!join"):
        net.say(bob, command, wait=2)
    net.kill_bot()
    net.start_bot()
    assert net.voiced() == set(SIX) - {"bob"}
    net.say(ann, "!start", wait=5)
    assert net.voiced() == set(SIX)


def test_a_voice_that_an_operator_gives_in_a_moderated_lobby_stands(network):
    net = network()
    net.set_mode("+m")
    ann, _ = net.gather(["ann", "bob"])
    net.set_mode("+v ann")
    net.say(ann, "!leave")
    assert net.voiced() == {"ann"}


@pytest.mark.parametrize("is_set_meanwhile", [False, True])
def test_moderation_set_after_the_bot_lifted_its_own_outlasts_the_game(network, is_set_meanwhile):
    net = network(admins=ADMINS)
    ann = net.play()[0]
    net.stop_bot()
    if is_set_meanwhile:
        net.set_mode("+m")
    net.start_bot()
    net.say(ann, "!stop")
    assert ("m" in net.channel.modes) == is_set_meanwhile


def test_moderation_set_between_games_while_the_bot_was_away_stands(network):
    net = network(admins=ADMINS)
    ann = net.play()[0]
    net.kill_bot()
    net.start_bot()
    net.say(ann, "!stop")
    net.kill_bot()
    net.set_mode("+m")
    net.start_bot()
    assert net.channel.modes == {"m"}
