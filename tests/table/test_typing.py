"""Commands as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.club import ADMIN, SEVEN, Club
from tests.support.roles import ROLES
from wolfbot.commands import COMMANDS
from wolfbot.text import clean

ODD_NAMES = {"Wes|work": "werewolf", "seer": "villager", "sam": "seer", "sammy": "villager"} | {
    "[x]": "villager",
    "Ada.bot": "villager",
    "adam": "villager",
}


def by_day(cards=SEVEN):
    return Club().deal(cards, first_phase="day")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("!vote wes", "Wes|work"),
        ("!V   @WES|WORK, he was quiet", "Wes|work"),
        ("\x02!lynch\x02 \x0304,01wes\\work\x0f:", "Wes|work"),
        ("! vote for wes", "Wes|work"),
        ("!vote sam", "sam"),
        ("!vote samm", "sammy"),
        ("!vote seer", "seer"),
        ("!vote {X}", "[x]"),
        ("!vote ada", "Ada.bot"),
    ],
)
def test_a_vote_finds_the_player_that_was_meant(typed, meant):
    club = by_day(ODD_NAMES)
    club.say("adam", typed)
    assert [club.table.chairs[vote.choice].name for vote in club.state.votes] == [meant]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("!vote sa", "could be sam or sammy"),
        ("!vote smamy", "Did you mean sammy?"),
        ("!vote zzz", "Choose from: Wes|work"),
        ("!vote", "Name a player"),
        ("!vtoe sam", "Did you mean vote?"),
        ("!see sam", "no such ability"),
        ("!pass", "only at night"),
        ("!stop", "Only an admin"),
        ("!join", "game is running"),
    ],
)
def test_a_mistake_changes_nothing_and_is_explained_in_private(typed, answer):
    club = by_day(ODD_NAMES)
    before = club.state
    assert answer in club.say("adam", typed)
    assert (club.state, club.lines[-1].to, club.lines[-1].event) == (before, "adam", "refused")


def test_a_private_vote_is_told_where_to_go():
    assert "!vote in #w" in by_day().msg("ann", "vote wes")
    assert "only by day" in Club().deal().msg("ann", "vote wes")


def test_stray_words_in_private_are_answered_with_what_the_bot_is_waiting_for():
    club = Club().deal()
    assert "see NAME" in club.msg("sam", "bob")
    club.msg("sam", "see bob")
    assert "Look into bob?" in club.msg("sam", "go on then")
    assert "You will learn" in club.msg("sam", "OK")


def test_a_wrong_moment_is_named_before_a_wrong_name():
    assert "only at night" in by_day().msg("sam", "see zzz")


def test_talk_and_other_bots_commands_are_left_alone():
    club = by_day()
    assert club.say("ann", "vote wes, I say") + club.say("ann", "!weather Oslo") == ""


def test_an_ability_typed_in_the_channel_is_answered_in_private():
    club = Club().deal()
    mark = len(club.lines)
    club.say("sam", "!see wes")
    club.say("sam", "!y")
    assert [(line.to, line.event) for line in club.lines[mark:]] == [
        ("sam", "asked"),
        ("sam", "chosen"),
    ]


@pytest.mark.parametrize(
    ("typed", "role", "reports"),
    [
        ("seer wes wolf", "seer", {"wes": "werewolf"}),
        ("Seer: wes=wolf, bob=villager", "seer", {"wes": "werewolf", "bob": "villager"}),
        ("I'm the seer and bob is not a wolf, honest!", "seer", {"bob": "not_wolf"}),
        ("seer wes and wyn are wolves", "seer", {"wes": "werewolf", "wyn": "werewolf"}),
        ("guardian angel", "angel", {}),
        ("cat is good", None, {"cat": "not_wolf"}),
        ("seer ca silver bullet", "seer", {"cat": "silver_bullet"}),
    ],
)
def test_a_claim_is_read_forgivingly(typed, role, reports):
    club = by_day()
    club.say("ann", f"!claim {typed}")
    (claim,) = club.state.claims
    assert claim.role == role
    assert {club.table.chairs[r.target].name: r.seen for r in claim.reports} == reports
    assert "ann" in club.say("bob", "!claims")


def test_a_claim_may_use_the_themes_words_for_the_sides():
    club = Club(theme="mafia").deal(first_phase="day")
    club.say("ann", "!claim wes mob, bob town")
    assert [report.seen for report in club.state.claims[0].reports] == ["werewolf", "not_wolf"]


def test_a_claim_about_a_misspelt_name_is_not_half_made():
    club = by_day()
    assert "Did you mean bob?" in club.say("ann", "!claim seer bbo wolf")
    assert club.state.claims == ()


@pytest.mark.parametrize(
    "topic", [*COMMANDS, *ROLES, "Silver Bullet", "wolf", "!vote", "blind", "night", "admin"]
)
def test_help_explains_every_command_and_role_in_two_lines_at_most(topic):
    answer = Club().msg("ann", f"help {topic}")
    assert "no help" not in answer
    assert 20 < len(answer.encode()) < 760


def test_help_suggests_a_topic():
    assert "Did you mean guardian?" in Club().msg("ann", "help gardian")


@pytest.mark.parametrize("stage", ["idle", "lobby", "night", "day"])
@pytest.mark.parametrize("name", ["ann", "wes", "stranger", ADMIN])
def test_no_command_meets_silence(stage, name):
    for word in sorted({spec.name for spec in COMMANDS.values()} - {"reload"}):
        club = Club()
        if stage == "lobby":
            club.gather("ann", "wes")
        elif stage != "idle":
            club.deal(first_phase=stage)
        assert club.say(name, f"!{word}") + club.wait(1), word


WORDS = st.sampled_from([*COMMANDS, *SEVEN, *ROLES, "#w", "not", "9", "²", "-1", "{x}", "*!*@["])
JUNK = st.text(st.characters() | st.sampled_from("\x00\x01\x03\r\n\x1b!@"), max_size=20)
LINES = st.lists(WORDS.filter(lambda word: word != "reload") | JUNK, max_size=5).map(" ".join)


@given(
    st.lists(st.tuples(st.sampled_from(["wes", "sam", ADMIN]), st.booleans(), LINES), max_size=25)
)
def test_no_line_raises_or_puts_a_control_code_in_an_answer(said):
    lobby = Club()
    lobby.gather("wes", "sam")
    for club in (lobby, Club().deal(), by_day()):
        for name, in_channel, line in said:
            answer = club.say(name, f"!{line}") if in_channel else club.msg(name, line)
            assert answer == clean(answer)
