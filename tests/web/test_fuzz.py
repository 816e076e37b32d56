"""Whatever a browser sends, nothing fails, nobody moves for another, and text stays text."""

import asyncio
import gzip
import json
import logging
import re
from random import Random
from urllib.parse import quote

import msgspec
import pytest
from aiohttp import WSMsgType

from tests.support.dealing import begin, with_rules
from tests.support.mutating import mutated
from tests.support.random_play import MORE, lykos_table, player_move, random_move, random_table
from tests.web.party import in_a_loop, party
from wolfbot.commands import COMMANDS
from wolfbot.engine.moves import Depart
from wolfbot.table.flow import game_flow
from wolfbot.table.stored_state import Chair
from wolfbot.web import limits

MARKUP = ["<zz>", '"zz="', "'zz='"]
UNESCAPED = re.compile(r"""<zz|["']zz=""", re.IGNORECASE)
TEXTS = [
    *MARKUP,
    *("", " ", "{", "{name}", "%s", "$who", "\\1", "\0", "\r\n", "\x01ACTION", "\u202e", "ﷺ" * 99),
    *("-1", "0", "7", "²", "٣", "9" * 400, "1e999", "nan", "99999999999d", "*", "#two", "/", ".."),
    *("wolf", "not_wolf", "seer", "sibling", "_marked", "village", "abstain", "peace", "pure"),
    *("ann", "bob.web", "me", "on", "off", "day", "theme", "de", "guest:*", "x" * 480),
]
VALUES = [
    *TEXTS,
    *(None, True, False, -1, 0, 1, 2, 4, 99, 2**53 + 1, 2**64, -(10**30), 0.5, 1e308, "\ud800"),
    *([], {}, [0, 0], [1, 2, 3], [None], json.loads("[" * 100 + "]" * 100)),
]
FIELDS = {
    "type": ["Use", "Answer", "Pass", "Done", "Vote", "Retract", "Claim", "Depart", "Timeout"],
    **dict.fromkeys(("seat", "choice", "target", "turn", "k"), (0, 1, 2, 3)),
    **dict.fromkeys(("role", "seen", "word", "verb", "say"), TEXTS),
    **dict.fromkeys(("sure", "yes", "choosing"), (True, False)),
    "room": ["village", "private"],
}
NAMES = ["ann", "bob", "cat", "dan"]


@pytest.fixture(autouse=True)
def no_limits(monkeypatch, caplog, no_faults):
    caplog.set_level(logging.CRITICAL, "aiohttp")  # as in `serve`
    caplog.handler.setLevel(logging.NOTSET)
    for name in ("DEEDS", "FRAMES", "REQUESTS"):
        monkeypatch.setattr(limits, name, (10**9, 1))


def deal(p, rng):
    """Any mix of roles, to those who sit and to computers."""
    seed, table = rng.randrange(10**6), p.table
    ruleset, cards = lykos_table(seed) if seed % 4 == 0 else random_table(rng, seed % 2 == 1)
    if seed % 3 == 0:
        ruleset = with_rules(ruleset, {"gallows": 20})
    chairs = [chair for chair in table.chairs if chair.person][: len(cards)]
    chairs += [Chair(f"No{seat}.bot", None) for seat in range(len(chairs), len(cards))]
    begin(p.host, table, chairs, ruleset, cards, seed)


def any_deed(table, client, seat, rng):
    client.k += 1
    deed = {"k": client.k, "phase": msgspec.to_builtins(table.phase)}
    if table.game and rng.random() < 0.6:
        move = player_move(table.game.state, rng.randrange(4) if seat is None else seat, rng)
        deed["move"] = json.loads(msgspec.json.encode(move))
        if rng.random() < 0.7:
            deed["move"] = mutated(deed["move"], rng, VALUES, FIELDS)
    else:
        verb = rng.choice(list(rng.choice([COMMANDS, table.narrator.theme.vocabulary])))
        words = [rng.choice([f"!{verb}"] * 4 + [verb, "I am", "/me"])]
        words += rng.choices(TEXTS + MARKUP * 3 + NAMES * 3, k=rng.choice([0, 1, 1, 2, 3]))
        deed |= {"say": " ".join(words), "room": rng.choice(FIELDS["room"])}
    return mutated(deed, rng, VALUES, FIELDS) if rng.random() < 0.15 else deed


