"""What regulars of other bots type works, or is told what does."""

import gc

import pytest

from tests.support.club import ADMIN, SEVEN, Club
from wolfbot.narration.theme import Theme


def in_a_lobby():
    club = Club()
    club.gather("ann", "bob", "cat", "dan", "eve")
    return club


@pytest.mark.parametrize(
    ("habit", "ours"),
    [
        *(("w", "wait"), ("extend", "wait"), ("players", "status"), ("games", "ruleset")),
        *(("game blind", "ruleset blind"), ("vote blind", "ruleset blind"), ("p bob", "stats bob")),
        *(("pingif 8", "notify 8"), ("gamestats", "stats pure"), ("leaderboard", "top")),
        *(("modes", "ruleset"), ("ops", "admins"), ("fwait", "wait"), ("m", "stats ann")),
        *(("pingme 8", "notify 8"), ("pstats bob", "stats bob"), ("gstats 8", "stats pure 8")),
        *(("role seer", "help seer"), ("roles silver bullet", "help silver bullet")),
    ],
)
def test_in_the_lobby(habit, ours):
    assert in_a_lobby().say("ann", f"!{habit}") == in_a_lobby().say("ann", f"!{ours}") != ""


@pytest.mark.parametrize(
    ("habit", "ours"),
    [
        *(("p", "stats"), ("playerstats", "stats ann"), ("mystats", "stats ann")),
        *(("pstats", "stats ann"), ("m", "stats ann"), ("gstats", "stats pure")),
        *(("t", "time"), ("v", "votes"), ("novote", "abstain")),
        *(("l wes", "vote wes"), ("abs", "abstain"), ("nl", "abstain"), ("nv", "abstain")),
        *(("r", "retract"), ("sub zed", "swap zed"), ("replace zed", "swap zed")),
        *(("nextgame", "join"), ("rematch", "again")),
    ],
)
def test_in_a_game(habit, ours):
    def answer(typed):
        club = Club().deal(first_phase="day")
        return club.say("ann", f"!{typed}") + club.wait(1)

    assert answer(habit) == answer(ours) != ""


def test_startgame_starts():
    club = in_a_lobby()
    club.say("ann", "!startgame")
    assert club.table.game


def test_id_and_observe_say_what_does_whatever_ones_card():
    club = Club().deal()
    assert club.msg("sam", "id bob") == club.msg("ann", "observe bob")
    assert "the command for that is see, if" in club.lines[-1].text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("roles 8", "With 8 players, pure has 2 wolves"),
        ("roles for 8 players", "With 8 players"),
        ("roles witch hunt 9", "With 9 players, witch-hunt"),
        ("roles 99", "cannot be played with 99"),
        ("roles bob", "ignored 'bob'"),
        ("wait 30", "ignored '30'"),
        ("stats pure 8", "ignored '8'"),
        ("status bob", "ignored 'bob'"),
        ("start blind", "first type !ruleset"),
    ],
)
def test_an_argument_that_asks_for_something_is_not_ignored(typed, answer):
    club = in_a_lobby()
    assert answer in club.say("ann", f"!{typed}")
    assert not club.table.game


@pytest.mark.parametrize("typed", ["roles please", "wait for bob", "status of these 5 good folk"])
def test_chatter_after_a_command_does_not_matter(typed):
    assert in_a_lobby().say("ann", f"!{typed}") == in_a_lobby().say("ann", f"!{typed.split()[0]}")


def test_a_vote_for_a_ruleset_that_we_lack_is_told_what_there_is():
    club = in_a_lobby()
    assert "no ruleset called 'zzz'. Choose from: a" in club.say("ann", "!vote zzz")
    assert "has not begun" in club.say("ann", "!vote bob")
    assert "Did you mean classic?" in club.say("zed", "!join clasic")
    assert club.table.seats.seat_of("zed") is not None
    assert "Choose from" not in club.say("yan", "!join please")


@pytest.mark.parametrize(
    "typed", ["join boreal", "j maelstrom", "roles pactbreaker 8", "fgame Boreal."]
)
def test_a_lykos_mode_is_never_passed_over_in_silence(typed):
    assert "that I cannot play. Choose from: a" in in_a_lobby().say(ADMIN, f"!{typed}")


def test_stats_alone_lists_the_players_first():
    lobby, game = in_a_lobby(), Club().deal()
    assert lobby.say("ann", "!stats") == " ".join(
        [lobby.say("ann", "!status"), lobby.say("ann", "!stats ann")]
    )
    assert game.msg("ann", "stats").startswith(game.msg("ann", "status") + " Left: 2 wolves.")


def test_votes_in_a_lobby_are_those_for_rulesets():
    club = in_a_lobby()
    club.say("ann", "!game blind")
    club.say("bob", "!game basic")
    assert "Votes: basic 1, blind 1." in club.say("cat", "!votes")


