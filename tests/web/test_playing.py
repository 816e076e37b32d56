"""Guests at a table, through the server."""

import time
from unittest.mock import Mock

from tests.web.party import in_a_loop, party
from wolfbot.site.overview import read_overview
from wolfbot.store.forgetting import forget
from wolfbot.store.traces import Traces
from wolfbot.table.person import Person
from wolfbot.web import deeds, limits
from wolfbot.web.front import NOT_ADMITTED

WES, SAM, ANN, BOB, CAT = range(5)


@in_a_loop
async def test_guests_play_a_game_and_then_read_its_replay():
    async with party() as p:
        _, sam, ann, bob, _ = await p.game()
        assert (await ann.request(url=f"{ann.url}?replay=1")).status == 404
        await sam.say("good morning")
        assert "good morning" in await ann.read()
        await sam.move("Vote", choice=WES)
        await ann.say("!vote wes")
        await bob.say("!vote wes.web", "private")
        p.wait(60, 60)
        assert p.store.archive.listing(1).winner == "village"
        assert "wes.web" in (await ann.request(url=f"{ann.url}?replay=1")).body
        other = p.client("play/two")
        assert (await other.request(url=f"{other.url}?replay=1")).status == 404


@in_a_loop
async def test_the_root_and_a_link_with_a_slash_lead_to_the_table():
    async with party() as p:
        for path, target in (("", "play/werewolf"), ("play/two/", "../../play/two")):
            assert (await p.client(path).request()).headers["Location"] == target


@in_a_loop
async def test_a_guest_can_be_forgotten_by_his_name():
    async with party() as p:
        _, *village = await p.game()
        for guest in village[:3]:
            await guest.move("Vote", choice=WES)
        p.wait(60, 60)
        key = next(each.id for each in p.table.record.last.people if each.nick == "sam.web")
        forget(p.store._db, Traces(p.store._db, "sam.web"))
        kept = "".join(map(str, (*p.store._db.iterdump(), p.store.archive.finished_game(1))))
        assert ("sam.web" in kept, key in kept, "ann.web" in kept) == (False, False, True)


@in_a_loop
async def test_a_page_that_slept_is_sent_only_what_it_missed():
    async with party() as p:
        _, sam, ann, *_ = await p.game()
        await sam.say("before the nap")
        await ann.send()
        await ann.socket.close()
        await sam.say("during the nap")
        await ann.connect()
        assert "before the nap" not in ann.frames[-1]
        assert (await ann.read()).count("the nap") == 2
        assert [line["n"] for line in ann.lines] == list(range(1, len(ann.lines) + 1))


@in_a_loop
async def test_a_deed_that_is_sent_again_is_done_once_even_across_a_restart():
    async with party() as p:
        _, sam, ann, *_ = await p.game()
        for _ in range(2):
            await sam.send(k=1, say="only once")
        assert (await ann.read()).count("only once") == 1
        vote = {"k": 2, "move": {"type": "Vote", "choice": WES}, "phase": sam.phase}
        await sam.send(**vote)
        await sam.send(k=3, say="!retract")
    async with party(p.store) as p:
        await p.adopt(sam)
        assert await sam.send(**vote) == 2
        assert p.table.game.state.votes == ()


@in_a_loop
async def test_a_tap_for_a_phase_that_is_over_does_nothing_and_says_so():
    async with party() as p:
        _, sam, *_ = await p.game()
        await sam.send()
        first_day = sam.phase
        p.wait(300, 120)
        await sam.move("Vote", first_day, choice=WES)
        assert (p.table.game.state.phase, p.table.game.state.votes) == ("day", ())
        await sam.send(k=9, say="!vote wes", phase=first_day)
        assert (await sam.read()).count("too late") == 2


@in_a_loop
async def test_after_a_restart_each_has_his_seat_and_his_own_story():
    async with party() as p:
        _, sam, ann, *_ = await p.game(phase="night")
        await sam.move("Use", verb="see", targets=[WES], sure=True)
        p.wait(120, 0)
        await sam.say("mere chat")
        finding = next(n for n in (await sam.read()).splitlines() if "wes.web" in n)
    async with party(p.store) as p:
        for client in (sam, ann):
            await p.adopt(client)
        assert finding in await sam.read()
        assert finding not in await ann.read()
        assert "mere chat" not in await ann.read()
        assert p.table.seats.absent_people() == []


@in_a_loop
async def test_after_a_restart_a_finished_game_is_told_from_his_seat_in_it_and_not_in_the_lobby():
    async with party() as p:
        _, sam, ann, *others = await p.game(phase="night")
        await sam.move("Use", verb="see", targets=[WES], sure=True)
        p.wait(120, 0)
        finding = next(n for n in (await sam.read()).splitlines() if "wes.web" in n)
        for client in (sam, ann, others[0]):
            await client.move("Vote", choice=WES)
        for client in (others[0], ann):  # she now has the number that the seer had
            await client.say("!join")
    async with party(p.store) as p:
        archive = p.store.archive
        archive.finished_game = loading = Mock(wraps=archive.finished_game)
        assert finding in await (await p.adopt(sam)).read()
        assert loading.call_count < len(sam.lines) / 2  # each time takes several milliseconds
        assert finding not in await (await p.adopt(ann)).read()


@in_a_loop
async def test_a_page_that_loses_its_first_message_after_a_restart_is_told_the_story_again():
    async with party() as p:
        _, sam, ann, *_ = await p.game()
        await sam.say("chat, which is not told again")
        had = len((await ann.read()).splitlines())
    async with party(p.store) as p:
        await p.adopt(sam)
        lines = ann.lines
        await p.adopt(ann)
        ann.lines = lines
        for number in range(had):
            await sam.say(f"line {number}")
        await ann.connect()
        assert "line 0" in await ann.read()


