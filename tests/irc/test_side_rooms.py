"""Side channels from JOIN to PART, with no server."""

import re

import pytest

from tests.network.phrases import INVITATION, says
from tests.support.club import ADMIN, SEVEN, Club
from tests.support.line_by_line import LineByLine
from wolfbot.irc.channel import side_rooms
from wolfbot.irc.connecting.services import QUAKENET
from wolfbot.irc.connecting.wire import parse
from wolfbot.irc.inbound import Inbound
from wolfbot.irc.sending.flood_control import FloodControl
from wolfbot.irc.sending.limits import limits_of
from wolfbot.irc.sending.priority import Priority
from wolfbot.table.seating import Seating


def in_play(**settings) -> LineByLine:
    server = LineByLine(Club(**settings).deal(first_phase="night"), [*SEVEN, "spy"])
    server.lines = server.send_all()
    return server


def den(server):
    return server.channel.rooms.current("wolves").entry


def chores(server):
    """What is sent about side channels, with its priority."""
    sent = iter(server.send_next, None)
    return [(o.line.split()[0], o.priority) for o in sent if o.line.split()[1].startswith("#wolf")]


def test_only_the_pack_is_invited_and_only_once_the_room_is_secret_and_keyed():
    server = in_play()
    about = [line for line in server.lines if den(server).name in line]
    assert [line.split()[0] for line in about] == ["JOIN", "MODE", "PRIVMSG", "PRIVMSG"]
    assert about[1].endswith(f"+knps {den(server).key}")
    assert {line.split()[1] for line in about[2:]} == {"wes", "wyn"}


def test_rooms_open_in_the_lobby_out_of_the_spare_budget(monkeypatch):
    monkeypatch.setattr(side_rooms, "LOBBY_LULL", -1)
    club = Club()
    club.gather(*SEVEN)
    server = LineByLine(club, SEVEN)
    assert chores(server) == [("JOIN", Priority.SPARE), ("MODE", Priority.SPARE)]


def test_a_running_games_room_does_not_wait_for_a_rested_server():
    server = LineByLine(Club().deal(), SEVEN)
    assert chores(server) == [("JOIN", Priority.NOTE), ("MODE", Priority.NOTE)]


def test_chat_goes_through_the_room_except_while_an_intruder_is_in_it():
    server = in_play()
    name = den(server).name
    server.enter("wyn", name)
    server.club.msg("wes", "first secret")
    assert server.send_next().line.startswith(f"PRIVMSG {name} ")
    server.enter("spy", name)
    assert server.channel.rooms.current("wolves").listeners() == set()
    assert chores(server) == [(verb, Priority.URGENT) for verb in ("MODE", "KICK", "MODE")]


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


def test_a_mode_lock_on_a_pinned_room_is_named_in_the_log(caplog):
    server = LineByLine(Club(wolves_channel="#den").deal(), SEVEN)
    server.ignores = ("MODE #den",)
    lines = server.send_all() + server.send_all()
    assert "PART #den" in lines
    assert not any("/join #den" in line for line in lines)
    assert "SET #den MLOCK" in caplog.text


@pytest.mark.parametrize(
    ("version", "leaving"), [("solanum", Priority.CHORE), ("InspIRCd", Priority.SPARE)]
)
def test_after_the_game_a_room_is_emptied_and_left_with_regard_to_the_cost(version, leaving):
    server = in_play()
    server.link.pacer.throttle.limits = limits_of(version)
    server.enter("wes", den(server).name)
    server.club.msg(ADMIN, "stop")
    assert chores(server) == [("KICK", Priority.CHORE), ("PART", leaving)]


@pytest.mark.parametrize(("seconds", "priority"), [(20, Priority.CHORE), (21, Priority.NOTE)])
def test_other_games_chat_does_not_keep_players_in_an_old_room_for_ever(wait, seconds, priority):
    server = in_play()
    server.enter("wes", den(server).name)
    server.club.msg(ADMIN, "stop")
    server.channel.rooms.update()
    wait(seconds)
    assert chores(server)[0] == ("KICK", priority)


