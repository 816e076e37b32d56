"""A seat belongs to a person, not to a nick."""

import time

import pytest

from tests.harness import InspircdWithServices, Proxy

from .party import BOT, Party, ask, house_config, house_files, nicks, whispers
from .phrases import CARD, FOR_STRANGERS, says

AWAY, BACK = says("table.away"), says("table.back")
NOT_PLAYING = says("cannot.not_playing")


def test_a_seat_follows_nick_changes_even_when_two_players_swap(seat, server):
    party = seat(server).begin()
    (wolf,), villager = party.wolves, party.villagers[0]
    wolfs_nick, villagers_nick = wolf.nick, villager.nick
    wolf.rename("between")
    villager.rename(wolfs_nick)
    wolf.rename(villagers_nick)
    assert "Werewolf" not in ask(villager, "role", CARD).plain
    party.play_night(villager)
    party.lynch(wolf)
    party.hear(says("ended.no_wolves"))


def test_a_stranger_on_an_absent_wolfs_nick_gets_nothing_and_the_wolf_all(seat, server):
    party = seat(server, 7).begin()
    absent, packmate = party.wolves
    code = party.code_of(absent)
    absent.quit()
    party.hear(says("table.away", name=absent.nick))
    stranger = party.newcomer(absent.nick, username="stranger")
    packmate.msg(BOT, "the moon is full")
    ask(stranger, "role", NOT_PLAYING)
    party.alive.remove(absent)
    party.dawn()
    ask(stranger, f"!vote {packmate.nick}", NOT_PLAYING)

    returned = party.newcomer(f"{absent.nick}_", username=absent.username)
    returned.msg(BOT, code)
    returned.hear("the moon is full", sender=BOT)
    assert "Werewolf" in ask(returned, "role", CARD).plain
    party.expect(voiced=[*party.alive, returned], moderated=True)
    assert whispers(stranger) == whispers(stranger, FOR_STRANGERS)


def test_a_nick_changed_while_the_bot_is_down_keeps_the_seat_from_a_housemate(seat, server):
    party = seat(server).begin()
    party.dawn()
    player = party.players[0]
    old_nick = player.nick
    party.wait_for_sign_ons()
    party.bot.kill9()
    party.wait_for_bot_to_go()
    player.rename("zed")
    time.sleep(1)  # sign-on times are whole seconds
    housemate = party.newcomer(old_nick, username=player.username)
    party.start_bot_again()
    party.expect(voiced=party.players, moderated=True)
    ask(housemate, "role", NOT_PLAYING)


def test_at_a_host_that_others_use_a_copy_of_all_his_names_needs_the_code(seat, ngircd):
    party = seat(ngircd).begin()
    (wolf,) = party.wolves
    code = party.code_of(wolf)
    wolf.quit()
    party.hear(AWAY)
    copy = party.newcomer(wolf.nick)
    copy.hear(says("prove.code", name=wolf.nick), sender=BOT)
    ask(copy, "role", NOT_PLAYING)
    assert "Werewolf" in ask(party.newcomer("back"), code, CARD).plain


def test_someone_who_comes_back_to_a_lobby_under_another_nick_has_one_seat(seat, ngircd):
    party = seat(ngircd)
    party.gather()
    gone = party.players[0]
    gone.quit()
    party.hear(AWAY)
    back = party.newcomer("zed", username=gone.username)
    assert "5 players" in party.say(back, "!join", says("lobby.joined", names="zed")).plain
    party.hear(says("lobby.left", name=gone.nick))


def test_a_player_who_parts_and_returns_keeps_his_seat(seat, ngircd):
    party = seat(ngircd).begin()
    party.dawn()
    party.players[0].part(party.name)
    party.hear(says("table.away", time="1:30"))
    party.players[0].join(party.name)
    party.hear(BACK)
    party.expect(voiced=party.players, moderated=True)