@in_a_loop
async def test_a_page_that_is_being_closed_has_no_further_deed_acknowledged(monkeypatch):
    async with party() as p:
        _, sam, *_ = await p.game()
        await sam.send()
        monkeypatch.setattr(deeds, "do", lambda front, viewer, *_: viewer.close(NOT_ADMITTED))
        for k in (1, 2):
            await sam.socket.send_json({"k": k, "say": "hello"})
        assert 2 not in [frame.json().get("ack") async for frame in sam.socket]


@in_a_loop
async def test_closed_pages_cost_no_seat_and_no_warning_yet_an_abandoned_game_ends():
    async with party() as p:
        for guest in await p.game():
            await guest.socket.close()
        p.front.sweep()
        p.wait(100, 100)
        assert len(p.table.game.state.alive) == 5
        p.wait(*[150] * 8)
        assert (p.table.game, p.store.sanctions.in_force()) == (None, [])


@in_a_loop
async def test_an_abandoned_lobby_closes_and_its_guest_is_forgotten(monkeypatch):
    async with party() as p:
        await p.client().knock("ann")
        for hours in (1, 2):
            monkeypatch.setattr(limits, "clock", lambda h=hours: time.monotonic() + 3600 * h)
            p.front.sweep()
            assert len(p.table.fronts.onlookers()) == 2 - hours
            p.wait(3600)


@in_a_loop
async def test_the_clock_is_sent_when_it_starts_or_stops_and_not_as_it_runs():
    async with party() as p:
        wes, *_ = await p.game()
        await wes.send()
        assert wes.clock == {"left": 300, "runs": True}
        p.wait(1, 1, 1)
        await wes.send()
        assert wes.frames[-1] == '{"ack":0}'
        p.front.is_well = lambda channel: False
        p.wait(1)
        await wes.send()
        assert wes.clock == {"left": 297, "runs": False}


@in_a_loop
async def test_a_stranger_with_a_regulars_name_gets_neither_his_seat_nor_his_record():
    async with party(host_key="key") as p:
        wes, *_ = await p.game()
        first = [chair.entrant.record for chair in p.table.chairs]
        assert (await p.client().knock("wes")).status == 409
        p.host.tables.hear(Person("boss", "boss"), "!stop", p.table, is_admin=True)
        p.front._viewers.clear()  # as when they have long gone
        await p.game()
        assert set(first).isdisjoint(chair.entrant.record for chair in p.table.chairs)
        door = (await wes.request()).body
        assert "has that name" in door and 'value="wes"' in door
        await wes.knock("wesley")
        assert p.store.archive.people.with_identity(p.table.record.queue[0].identity) == first[0]


@in_a_loop
async def test_guests_of_one_name_are_told_apart_on_the_leaderboard():
    async with party() as p:
        both = enumerate(("werewolf", "two"))
        villages = [(await p.game(path=f"play/{path}", at=at))[1:4] for at, path in both]
        for guest in (*villages[0], *villages[1]):
            await guest.move("Vote", choice=WES)
        p.wait(60, 60)
        shown = {each.name: each.person for each in p.store.archive.standings.top("all")}
        assert len(shown) == 10
        for name in ("ann.web", "ann.web#2"):
            assert p.store.archive.people.find(name) == shown[name]
        assert Traces(p.store._db, "ann.web#2").people == {shown["ann.web#2"]}


@in_a_loop
async def test_a_guest_who_joins_another_table_leaves_his_lobby_but_never_his_game():
    async with party() as p:
        wes, *_ = await p.game()
        zoe, second = await p.guest("zoe", "play/two"), p.host.tables.all[1]
        await wes.knock("wes", url=zoe.url)
        assert [chair.name for chair in second.chairs] == ["zoe.web"]
        await zoe.knock("zoe", url=wes.url)
        assert (second.chairs, len(p.table.game.state.alive)) == ([], 5)
        await zoe.say("!ruleset classic")
        assert second.record.wishes == []


@in_a_loop
async def test_only_whoever_opened_the_hosts_link_can_moderate():
    async with party(host_key="key") as p:
        wes, sam, *_ = await p.game()
        for guest, key in ((wes, "guess"), (sam, "key")):
            await guest.request(url=f"{guest.url}/host?key={key}")
            await guest.connect()
            await guest.say("!stop")
            assert p.table.is_playing == (guest is wes)


@in_a_loop
async def test_a_private_table_resumes_stays_off_the_site_and_expires(monkeypatch):
    async with party(private_tables=1) as p:
        visitor = p.client("new")
        path = (await visitor.request("POST")).headers["Location"].partition("/host")[0]
        assert (await visitor.request("POST")).status == 503
        table = p.host.tables.all[2]
    async with party(p.store, private_tables=1) as p:
        assert (await p.client(f"play/{table.channel}").request()).status == 404
        _, *village = await p.game(path=path, at=2)
        assert path.removeprefix("play/") not in "".join(p.store._db.iterdump())
    async with party(p.store, private_tables=1) as p:
        p.host.configure([each.settings for each in p.host.tables.all[:2]], [])
        for guest in village[:3]:
            await (await p.adopt(guest)).move("Vote", choice=WES)
        p.wait(60, 60)
        assert p.store.archive.listing(1).winner == "village"
        overview = read_overview(p.store._db, set())
        assert (overview.games, overview.players) == ({}, {})
        p.front.sweep()
        assert (await guest.request()).status == 200
        monkeypatch.setattr(time, "time", lambda now=time.time: now() + 25 * 3600)
        p.front.sweep()
        assert await guest.closed_with() == 4001
        assert (await guest.request()).status == 404
        assert table.channel not in p.store.saved_channels()
