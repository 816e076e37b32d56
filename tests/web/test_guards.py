"""Names, cookies, limits and bad input."""

import asyncio
import logging
import re
import socket

import pytest
from aiohttp.test_utils import make_mocked_request
from aiohttp.web import Request

from tests.support.club import Club
from tests.web.party import in_a_loop, party
from wolfbot.settings import Web
from wolfbot.web import limits, names
from wolfbot.web.callers import address_of
from wolfbot.web.limits import Refusal


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Mary  Ann ", "Mary_Ann"), ("ann.web", "ann"), ("ａｎｎ\u200b", "ann"), ("Søren2", "Søren2"),
     ("Олег", "Олег"), ("さくら子", "さくら子")],
)  # fmt: skip
def test_a_name_is_tidied(typed, name):
    assert names.tidy(typed) == name


@pytest.mark.parametrize(
    "typed", ["", "__", "42", "a" * 21, "<b>", "Ada.bot", "аnn", "ᴀɴɴ", "ᎪᎠᎪ", "\u3164", "ann٣"]
)
def test_what_is_no_name_is_refused(typed):
    with pytest.raises(Refusal):
        names.tidy(typed)


@pytest.mark.parametrize(
    ("seated", "typed"),
    [("ann", "ANN"), ("ann", "ánn_"), ("Bill", "BiII"), ("bob", "b0b"), ("bob", "bøb"),
     ("tom", "torn"), ("coco", "сосо"), ("Ken", "ΚΕΝ"), ("Jörg", "Joerg"), ("x", "w0lfbot")],
)  # fmt: skip
def test_no_guest_can_take_a_name_that_looks_like_one_at_the_table(seated, typed):
    club = Club()
    club.say(seated, "!join")
    names.require_free(club.table, "new", "anna", "wolfbot")
    with pytest.raises(Refusal):
        names.require_free(club.table, "new", names.tidy(typed), "wolfbot")


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("192.0.2.1", "198.51.100.1", "192.0.2.1"),
        ("127.0.0.1", "198.51.100.1, 192.0.2.1", "192.0.2.1"),
        ("10.0.0.5", "192.0.2.1, 10.0.0.6", "192.0.2.1"),
        ("::1", "2001:db8::1:2", "2001:db8::/64"),
        ("::ffff:192.0.2.1", "", "192.0.2.1"),
        ("127.0.0.1", "junk", ""),
    ],
)
def test_only_a_trusted_proxy_can_name_a_clients_address(peer, forwarded, address):
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded}).clone(remote=peer)
    assert address_of(request, Web(proxies=("10.0.0.0/24",))) == address


@pytest.mark.parametrize(("proxies", "warnings"), [((), 1), (("192.0.2.0/24",), 0)])
@in_a_loop
async def test_a_proxy_that_is_not_listed_is_named_once_in_the_log(
    proxies, warnings, monkeypatch, caplog
):
    monkeypatch.setattr(Request, "remote", "192.0.2.7")
    async with party(proxies=proxies) as p:
        await p.client().request()
        assert caplog.text.count("[web] proxies") == 0
        for _ in range(2):
            await p.client(address="198.51.100.1").request()
    assert len(re.findall(r"192\.0\.2\.7 .*\[web\] proxies", caplog.text)) == warnings


@in_a_loop
async def test_a_token_is_in_a_guarded_cookie_and_nowhere_else(caplog):
    caplog.set_level(logging.DEBUG, "wolfbot")
    async with party(url="https://example.org/werewolf") as p:
        ann = p.client()
        response = await ann.knock("ann", headers={"Origin": "https://example.org"})
        value, *flags = response.headers["Set-Cookie"].split("; ")
        assert {"HttpOnly", "SameSite=Lax", "Secure"} < set(flags)
        token, page = value.partition("=")[2].partition(".")[0], await ann.request()
        await ann.connect()
        kept = p.store.saved_table("#werewolf").record.decode()
        assert "ann.web" in kept
        assert token not in kept + caplog.text + page.body + "".join(ann.frames)
        assert "script-src 'self';" in page.headers["Content-Security-Policy"]
        assert page.headers["Cache-Control"] == "no-store"


@in_a_loop
async def test_a_double_tap_on_join_seats_one_guest_even_if_no_answer_arrives():
    async with party() as p:
        ann = p.client()
        await ann.request()
        before = dict(ann.headers)
        for _ in range(2):
            assert (await ann.knock("ann")).status == 303
            ann.headers = dict(before)
        await (await ann.connect()).say("!fill")
        assert [chair.name for chair in p.table.chairs if chair.person] == ["ann.web"]
        assert len(p.table.chairs) == 5


@in_a_loop
async def test_a_refused_name_stays_in_its_field_as_text():
    async with party() as p:
        assert 'value="&#34;&gt;&lt;b&gt;"' in (await p.client().knock('"><b>')).body


