"""Guests of a second front at one table with the home realm's people."""

import asyncio

import pytest
from msgspec.structs import replace

from tests.support.club import ADMIN, Club, built_ins
from tests.support.dealing import card
from tests.support.web_front import Web
from wolfbot.engine.cards import Card
from wolfbot.engine.events import Dealt, Voted
from wolfbot.engine.moves import Claim, Say, Use, Vote
from wolfbot.host.host import Host
from wolfbot.settings import ChannelSettings
from wolfbot.store.store import Store
from wolfbot.table.flow import game_flow
from wolfbot.table.masks import masks_for, matches
from wolfbot.table.person import HOME, Person, guest
from wolfbot.table.stored_state import Chair

MIXED = {
    "wes": "werewolf",
    "wyn.web": "werewolf",
    "sam.web": "seer",
    **dict.fromkeys(("ann", "bob", "cat", "dan"), "villager"),
}
WES, WYN, SAM, ANN = range(4)


@pytest.fixture
def club(web):
    return Club(("#w", "#other"), fronts=[web])


def deal(club, web, cards=MIXED, at=0, is_delivered=True, phase="day"):
    table = club.tables.all[at]
    ruleset = table.catalogue.rulesets["pure"]
    ruleset = replace(ruleset, rules=replace(ruleset.rules, first_phase=phase))
    chairs = [Chair(n, web.enter(n) if n.endswith(".web") else club.person(n)) for n in cards]
    with club.tables.at(table):
        game_flow.begin(table, chairs, ruleset, 1, list(map(card, cards.values())))
    for realm in (HOME, "web", HOME, "web") if is_delivered else ():
        club.host.timekeeper.delivered(realm, table)
    return table


def test_each_front_sees_the_others_players_gather(club, web):
    club.say("ann", "!join")
    club.tables.hear(web.enter("ann"), "!join", club.table)
    club.wait(1)
    assert "ann and ann.web" in club.told(None)
    assert web.told(club.table) == club.told(None)


def test_a_private_notice_goes_to_its_persons_front_alone_with_the_events_fields(club, web):
    table = deal(club, web)
    assert {line.to for line in club.lines if line.kind == "card"} == {
        name for name in MIXED if "." not in name
    }
    cards = {each.to: each for each in web.notices if isinstance(each.happening, Dealt)}
    assert cards.keys() == {web.enter("wyn").id, web.enter("sam").id}
    assert cards[web.enter("sam").id].happening.card == Card("seer")
    assert table.wording.fields(cards[web.enter("sam").id])["card"] == "seer"


def test_each_front_reads_the_others_talk_in_public_and_in_the_pack(club, web):
    table = deal(club, web)
    assert club.say("ann", "good morning") == ""  # her own front has heard her already
    club.tables.hear(web.enter("sam"), "hello all", table)
    club.msg("wes", "lie low today")
    assert "<ann> good morning" in web.told(table, "sam")
    assert "good morning" not in web.told(table)  # it is not for onlookers
    assert web.told(table).endswith("<sam.web> hello all")
    assert club.told(None).endswith("<sam.web> hello all")
    assert "[pack] <wes> lie low today" in web.told(table, "wyn")
    assert "lie low" not in web.told(table, "sam") + web.told(table)
    assert not any(b"hello all" in stored for _, stored in club.store.unsent_lines())


@pytest.mark.parametrize(("name", "phase"), [("sam", "night"), ("stranger", "day")])
def test_a_guest_who_may_not_speak_is_not_relayed(club, web, name, phase):
    table = deal(club, web, phase=phase)
    club.tables.hear(web.enter(name), "psst", table)
    assert "psst" not in club.told(None) + web.told(table) + club.told("wes")
    club.tables.hear(web.enter(name), "!time", table)
    assert (web.notices[-1].event, web.notices[-1].to) == ("time", web.enter(name).id)
    assert club.lines[-1].event != "time"


def test_the_clock_starts_once_every_front_with_a_seat_has_delivered_and_runs_once(club, web):
    mixed = deal(club, web, is_delivered=False, phase="night")
    club.wait(5)
    assert mixed.awaits_delivery
    club.host.timekeeper.delivered("web", mixed)
    club.host.tick(10)
    assert mixed.game.elapsed(mixed.now) == 10


def test_a_report_of_the_cards_does_not_stand_for_the_days_call(club, web):
    table = deal(club, web, is_delivered=False)
    club.host.timekeeper.delivered("web", table)
    club.wait(5)
    assert (table.is_dealing, table.awaits_delivery) == (False, True)


def test_a_failing_front_pauses_only_the_tables_that_have_its_people(club, web):
    mixed = deal(club, web)
    home_only = deal(club, web, {n.upper().partition(".")[0]: c for n, c in MIXED.items()}, at=1)
    web.is_up = False
    club.host.tick(10)
    assert (mixed.now, home_only.now) == (0, 10)
    web.is_up = True
    club.host.tick(1)
    assert (mixed.now, home_only.now) == (1, 11)


def test_a_front_that_raises_costs_the_other_nothing(club, web):
    table, web.deliver = deal(club, web), lambda notices: 1 / 0
    with pytest.raises(ZeroDivisionError):
        club.say("ann", "!time")
    assert club.lines[-1].event == "time"
    assert table.is_playing


