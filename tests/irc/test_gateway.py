"""Players with no account, and strangers who have their user@host."""

import re

import pytest

from tests.harness import SOLANUM
from tests.network.phrases import CARD, says
from tests.support.mock_network import SIX, SPLIT
from wolfbot.irc.link import Link

GATEWAY = "web@gateway.test"


def code_of(guest):
    told = re.search(says("prove.your_code", code="") + r"(\w+)", " ".join(guest.heard))
    return told and told[1]


def behind_a_gateway(net):
    return net.play([net.connect(nick, GATEWAY) for nick in SIX])


def restart_after(net, *steps):
    net.kill_bot()
    for step in steps:
        step()
    net.start_bot()
    net.wait(5)


def test_each_player_with_no_account_gets_a_code_of_his_own_on_his_cards_line(network):
    net = network()
    ann, *others = net.play([net.connect("ann", account="ann"), *SIX[1:]])
    assert code_of(ann) is None
    assert len(set(filter(None, map(code_of, others)))) == 5
    assert any(code_of(each) in each.heard[0] for each in others)


@pytest.mark.parametrize("is_dead", [False, True])
def test_a_stranger_at_his_address_gets_nothing_even_by_changing_to_his_nick(network, is_dead):
    net = network()
    players = net.play()
    owner = next(each for each in players if each.was_told("roles.villager.card"))
    for player in players if is_dead else ():
        net.say(player, f"!vote {owner.nick}")
    net.quit(owner)
    stranger = net.reconnect(owner, nick="Guest7")
    net.rename(stranger, owner.nick)
    assert not net.has_seat(stranger)
    assert net.has_seat(net.reconnect(owner, nick=f"{owner.nick}_"))
    assert not re.search(CARD, " ".join(stranger.heard))


@pytest.mark.parametrize("reason", ["Quit: Page closed", SPLIT])
def test_at_an_address_seen_to_be_shared_a_new_connection_needs_the_code(network, reason):
    net = network()
    net.quit(net.enter(net.connect("lurker", GATEWAY), wait=0), wait=0)
    ann = behind_a_gateway(net)[0]
    net.quit(ann, reason=reason)
    stranger = net.reconnect(ann, wait=4)
    net.msg(stranger, "babababa")
    assert stranger.was_told("prove.code", name="ann")
    assert not net.has_seat(stranger)
    back = net.reconnect(ann, nick="zed", userhost="z@elsewhere.test")
    assert re.search(CARD, net.msg(back, f"my code is {code_of(ann).upper()}", wait=3))
    assert {"ann", "zed"} & net.voiced() == {"zed"}


def test_the_code_counts_after_any_number_of_lines_that_the_bot_did_not_understand(network):
    net = network()
    ann = net.play()[0]
    net.quit(ann)
    back = net.reconnect(ann, userhost="ann@elsewhere.test")
    for text in ("hello", "it is me", "my seat", "what code", "oh that", code_of(ann)):
        net.msg(back, text)
    assert "ann" in net.voiced()


def test_the_code_takes_a_seat_back_from_someone_who_was_taken_for_its_owner(network):
    net = network()
    ann = net.play()[0]
    net.quit(ann)
    stranger = net.reconnect(ann)
    net.log_in(stranger, "thief")
    back = net.reconnect(ann, nick="ann_")
    net.msg(back, code_of(ann))
    assert code_of(stranger) is None
    assert not net.has_seat(stranger)
    assert net.has_seat(back)


def test_after_a_restart_a_gateways_players_are_known_by_when_they_connected(network):
    net = network()
    ann, bob, *_ = behind_a_gateway(net)
    restart_after(net, lambda: net.quit(bob), lambda: net.reconnect(bob))
    stranger = net.guest("bob")
    assert net.has_seat(ann)
    assert not net.has_seat(stranger)
    net.msg(back := net.reconnect(bob, nick="bob_"), code_of(bob))
    assert net.has_seat(back)


@pytest.mark.parametrize("thiefs_address", ["ann@ann.test", "thief@elsewhere.test"])
def test_a_nick_changed_while_the_bot_is_down_keeps_the_seat_from_a_thief_on_the_old_one(
    network, thiefs_address
):
    net = network()
    ann = net.play()[0]
    restart_after(
        net, lambda: net.rename(ann, "zed"), lambda: net.enter(net.connect("ann", thiefs_address))
    )
    assert net.voiced() == {"zed", *SIX[1:]}
    assert not re.search(CARD, " ".join(net.guest("ann").heard))
    assert not net.has_seat(net.guest("ann"))
    assert not ann.was_told("prove.any_code")


def test_where_a_gateways_players_all_need_their_codes_each_is_told_of_his_own_seat(network):
    net = network()
    net.hides_sign_ons = True
    ann, *others = behind_a_gateway(net)
    restart_after(net, lambda: net.rename(ann, "zed"))
    for player in others:
        assert re.search(says("prove.code", name=player.nick), player.heard[-1])
        assert re.search(says("prove.code", name=player.nick), net.msg(player, "role", wait=15))
    assert re.search(says("prove.any_code"), ann.heard[-1])