def test_retract_in_a_lobby_takes_back_a_start_and_then_a_vote():
    club = Club(starts_needed=2)
    club.gather("ann", "bob", "cat", "dan", "eve")
    club.say("ann", "!game blind")
    club.say("ann", "!start")
    assert "ann is not ready" in club.say("ann", "!r")
    assert "1 more must type" in club.say("bob", "!start")
    assert "The next game is pure" in club.say("ann", "!r")
    assert "nothing to take back" in club.say("ann", "!r")


def test_pingif_alone_shows_the_setting_and_keeps_it():
    club = Club()
    assert club.say("ann", "!pingif 6") == club.say("ann", "!pingif") == club.say("ann", "!pingif")
    assert "no longer" in club.say("ann", "!notify")


@pytest.mark.parametrize(
    ("role", "habit", "ours"),
    [
        ("avenger", "target bob", "aim bob"),
        ("hag", "hex bob", "block bob"),
        ("cupid", "choose bob and cat", "match bob and cat"),
        ("guardian", "save bob", "guard bob"),
    ],
)
def test_a_lykos_verb_works_for_the_card_that_has_ours(role, habit, ours):
    def answer(typed):
        return Club().deal(SEVEN | {"ann": role}, "classic", confirm=True).msg("ann", typed)

    assert answer(habit) == answer(ours)
    assert "Are you sure?" in answer(habit)


def test_for_other_cards_a_lykos_verb_is_talk():
    assert Club().deal().msg("wes", "target bob") == "[pack] <wes> target bob"


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("deadchat", "always on"),
        ("help wolfchat", "always on"),
        ("rstats seer", "no totals for a role"),
        ("whoami", "nothing to set"),
        ("fjoin bob", "no admin can act"),
        ("fstasis bob 2", "no points"),
        ("warn add bob 2 :idling", "no points"),
        ("fdie", "!shutdown stops me"),
        ("spectate wolfchat", "Only the dead's chat"),
    ],
)
def test_what_we_lack_is_answered_with_what_to_do(typed, answer):
    club = in_a_lobby()
    assert answer in club.say(ADMIN, f"!{typed}")
    assert answer in club.msg(ADMIN, typed.split(" :")[0])


def test_a_command_that_we_lack_can_begin_a_line_of_the_wolves_chat():
    assert Club().deal().msg("wes", "notice how quiet bob is").endswith("> notice how quiet bob is")


def test_someone_called_like_a_lykos_subcommand_can_be_warned():
    club = Club()
    club.enter("del")
    club.say(ADMIN, "!warn del spam")
    assert [each.name for each in club.store.sanctions.in_force()] == ["del"]


def test_spectate_takes_the_name_of_the_chat():
    club = Club(spectators=True).deal()
    club.msg("zed", "spectate wolfchat")
    assert not club.table.game.spectators
    assert "You are watching" in club.msg("zed", "spectate deadchat")


def test_the_first_to_die_is_told_that_nobody_hears_him():
    club = Club().deal(confirm=False)
    club.msg("wes", "kill ann")
    club.skip()
    assert "No other person can hear you" in club.msg("ann", "gg")


@pytest.mark.parametrize(("typed", "then"), [("fday", "day"), ("fnight", "night")])
@pytest.mark.parametrize("phase", ["day", "night"])
def test_fday_and_fnight_bring_only_the_phase_that_they_name(typed, phase, then):
    club = Club().deal(first_phase=phase)
    assert "Only an admin" in club.say("ann", f"!{typed}")
    club.say(ADMIN, f"!{typed}")
    assert club.state.phase == then


@pytest.mark.parametrize(
    "commands",
    [
        "rstats,rolestats",
        "whoami,notice,setdisplay",
        "fjoin,force,rforce,frole,ftotem,revealroles,fspectate",
        "fstasis,fwarn,warn ack,warn del,warn help,warn list,warn set,warn view",
        "fdie,fbye,frestart",
        "fflags,ftemplate",
        "fsay,fdo,fsend,fpull,faftergame",
    ],
)
def test_commands_that_we_lack_for_one_reason_get_one_answer(commands):
    club = Club()
    [answer] = {club.say(ADMIN, f"!{typed}") for typed in commands.split(",")}
    assert club.lines[-1].fields["reason"].startswith("habit.") and answer


@pytest.mark.parametrize("name", ["wolf gunner", "wolf mystic", "wolf shaman"])
def test_help_on_a_lykos_role_does_not_explain_its_first_word(name):
    assert name.title() in Club().say("ann", f"!help {name}")


def test_help_keeps_no_theme_for_each_pair_of_rulesets():
    def themes_after_help_in(ruleset):
        club = Club().deal(ruleset=ruleset)
        assert "Seer" in club.msg("ann", "help seer")
        assert "Cop" in club.msg("ann", "roles chaos 9")
        return sum(isinstance(each, Theme) for each in gc.get_objects())

    # Other tests share the caches, and may add one or two. A theme for each pair would add ten.
    first = themes_after_help_in("pure")
    assert themes_after_help_in("hollow") - first < 4
