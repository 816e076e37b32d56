"""The whole bot behind a throttle: what goes first, and that no move is lost to the network."""

import re

import pytest
from msgspec.structs import replace

from tests.harness import HYBRID, IRCU, SOLANUM
from tests.network.phrases import CARD, NIGHT, PROMPT
from tests.support.mock_network import SERVER
from wolfbot.engine import game as engine
from wolfbot.engine.cards import Card
from wolfbot.irc import session
from wolfbot.table.flow import nudges

ADMIN = "*!*@p0.test"
SEVEN = ["werewolf", "werewolf", "seer", "guardian", "villager", "villager", "villager"]
REST = 20


@pytest.fixture
def deal(monkeypatch):
    """Starts a game with these cards, in the order of the players, and returns the players."""
    start = engine.start
    monkeypatch.setattr(session, "TICK", 0.2)  # these tests span many minutes

    def deal(net, cards=SEVEN, channel="#w", stem="p", **rules):
        def rigged(ruleset, _, seed):
            ruleset = replace(ruleset, rules=replace(ruleset.rules, **rules))
            parts = [each.split("+") for each in cards]
            return start(ruleset, [Card(role, tuple(traits)) for role, *traits in parts], seed)

        monkeypatch.setattr(engine, "start", rigged)
        players = net.gather([f"{stem}{number}" for number in range(len(cards))], channel)
        net.wait(2 * REST)
        net.say(players[0], "!start", channel, wait=0)
        return players

    return deal


def told(guest, pattern):
    return [text for text in guest.heard if re.search(pattern, text)]


def wait_for_cards(net, players):
    return net.wait_until(lambda: all(told(player, CARD) for player in players))


def card_lines(net):
    return [line for line in net.sent if re.search(CARD, line)]


def test_with_group_cards_equal_cards_share_a_line_and_so_does_the_pack(network, deal):
    net = network(profile=HYBRID, group_cards=True)
    players = deal(net, ["werewolf+alpha", "werewolf+wizard", "werewolf", *["villager"] * 6])
    net.wait(REST)
    assert sorted(len(line.split()[1].split(",")) for line in card_lines(net)) == [2, 3, 4]
    assert [len(told(player, CARD)) for player in players] == [1] * 9
    assert "p0 (Alpha), p1 (Wizard), p2." in players[2].heard[0]
    assert [p.nick for p in players if p.was_told("roles.wizard.card")] == ["p1"]


def test_each_player_gets_a_line_of_his_own(network, deal):
    net = network(profile=HYBRID)
    players = deal(net)
    wait_for_cards(net, players)
    assert sorted(line.split()[1] for line in card_lines(net)) == [p.nick for p in players]


@pytest.mark.parametrize("profile", [None, SOLANUM, IRCU], ids=["fast", "solanum", "ircu"])
@pytest.mark.parametrize("phase", ["night", "day"])
def test_the_channel_is_silent_before_the_first_card(network, deal, profile, phase):
    net = network(profile=profile)
    players = deal(net, SEVEN + ["villager"] * 6, first_phase=phase)
    net.enter("latecomer", wait=0)
    net.wait_until(lambda: card_lines(net))
    before = net.sent[: net.sent.index(card_lines(net)[0])]
    modes = [line.split()[2:] for line in before if re.match(r"MODE #w (\+m)?-v|MODE #w \+m", line)]
    assert any("+m" in letters for letters, *_ in modes)
    assert {nick for _, *nicks in modes for nick in nicks} == {p.nick for p in players}


@pytest.mark.parametrize("profile", [SOLANUM, HYBRID, IRCU], ids=lambda profile: profile.name)
def test_no_other_line_comes_between_the_cards(network, deal, profile):
    net = network(profile=profile)
    wait_for_cards(net, deal(net, SEVEN + ["villager"] * 10))
    first = net.sent.index(card_lines(net)[0])
    assert net.sent[first : first + 17] == card_lines(net)


def test_a_finding_at_the_deal_goes_ahead_of_no_card(network, deal):
    net = network(profile=HYBRID, ruleset="lykos")
    players = deal(net, ["wolf", "wolf_mystic", "mystic", *["villager"] * 5])
    net.wait(2 * REST)
    private = [line for line in net.sent if line.startswith("PRIVMSG p")]
    assert sorted(line.split()[1] for line in private[:8]) == [p.nick for p in players]
    assert all(re.search("You are", line) for line in private[:8])
    assert [player.nick for player in players if told(player, r"Alive .*: \d")] == ["p1", "p2"]


