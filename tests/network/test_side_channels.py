"""The wolves' channel and the dead's, and the relay beside them."""

import pytest

from tests.harness import Client, Ngircd, Proxy, Refused

from .party import BOT, ask, invitation, whispers
from .phrases import INVITATION, says

BREACH = says("table.breach")


def enter(client: Client, since: int = 0) -> tuple[str, str]:
    room, key = invitation(client, since)
    client.join(room, key)
    return room, key


def trespass(client: Client, room: str, key: str) -> None:
    since = client.mark()
    client.send(f"JOIN {room} {key}")
    client.wait_for(rf" KICK {room} {client.nick} ", since=since)


def test_the_wolves_channel_is_secret_and_keyed_and_the_relay_runs_beside_it(seat, server):
    party = seat(server, 10).begin()
    inside, beside, outside = party.wolves
    room, key = enter(inside)
    enter(beside)
    assert room.startswith("#wolfes-")
    assert "s" in inside.channel(room).modes
    assert inside.channel(room).modes["k"] == key
    with pytest.raises(Refused):
        party.villagers[0].join(room)

    inside.say(room, "said in the room")
    outside.hear("said in the room", sender=BOT, target=outside.nick)
    outside.msg(BOT, "whispered to the bot")
    inside.hear("whispered to the bot", sender=BOT, target=room)
    inside.say(room, f"!kill {party.villagers[0].nick}")
    outside.hear(says("pack_chose.victim", player=inside.nick))
    for wolf in (inside, beside):
        wolf.sync()
        assert not whispers(wolf, "said in the room|whispered to the bot")
    assert len(beside.heard("whispered to the bot")) == 1
    for player in set(party.players) - set(party.wolves):
        assert not whispers(player, f"{INVITATION}|said in the room|whispered to the bot")


def test_a_dead_wolf_moves_to_the_dead_and_both_channels_are_emptied_at_the_end(seat, server):
    party = seat(server, 7).begin()
    doomed, survivor = party.wolves
    den, key = enter(doomed)
    enter(survivor)
    victim = party.villagers[0]
    party.play_night(victim)
    since = doomed.mark()
    party.lynch(doomed)
    doomed.wait_for(f" KICK {den} {doomed.nick} ")
    graveyard, _ = enter(doomed, since)
    assert graveyard.startswith("#icdeadpeople-")
    doomed.say(graveyard, "cold down here")
    victim.hear("cold down here", sender=BOT)
    doomed.sync()
    with pytest.raises(Refused):
        doomed.join(den, key)
    survivor.sync()
    survivor.wait_until(lambda: "l" not in survivor.channel(den).modes, "the lock lifted")
    assert survivor.channel(den).modes["k"] not in (key, None)
    assert not any(survivor.channel(den).modes["k"] in line.raw for line in doomed.lines)
    with pytest.raises(Refused):
        doomed.join(den, key)

    party.dawn()
    party.lynch(survivor)
    party.hear(says("ended.no_wolves"))
    for client in (doomed, survivor):
        client.wait_until(lambda client=client: client.channels == {party.name}, "a kick")
    assert not any(whispers(player, "cold down here") for player in [*party.alive, survivor])


def test_both_channels_are_opened_in_the_lobby(seat, inspircd, closing):
    proxy = closing(Proxy(inspircd))
    seat(inspircd, via=proxy).gather()
    for stem in ("#wolfes-", "#icdeadpeople-"):
        proxy.wait_for(rf"^MODE {stem}\w+ \+\w*p\w*s")


def test_a_channel_with_an_intruder_who_cannot_be_kicked_is_given_up(seat, closing):
    server = closing(Ngircd(extra_config="[Operator]\nName = host\nPassword = sesame"))
    party = seat(server, 7).begin()
    party.host.send("OPER host sesame", "MODE host +q")
    inside, outside = party.wolves
    room, key = enter(inside)
    party.host.join(room, key)
    outside.msg(BOT, "the moon is full")
    inside.hear("the moon is full", target=inside.nick)
    inside.hear(says("network.room_closed"), target=room)
    assert not party.host.heard("the moon is full")


