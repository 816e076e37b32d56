"""Keeping a side channel to its members: keys, locks, kicks, and services that may stay."""

import re

import pytest

from tests.irc.line_by_line import LineByLine
from tests.irc.side_rooms import about_den, chores, den, in_play, pinned
from tests.network.phrases import INVITATION, says
from tests.support.club import ADMIN, SEVEN, Club
from wolfbot.irc.connecting.services import QUAKENET
from wolfbot.irc.sending.priority import Priority


def test_an_intruder_who_comes_back_is_banned():
    server = in_play()
    for expected in (["MODE", "KICK", "MODE"], ["MODE", "MODE", "KICK", "MODE"]):
        server.enter("spy", den(server).name)
        assert [verb for verb, _ in chores(server)] == expected


def test_a_room_whose_intruder_cannot_be_kicked_is_left_with_a_warning_to_those_inside():
    server = in_play()
    server.ignores, name = ("KICK",), den(server).name
    for nick in ("wes", "spy"):
        server.enter(nick, name)
    about = [line.split()[0] for line in server.send_all() if line.split()[1] == name]
    assert about == ["MODE", "KICK", "MODE", "KICK", "PRIVMSG", "PART"]


def test_a_key_that_is_taken_off_is_put_back_at_once_when_players_are_inside():
    server = in_play()
    server.enter("wes", den(server).name)
    server.receive(f":oper!o@host MODE {den(server).name} -k {den(server).key}")
    assert chores(server) == [("MODE", Priority.URGENT)]


def test_rooms_have_names_and_keys_that_cannot_be_guessed():
    dens = [in_play() for _ in range(2)]
    invitations = [re.search(INVITATION, " ".join(each.lines)).groups() for each in dens]
    assert invitations == [(den(each).name, den(each).key) for each in dens]
    assert len({word for pair in invitations for word in pair}) == 4
    assert re.fullmatch(r"#wolfes-[a-z0-9]{5} [a-z0-9]{8}", " ".join(invitations[0]))
    assert any(line.startswith("JOIN #icdeadpeople-") for line in dens[0].lines)


def test_a_ban_is_lifted_once_its_subject_belongs_in_the_room_and_before_he_is_invited():
    server = pinned(on_breach="kick")
    for _ in range(2):
        server.enter("ann", "#crypt")
        lines = server.send_all()
    assert "MODE #crypt +b ann!ann@host" in lines
    server.club.skip()
    for name in SEVEN:
        server.club.say(name, "!vote ann")
    server.channel.rooms.update()
    lines = server.send_all()
    server.channel.rooms.update()
    lines += server.send_all()
    lifted, invitation = (line for line in lines if "#crypt" in line)
    assert lifted == "MODE #crypt -b ann!ann@host"
    assert invitation.startswith("PRIVMSG ann ")


def test_a_living_player_in_the_wrong_room_breaks_up_the_game_but_not_one_in_an_old_room():
    server = pinned()
    server.club.msg(ADMIN, "stop")
    server.channel.rooms.update()
    server.club.deal(first_phase="night")
    server.enter("ann", "#den")
    assert server.club.table.is_playing
    server.send_all()
    server.send_all()
    server.enter("ann", "#den")
    assert re.search(says("table.breach", name="ann"), server.club.told(None))


def test_someone_elses_key_is_replaced_and_only_modes_that_the_server_has_are_set():
    server = LineByLine(Club(wolves_channel="#den").deal(), SEVEN, "CHANMODES=b,k,l,mn")
    server.send_all()
    key = den(server).key
    server.receive(":op!o@o MODE #den -s+k other")
    assert about_den(server) == [f"MODE #den -k+ks other {key}"]


def doors(server):
    return [line for line in server.send_all() if line.split()[1] == "#den"]


@pytest.mark.parametrize("is_inside", [True, False])
@pytest.mark.parametrize(("who", "says"), [(ADMIN, "remove wes"), ("wes", "!swap computer")])
def test_the_key_is_changed_behind_a_lock_once_its_holder_is_out(who, says, is_inside):
    server = pinned()
    old = den(server).key
    if is_inside:
        server.enter("wes", "#den")
    server.club.msg(who, says)
    lines = server.send_all()
    lock, *kicks, change = (line for line in lines if line.split()[1] == "#den")
    new = den(server).key
    assert new != old
    assert (lock, change) == ("MODE #den +l 1", f"MODE #den -k+k-l {old} {new}")
    assert len(kicks) == is_inside
    assert [line.split()[1] for line in lines if f"/join #den {new}" in line] == ["wyn"]


