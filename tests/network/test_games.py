"""Whole games, from the lobby to a channel left as it was found."""

import re

import pytest

from tests.harness import Hybrid, Ngircd

from .party import BOT, Party, ask, house_config, house_files, nicks, whispers
from .phrases import CARD, DAY, ENDING, NIGHT, VILLAGE_WINS, WOLVES_WIN, says


def test_five_play_to_a_village_win_on_ngircd_with_its_stock_throttle(seat, closing):
    party = seat(closing(Ngircd(throttled=True))).begin()
    party.expect(voiced=[], moderated=True)
    party.play_night(party.villagers[0])
    party.lynch_every_wolf()
    party.hear(VILLAGE_WINS)
    party.expect(voiced=[], moderated=False)


@pytest.mark.parametrize("count", [5, 17])
def test_the_village_wins_and_each_secret_reached_only_its_owner(seat, server, count):
    party = seat(server, count).begin()
    party.hear(NIGHT)
    party.expect(voiced=[], moderated=True)
    (seer,), wolves, victim = party.living("seer"), party.wolves, party.villagers[0]
    assert len(wolves) == {5: 1, 17: 4}[count]

    ask(seer, f"see {wolves[0].nick}", says("roles.seer.chosen"))
    party.play_night(victim)
    vision = says("vision.role", target=wolves[0].nick)
    assert "Werewolf" in seer.hear(vision, target=seer.nick).plain
    party.lynch_every_wolf()
    party.hear(VILLAGE_WINS)
    party.expect(voiced=[], moderated=False)

    for player in party.players:
        assert len(whispers(player, CARD)) == 1
        assert bool(whispers(player, vision)) == (player is seer)
        kill = says("roles.werewolf.chosen", "pack_chose.victim")
        assert bool(whispers(player, kill)) == (player in wolves)
    assert not whispers(party.host)
    assert not party.host.heard(f"{CARD}|{vision}")


@pytest.mark.parametrize("count", [5, 17])
def test_the_wolves_win_once_they_equal_the_rest(seat, server, count):
    party = seat(server, count).begin()

    def is_over():
        return len(party.alive) == 2 * len(party.wolves)

    while not is_over():
        party.play_night(party.villagers[0])
        if not is_over():
            party.lynch(party.villagers[0])
            party.expect(voiced=[], moderated=not is_over())
    party.hear(WOLVES_WIN)
    party.expect(voiced=[], moderated=False)


def test_seventeen_play_blind_to_the_end(seat, inspircd):
    party = seat(inspircd, 17, ruleset={"extends": "blind", "timers": {"gallows": 900}}).begin()
    party.play_night(party.villagers[0])
    party.lynch_every_wolf(at_gallows=True)
    party.hear(VILLAGE_WINS)
    party.expect(voiced=[], moderated=False)


def test_a_witch_hunt_with_no_wolf_is_won_by_peace(seat, ngircd):
    setups = [{"players": 4, "wolves": 1, "discard": 4}]
    party = seat(ngircd, 4, ruleset={"extends": "witch-hunt", "setups": setups})
    while party.begin().wolves:
        party.stop()
        party.expect(voiced=[], moderated=False)
    party.dawn()
    for player in party.players:
        player.say(party.name, "!peace")
    party.hear(says("ended.true_peace"))
    party.expect(voiced=[], moderated=False)


def test_one_person_plays_with_computers_to_the_end(seat, server):
    party = seat(server, 1, ruleset={"timers": {"day": 3, "night": 2, "night_min": 0}})
    party.gather()
    party.say(party.players[0], "!fill", says("lobby.filled", count=5))
    party.deal()
    party.hear(ENDING)
    party.expect(voiced=[], moderated=False)


def test_a_computer_speaks_under_its_own_coloured_name(seat, ngircd):
    party = seat(ngircd, 1, ruleset={"rules": {"first_phase": "day"}})
    party.gather()
    (person,) = party.players
    party.say(person, "!fill", says("lobby.filled", count=5))
    party.deal()
    party.expect(voiced=[person], moderated=True)
    person.say(party.name, "bram, what's your role?")
    party.host.wait_for(r" :\x03\d\d<Bram\.bot>\x03 ")


def test_a_game_that_opens_by_day_gives_voice_only_after_the_last_card(seat, ngircd):
    party = seat(ngircd, ruleset={"rules": {"first_phase": "day"}})
    party.gather()
    marks = party.marks()
    party.deal()
    party.hear(DAY)
    for player, since in marks.items():
        voice = player.wait_for(r" MODE \S+ \+v", since=since)
        assert player.lines.index(player.hear(CARD)) < player.lines.index(voice)
        assert player.lines.index(player.hear(CARD)) < player.lines.index(player.hear(DAY))


def test_the_silent_are_removed_after_two_days(seat, ngircd):
    timers = {"day": 3, "night": 1, "night_min": 0}
    party = seat(ngircd, ruleset={"timers": timers}).begin()
    party.hear(says("died.idle"))
    assert len(party.host.heard(DAY)) == 2
    party.expect(voiced=[], moderated=False)


def test_two_channels_play_at_once_and_a_person_has_one_seat(start_bot, inspircd):
    host, *people = inspircd.clients(["host", *nicks(10)])
    one, two = Party(inspircd, host, people[:5], "#one"), Party(inspircd, host, people[5:], "#two")
    channels = {"name": "#one"}, {"name": "#two", "style": "bold"}
    start_bot(house_config(inspircd, *channels), files=house_files())
    for party in (one, two):
        party.op_bot()
    one.gather()
    people[0].join("#two")
    two.say(people[0], "!join", says("cannot.seated_elsewhere", channel="#one"))
    one.deal()
    two.begin()
    assert one.hear(NIGHT).text.startswith("\x16")
    assert two.hear(NIGHT).text.startswith("\x02")

    one.play_night(one.villagers[0])
    two.expect(voiced=[], moderated=True)
    two.play_night(two.villagers[0])
    one.lynch_every_wolf()
    one.expect(voiced=[], moderated=False)
    two.expect(voiced=two.alive, moderated=True)
    two.lynch_every_wolf()
    two.hear(VILLAGE_WINS)
    said_in_two = [line.plain for line in host.heard(sender=BOT, target="#two")]
    assert not any(re.search(r"p0[1-4]", text) for text in said_in_two)


def test_a_whole_game_on_hybrid(seat, closing):
    party = seat(closing(Hybrid())).begin()
    party.play_night(party.villagers[0])
    party.lynch_every_wolf()
    party.hear(VILLAGE_WINS)