def test_at_a_shared_address_sign_on_times_are_learnt_in_the_lobby_without_a_pause(network):
    net = network(profile=SOLANUM)
    net.wait(20)
    players = net.gather([net.connect(nick, GATEWAY) for nick in SIX])
    net.wait(1)
    assert {f"WHOIS {each.nick} {each.nick}" for each in players} <= set(net.sent)


def test_a_nick_changed_out_of_the_channel_keeps_the_seat_and_his_first_line_counts(network):
    net = network()
    ann = net.play()[0]
    net.channel.members.remove(ann)
    net.send(f":{ann.mask} PART #w")
    net.rename(ann, "zed")
    net.say(net.enter(ann, wait=0), "!vote bob", wait=10)
    assert net.announced("table.voted", names="zed", choice="bob")


def test_he_is_no_stranger_for_coming_back_before_the_bot_has_his_sign_on_time(network):
    net = network()
    net.whois_gap = 1e6
    ann = net.play()[0]
    net.wait(5)
    net.say(ann, "hello")
    net.channel.members.remove(ann)
    net.send(f":{ann.mask} PART #w")
    net.whois_gap = 0
    assert net.has_seat(net.enter(ann))


@pytest.mark.parametrize(("answers_in", "lives"), [(3, True), (1e6, False)])
def test_one_who_is_back_just_in_time_is_given_a_little_longer_to_be_known(
    network, answers_in, lives
):
    net = network(grace=30)
    ann = behind_a_gateway(net)[0]
    net.wait(20)
    net.channel.members.remove(ann)
    net.send(f":{ann.mask} PART #w")
    net.wait(28)
    net.whois_gap = 1e6
    net.later(answers_in, setattr, net, "whois_gap", 0)
    net.enter(ann, wait=15)
    assert bool(net.announced("died.absent", player="ann")) != lives


def test_a_kicked_bot_knows_its_players_again_without_a_question_each(network):
    net = network()
    net.play()
    net.whois_gap = 1e6
    net.send(":op!op@op.test KICK #w wolfbot :out")
    net.wait(10)
    assert net.announced("table.resumed")
    assert not net.announced("table.several_away")


@pytest.mark.parametrize("difference", [{"signed_on": 7}, {"real_name": "Bob"}])
def test_housemates_who_swap_nicks_while_the_bot_is_down_keep_their_own_seats(network, difference):
    net = network()
    net.whois_gap = 1
    ann, bob = net.connect("ann", GATEWAY), net.connect("bob", GATEWAY)
    vars(bob).update(difference)
    net.play([ann, bob, *SIX[2:]])
    net.wait(20)
    restart_after(net, lambda: net.rename(ann, "bob"), lambda: net.rename(bob, "ann"))
    assert net.announced("table.renamed", earlier="ann", name="bob")
    assert net.announced("table.renamed", earlier="bob", name="ann")
    assert {"ann", "bob"} <= net.voiced()


@pytest.mark.parametrize(("was_seen", "real_name"), [(True, "name"), (False, "another")])
def test_a_housemate_who_connected_in_the_same_second_is_not_taken_for_him(
    network, was_seen, real_name
):
    net = network()
    ann, housemate = net.connect("ann", GATEWAY), net.connect("zed", GATEWAY)
    housemate.real_name = real_name
    net.play([ann, *SIX[1:]])
    if was_seen:
        net.enter(housemate, wait=5)
    restart_after(net, lambda: net.quit(ann), lambda: was_seen or net.enter(housemate))
    assert not net.has_seat(housemate)


def test_someone_who_was_connected_while_he_played_is_not_him_back_again(network):
    net = network()
    ann, stranger = net.connect("ann"), net.connect("zed", "ann@ann.test")
    net.play([ann, *SIX[1:]])
    net.say(ann, "hello")
    net.quit(ann)
    stranger.nick = "ann"  # out of the bot's sight
    assert not net.has_seat(net.enter(stranger))
    assert stranger.was_told("prove.code", name="ann")


def test_where_sign_on_times_are_hidden_only_a_sole_namesake_is_taken_for_him(network):
    net = network()
    net.hides_sign_ons = True
    ann, bob, *_ = net.play()
    net.quit(bob)
    assert net.has_seat(net.reconnect(bob))
    restart_after(net, lambda: net.rename(ann, "zed"), lambda: net.reconnect(ann, nick="ann"))
    assert net.voiced() == set(SIX[1:])


@pytest.mark.parametrize("gone", ["Quit: bye", SPLIT, "while the bot is down"])
def test_a_stranger_with_his_nick_and_address_but_another_real_name_needs_the_code(network, gone):
    net = network()
    net.whois_gap = 1e6  # so that no sign-on time is known
    ann = net.play([net.connect("ann", real_name="Ann Smith"), *SIX[1:]])[0]
    steps = lambda: net.quit(ann, reason=gone), lambda: net.reconnect(ann, real_name="Zed")
    if "down" in gone:
        restart_after(net, *steps)
    else:
        for step in steps:
            step()
    net.wait(10)
    stranger = net.guest("ann")
    assert not net.has_seat(stranger)
    assert not re.search(CARD, " ".join(stranger.heard))
    net.quit(stranger)
    assert net.has_seat(net.reconnect(ann, wait=10))