def test_a_player_who_stays_away_beyond_the_grace_dies(seat, ngircd):
    party = seat(ngircd, grace=1).begin()
    gone = party.villagers[0]
    party.host.send(f"KICK {party.name} {gone.nick}")
    party.hear(says("died.absent", player=gone.nick))
    gone.join(party.name)
    party.dawn(gone)


def test_a_quit_message_cannot_fake_a_netsplit(seat, server):
    party = seat(server).begin()
    party.villagers[0].quit("one.example.test two.example.test")
    party.hear(says("table.away", time="1:30"))


def test_a_bystander_on_a_players_user_and_host_does_not_inherit_his_seat(seat, ngircd):
    party = seat(ngircd)
    player = party.players[0]
    flatmate = party.newcomer("flatmate", username=player.username)
    party.begin()
    player.quit()
    party.hear(AWAY)
    ask(flatmate, "role", NOT_PLAYING)


def test_players_behind_one_gateway_keep_their_own_seats_across_a_restart(start_bot, ngircd):
    party = Party(ngircd, ngircd.client("host"), ngircd.clients(nicks(5), username="gateway"))
    party.bot = start_bot(house_config(ngircd), files=house_files())
    party.op_bot()
    party.gather()
    party.wait_for_sign_ons()
    party.deal()
    (wolf,) = party.wolves
    code = party.code_of(wolf)
    wolf.quit()
    party.hear(AWAY)
    stranger = party.newcomer(wolf.nick, username="gateway")
    party.hear(says("table.resumed"), party.restart_bot())
    ask(stranger, "role", NOT_PLAYING)
    assert "Seer" in ask(party.living("seer")[0], "role", CARD).plain
    assert "Werewolf" in ask(party.newcomer("back", username="gateway"), code, CARD).plain


class WithoutAccountCaps(InspircdWithServices):
    """As on ircu: accounts are told only in answer to WHOX."""

    def _config_parts(self):
        unwanted = ('"ircv3"', '"ircv3_accounttag"')
        return [part for part in super()._config_parts() if not any(m in part for m in unwanted)]


@pytest.mark.parametrize("network", [InspircdWithServices, WithoutAccountCaps])
def test_a_seat_follows_an_account_and_not_its_user_and_host(start_bot, closing, network):
    server = closing(network())
    proxy = closing(Proxy(server))
    host, *players = server.clients(["host", *nicks(5)])
    owner = players[0]
    server.register_client(owner, "sesame-123")
    party = Party(server, host, players)
    start_bot(house_config(proxy), files=house_files()).wait_log("joined")
    is_told = any("account-notify" in line.raw for line in proxy.lines)
    assert is_told == (network is InspircdWithServices)
    party.op_bot()
    party.begin()
    owner.quit()
    party.hear(AWAY)

    impostor = party.newcomer(owner.nick, username=owner.username)
    ask(impostor, "role", NOT_PLAYING)
    returned = server.client("elsewhere", sasl=(owner.nick, "sesame-123"))
    returned.join(party.name)
    party.hear(BACK)
    party.reseat(owner, returned)
    ask(returned, "role", CARD)
    party.dawn()
    assert not whispers(impostor, CARD)


@pytest.mark.parametrize("network", [InspircdWithServices, WithoutAccountCaps])
def test_an_account_can_be_required_and_can_make_an_admin(start_bot, closing, network):
    server = closing(network())
    host, ann, bob = server.clients(["host", "ann", "bob"])
    party = Party(server, host, [ann, bob])
    config = house_config(server, {"require_account": True}, bot={"admins": ["account:ann"]})
    start_bot(config, files=house_files()).wait_log("joined")
    party.op_bot()
    server.register_client(ann, "sesame-123")
    party.say(ann, "!join", says("lobby.joined"))
    party.say(bob, "!join", says("cannot.needs_account"))
    party.say(bob, "!stop", says("cannot.admin_only"))
    party.say(ann, "!stop", says("lobby.stopped"))