def test_pinned_names_are_used_game_after_game_with_a_new_key(seat, ngircd):
    party = seat(ngircd, 7, wolves_channel="#den", dead_channel="#graves").begin()
    first = enter(party.wolves[0])
    party.stop()
    party.wolves[0].wait_for(" KICK #den ")
    party.expect(voiced=[], moderated=False)
    marks = party.marks()
    wolf = party.begin().wolves[0]
    second = enter(wolf, marks[wolf])
    assert first[0] == second[0] == "#den"
    assert first[1] != second[1]


def test_the_relay_alone_serves_where_a_pinned_channel_is_someone_elses(seat, ngircd):
    party = seat(ngircd, 7, wolves_channel="#den")
    party.host.join("#den")
    one, other = party.begin().wolves
    party.host.wait_for(rf"^:{BOT}!\S+ PART #den")
    one.msg(BOT, "the moon is full")
    other.hear("the moon is full", target=other.nick)
    assert not whispers(other, INVITATION)
    assert not party.host.heard(sender=BOT, target="#den")


def test_the_relay_alone_serves_where_the_bot_may_open_no_channel(seat, closing):
    server = closing(Ngircd(extra_config="[Limits]\nMaxJoins = 1"))
    party = seat(server, 7).begin()
    one, other = party.wolves
    one.msg(BOT, "the moon is full")
    other.hear("the moon is full", target=other.nick)
    party.dawn()
    assert not whispers(other, INVITATION)


def test_a_living_player_in_the_deads_channel_is_banned_and_the_game_broken_up(seat, server):
    party = seat(server).begin()
    victim, spy = party.villagers[:2]
    party.play_night(victim)
    trespass(spy, *invitation(victim))
    party.hear(says("table.breach", name=spy.nick))
    party.expect(voiced=[], moderated=False)
    party.say(spy, "!join", says("cannot.banned"))


def test_a_bystander_is_only_kicked_but_a_villager_among_wolves_ends_the_game(seat, ngircd):
    party = seat(ngircd, 7).begin()
    room, key = invitation(party.wolves[0])
    since = party.wolves[0].mark()
    trespass(party.host, room, key)
    party.dawn()
    trespass(party.villagers[0], *invitation(party.wolves[0], since))
    party.hear(says("table.breach", name=party.villagers[0].nick))


def test_on_breach_kick_bars_one_who_keeps_coming_until_he_belongs(seat, server):
    party = seat(server, 7, on_breach="kick").begin()
    victim, spy = party.villagers[:2]
    party.play_night(victim)
    room, key = invitation(victim)
    for _ in range(2):
        since = victim.mark()
        trespass(spy, room, key)
        room, key = invitation(victim, since)
    with pytest.raises(Refused):
        spy.join(room, key)
    party.lynch(spy)
    enter(spy)
    assert not party.host.heard(BREACH)


def test_after_a_restart_the_wolves_are_sent_to_a_channel_that_the_bot_can_guard(seat, server):
    party = seat(server, 7).begin()
    inside, outside = party.wolves
    old, _ = enter(inside)
    since = inside.mark()
    party.restart_bot()
    inside.hear(says("network.room_closed"), target=old)
    new, _ = enter(inside, since)
    assert new != old
    ask(outside, "role", "Werewolf")
    outside.msg(BOT, "the moon is full")
    assert inside.hear("the moon is full").target == new


def test_those_left_in_a_past_games_channel_are_told_that_it_is_unguarded(seat, ngircd, closing):
    proxy = closing(Proxy(ngircd))
    party = seat(ngircd, 7, via=proxy).begin()
    wolf = party.wolves[0]
    room, _ = enter(wolf)
    proxy.wait_for_open_window()
    with proxy.holding():
        party.host.say(party.name, "!stop")
        proxy.wait_for(f"^MODE {party.name} -m")
        party.bot.kill9()
        party.wait_for_bot_to_go()
    party.start_bot_again()
    wolf.hear(says("network.room_closed"), target=room)
