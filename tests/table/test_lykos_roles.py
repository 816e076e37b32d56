"""lykos's roles at a table: the commands that name no living player, and the dead who play on."""

import pytest

from tests.support.club import Club
from wolfbot.table.notice import DEAD


def dealt(computers=(), theme="default", **cards):
    seats = {"wes": "wolf", "wyn": "wolf"} | cards
    seats |= dict.fromkeys(("ann", "bob", "cat", "dan", "eve"), "villager")
    return Club(theme=theme, spectators=True).deal(seats, "lykos", computers)


def with_a_ghost(**more):
    club = dealt(gus="vengeful_ghost", pat="priest", **more)
    club.msg("wes", "kill gus")
    club.skip()
    return club


def test_a_ghost_is_told_his_prey_and_kills_but_cannot_hear_the_dead():
    club = with_a_ghost()
    club.msg("gus", "!spectate")
    assert not club.table.seats.room_members(DEAD)
    club.skip()
    assert all(words in club.told("gus") for words in ("Ghost, and", "wes and wyn", "kill NAME"))
    club.msg("gus", "kill wyn")
    club.skip()
    assert ("wes" in club.alive, "wyn" in club.alive) == (True, False)


def test_a_computer_ghost_makes_his_own_choice():
    club = with_a_ghost(computers=["gus"])
    club.skip()
    club.wait(15)
    assert [deed.player for deed in club.state.orders] == [2]


def test_a_priest_names_the_dead():
    club = with_a_ghost()
    assert "who is dead" in club.msg("pat", "consecrate ann")
    club.msg("pat", "consecrate gu")
    assert club.state.absent == (3,)


@pytest.mark.parametrize(
    ("theme", "typed", "word"),
    [
        ("default", "side villager", "village"),
        ("default", "side the wolves", "wolves"),
        ("de", "side Wölfe", "wolves"),
        ("default", "pray wolf cub", "wolf_cub"),
        ("default", "pray cursed", "cursed_villager"),
    ],
)
def test_a_team_or_a_role_is_named_as_it_is_shown(theme, typed, word):
    club = dealt(theme=theme, tom="turncoat" if typed.startswith("side") else "prophet")
    club.msg("tom", typed)
    assert [deed.word for deed in club.state.orders] == [word]


def test_the_game_does_not_count_for_a_loner_who_has_no_way_to_win():
    club = dealt(mo="master_of_teleportation", tom="turncoat")
    number = club.table.game.number
    for wolf in ("wes", "wyn"):
        club.skip()
        club.say("ann", f"!vote {wolf}")
        club.skip()
    seats = club.store.archive.seats(number)
    assert [seat.name for seat in seats if not seat.counts] == ["mo"]