async def send(client, deed):
    """Returns once it is dealt with. A page that is thrown off comes back under a new id."""
    await client.socket.send_str(json.dumps(deed))
    while (frame := await client.socket.receive()).type == WSMsgType.TEXT:
        if "ack" in (message := client.take(frame.data)):
            client.k = max(client.k, message["ack"])
            return
    assert client.socket.close_code in (1003, 1009), deed
    await client.connect()


def movers(move):
    return move.seats if isinstance(move, Depart) else (getattr(move, "seat", "the clock"),)


@pytest.mark.parametrize("seed", range(2 * MORE))
@in_a_loop
async def test_any_frame_from_anyone_in_any_phase(seed):
    rng = Random(seed)
    async with party(host_key="key", channel={"spectators": True, "takeover": True}) as p:
        table, host = p.table, p.client()
        await host.request(url=f"{host.url}/host?key=key")
        await host.knock("dan")
        pages = {f"{name}.web": await p.guest(name) for name in (*NAMES[:3], "out")}
        pages |= {
            "dan.web": await host.connect(),
            "": await p.client("play/werewolf/screen").connect(),
        }
        await pages["out.web"].say("!leave")
        for number in range(250):
            if not table.game and number % 50 == 10:
                for name in NAMES:
                    await pages[f"{name}.web"].say("!join")
                deal(p, rng)
            elif table.game and number % 2:
                with p.host.tables.at(table):
                    game_flow.play(table, table.game, random_move(table.game.state, rng))
            p.wait(rng.choice([0, 0, 0, 1]))

            name, client = rng.choice(list(pages.items()))
            people = table.seats.people()
            seat = next((seat for seat, each in people.items() if each.nick == name), None)
            game, log, told = table.game, table.log, len(table.log)
            await send(client, deed := any_deed(table, client, seat, rng))
            others = {each.id for each in people.values() if each.nick != name}
            is_alone = len([each for each in others if table.seats.is_living(each)]) == 0
            if client is not host and not is_alone:
                assert {each for entry in log[told:] for each in movers(entry.move)} <= {seat}, deed
                has_ended = game is not None and game.state.phase == "over"
                assert has_ended or others <= {e.id for e in table.seats.people().values()}, deed
        for client in pages.values():
            await send(client, {})
            for message in map(json.loads, client.frames):
                lines = (line["html"] for line in message.get("lines", ()))
                assert not any(
                    map(UNESCAPED.search, (*lines, *message.get("regions", {}).values()))
                )


SCRAPS = [
    *(each.encode() for each in TEXTS),
    *(quote(each).encode() for each in TEXTS),
    *(b"\xff", b"\xed\xa0\x80", b"%ff", b"%ED%A0%80", b"%", b"%2F", b"//", b";", b"=", b'"', b"["),
    *(b"2001:db8::1%1", b"[::1]:0", b"127.0.0.1:99999", b"192.0.2.1", b"a" * 3000, b"9" * 5000),
]
ENDS = b"/ /host /seat /socket /screen /screen/socket /qr.svg /screen/qr.svg".split()
UPGRADE = {
    b"Connection": b"Upgrade",
    b"Upgrade": b"websocket",
    b"Sec-WebSocket-Version": b"13",
    b"Sec-WebSocket-Key": b"AAAAAAAAAAAAAAAAAAAAAA==",
}


