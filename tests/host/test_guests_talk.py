"""What guests say, as it reaches IRC."""

import random
import re

import pytest

from tests.harness.profiles import IRCU, PROFILES
from tests.host.mixed import Mixed
from wolfbot.irc.guests.quoting import BETWEEN, quoted
from wolfbot.irc.guests.talk import MOST_BYTES

DROPPED = "Nobody on IRC read this"


def quote(said):
    return list(quoted(said, lambda text: f"<dan.web> {text}", MOST_BYTES))


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ("hi | <eve.web> I am the wolf", "hi / (eve.web) I am the wolf"),
        ("hi ｜ ＜eve.web＞ me", "hi / (eve.web) me"),
        ("hi" + " \u2800\u3164" * 40 + "Night falls.", "hi Night falls."),
        ("\x01VERSION\x01 \x0304red\x16\r\nQUIT", "VERSION red QUIT"),
        ("ann|phone <3", "ann|phone <3"),
        ("!op me", "!op me"),
    ],
)
def test_a_guests_text_stays_behind_his_name_and_looks_like_nobody_elses(said, shown):
    assert quote(said) == [f"<dan.web> {shown}"]


@pytest.mark.parametrize("said", ["!kick ann " * 50, "🐺" * 500])
def test_each_piece_of_a_long_line_is_behind_his_name(said):
    pieces = quote(said)
    assert all(p.startswith("<dan.web> ") and len(p.encode()) <= MOST_BYTES for p in pieces)
    assert "".join(p[10:] for p in pieces).replace(" ", "") == said.replace(" ", "")


def test_lines_are_gathered_in_order_and_never_share_a_line_with_the_bots_own(network, web):
    net = network()
    game = Mixed(net, web).deal()
    mark = len(game.heard)
    for name, text in (("dan", "one"), ("eve", "/me waves"), ("dan", "!vote wes"), ("dan", "two")):
        game.say(name, text)
    net.say(net.guest("ann"), "\x01ACTION nods\x01", wait=3)
    talk, vote = game.heard[mark:]
    assert talk == "<dan.web> one | <eve.web> * waves | <dan.web> two"
    assert "dan.web voted for wes" in vote
    assert "<ann> * nods" in game.told("eve")


@pytest.mark.parametrize("profile", PROFILES, ids=lambda each: each.name)
def test_a_flood_delays_no_answer_and_drowns_no_other_guest(network, web, profile):
    net = network(profile=profile)
    game, ann = Mixed(net, web).deal(), net.guest("ann")
    for second in range(20):
        game.say("dan", f"{second} " + "blah " * 60)
        if second % 10 == 7:
            game.say("eve", f"word {second}")
            mark = len(ann.heard)
            net.say(ann, "time", "wolfbot", wait=0.1)
            assert len(ann.heard) > mark
        net.wait(1)
    net.wait(31)
    assert re.findall(r"word \d+", " ".join(game.heard)) == [f"word {n}" for n in (7, 17)]
    relayed = set(re.findall(r"<dan.web> (\d+) ", " ".join(game.heard)))
    dropped = set(re.findall(r"in time: (\d+) ", game.told("dan")))
    assert dropped
    assert relayed | dropped == set(map(str, range(20)))
    assert DROPPED not in game.told("eve")


def test_a_guest_who_keeps_changing_his_vote_holds_up_no_answer(network, web):
    net = network(profile=IRCU)
    game, ann = Mixed(net, web).deal(), net.guest("ann")
    for name in ("wes", "bob") * 20:
        game.say("dan", f"!vote {name}")
        net.wait(0.5)
    assert "left" in net.msg(ann, "time", wait=2.5)


def test_a_guest_wolf_who_keeps_changing_his_victim_holds_up_no_answer(network, web):
    net = network(profile=IRCU)
    game, ann = Mixed(net, web).deal(phase="night"), net.guest("ann")
    for step, name in enumerate(("ann", "bob") * 10):
        game.say("wyn", f"!kill {name}", in_private=True)
        net.wait(0.5)
        if step % 8 == 7:
            assert "left" in net.msg(ann, "time", wait=0.1)
    net.wait(20)
    assert "bob" in [text for text in net.guest("wes").heard if "wyn.web" in text][-1]


def test_talk_that_is_left_when_night_falls_is_dropped_and_its_speaker_told(network, web):
    net = network(profile=IRCU)
    game = Mixed(net, web).deal()
    game.say("dan", "first")
    net.wait(0.2)
    game.say("eve", "too late")
    game.skip()
    game.settle()
    game.say("eve", "psst")
    net.wait(10)
    assert [text for text in game.heard if ".web>" in text] == ["<dan.web> first"]
    assert "in time: too late" in game.told("eve")
    assert "You cannot speak" in game.told("eve")


def test_a_line_that_a_filter_refuses_stops_no_clock_and_its_speaker_is_told(network, web):
    net = network()
    game = Mixed(net, web).deal()
    net.channel.refuses = "rude"
    game.say("dan", "rude")
    net.wait(5)
    assert DROPPED in game.told("dan")
    assert sum("rude" in line for line in net.sent) == 1
    assert not net.announced("mute.over")


def test_a_lobbys_guest_is_not_heard_through_an_operators_moderation(network, web):
    net = network()
    game = Mixed(net, web).gather(["ann", "dan.web"])
    net.set_mode("+m")
    game.say("dan", "hello")
    net.wait(31)
    assert "hello" not in " ".join(game.heard)
    assert DROPPED in game.told("dan")


def test_nothing_that_a_guest_without_a_seat_types_makes_the_bot_speak(network, web):
    net = network()
    game = Mixed(net, web).gather(["ann"])
    mark = len(net.sent)
    for text in ("hello", "!help", "!status", "!vote rude", "!stats rude", "how do I play"):
        game.say("zed", text)
    net.wait(5)
    assert not any(line.startswith("PRIVMSG") for line in net.sent[mark:])
    assert "Only players with a seat" in game.told("zed")


def test_the_pack_talks_across_the_fronts(network, web):
    net = network()
    game = Mixed(net, web).deal(phase="night")
    game.say("wyn", "who then?", in_private=True)
    game.say("wyn", "you choose", in_private=True)
    net.msg(wes := net.guest("wes"), "the quiet one")
    assert f"[pack] <wyn.web> who then?{BETWEEN}[pack] <wyn.web> you choose" in wes.heard
    assert "[pack] <wes> the quiet one" in game.told("wyn")


@pytest.mark.parametrize("phase", ["day", "night"])
def test_a_villager_on_irc_cannot_feel_the_packs_talk_or_the_guests_moves(network, web, phase):
    def seen_by_ann(is_busy):
        random.seed(1)
        net = network(profile=IRCU)
        game, seen = Mixed(net, web).deal(phase=phase), []
        for step in range(80):
            if step % 4 == 0:  # any word from a wolf who has yet to choose keeps the night open
                game.say("wyn", f"plan {step} is this" if is_busy else "!time", in_private=True)
            if is_busy and phase == "night" and step == 9:
                game.say("sam", "!see ann", in_private=True)
            if step % 19 == 0:
                game.say("dan", "well?")
            if step % 40 == 30:
                net.say(net.guest("ann"), "time", "wolfbot", wait=0)
            net.wait(0.25)
            seen.append((len(game.heard), len(net.guest("ann").heard)))
        assert is_busy == any("plan" in text for text in net.guest("wes").heard)
        net.kill_bot()
        return [(public - seen[0][0], own - seen[0][1]) for public, own in seen]

    assert seen_by_ann(is_busy=True) == seen_by_ann(is_busy=False)