def test_where_length_costs_time_every_card_of_the_round_costs_the_same(network, deal):
    net = network(profile=IRCU)
    players = deal(net, ["werewolf+alpha", "werewolf+wizard", *SEVEN[2:]])
    net.wait(3 * REST)
    private = [line for line in net.sent if line.startswith("PRIVMSG p")]
    assert sorted(line.split()[1] for line in private[:7]) == [p.nick for p in players]
    assert len({len(line.partition(" ")[2].encode()) // 120 for line in private[:7]}) == 1
    assert "p1 (Wizard)" in " ".join(players[0].heard)


@pytest.mark.parametrize("lag", [0, 0.2, 4])
def test_a_refusal_that_comes_after_the_acknowledgement_is_reported(network, deal, lag):
    net = network(profile=SOLANUM)
    wait_for_cards(net, deal(net))
    net.later(lag, net.send, ":far.test 716 wolfbot p5 :is in +g mode")
    net.wait(REST)
    assert [n for n in range(7) if net.announced("network.undeliverable", nick=f"p{n}")] == [5]


def test_a_refusal_that_names_no_recipient_is_reported_to_all(network, deal):
    net = network()
    wait_for_cards(net, deal(net))
    net.send(f":{SERVER} 486 wolfbot wolfbot :You must be authed")
    net.wait(2)
    assert net.announced("network.undeliverable_somewhere")


def test_a_refused_prompt_is_never_reported_since_it_would_point_at_a_role(network, deal):
    net = network(admins=[ADMIN])
    players = deal(net)
    net.wait(REST)
    for _ in range(2):
        net.say(players[0], "!skip")
    assert told(players[2], PROMPT)
    net.send(":far.test 716 wolfbot p2 :is in +g mode")
    net.wait(2)
    assert not net.announced("network.undeliverable")


def test_a_card_that_missed_a_change_of_nick_on_a_far_server_is_sent_again(network, deal):
    net = network()
    players = deal(net)
    wait_for_cards(net, players)
    net.rename(players[4], "renamed")
    net.send(":far.test 401 wolfbot p4 :No such nick")
    net.wait(2)
    assert len(told(players[4], CARD)) == 2


def second_night(net, players):
    """Returns the seconds from its announcement to the last prompt, and to its warning."""
    net.wait(3 * REST)
    net.say(players[0], "!skip", wait=2 * REST)
    for player in [*players, net.channel]:
        player.heard.clear()
    net.say(players[0], "!skip", wait=0)
    net.wait_until(lambda: told(net.channel, NIGHT))
    began, prompted = net.now, {}
    while not net.announced("nudge.lull"):
        assert net.now - began < 200
        net.wait(0.1)
        prompted |= {p: net.now for p in players if p not in prompted and told(p, PROMPT)}
    return max(prompted.values()) - began, net.now - began


def test_the_night_starts_after_the_last_prompt_and_whatever_the_cards(network, deal):
    net, nights = network(profile=IRCU, admins=["*!*@?0.test"]), []
    for stem, roles in (
        ("p", ["seer", *["guardian"] * 4]),
        ("q", ["villager"] * 5),
    ):
        players = deal(net, ["werewolf", *roles, *["villager"] * 3], stem=stem, announce="wolves")
        nights.append(second_night(net, players))
        net.say(players[0], "!stop")
    (last_of_many, warning), (last_of_few, other_warning) = nights
    assert warning >= max(last_of_many, last_of_few) + 18  # halfway through the lull
    assert warning == pytest.approx(other_warning, abs=0.3)


def time_of_dawn(net):
    return net.now + net.wait_until(lambda: net.announced("day_began.call"), most=400)


@pytest.mark.parametrize(("profile", "is_asked"), [(SOLANUM, True), (HYBRID, False)])
def test_where_a_move_may_have_been_dropped_its_player_is_asked_again(
    network, deal, profile, is_asked
):
    net = network(profile=profile)
    wolf, _, seer, guardian, villager, *_ = deal(net)
    began = net.now
    net.wait(30)
    net.msg(guardian, "pass")
    for number in range(10):
        net.msg(wolf, f"what a night {number}", wait=0)
    dawn = time_of_dawn(net) - began
    assert seer.was_told("nudge.maybe_lost") == is_asked
    assert (dawn > 31 + 13 + 29) == is_asked
    assert not guardian.was_told("nudge.maybe_lost")
    assert villager.was_told("nudge.maybe_lost") == is_asked


@pytest.mark.parametrize("profile", [SOLANUM, HYBRID, IRCU], ids=lambda profile: profile.name)
@pytest.mark.parametrize("question", ["status", "help"])
def test_a_crowd_of_polite_askers_costs_a_deal_two_seconds(network, deal, profile, question):
    net, took = network(profile=profile, admins=[ADMIN], group_cards=False), []
    for stem, askers in (("p", 0), ("q", 40)):
        crowd = [net.enter(f"asker{number}", wait=0) for number in range(askers)]
        for turn, asker in enumerate(crowd * 4):
            net.later(25 + turn / 4, net.send, f":{asker.mask} PRIVMSG wolfbot :{question}")
        took.append(wait_for_cards(net, deal(net, stem=stem)))
        net.say(net.guest("p0"), "!stop")
    assert any(asker.heard for asker in crowd)
    assert took[1] <= took[0] + 2 + session.TICK


def test_a_bystanders_long_answer_comes_whole_in_lines_that_cost_no_extra(network):
    net = network(profile=IRCU)
    early, late = net.enter("early"), net.enter("late")
    net.wait(2 * REST)
    net.msg(early, "help", wait=REST)
    net.gather(["p0"])
    net.wait(REST)
    net.msg(late, "help", wait=2 * REST)
    pieces = [line.partition(" ")[2] for line in net.sent if "PRIVMSG late " in line]
    assert max(map(len, pieces)) < 120 < max(map(len, early.heard))
    assert " ".join(late.heard).replace("… ", "") == " ".join(early.heard).replace("… ", "")


def test_the_answer_to_a_move_overtakes_another_games_deal(network, deal, monkeypatch):
    net = network("#w", "#other", profile=HYBRID, group_cards=False)
    monkeypatch.setattr(nudges, "LULL", 200)  # the first night must outlast the other lobby
    seer = deal(net)[2]
    others = deal(net, SEVEN + ["villager"] * 10, "#other", "q")
    net.wait(2)
    net.msg(seer, "see p0", wait=2.5)
    assert seer.was_told("asked")
    assert not all(told(player, CARD) for player in others)


def test_a_start_that_the_connection_cannot_carry_is_put_off_until_it_can(network, deal):
    net = network("#w", "#other", profile=IRCU, admins=[ADMIN])
    most = 8  # at one line in two seconds
    players = deal(net, SEVEN + ["villager"] * (most - len(SEVEN)))
    others = deal(net, SEVEN, "#other", "q")
    net.wait(2 * REST)
    assert net.announced("capacity.put_off", "#other")
    assert not any(told(player, CARD) for player in others)
    net.say(players[0], "!stop", wait=2 * REST)
    assert net.announced("capacity.room_now", "#other")
    net.say(others[0], "!start", "#other")
    wait_for_cards(net, others)


@pytest.mark.parametrize("is_over", [False, True])
def test_a_bot_that_is_stopped_lifts_moderation_however_long_its_queue(network, deal, is_over):
    net = network(profile=IRCU, admins=[ADMIN])
    players = deal(net, SEVEN + ["villager"] * 10)
    net.wait_until(lambda: "m" in net.channel.modes)
    for player in players:
        net.msg(player, "help seer", wait=0)
    net.wait(1)
    if is_over:
        net.say(players[0], "!stop", wait=0.01)
    assert "m" in net.channel.modes
    net.stop_bot()
    assert "m" not in net.channel.modes
    assert net.sent[-1].startswith("QUIT")


def test_an_admin_in_a_quiet_channel_is_answered_while_a_game_uses_up_the_throttle(network, deal):
    net = network("#w", "#other", profile=IRCU, admins=["*!*@boss.test"])
    wolves, boss = deal(net)[:2], net.enter("boss", "#other")
    net.wait(3 * REST)
    for number in range(4):
        for wolf in wolves:
            net.msg(wolf, f"plan {number} {'is a long one ' * 20}", wait=0)
    net.wait(3)
    net.msg(boss, "!health #other", wait=0)
    assert net.wait_until(lambda: boss.was_told("about.health")) < 5 * IRCU.seconds_per_line


def test_an_admin_is_answered_ahead_of_the_bystanders_who_asked_first(network, deal):
    net = network(profile=IRCU, admins=["*!*@boss.test"])
    deal(net, SEVEN[1:])
    *crowd, boss = (net.enter(nick, wait=0) for nick in [*"stuvwxyz", "boss"])
    net.wait(10 * REST)
    for guest in (*crowd, boss):
        guest.heard.clear()
        net.msg(guest, "!version", wait=0)
    assert net.wait_until(lambda: boss.heard) < 5
    assert sum(bool(guest.heard) for guest in crowd) < 4