def test_old_rooms_do_not_pile_up_on_a_connection_with_no_time_for_chores():
    server, verbs = in_play(), []
    for _ in range(12):
        server.club.msg(ADMIN, "stop")
        server.channel.rooms.update()
        server.club.deal(first_phase="night")
        while (offer := server.offer()) and offer.priority <= Priority.NOTE:
            verbs.append(server.send_next().line.split()[0])
    assert verbs.count("JOIN") >= 6
    assert verbs.count("JOIN") - verbs.count("PART") <= 2


def test_a_room_that_was_never_entered_is_not_joined_just_to_be_left():
    server = LineByLine(Club().deal(), SEVEN)
    server.channel.rooms.update()
    assert den(server)
    server.club.msg(ADMIN, "stop")
    assert chores(server) == []


def pinned(**settings):
    return in_play(wolves_channel="#den", dead_channel="#crypt", **settings)


def about_den(server):
    return [line for line in server.send_all() if "#den" in line]


def test_rooms_have_names_and_keys_that_cannot_be_guessed():
    dens = [in_play() for _ in range(2)]
    invitations = [re.search(INVITATION, " ".join(each.lines)).groups() for each in dens]
    assert invitations == [(den(each).name, den(each).key) for each in dens]
    assert len({word for pair in invitations for word in pair}) == 4
    assert re.fullmatch(r"#wolfes-[a-z0-9]{5} [a-z0-9]{8}", " ".join(invitations[0]))
    assert any(line.startswith("JOIN #icdeadpeople-") for line in dens[0].lines)


@pytest.mark.parametrize(
    ("nicks", "pause", "rooms"), [("ann", 9, 0), ("ann bob", 2, 0), ("ann bob", 2.5, 2)]
)
def test_rooms_wait_for_two_people_and_a_lull(wait, nicks, pause, rooms):
    club = Club()
    server = LineByLine(club, nicks.split())
    wait(60)
    club.gather(*nicks.split())
    server.send_all()
    wait(pause)
    assert sum(line.startswith("JOIN") for line in server.send_all()) == rooms


def test_the_dead_are_invited_once_to_their_own_room():
    server = pinned()
    server.club.skip()
    for name in SEVEN:
        server.club.say(name, "!vote ann")
    [invitation] = (line for line in server.send_all() + server.send_all() if "/join" in line)
    assert invitation.startswith("PRIVMSG ann ") and "/join #crypt " in invitation


def test_a_pinned_room_is_left_with_no_key_no_ban_and_no_guest():
    server = pinned(chanserv=True)
    for nick in ("ChanServ", "wes", "spy"):
        server.enter(nick, "#den")
    server.receive(":server MODE #den +o ChanServ")
    kick = about_den(server)[1]
    assert re.fullmatch(f"KICK #den spy :{says('network.room_private')}", kick)
    server.enter("spy", "#den")
    assert about_den(server)[1:3] == ["MODE #den +b spy!spy@host", kick]
    key = den(server).key
    server.club.msg(ADMIN, "stop")
    kick, *rest = about_den(server)
    assert re.fullmatch(f"KICK #den wes :{says('network.room_over')}", kick)
    assert rest == ["MODE #den -b spy!spy@host", f"MODE #den -k {key}", "PART #den"]


def test_a_key_that_cannot_be_taken_off_does_not_keep_the_bot_in_the_room():
    server = pinned()
    server.ignores = ("MODE #den",)
    server.club.msg(ADMIN, "stop")
    assert [line.split()[0] for line in about_den(server)] == ["MODE", "PART"]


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