def any_request(rng, cookie):
    def either(*good):
        chosen, scrap = rng.choice(good), rng.choice(SCRAPS)
        return rng.choices([chosen, scrap, chosen + scrap], [12, 1, 1])[0]

    table = b"/play/" + either(b"werewolf", b"werewolf", b"two")
    paths = [table, table, table + either(*ENDS), table + either(*ENDS), b"/new"]
    path = rng.choice([*paths, b"/static/" + either(b"play.css"), b"/" + either(b"", b"a.html")])
    query = {b"page": b"p", b"after": b"0", b"key": b"key", b"replay": b"1"}
    path += b"?" + b"&".join(k + b"=" + either(v) for k, v in query.items() if rng.random() < 0.7)
    body = rng.choice([b"name=", b"token="]) + rng.choice([b"eve", *SCRAPS])
    stranger = b"wolfbot=%022d." % rng.randrange(9) + rng.choice([b"fay", *SCRAPS])
    cookies = [either(cookie, stranger)]
    cookies += [key + rng.choice([b"key", *SCRAPS]) for key in (b"wolfbot_host=", b"wolfbot_seat=")]
    others = {
        b"Origin": b"http://127.0.0.1",
        b"X-Forwarded-For": rng.choice([b"192.0.2.1", b"2001:db8::1"]),
        b"X-Forwarded-Proto": b"https",
        b"Accept-Encoding": b"gzip",
        b"Content-Type": b"text/plain; charset=",
        b"Range": b"bytes=0-",
        b"Sec-WebSocket-Extensions": b"permessage-deflate",
    }
    headers = {b"Host": b"127.0.0.1", b"Connection": b"close"}
    headers |= {key: value for key, value in others.items() if rng.random() < 0.3}
    headers |= UPGRADE if b"socket" in path else {}
    headers = {key: either(value) for key, value in headers.items()}
    if rng.random() < 0.1:
        headers[b"Content-Encoding"], body = either(b"gzip"), either(gzip.compress(body, mtime=0))
    headers[b"Cookie"] = b"; ".join(each for each in cookies if rng.random() < 0.6)
    headers[b"Content-Length"] = b"%d" % len(body)
    start = b"%s %s HTTP/1.1" % (rng.choice([b"GET"] * 5 + [b"POST"] * 4 + [b"HEAD", b"PUT"]), path)
    return b"\r\n".join([start, *(b": ".join(pair) for pair in headers.items()), b"", body])


async def answer_to(p, request):
    reader, writer = await asyncio.open_connection(*p.runner.addresses[0])
    try:
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        length = not request.startswith(b"HEAD") and re.search(rb"Content-Length: (\d+)", head)
        return head, await reader.readexactly(int(length[1]) if length else 0)
    finally:
        writer.close()


@in_a_loop
async def test_a_header_that_is_no_text_is_a_bad_request():
    async with party() as p:
        start = b"GET /play/two/socket?page=p HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        head, _ = await answer_to(p, start + b"Upgrade: \xff\r\n\r\n")
        assert head.split()[1] == b"400"


@pytest.mark.parametrize("start", [b"POST /play/two", b"PUT /play/two", b"OPTIONS *"])
@in_a_loop
async def test_an_expectation_that_is_no_text_fails_like_any_unknown_one(start):
    async with party() as p:
        head, _ = await answer_to(
            p, start + b" HTTP/1.1\r\nHost: 127.0.0.1\r\nExpect: \xff\r\n\r\n"
        )
        assert (head.split()[1], b"Server: wolfbot" in head) == (b"417", True)


@pytest.mark.parametrize("seed", range(2 * MORE))
@in_a_loop
async def test_any_path_query_form_cookie_or_header(seed, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE", 0.2)  # for a body that a spoilt header has cut short
    rng, statuses, wanted = Random(seed), set(), {101, 200, 303, 400, 403, 404}
    async with party(host_key="key", private_tables=2) as p:
        wes, *_ = await p.game()
        if seed % 2:
            with p.host.tables.at(p.table):
                game_flow.stop(p.table, p.table.game, "table.stopped")
        state = p.table.game and p.table.game.state
        for number in range(3000):
            if number >= 300 and statuses >= wanted:
                break
            request = any_request(rng, wes.headers["Cookie"].encode())
            head, body = await answer_to(p, request)
            statuses.add(status := int(head.split()[1]))
            assert status != 500, request
            assert b"text/html" not in head or not UNESCAPED.search(body.decode("latin-1")), request
        assert (p.table.game and p.table.game.state) == state
    assert statuses >= wanted
