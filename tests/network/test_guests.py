"""Guests and IRC's players at one table, with a plain HTTP client as the browser."""

import re
from pathlib import Path

import pytest

from tests.harness.ports import HOST, ReservedPort
from tests.harness.process import TIMEOUT
from tests.web.party import Client, in_a_loop, new_session

from .party import BOT, CHANNEL, Party, ask, house_config, house_files, nicks
from .phrases import CARD, says


@pytest.fixture
def party(ngircd, start_bot):
    reserved = ReservedPort()
    host, *players = ngircd.clients(["host", *nicks(4)])
    party = Party(ngircd, host, players)
    party.url = f"http://{HOST}:{reserved.number}/play/werewolf"
    config = house_config(
        ngircd, web={"listen": f"{HOST}:{reserved.number}"}, bot={"log_level": "debug"}
    )
    party.bot = start_bot(config, files=house_files(rules={"first_phase": "day"}))
    party.bot.wait_log("joined")
    party.op_bot()
    party.gather()
    yield party
    reserved.release()


async def reads(page, text):
    while text not in " ".join(line["html"] for line in page.lines):
        page.take(await page.socket.receive_str(timeout=TIMEOUT))


@in_a_loop
async def test_a_guest_talks_with_irc_until_he_is_banned_and_a_secret_channel_admits_none(party):
    async with new_session() as browser:
        ann, again = (Client(browser, party.url, "192.0.2.1") for _ in range(2))
        screen = Client(browser, f"{party.url}/screen")
        await ann.knock("ann")
        await ann.connect()
        await screen.connect()
        party.hear(says("guests.reading"))
        await ann.say("hello IRC")
        party.hear("<ann.web> hello IRC")
        party.players[0].say(CHANNEL, "hello browser")
        await reads(ann, "hello browser")
        assert "hello" not in await screen.read()

        party.say(party.host, "!ban ann", "ann.web is banned")
        await again.knock("zed")
        await reads(await again.connect(), "banned")

        party.set_mode("+s")
        assert await screen.closed_with() == 4001
        refusal = await Client(browser, party.url).request()
        assert (refusal.status, "secret or private" in refusal.body) == (403, True)


@in_a_loop
async def test_a_link_opens_one_page_which_plays_the_seat_until_it_passes_on(party):
    owner = party.players[0]
    url, _, token = re.search(r"http\S+", ask(owner, "web", "works once").plain)[0].partition("#")
    async with new_session() as browser:
        page, thief = Client(browser, party.url), Client(browser, party.url)
        assert (await thief.request(url=url)).status == 200
        assert (await page.request("POST", url, data={"token": token})).status == 303
        assert (await thief.request("POST", url, data={"token": token})).status == 403
        await page.connect()
        await page.say("!fill")
        await page.say("!start")
        role = re.search(CARD, owner.hear(CARD, sender=BOT, target=owner.nick).plain)[1]
        party.expect(voiced=party.players, moderated=True)
        await page.say("from my page")
        party.hear(f"<{owner.nick}> from my page")
        assert role.casefold() in " ".join(page.regions.values()).casefold()

        stand_in = party.newcomer("zed")
        ask(owner, "swap zed", "offered")
        stand_in.msg(BOT, "yes")
        assert await page.closed_with() == 4001
        await page.open()
        assert await page.closed_with() == 4001
    kept = party.bot.log.encode() + b"".join(map(Path.read_bytes, party.bot.folder.glob("*.db*")))
    assert token.encode() not in kept
    assert page.headers["Cookie"].partition("=")[2].encode() not in kept