@pytest.mark.parametrize(
    ("name", "guest", "is_told"),
    [("#den", "wes", True), ("#den", "spy", False), (None, "spy", True), (None, None, False)],
)
def test_without_op_a_room_is_left_and_its_guests_are_told_if_they_are_ours(name, guest, is_told):
    server = in_play(wolves_channel=name)
    name = den(server).name
    if guest:
        server.enter(guest, name)
    server.receive(f":op!o@o MODE {name} -o wolfbot")
    *told, part = (line for line in server.send_all() if line.split()[1] == name)
    notice = f"PRIVMSG {name} :{says('network.room_closed')}"
    assert [bool(re.fullmatch(notice, line)) for line in told] == [True] * is_told
    assert part == f"PART {name}"


def test_in_a_registered_room_op_is_asked_for_and_awaited_for_five_seconds(wait):
    server = LineByLine(Club(wolves_channel="#den", chanserv=True).deal(), SEVEN)
    while not server.offer().line.startswith("JOIN #den"):
        server.send_next()
    server.send_next(":server 353 wolfbot = #den :wolfbot ChanServ")
    assert about_den(server) == ["PRIVMSG ChanServ :OP #den wolfbot", "MODE #den"]
    wait(4.5)
    assert about_den(server) == []
    wait(0.5)
    assert about_den(server) == ["PART #den"]


@pytest.mark.parametrize(("name", "tries"), [("#den", 1), (None, 2)])
def test_a_room_that_cannot_be_entered_is_given_up_until_the_next_game(name, tries):
    server = LineByLine(Club(wolves_channel=name), SEVEN)
    server.ignores = ("JOIN #den", "JOIN #wolfes")
    for _ in range(2):
        server.club.deal()
        lines = [line for _ in range(6) for line in server.send_all()]
        assert sum(line.startswith(server.ignores) for line in lines) == tries
        server.club.msg(ADMIN, "stop")
        server.send_all()


@pytest.mark.parametrize(("is_over", "verbs"), [(False, "JOIN MODE"), (True, "JOIN PART")])
def test_after_a_restart_the_same_room_is_entered_to_be_kept_or_cleared(is_over, verbs):
    before = in_play()
    name, key = den(before).name, den(before).key
    if is_over:
        before.club.msg(ADMIN, "stop")
    lines = [line for line in LineByLine(before.club, SEVEN).send_all() if " #wolf" in line[:11]]
    assert (lines[0], [line.split()[0] for line in lines]) == (f"JOIN {name} {key}", verbs.split())


def test_nothing_more_is_decided_about_a_room_until_the_server_has_answered():
    server = pinned()
    server.enter("spy", "#den")
    server.send_next()
    kick = server.offer()
    kick.on_sent()
    assert (kick.echo, kick.target, kick.wants_ack, server.offer()) == ("KICK", "#den", True, None)


@pytest.mark.parametrize(
    ("nick", "text", "told"),
    [
        ("wes", "take sam", ["PRIVMSG wyn :[pack] <wes> take sam"]),
        ("wes", "!time", ["PRIVMSG wes :It is night 1. 2:00 left."]),
        ("spy", "take sam", []),
    ],
)
def test_in_a_room_a_command_is_obeyed_and_talk_is_passed_on_to_those_outside(nick, text, told):
    server = pinned()
    server.enter(nick, "#den")
    flood = FloodControl(lambda: 0)
    inbound = Inbound(server.link, server.club.tables, [server.channel], server.outbox, flood)
    inbound.hear(parse(f":{nick}!{nick}@host PRIVMSG #den :{text}"))
    said = [line for line in server.send_all() if line.startswith("PRIVMSG")]
    assert [line for line in said if "/join" not in line] == told


@pytest.mark.parametrize("change", ["-s", "-k key", "+k other", "-o wolfbot"])
def test_nothing_is_said_in_a_room_that_is_not_wholly_the_bots(change):
    server = pinned()
    server.enter("wes", "#den")
    room = server.channel.rooms.current("wolves")
    assert room.listeners() == {"wes"}
    server.receive(f":op!o@o MODE #den {change}")
    assert room.listeners() == set()