@pytest.mark.parametrize("answers", [True, False])
def test_where_joins_show_no_real_name_a_seat_waits_for_it_after_a_netsplit(network, answers):
    net = network(caps="")
    ann = net.play([net.connect("ann", real_name="Ann Smith"), *SIX[1:]])[0]
    net.quit(ann, reason=SPLIT)
    net.whois_gap = 0 if answers else 1e6
    stranger = net.reconnect(ann, real_name="Zed", wait=30)
    assert not net.has_seat(stranger)
    assert not re.search(CARD, " ".join(stranger.heard))
    net.quit(stranger)
    net.whois_gap = 0
    net.guests.append(ann)
    assert net.has_seat(net.enter(ann))


def test_real_names_that_a_busy_lobby_left_unknown_are_learnt_after_the_deal(network, monkeypatch):
    monkeypatch.setattr(Link, "must_ask_for_accounts", False)  # as with no WHOX
    net = network(caps="")
    net.whois_gap = 1e6
    ann = net.play([net.connect("ann", real_name="Ann Smith"), *SIX[1:]])[0]
    net.quit(ann, reason=SPLIT)
    net.whois_gap = 0
    assert not net.has_seat(net.reconnect(ann, real_name="Zed", wait=5))


@pytest.mark.parametrize(("mark", "needs_the_code"), [("~", True), ("", False)])
def test_a_user_name_that_anyone_can_type_does_not_make_a_shared_host_his_own(
    network, mark, needs_the_code
):
    net = network()
    net.enter(net.connect("lurker", f"{mark}lurker@shell.test"))
    ann = net.play([net.connect("ann", f"{mark}ann@shell.test"), *SIX[1:]])[0]
    net.quit(ann)
    copy = net.reconnect(ann, wait=4)
    assert copy.was_told("prove.code", name="ann") == needs_the_code
    assert net.has_seat(copy) != needs_the_code


def test_a_real_name_that_the_client_makes_of_the_nick_may_change_with_it(network):
    net = network()
    ann = net.play([net.connect("ann", real_name="ann"), *SIX[1:]])[0]
    net.quit(ann)
    assert net.has_seat(net.reconnect(ann, nick="ann_", real_name="ann_"))


@pytest.mark.parametrize(("real_name", "is_known"), [("Ann Smith", True), ("Web user", False)])
def test_with_no_sign_on_time_a_real_name_that_holds_his_nick_shows_an_unseen_rename(
    network, real_name, is_known
):
    net = network()
    net.hides_sign_ons = True
    ann = net.play([net.connect("ann", real_name=real_name), *SIX[1:]])[0]
    restart_after(net, lambda: net.rename(ann, "zed"))
    assert net.has_seat(ann) == is_known


def test_a_nick_changed_behind_a_netsplit_keeps_the_seat(network):
    net = network()
    ann = net.play()[0]
    net.quit(ann, reason=SPLIT)
    ann.nick = "zed"
    net.guests.append(ann)
    assert net.has_seat(net.enter(ann))


def test_a_lobbys_seat_does_not_go_to_another_nick_at_the_address(network):
    net = network()
    ann, _ = net.gather(["ann", "bob"])
    net.quit(ann)
    net.reconnect(ann, nick="Guest7")
    assert net.voiced() == {"bob"}


@pytest.mark.parametrize(("real_name", "is_known"), [("Ann Smith", True), ("Web user", False)])
def test_a_nick_changed_unseen_in_a_lobby_never_makes_two_seats(network, real_name, is_known):
    net = network()
    net.hides_sign_ons = True
    ann, bob = net.gather([net.connect("ann", real_name=real_name), "bob"])
    restart_after(net, lambda: net.rename(ann, "zed"))
    assert ("zed" in net.voiced()) == is_known
    net.say(ann, "!join", wait=3)
    assert net.voiced() == {"zed", "bob"}
    assert set(re.findall(r"\b(?:ann|bob|zed)\b", net.msg(bob, "status"))) == {"zed", "bob"}


def test_a_place_in_the_queue_does_not_go_to_whoever_changes_to_the_nick(network):
    net = network(admins=["*!*@ann.test"])
    ann = net.play()[0]
    net.msg(zed := net.enter("zed"), "join")
    net.quit(zed)
    net.rename(net.reconnect(zed, nick="Guest7"), "zed")
    net.say(ann, "!stop", wait=3)
    assert net.voiced() == set()


def test_an_offer_of_a_seat_does_not_pass_to_a_new_connection(network):
    net = network()
    ann, zed = net.play()[0], net.enter("zed")
    net.say(ann, "!swap zed")
    net.quit(zed)
    net.msg(stranger := net.reconnect(zed), "yes")
    assert not net.has_seat(stranger)
