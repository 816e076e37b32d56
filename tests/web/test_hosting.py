"""What a table's host may do, and how friends start a game."""

from tests.web.party import CARDS, in_a_loop, party


async def open_a_table(p):
    """Returns its path, and its host's link."""
    link = (await p.client("new").request("POST")).headers["Location"]
    return link.partition("/host")[0], f"{p.root}/{link}"


async def make_host(guest, link):
    await guest.request(url=link)
    await guest.connect()


@in_a_loop
async def test_friends_start_when_most_are_ready_or_when_their_host_says():
    async with party(private_tables=1, host_key="key") as p:
        path, _ = await open_a_table(p)
        first, *others = [await p.guest(name, path) for name in CARDS]
        for guest in (first, first, others[0]):
            await guest.say("!start")
        assert first.phase is None and "You are ready" in first.regions["now"]
        await others[1].say("!start")
        assert others[1].phase is not None

        host, friend, *_ = [await p.guest(name) for name in CARDS]
        await make_host(host, f"{host.url}/host?key=key")
        await friend.say("!start")
        assert not p.table.is_playing
        await host.say("!start")
        assert p.table.is_playing


@in_a_loop
async def test_a_private_tables_host_keeps_order_there_and_can_do_nothing_more():
    async with party(private_tables=2) as p:
        (path, link), (other_path, _) = await open_a_table(p), await open_a_table(p)
        await p.game()
        wes, sam, ann, *_ = await p.game(path=path, at=2)
        table = p.host.tables.all[2]
        await make_host(sam, link)
        assert sam.regions["hosting"] and not ann.regions["hosting"]

        await wes.say("!stop")
        refused = ("ban ann", "warn ann", "bans", "log", "reload", "shutdown", "stop later")
        for command in refused:
            await sam.say(f"!{command}")
        assert (await sam.read()).count("Only an admin") == len(refused)
        for elsewhere in ("play/werewolf", other_path):
            assert (await sam.request(url=link.replace(path, elsewhere))).status == 404

        for command in ("remove ann", "skip"):
            await sam.say(f"!{command}")
        assert (table.game.state.alive, table.is_night) == ((0, 1, 3, 4), True)
        await sam.say("!stop #werewolf")
        assert (table.is_playing, p.table.is_playing) == (False, True)


@in_a_loop
async def test_the_host_is_told_so_at_the_door_and_everyone_sees_who_he_is():
    async with party(host_key="key") as p:
        host = p.client()
        assert "You are the host" not in (await host.request()).body
        await host.request(url=f"{host.url}/host?key=key")
        assert "You are the host" in (await host.request()).body
        await host.knock("ann")
        assert "You are the host" in (await host.connect()).regions["hosting"]
        assert (await p.guest("bob")).regions["players"].count(">host<") == 1