def about_to_invite():
    """The dead's room never opens, so no invitation to it takes the place of the wolves'."""
    server = LineByLine(Club().deal(first_phase="night"), SEVEN)
    server.ignores = ("JOIN #icdead",)
    while "/join" not in server.offer().line:
        server.send_next()
    return server


def invited_to(name, server):
    lines = [line for line in server.send_all() if f"/join {name}" in line]
    return {nick for line in lines for nick in line.split()[1].split(",")}


def test_an_invitation_is_not_sent_once_its_game_is_over():
    server = about_to_invite()
    server.club.msg(ADMIN, "stop")
    assert invited_to("#", server) == set()


def test_an_invitation_is_not_sent_to_a_wolf_who_has_died_while_it_waited():
    server = about_to_invite()
    server.club.msg(ADMIN, "remove wes")
    assert invited_to(den(server).name, server) == {"wyn"}


def test_an_invitation_is_not_sent_once_the_bot_has_lost_the_room():
    server = about_to_invite()
    name = den(server).name
    server.receive(f":oper!o@host KICK {name} wolfbot")
    server.channel.rooms.next_line()
    assert invited_to(name, server) == set()


def test_whoever_missed_his_invitation_gets_one_when_he_belongs_again(monkeypatch):
    server = about_to_invite()
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(Seating, "room_members", lambda *_: {"wyn"})
        assert invited_to(den(server).name, server) == {"wyn"}
    assert invited_to(den(server).name, server) == {"wes"}


def test_a_join_is_answered_by_the_end_of_names_and_a_notice_by_no_echo():
    server = LineByLine(Club(wolves_channel="#den").deal(), SEVEN)
    echoes = {each.line[:9]: each.echo for each in iter(server.send_next, None)}
    server.enter("wes", "#den")
    server.receive(":op!o@o MODE #den -o wolfbot")
    assert (echoes["JOIN #den"], echoes["MODE #den"], server.offer().echo) == ("366", "MODE", "")


def test_one_line_in_a_room_serves_all_who_are_in_it_and_short_ones_are_joined():
    server = LineByLine(Club(wolves_channel="#den").deal(SEVEN | {"cat": "werewolf"}), SEVEN)
    server.send_all()
    for nick in ("wyn", "cat"):
        server.enter(nick, "#den")
    for text in ("one", "two"):
        server.club.msg("wes", text)
    assert server.send_all() == ["PRIVMSG #den :[pack] <wes> one [pack] <wes> two"]


def test_a_room_that_is_no_longer_wanted_is_no_failure():
    server = in_play(wolves_channel="#den")
    server.club.msg(ADMIN, "stop")
    server.club.deal()
    verbs = [line.split()[0] for line in about_den(server) + about_den(server)]
    assert verbs[:4] == ["MODE", "PART", "JOIN", "MODE"]


def test_a_server_that_will_not_key_a_room_is_named_in_the_log(caplog):
    server = LineByLine(Club().deal(), SEVEN)
    server.ignores = ("MODE #wolfes",)
    lines = server.send_all() + server.send_all()
    first = next(line.split()[1] for line in lines if line.startswith("JOIN #wolfes"))
    verbs = [line.split()[0] for line in lines if line.split()[1] == first]
    assert verbs == ["JOIN", "MODE", "MODE", "MODE", "PART"]
    assert "refuses +s or +k" in caplog.text


def test_a_dear_part_is_put_off_for_two_minutes(wait):
    server = in_play()
    server.link.pacer.throttle.limits = limits_of("InspIRCd")
    server.club.msg(ADMIN, "stop")
    server.channel.rooms.update()
    server.club.gather("ann")
    for pause, expected in ((120, []), (0.5, [("PART", Priority.CHORE)])):
        wait(pause)
        assert chores(server) == expected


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
