"""Guests at a table, through the server."""

from tests.web.party import in_a_loop, party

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