@in_a_loop
async def test_another_site_can_use_neither_the_form_nor_the_socket():
    async with party() as p:
        ann = await p.guest("ann")
        for headers in (
            {"Origin": "http://example.com"},
            {"Origin": "null"},
            {"Host": "a.example"},
        ):
            assert (await p.client().knock("eve", headers=headers)).status == 403
            url = f"{ann.url}/socket?page=a"
            assert (await ann.request(url=url, headers=headers)).status == 403
        assert (await p.client().knock("bob", headers={"Origin": p.root})).status == 303


@in_a_loop
async def test_a_cookie_that_was_written_by_hand_gets_no_further_than_the_door():
    async with party() as p:
        await p.guest("ann")
        for name in ("ann", "Ada%2Ebot", "%ff", ""):
            stranger = p.client()
            stranger.headers["Cookie"] = f"wolfbot={'a' * 22}.{name}"
            await stranger.open()
            assert await stranger.closed_with() == 4001


@in_a_loop
async def test_garbage_changes_nothing_and_logs_no_fault(caplog):
    async with party() as p:
        wes, sam, *_ = await p.game()
        before = p.table.game.state
        frames = ["", "[]", "{", '{"k":-1}', '{"k":1,"say":3}', '{"k":1,"room":"x"}', "x" * 5000]
        for frame in (*frames, '{"k":1,"say":"\\ud800"}', '{"x":' + "[" * 4000):
            await (await wes.open()).send_str(frame)
            assert await wes.closed_with() in (1003, 1009)
        for move in (
            {"type": "Timeout", "turn": before.turn},
            {"type": "Depart", "seats": [0], "how": "left"},
            {"type": "Say", "acts": []},
            {"type": "Vote", "choice": 99},
            {"type": "Vote", "choice": 10**30},
            {"type": "Use", "verb": "{x}<b>\n", "targets": [0] * 500, "word": "{"},
            {"type": "Claim", "role": "<b>"},
            {"type": ["Vote"]},
        ):
            await sam.move(**move)
        await sam.say("x" * 501)
        assert p.table.game.state == before
        assert "over 500" in await sam.read()
        await sam.move("Vote", seat=0, choice=2)
        assert [entry.move.seat for entry in p.table.log[1:]] == [1]
        for body, status in ((b"\xff=%ff&name", 400), (b"name=" + b"a" * 5000, 413)):
            assert (await p.client().request("POST", data=body)).status == status
        for path in ("play/none", "static/none", "..%2Fwolfbot.db", "new", "play/two?replay=x"):
            assert (await p.client(path).request()).status == 404
    assert [record for record in caplog.records if record.levelno >= logging.WARNING] == []


@in_a_loop
async def test_guests_are_limited_by_address_and_in_all():
    async with party(guests_per_address=2, most_guests=3) as p:
        knocks = zip(("ann", "bob", "cat", "dan", "eve"), "11123", strict=True)
        answers = [await p.client(address=f"192.0.2.{n}").knock(name) for name, n in knocks]
        assert [each.status for each in answers] == [303, 303, 503, 303, 503]
        assert "no room" in answers[2].body


@in_a_loop
async def test_lines_requests_frames_and_sockets_are_limited(monkeypatch):
    monkeypatch.setattr(limits, "clock", lambda: 0)
    monkeypatch.setattr(limits, "REQUESTS", (2, 1))
    async with party() as p:
        visitor = p.client(address="192.0.2.1")
        assert [(await visitor.request()).status for _ in range(3)] == [200, 200, 429]
        ann = await p.guest("ann")
        for _ in range(limits.DEEDS[0]):
            await ann.say("!time")
        assert (await ann.read()).count("That was too fast") == 1
        for _ in range(limits.FRAMES[0]):
            await ann.socket.send_str("{}")
        assert await ann.closed_with() == 1008
        sockets = [(await ann.connect()).socket for _ in range(limits.SOCKETS_EACH + 1)]
        ann.socket = sockets[0]
        assert await ann.closed_with() == 4002
        monkeypatch.setattr(limits, "SCREENS_AT_A_TABLE", 1)
        first, second = await p.client("play/two/screen").connect(), p.client("play/two/screen")
        assert "no room" in (await second.request()).body
        await second.open()
        assert (await second.closed_with(), await first.send()) == (1013, 0)


@in_a_loop
async def test_a_page_that_stops_reading_holds_up_nobody_and_is_queued_nothing():
    async with party() as p:
        ann, bob = await p.guest("ann"), await p.guest("bob")
        ann.socket._conn.transport.pause_reading()
        transports = [each.transport for each in p.runner.server.connections]
        for each in transports:
            each.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        for _ in range(300):
            with p.host.tables.at(p.table):
                p.table.emit("x" * 20_000, p.table.chairs[0].person.id, "reply")
            await asyncio.sleep(0)
        await bob.say("still here")
        assert "still here" in await bob.read()
        assert 0 < max(each.get_write_buffer_size() for each in transports) < 1_000_000
        ann.socket._conn.transport.abort()
