"""Someone who does not know the commands yet."""

import re

import pytest

from tests.support.club import SEVEN, Club
from tests.support.recorded_games import CATALOGUE
from wolfbot.table.commands.intent import intent_at
from wolfbot.table.commands.plain_questions import command_asked_for
from wolfbot.terminal.routing import is_lost_on_computers, route

each_language = pytest.mark.parametrize("theme", ["default", "de", "es"])


def alone(person="ann", first_phase="day", **settings):
    computers = [name for name in SEVEN if name != person]
    return Club(**settings).deal(computers=computers, first_phase=first_phase)


@pytest.mark.parametrize(
    ("theme", "asked", "command"),
    [
        ("default", "hi, how do I play?", "help rules"),
        ("default", "what is a seer?", "help seer"),
        ("default", "What does the serial killer do", "help serial killer"),
        ("default", "what does abstain mean", "help abstain"),
        ("default", "how do I vote?", "help vote"),
        ("default", "what is pure?", "help pure"),
        ("default", "what are findings?", "help finding"),
        ("default", "who's still alive?", "status"),
        ("default", "what now", "help now"),
        ("default", "am i a wolf?", "role"),
        ("default", "how do i do nothing?", "help abstain"),
        ("default", "how am i supposed to know who the wolf is?", "help clues"),
        ("de", "Wie finde ich die Wölfe?", "help tipps"),
        ("es", "¿Cómo sé quién es el lobo?", "help pistas"),
        ("mafia", "what is a detective?", "help seer"),
        ("de", "Was ist ein Leibwächter?", "help bodyguard"),
        ("de", "was soll ich tun?", "help now"),
        ("es", "¿Qué es la vidente?", "help seer"),
        ("es", "¿cómo se juega?", "help rules"),
    ],
)
def test_a_plain_question_gets_the_answer_of_the_command(theme, asked, command):
    club = alone(theme=theme)
    answer = club.say("ann", f"!{command}")
    assert answer and club.say("ann", asked) == club.msg("ann", asked) == answer
    assert club.say("ann", club.tables.as_command(asked, club.table)) == answer
    assert not is_lost_on_computers(asked, intent_at(club.table))


@pytest.mark.parametrize("said", ["what is love", "what is bob", "i know what now means", "what"])
def test_other_lines_are_no_questions_for_the_bot(said):
    assert command_asked_for(said, intent_at(alone().table)) is None


def test_a_question_that_people_can_hear_is_left_to_them():
    club = Club().deal(first_phase="day")
    assert not club.say("ann", "what is a seer?")
    assert not club.say("outsider", "what now?")
    club.msg("wes", "what now?")
    assert [(line.to, line.text) for line in club.lines[-1:]] == [("wyn", "[pack] <wes> what now?")]


def test_help_now_says_what_to_do_at_each_moment():
    club = Club()
    assert "!join" in club.say("ann", "!help now")
    club.gather("ann")
    assert "!start" in club.say("ann", "!help now")
    assert "!vote NAME" in alone().say("ann", "!help now")
    club = Club().deal(first_phase="night")
    for name, advice in (("sam", "see NAME"), ("ann", "suspect NAME")):
        answer = club.say(name, "!help now")
        assert advice in answer and "name in place of NAME" in answer
        assert club.lines[-1].to == name
    question = club.msg("sam", "see bob")
    assert club.msg("sam", "what now?") == question


@each_language
def test_the_computers_understand_every_example_that_help_gives(theme):
    club = alone(theme=theme)
    listed = CATALOGUE.themes[theme].say("help.terms.talk", {}).split(": ")[1]
    *examples, _ = re.findall(r"[^.?]+[.?]", listed)
    reader = intent_at(club.table).reader
    assert len(examples) >= 7
    assert [e for e in examples if not reader.talk(re.sub("NAME|NOMBRE", "bob", e), 4)] == []


def test_whoever_votes_in_words_is_told_once_and_in_private_how_to_vote():
    club = Club().deal(first_phase="day")
    assert not club.say("ann", "bob is a wolf")
    assert club.say("ann", "I vote for bob").endswith("type: !vote bob")
    assert club.lines[-1].to == "ann" and not club.state.votes
    assert not club.say("ann", "vote cat")
    club.say("bob", "!vote cat")
    assert not club.say("bob", "vote cat")


@pytest.mark.parametrize(("person", "said", "move"), [("sam", "bob", "see"), ("wes", "ok", "kill")])
def test_half_a_move_is_answered_with_the_whole(person, said, move):
    answer = alone(person, "night").msg(person, said)
    assert f"{move} NAME" in answer and "know that command" not in answer


def test_the_channel_is_told_where_the_cards_are():
    assert "Your card comes in a private message" in Club().deal().told(None)


def test_a_late_vote_for_a_computer_is_not_taken_for_a_ruleset():
    club = Club()
    club.gather("ann")
    club.say("ann", "!fill 5")
    assert "has not begun" in club.say("ann", "!vote bram")


def test_a_question_mark_in_the_terminal_asks_for_help():
    assert route("?", True, intent_at(alone().table)) == ("!help", False)


def test_no_card_or_ending_speaks_of_a_threat_without_saying_what_that_is():
    wordings = Club().table.narrator.theme.wordings
    keys = (key for key in wordings if key.startswith(("described.", "among_teams.", "ended.")))
    told = [line for key in keys for line in wordings[key] if "threat" in line]
    assert told and all("must be rid of" in line for line in told)
