"""A vote, an ability, a pass or a departure happens only when the line has one reading."""

import pytest

from tests.support.club import ADMIN, SEVEN, Club
from wolfbot.engine.moves import Say

LONE_WOLF = SEVEN | {"wyn": "villager"}


def moves(club):
    return [each.move for each in club.table.log if not isinstance(each.move, Say | None)]


@pytest.mark.parametrize("cards", [SEVEN, LONE_WOLF])
@pytest.mark.parametrize(
    "said",
    [
        *("leave bob alone", "quit messaging me", "sleep well, partner", "pass the salt", "q 12"),
        *("kill bob?", "kill bob tomorrow", "kill bob or cat", "kill bob, unless he is guarded"),
        *("kill him", "see you", "done talking", "r u there", "no idea", "yes but wait", "leave?"),
        *("retract that thought", "ok wait", "stop it", "skip that", "remove bob from the list"),
    ],
)
def test_a_private_line_that_only_begins_like_a_command_is_talk(cards, said):
    club = Club().deal(cards)
    club.msg("wes", "kill ann")
    before = moves(club)
    club.tables.hear(club.person("wes"), said, None, is_admin=True)
    assert moves(club) == before
    assert (said in club.told("wyn")) == (cards is SEVEN)


@pytest.mark.parametrize(
    "said",
    [
        *(
            "kill bob yes",
            "Kill “bob”, yes please",
            "！ｋｉｌｌ ｂｏｂ y",
            "kill b\u200do\u2060b yes",
        ),
        "kill bob tonight, yes",
    ],
)
def test_an_order_is_confirmed_in_the_same_line(said):
    assert "You have chosen bob" in Club().deal().msg("wes", said)


@pytest.mark.parametrize("said", ["kill bob please", "kill bob, he is the seer", "!kill bob lol"])
def test_a_courtesy_or_a_reason_leaves_an_order_an_order(said):
    assert "Kill bob?" in Club().deal().msg("wes", said)


def test_an_order_that_was_taken_for_talk_is_pointed_out():
    assert "did nothing" in Club().deal().msg("wes", "kill bob if you like")
    assert "begin with !quit" in Club().deal().msg("ann", "quit messaging me")


def test_an_unknown_private_command_gets_a_suggestion():
    club = Club().deal()
    assert "Did you mean status?" in club.msg("ann", "stauts")
    assert "Did you mean kill?" in club.msg("wes", "kil bob")
    assert "Did you mean see?" in club.msg("sam", "se bob")
    assert "don't know that command" in club.msg("sam", "frobnicate bob")
    assert "see NAME" in club.lines[-1].text
    assert "see NAME" in club.msg("sam", "track bob")
    assert club.msg("wes", "what") == "[pack] <wes> what"


@pytest.mark.parametrize(("said", "stays"), [("!yes", False), ("!no", True), ("!time", True)])
def test_another_bots_command_asks_first(said, stays):
    club = Club().deal(first_phase="day")
    assert "give up your seat?" in club.say("ann", "!q 12")
    club.say("ann", said)
    club.say("ann", "!yes")
    assert ("ann" in club.alive) == stays


def test_that_question_lapses_and_is_not_put_to_a_stranger():
    club = Club().deal(first_phase="day")
    assert club.say("stranger", "!q 12") == ""
    club.say("ann", "!q add it was a dark night")
    club.wait(40)
    club.msg("ann", "yes")
    club.say("bob", "!leave sorry, dinner")
    assert [name in club.alive for name in ("ann", "bob")] == [True, False]


def test_an_earlier_nick_still_means_its_holder():
    club = Club().deal(first_phase="day")
    club.arrive("wes", "Zed")
    club.say("ann", "!vote wes")
    assert [vote.choice for vote in club.state.votes] == [0]


def test_retract_at_night_withdraws_the_order():
    club = Club().deal()
    club.msg("sam", "see bob yes")
    club.msg("sam", "unkill")
    assert club.state.orders == ()


def test_only_the_channels_prefix_marks_a_command_there():
    club = Club(prefix=".")
    assert club.say("ann", "!join") + club.say("ann", "...join") == ""
    club.say("ann", ".join")
    assert "ann" in club.msg("bob", "!status") and "ann" in club.msg("bob", ".status")
    assert club.tables.as_command("roles 8", club.table) == ".roles 8"
    assert club.tables.as_command("join us, ann", club.table) is None


def test_an_admins_private_ban_may_have_a_reason():
    club = Club()
    club.gather("ann")
    club.msg(ADMIN, "ban ann 1h for spamming us")
    assert "for spamming us" in club.msg(ADMIN, "bans")


@pytest.mark.parametrize(
    ("tail", "counts"),
    [
        *((" no wait cat", False), (", i mean cat", False), ("? no, cat", False)),
        *((" not cat", True), (" like cat", True), (", cat is clear", True), (" lol", True)),
    ],
)
def test_a_vote_that_corrects_itself_is_not_cast_for_the_first_name(tail, counts):
    club = Club().deal(first_phase="day")
    club.say("ann", f"!vote bob{tail}")
    assert bool(club.state.votes) == counts


def test_a_sentence_is_not_taken_for_a_mistyped_command():
    club = Club().deal()
    assert "Did you mean" in club.msg("ann", "stauts please")
    assert "Did you mean" not in club.msg("ann", "stauts are boring")
