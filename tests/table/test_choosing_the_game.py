"""Forced rulesets, typed casts and lykos's rotation, and that none of it loads every ruleset."""

import random
from collections import Counter

import pytest

from tests.support.club import ADMIN, Club
from wolfbot.files import shipped
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.config import load_config
from wolfbot.store.store import Store
from wolfbot.table.flow.lobby import draw_among_the_votes

SIX = ("ann", "bob", "cat", "dan", "eve", "fay")


@pytest.fixture
def lykos(tmp_path):
    """The settings of a channel that has moved over."""
    path = tmp_path / "bot.toml"
    path.write_text('[server]\nhost = "irc.test"\n[[channels]]\nname = "#w"\nrotation = "lykos"')
    (channel,) = load_config(path).channels
    return {"rotation": channel.rotation, "ruleset_needs": channel.ruleset_needs}


def lobby_of_six(**settings):
    club = Club(**settings)
    club.gather(*SIX)
    return club


def started(club):
    club.say("ann", "!start")
    return club.state.ruleset.name


def test_lykoss_rotation_has_its_weights_and_draws_only_modes_that_fit(lykos):
    assert lykos["rotation"]["lykos"] == 40 and sum(lykos["rotation"].values()) == 96
    random.seed(1)
    club, drawn = Club(**lykos), Counter()
    for _ in range(100):
        club.say("ann", "!join")
        drawn[club.table.next_game.ruleset_id()] += 1
        club.say(ADMIN, "!stop")
    assert drawn.keys() <= {"lykos", "charming", "evilvillage", "masquerade", "mudkip", "noreveal"}
    assert 52 < drawn["lykos"] < 79  # 40 in 61


def test_under_lykoss_rotation_it_takes_half_of_the_lobby_to_choose_a_mode(lykos):
    club = lobby_of_six(**lykos)
    club.say("ann", "!game classic")
    assert "takes 3 votes" in club.say("bob", "!vote classic")
    assert club.table.next_game.ruleset_id() != "lykos_classic"
    club.say("cat", "!j classic")
    assert started(club) == "lykos_classic"


def test_a_lone_vote_is_one_lot_against_one_for_every_two_who_did_not_vote(lykos):
    random.seed(1)
    club, wins = lobby_of_six(**lykos), 0
    club.say("ann", "!game noreveal")
    for _ in range(300):
        club.table.record.lobby.drawn = ["lykos"]
        draw_among_the_votes(club.table, club.table.record.lobby)
        wins += club.table.next_game.ruleset_id() == "noreveal"
    assert 75 < wins < 125


def test_an_admins_choice_beats_the_votes_for_one_game():
    club = lobby_of_six()
    club.say("ann", "!game blind")
    assert "Only an admin" in club.say("bob", "!fgame classic")
    assert "The next game is classic" in club.say(ADMIN, "!fgame classic")
    assert "no vote" in club.say("bob", "!game blind")
    assert started(club) == "classic"
    club.say(ADMIN, "!stop")
    assert club.table.next_game.ruleset_id() == "pure"


def test_an_admins_fstart_waits_neither_for_the_clock_nor_for_the_others():
    club = lobby_of_six(lobby_wait=60, starts_needed=3)
    club.say(ADMIN, "!join")
    assert "Only an admin" in club.say("ann", "!fstart")
    club.say(ADMIN, "!fstart")
    assert club.table.game


def test_an_admin_may_choose_during_a_game_and_take_it_back():
    club = Club().deal()
    club.msg(ADMIN, "fgame default")
    club.say(ADMIN, "!stop")
    assert club.table.next_game.ruleset_id() == "lykos"
    club.say(ADMIN, "!fgame reset")
    assert club.table.next_game.ruleset_id() == "pure"


