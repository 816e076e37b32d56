"""Two games that differ only in secrets send an observer the same frames, byte for byte."""

import pytest

from tests.web.party import in_a_loop, party

NAMES = ("ann", "bob", "cat", "dan", "eve", "fay", "gus")
ONE = ("villager", "villager", "werewolf", "werewolf", "seer", "guardian", "villager")
OTHER = ("villager", "villager", "seer", "villager", "guardian", "werewolf", "werewolf")
ANN, BOB = 0, 1


async def seen_in(cards, ruleset, busyness):
    """All that a villager, the night's victim, an onlooker, the screen and `cat` are sent."""
    async with party(url="http://example.org") as p:
        guests = await p.game(dict(zip(NAMES, cards, strict=True)), "night", ruleset=ruleset)
        onlooker, screen = await p.guest("zoe"), await p.client("play/werewolf/screen").connect()
        wolves = [guest for guest, card in zip(guests, cards, strict=True) if card == "werewolf"]
        seer, observers = guests[cards.index("seer")], [*guests[:2], onlooker, screen, guests[2]]

        for number in range(busyness):
            await wolves[0].say("ann" * number + " is next", "private")
            await wolves[1].move("Use", verb="kill", targets=[ANN])
            await wolves[1].move("Retract")
            await seer.say("!role")
            await seer.send(choosing=True)
            await seer.say("nobody hears this at night")
            await seer.socket.close()
            await seer.connect()
            p.wait(0)
        await seer.move("Use", verb="see", targets=[3 + busyness % 2], sure=True)
        for wolf in wolves:
            await wolf.move("Use", verb="kill", targets=[BOB], sure=True)
        pages = [(await each.request()).body for each in observers]
        p.wait(1000, 0)
        assert BOB not in p.table.game.state.alive
        for _ in range(busyness):
            await wolves[1].say("lie low", "private")
        await guests[3].say("I think eve is a wolf")
        await guests[4].move("Vote", choice=3)
        await guests[ANN].say("!status")
        p.wait(2)
        for each in observers:
            await each.send()
        return [(page, each.frames) for page, each in zip(pages, observers, strict=True)]


@pytest.mark.parametrize("ruleset", ["pure", "blind"])
@in_a_loop
async def test_no_frame_nor_its_size_nor_their_number_tells_of_a_secret(ruleset):
    *quiet, cat = await seen_in(ONE, ruleset, 0)
    *busy, other_cat = await seen_in(OTHER, ruleset, 3)
    assert quiet == busy
    assert all(len(frames) > 3 for _, frames in quiet)
    assert cat != other_cat


@in_a_loop
async def test_nothing_that_holds_a_secret_is_compressed():
    async with party() as p:
        wes, *_ = await p.game()
        assert (await wes.open(compress=15)).compress == 0
        response = await wes.request(headers={"Accept-Encoding": "gzip, deflate"})
        assert "Content-Encoding" not in response.headers
