from msgspec.structs import replace

from tests.support.club import ADMIN, SEVEN, Club
from wolfbot.table.flow import presence

LONG_NIGHT = {"night": 1000}


def test_a_seat_is_held_for_ninety_seconds_and_through_a_netsplit_for_five_minutes():
    club = Club().deal(timers=LONG_NIGHT)
    club.go_away("ann")
    club.go_away("bob", by_split=True)
    club.go_away("cat")
    club.wait(89)
    club.arrive("cat")
    assert "ann has been away too long" in club.wait(1)
    club.wait(209)
    assert "bob" in club.alive
    club.wait(1)
    assert club.alive == ["wes", "wyn", "sam", "gus", "cat"]


def test_a_choice_follows_its_target_through_a_nick_change():
    club = Club().deal(confirm=False)
    club.msg("wes", "kill ann")
    club.arrive("ann", "annie")
    club.arrive("bob", "ann")
    club.skip()
    assert "annie is found dead" in club.told(None)
    assert "ann" in club.alive


def test_a_rename_is_announced_and_the_earlier_nicks_are_kept():
    club = Club().deal()
    for nick in ("annie", "anna", "annie"):
        club.arrive("ann", nick)
    assert "ann now plays as annie. annie now plays as anna." in club.told(None)
    assert club.table.chairs[4].earlier_nicks == ["ann", "anna"]


def test_a_chair_says_whether_its_owner_is_away_by_a_netsplit():
    club = Club().deal()
    club.go_away("wes", by_split=True)
    club.go_away("wyn")
    assert [chair.is_cut_off for chair in club.table.chairs[:2]] == [True, False]
    club.arrive("wes")
    assert not club.table.chairs[0].is_cut_off


def test_two_seats_never_share_a_name():
    club = Club().deal()
    club.go_away("ann")
    club.arrive("bob", "ANN")
    assert club.alive[4:6] == ["ann*", "ANN"]


def test_a_computer_can_take_over_a_seat_and_its_owner_is_then_an_outsider():
    club = Club(takeover=True).deal()
    assert "wes.bot" in club.msg("wes", "leave")
    assert len(club.alive) == 7
    mark = len(club.lines)
    club.msg("wyn", "still there?")
    club.msg("wyn", "kill ann")
    club.msg("wyn", "yes")
    assert "wes.bot chooses to kill ann" in club.wait(5)
    assert not any(line.to == "wes" for line in club.lines[mark:])


def test_a_wolfs_words_reach_the_pack_alone_even_when_they_begin_like_a_command():
    club = Club().deal()
    for words in ("leave ann alone", "no way", "see you later", "what now?"):
        mark = len(club.lines)
        club.msg("wes", words)
        assert [(line.to, line.text) for line in club.lines[mark:]] == [
            ("wyn", f"[pack] <wes> {words}")
        ]


def test_a_wolfs_mistyped_kill_is_not_taken_for_talk():
    assert "Did you mean kill?" in Club().deal().msg("wes", "kil ann")


def test_the_dead_reach_only_the_dead_and_a_dead_wolf_hears_no_more_of_the_pack():
    club = Club().deal(confirm=False)
    club.msg("wes", "kill ann")
    club.skip()
    for name in ("bob", "cat", "gus"):
        club.say(name, "!vote wes")
    mark = len(club.lines)
    club.msg("wes", "it was wyn")
    club.msg("wyn", "kill bob")
    assert [(line.to, line.event) for line in club.lines[mark:]] == [
        ("ann", "chat"),
        ("wyn", "chosen"),
    ]


def enter(club, name, room):
    with club.tables.at(club.table):
        presence.enter_room(club.table, club.person(name), room)


def test_a_breach_breaks_up_the_game_and_bans_the_player():
    club = Club().deal()
    enter(club, "wes", "wolves")
    enter(club, "bystander", "dead")
    assert club.table.game
    enter(club, "wes", "dead")
    assert club.table.game is None
    assert "banned" in club.say("wes", "!join")


def test_a_wolf_who_has_been_turned_may_follow_his_old_invitation_unpunished():
    club = Club().deal()
    with club.tables.at(club.table):
        club.table.game.state = replace(club.state, roles=("villager", *club.state.roles[1:]))
    assert "wes" not in club.table.seats.room_members("wolves")
    enter(club, "wes", "wolves")
    assert club.table.game
    assert not club.store.sanctions.in_force()
    enter(club, "ann", "wolves")
    assert club.table.game is None


def test_a_traitor_who_has_lost_his_role_may_follow_his_old_invitation_too():
    cards = dict.fromkeys(SEVEN, "villager") | {"wes": "wolf", "wyn": "traitor"}
    club = Club().deal(cards, "lykos")
    assert "wyn" in club.table.seats.room_members("wolves")
    with club.tables.at(club.table):  # as when a totem has swapped his role
        club.table.game.state = replace(club.state, roles=("wolf", "seer", *club.state.roles[2:]))
    enter(club, "wyn", "wolves")
    assert club.table.game and not club.store.sanctions.in_force()


def test_a_ban_removes_a_player_follows_him_and_can_be_lifted():
    club = Club().deal()
    club.say(ADMIN, "!ban ANN")
    assert "ann" not in club.alive
    club.say(ADMIN, "!stop")
    club.arrive("ann", "someone")
    assert "banned" in club.say("ann", "!join")
    assert "ann (*!ann@host)" in club.msg(ADMIN, "bans")
    club.msg(ADMIN, "unban ann")
    club.gather("ann")
    assert club.table.seats.seat_of("ann") == 0


def test_an_admins_removal_shows_no_more_than_a_death_would():
    club = Club().deal(reveal_killed="none")
    assert club.msg(ADMIN, "remove sam") == "sam is removed from the game, and dies."


def test_a_private_stop_must_name_its_channel_when_several_are_busy():
    club = Club(("#a", "#b"))
    club.gather("ann")
    club.gather("bob", at=1)
    assert "which channel" in club.msg(ADMIN, "stop")
    club.msg(ADMIN, "stop #B")
    assert [len(table.chairs) for table in club.tables.all] == [1, 0]
