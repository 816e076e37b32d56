"""Games on two linked servers, with the bot and the host on the near one."""

import pytest

from tests.harness.linked import LinkedInspircd

from .party import BOT, Party, house_config, house_files, nicks, whispers
from .phrases import CARD, NIGHT, says


@pytest.fixture
def network(closing):
    return closing(LinkedInspircd())


@pytest.fixture
def spread(network, start_bot):
    def spread(near, far, **settings):
        host, *players = network.clients(["host", *nicks(near)])
        party = Party(network, host, players)
        for nick in nicks(far, "f"):
            players.append(network.far.client(nick, wait=False))
        for player in players[near:]:
            player.wait_registered()
            player.join(party.name)
        party.players = players
        party.bot = start_bot(house_config(network, settings), files=house_files())
        party.op_bot()
        return party

    return spread


def test_cards_lost_in_a_dying_link_come_again_and_the_game_waits_for_the_split(network, spread):
    party = spread(near=1, far=4)
    party.gather()
    network.stall()
    party.say(party.players[0], "!start", NIGHT)
    party.players[0].hear(CARD, sender=BOT)
    network.split()
    party.hear(says("split.paused", time="5:00"))
    assert not any(player.heard(CARD) for player in party.players[1:])

    network.heal()
    party.hear(says("split.resumed"))
    for player in party.players[1:]:
        player.hear(CARD, sender=BOT, target=player.nick)
    party.dawn()


def test_a_stranger_with_the_nick_and_address_of_someone_split_off_gets_nothing(network, spread):
    party = spread(near=4, far=1).begin()
    party.wait_for_sign_ons()
    owner = party.players[-1]
    network.split()
    party.hear(says("table.away", name=owner.nick))
    stranger = network.client("zed", username=owner.username)
    stranger.rename(owner.nick)
    stranger.join(party.name)  # these servers have no extended-join
    stranger.hear(says("prove.code", name=owner.nick), sender=BOT)
    assert not whispers(stranger, CARD)
    stranger.quit()
    network.heal()
    party.hear(says("table.back", name=owner.nick))


def test_a_game_that_a_split_wrecks_has_no_result_and_leaves_the_channel_clean(network, spread):
    party = spread(near=2, far=3, split_grace=1).begin()
    party.dawn()
    witness = party.players[-1]
    witness.wait_until(lambda: len(witness.channel(party.name).voiced) == 5, "voices afar")
    network.split()
    party.hear(says("split.wrecked"))
    party.bot.wait_log("with no result")
    party.expect(voiced=[], moderated=False)

    since = party.host.mark()
    network.heal()
    party.host.wait_for(r"^:\S+\.test MODE \S+ :?\+\w*m", since=since)
    party.expect(voiced=[], moderated=False)
    witness.wait_until(lambda: "m" not in witness.channel(party.name).modes, "-m afar")