def test_a_typed_cast_survives_a_restart_is_dealt_and_counts_in_no_record(tmp_path):
    club = lobby_of_six(store=Store(tmp_path / "bot.db"))
    told = club.say("ann", "!game roles wolf:2, 1 seer, harlot")
    assert "for 5-24 players: Werewolf x2, Seer, Harlot" in told and "ignored" not in told
    assert "Gathering for custom cast: " in club.say("ann", "!status")
    club = Club(store=club.store, catalogue=Catalogue())
    assert started(club) == "custom cast"
    assert Counter(club.state.roles) == {"werewolf": 2, "seer": 1, "harlot": 1, "villager": 2}
    for seat in [seat for seat in club.state.alive if club.state.is_wolf(seat)]:
        club.say(ADMIN, f"!remove {SIX[seat]}")
    assert "counts in no record or rating" in club.told(None)
    assert "Rating" not in club.say("ann", "!stats") and "Nobody has" in club.say("ann", "!top")


def test_a_cast_has_the_roles_of_the_channels_game_and_is_one_cast_however_it_is_typed(lykos):
    club = lobby_of_six(**lykos)
    club.say("ann", "!game roles=wolf:1 shaman:1 cursed villager:1")
    club.say("bob", "!game roles cursed, Shaman, werewolf")
    club.say("cat", "!game roles")
    assert started(club) == "custom cast" and club.state.ruleset.rules.abstain == "once"
    assert {"wolf", "shaman", "villager"} == set(club.state.roles)


def test_a_cast_may_be_typed_in_the_channels_language():
    club = lobby_of_six(theme="de")
    assert "Werwolf x2, Seherin, Hexe" in club.say(
        "ann", "!variante rollen 2 Werwölfe, Seherin, Hexe"
    )


@pytest.mark.parametrize(
    ("cast", "fault"),
    [
        ("", "List the roles"),
        ("seer, harlot", "it has no wolf."),
        ("wolf, sear", "“sear”. Did you mean Seer?"),
        ("wolf, plaim", "Did you mean Villager?"),
        ("wolf:12", "would be over at once"),
        ("wolf, seer:30", "more roles than the 24 seats"),
        ("wolf:999999", "more roles than the 24 seats"),
        ("wolf, ../../x", "no role called"),
        ("wolf, alpha:2", "two leaders"),
        ("wolf, serial killer:23, sibling", "can also be a Sibling"),
        ("wolf, angel", "Angel needs a pause"),
    ],
)
def test_a_cast_is_checked_like_a_file_and_the_answer_names_no_file(cast, fault):
    club = lobby_of_six()
    told = club.say("ann", f"!game roles {cast}")
    assert fault in told and "yaml" not in told and "wolfbot" not in told
    assert club.table.next_game.ruleset_id() == "pure"


def test_a_cast_is_refused_in_the_channels_language():
    told = lobby_of_six(theme="de").say("ann", "!variante rollen Seherin, Hexe")
    assert told.endswith("nicht spielen: Sie hat keinen Wolf.")


def test_nothing_that_a_player_types_loads_more_than_the_ruleset_that_it_is_about(
    monkeypatch, lykos
):
    asked, load = set(), shipped.ruleset
    monkeypatch.setattr(shipped, "ruleset", lambda name: asked.add(name) or load(name))
    club = Club(catalogue=Catalogue())
    assert not asked
    for typed in ("help x", "help mudkip", "stats", "stats foolish", "ruleset", "roles", "join"):
        club.say("ann", f"!{typed}")
    assert asked == {"pure"}
    assert "Shaman" in club.say("ann", "!help shaman") and len(asked) == 2
    Club(**lykos).gather("ann", "bob")
    assert len(asked) <= 4


def test_a_ruleset_that_is_left_to_a_draw_is_not_named_as_the_next(lykos):
    club = Club(**lykos)
    assert club.say("ann", "!games").startswith("If nobody votes, a ruleset is drawn.")
    club.say("ann", "!game foolish")
    assert club.say("ann", "!games").startswith("The next game is foolish")


def test_a_lobby_for_a_typed_cast_says_so_as_it_opens():
    club = Club()
    club.say(ADMIN, "!fgame roles wolf, seer")
    assert "gathering, with a cast of its own." in club.say("ann", "!join") + club.wait(5)