def test_the_key_is_changed_for_a_wolf_who_died_while_the_bot_was_away():
    before = pinned()
    old = den(before).key
    before.club.msg(ADMIN, "remove wes")
    after = LineByLine(before.club, SEVEN)
    assert not any(f"/join #den {old}" in line for line in after.send_all())
    assert after.link.roster.channel("#den").modes["k"] == den(after).key != old


def test_the_stored_key_stays_while_the_bot_has_no_op_to_set_another():
    server = pinned()
    old = den(server).key
    server.receive(":op!o@o MODE #den -o wolfbot")
    server.club.msg(ADMIN, "remove wes")
    server.channel.rooms.update()
    assert den(server).key == old


def test_a_key_that_an_intruder_saw_being_set_is_changed_again():
    server = pinned()
    server.enter("spy", "#den")
    while "+k" not in server.offer().line:
        server.send_next()
    seen = den(server).key
    server.send_next(":spy!spy@host JOIN #den")
    assert doors(server)[0] == "MODE #den +l 1"
    assert den(server).key != seen


@pytest.mark.parametrize("how", ["remove", "swap"])
def test_where_a_card_stays_secret_the_den_is_locked_alike_whatever_it_was(how):
    def seen_from_outside(name):
        club = Club(wolves_channel="#den").deal(reveal_lynched="none", reveal_killed="none")
        server = LineByLine(club, SEVEN)
        server.send_all()
        server.enter("wes", "#den")
        club.msg(*((ADMIN, f"remove {name}") if how == "remove" else (name, "!swap computer")))
        sent = [each.line.split() for each in iter(server.send_next, None)]
        last_news = max(index for index, words in enumerate(sent) if words[1] == "#w")
        return [" ".join(words) for words in sent[:last_news] if words[1] == "#den"]

    assert seen_from_outside("wes") == seen_from_outside("ann") == ["MODE #den +l 1"]


def test_the_key_can_be_changed_any_number_of_times():
    server = pinned()
    for number in range(6):
        server.enter(f"spy{number}", "#den")
        server.send_all()
    assert server.channel.rooms.current("wolves").admits_members()


def test_the_networks_own_service_is_asked_for_op_and_left_in_peace():
    server = LineByLine(Club(wolves_channel="#den", chanserv=True).deal(), SEVEN)
    server.link.services = QUAKENET
    while not server.offer().line.startswith("JOIN #den"):
        server.send_next()
    server.send_next(":server 353 wolfbot = #den :wolfbot @Q")
    assert "PRIVMSG Q :OP #den wolfbot" in server.send_all()
    server.receive(":Q!q@services MODE #den +o wolfbot")
    assert [line.split()[0] for line in about_den(server)] == ["MODE", "PRIVMSG", "PRIVMSG"]


@pytest.mark.parametrize(
    ("nick", "answer", "stays"),
    [
        ("Botty", "313 wolfbot Botty :is a Network Service", True),
        ("Botty", "312 wolfbot Botty services.example.test :Services", True),
        ("Botty", "313 wolfbot Botty :is a Services Administrator", False),
        ("ChanServ", "312 wolfbot ChanServ irc.example.test :A server", False),
    ],
)
def test_an_op_in_a_pinned_room_stays_only_if_the_server_calls_him_a_service(nick, answer, stays):
    server = pinned()
    server.enter(nick, "#den")
    server.receive(f":server MODE #den +o {nick}")
    assert server.send_all() + server.send_all() == [f"WHOIS {nick}"]
    for line in (answer, f"318 wolfbot {nick} :End of WHOIS"):
        server.receive(f":server {line}")
    assert any(line.startswith("KICK") for line in doors(server)) != stays


def test_a_dead_wolf_cannot_stay_by_calling_himself_chanserv():
    server = pinned(chanserv=True)
    server.enter("wes", "#den")
    server.receive(":wes!wes@host NICK ChanServ")
    server.channel.settle()
    server.club.msg("wes", "!leave")
    assert any(line.startswith("KICK #den ChanServ") for line in doors(server))