def test_a_report_of_presence_touches_only_the_fronts_own_people(club, web):
    table = deal(club, web)
    club.tables.note_presence(table, "web", {web.enter("sam").id: web.enter("sam")})
    assert [person.nick for person in table.seats.absent_people()] == ["wyn.web"]
    club.tables.note_presence(table, HOME, club.people)
    assert [person.nick for person in table.seats.absent_people()] == ["wyn.web"]


def test_a_submitted_move_counts_and_a_late_one_does_nothing(club, web):
    table, sam = deal(club, web), web.enter("sam")
    first_day = table.phase
    assert club.tables.submit(sam, Vote(SAM, WES), first_day)
    assert web.notices[-1].happening == Voted(None, SAM, WES)
    assert "sam.web voted" in club.wait(1)
    for _ in range(2):
        club.msg(ADMIN, "skip #w")
    before, told = club.state, len(web.notices)
    assert not club.tables.submit(sam, Vote(SAM, WES), first_day)
    assert (club.state, len(web.notices)) == (before, told)
    club.msg(ADMIN, "stop #w")
    assert deal(club, web).phase.turn == first_day.turn
    assert not club.tables.submit(sam, Vote(SAM, WES), first_day)


def test_no_guest_can_vote_while_the_cards_go_round(club, web):
    table = deal(club, web, is_delivered=False)
    assert not club.tables.submit(web.enter("sam"), Vote(SAM, WES), table.phase)
    club.tables.hear(web.enter("sam"), "!vote wes", table)
    assert club.state.votes == ()


@pytest.mark.parametrize(
    "move",
    [
        Vote(ANN, WES),
        Vote(SAM, 7),
        Vote(SAM, -1),
        Use(SAM, "see", (99,)),
        Claim(SAM, "no such role"),
        Say(SAM, ()),
    ],
)
def test_a_move_that_could_never_be_his_is_an_error_and_changes_nothing(club, web, move):
    table = deal(club, web)
    before = club.state
    with pytest.raises(ValueError, match=r"seat|role"):
        club.tables.submit(web.enter("sam"), move, table.phase)
    assert club.state == before


def test_each_front_gets_again_what_it_alone_had_not_delivered(tmp_path, web):
    first = Club(store=Store(tmp_path / "db"), fronts=[web])
    table = deal(first, web)
    first.msg(ADMIN, "stop")
    first.host.write_off(line.id for line in first.lines)
    unsent = [table.wording.text(each) for each in web.notices]
    first.store.close()
    again = Club(store=Store(tmp_path / "db"), fronts=[web := Web()])
    assert again.lines == []
    assert [again.table.wording.text(each) for each in web.notices] == unsent


def test_the_people_of_a_front_that_is_gone_after_a_restart_hold_no_game_up(club, web):
    deal(club, web)
    again = Club(store=club.store, grace=5)
    again.wait(6)
    assert again.alive == [name for name in MIXED if "." not in name]
    assert not any(b'"realm":"web"' in stored for _, stored in club.store.unsent_lines())


@pytest.mark.parametrize("mask", ["account:ann", "ann*!*@*", "*!*@*", "*", "*!ann@web"])
def test_no_guest_matches_a_mask_of_the_home_realm(club, web, mask):
    club.host.bot_wide.admins = [mask, "guest:*!*@*"]
    assert not matches(mask, web.enter("ann"))
    assert not club.host.bot_wide.is_admin(web.enter("ann"))


def test_a_ban_holds_in_its_own_realm_alone(club, web):
    lookalike = Person("1", "ann", web.enter("ann").userhost)
    assert not any(matches(mask, lookalike) for mask in masks_for(web.enter("ann"), []))
    club.enter("bob")
    club.msg(ADMIN, "ban bob")
    club.msg(ADMIN, "ban ann.web")
    for name in ("ann", "bob"):
        club.say(name, "!join")
        club.tables.hear(web.enter(name), "!join", club.table)
    assert [chair.name for chair in club.table.chairs] == ["ann", "bob.web"]


def test_a_guest_has_a_record_of_his_own(club, web):
    club.enter("sam", account="sam")
    table = deal(club, web, MIXED | {"sam": "villager"})
    assert len({chair.entrant.record for chair in table.chairs}) == len(MIXED) + 1


@pytest.mark.parametrize("name", ["", "a b", "a*", "ann.bot", "a!b@c"])
def test_a_guests_name_cannot_hold_a_mask_or_anothers_ending(name):
    with pytest.raises(ValueError, match="only letters"):
        guest("web", "key", name)


def test_a_realm_has_one_front(club):
    with pytest.raises(ValueError, match="has a front already"):
        club.host.attach(Web())


def test_a_host_with_no_irc_keeps_time_until_an_admin_stops_it(web):
    host = Host([ChannelSettings("#w")], built_ins(), Store())
    host.attach(web)
    host.resume()
    (table,) = host.tables.all

    async def visit():
        host.tables.hear(web.enter("ann"), "!join", table)
        while not web.notices:
            await asyncio.sleep(0.01)
        host.tables.hear(web.enter("ann"), "!shutdown", table, is_admin=True)
        await asyncio.Event().wait()

    asyncio.run(asyncio.wait_for(host.run(visit()), 30))
    assert [each.event for each in web.notices] == ["joined", "shutdown", "lobby.stopped"]
