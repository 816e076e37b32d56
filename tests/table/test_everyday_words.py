"""A player's own ability under its everyday words, and a newcomer's first words."""

import pytest

from tests.files.loading import ROWS, load
from tests.support.club import SEVEN, Club
from tests.support.recorded_games import CATALOGUE
from tests.support.roles import ROLES, with_every_role
from wolfbot.engine.moves import Use
from wolfbot.files.catalogue import Rulesets
from wolfbot.table.commands.newcomers import MOST_TOLD, REMEMBERED

OPEN = with_every_role(CATALOGUE.rulesets["pure"])


def table_with(role, theme="default", ruleset=OPEN, phase="night"):
    club = Club(theme=theme)
    club.table.catalogue.rulesets = Rulesets({"open": ruleset}, club.table.catalogue.rulesets)
    return club.deal(SEVEN | {"sam": role}, "open", first_phase=phase, confirm=False)


def uses(club):
    moves = (entry.move for entry in club.table.log)
    return [(move.verb, next(iter(move.targets), None)) for move in moves if isinstance(move, Use)]


@pytest.mark.parametrize(
    ("theme", "role", "said", "verb"),
    [
        ("default", "seer", "check bob", "see"),
        ("default", "seer", "look at bob", "see"),
        ("default", "seer", "I'll check bob out", "see"),
        ("default", "seer", "I want to see bob", "see"),
        ("default", "cop", "!investigate bob", "check"),
        ("default", "werewolf", "eat bob", "kill"),
        ("default", "witch", "kill bob", "poison"),
        ("default", "witch", "save bob", "heal"),
        ("default", "jailkeeper", "lock bob up", "jail"),
        ("default", "harlot", "sleep with bob", "visit"),
        ("default", "tracker", "follow bob", "track"),
        ("mafia", "doctor", "heal bob", "guard"),
        ("de", "seer", "prüfe bob", "see"),
        ("de", "seer", "schau dir bob an", "see"),
        ("de", "doctor", "ich schuetze bob", "guard"),
        ("de", "werewolf", "greif bob an", "kill"),
        ("de", "jailkeeper", "sperre bob ein", "jail"),
        ("es", "werewolf", "mata a bob", "kill"),
        ("es", "seer", "mirar a bob", "see"),
        ("es", "guardian", "voy a proteger a bob", "guard"),
    ],
)
def test_an_everyday_word_uses_the_speakers_own_ability(theme, role, said, verb):
    club = table_with(role, theme)
    club.msg("sam", said)
    assert uses(club) == [(verb, 5)]


@pytest.mark.parametrize(
    ("role", "said"),
    [
        ("villager", "peek bob"),
        ("guardian", "attack bob"),
        ("seer", "check bob?"),
        ("seer", "look at bob being quiet"),
        ("seer", "I won't check bob"),
        ("werewolf", "I want to eat bob"),
        ("werewolf", "eat bob or ann"),
    ],
)
def test_talk_and_other_cards_words_use_nothing(role, said):
    club = table_with(role)
    club.msg("sam", said)
    assert uses(club) == []


def test_an_admins_role_gets_the_words_of_its_effect_unless_two_abilities_fit(tmp_path):
    seeing = "{verb: gaze, do: {inspect: side}}"
    potions = "{verb: brew, do: protect}, {verb: ward, do: cover}"
    ruleset = load(tmp_path, f"{ROWS}roles:\n  oracle: {{abilities: [{seeing}, {potions}]}}\n")
    club = table_with("oracle", "es", ruleset)
    club.msg("sam", "protege a bob")
    club.msg("sam", "comprueba a bob")
    assert uses(club) == [("gaze", 5)]


@pytest.mark.parametrize("theme", ["default", "de", "es"])
def test_every_shipped_ability_has_everyday_words(theme):
    book, wordings = OPEN.book, CATALOGUE.themes[theme].wordings
    effects = {ability.do[0] for role in ROLES for ability in book[role].chosen}
    assert len({effect.name for effect in effects}) > 15
    for effect in effects:
        assert {f"reading.abilities.{w}" for w in (effect.name, *effect.qualities)} & set(wordings)


@pytest.mark.parametrize(
    ("theme", "said", "answer"),
    [
        ("default", "join", "type !join"),
        ("default", "hi all, can I play?", "type !join"),
        ("default", "how does this work", "!help rules"),
        ("de", "Wie funktioniert das?", "!hilfe regeln"),
        ("es", "¿puedo jugar?", "!jugar"),
    ],
)
def test_a_newcomer_is_told_once_and_is_not_seated(theme, said, answer):
    club = Club(theme=theme)
    assert answer in club.say("zed", said)
    assert not club.say("zed", said) and not club.table.chairs
    club.wait(REMEMBERED, step=REMEMBERED)
    assert answer in club.say("zed", said)


@pytest.mark.parametrize(
    "said",
    ["join us for lunch", "bob: how does this work?", "I got a new router, how does this work"],
)
def test_the_bot_stays_out_of_ordinary_chat(said):
    club = Club()
    club.enter("bob")
    assert not club.say("zed", said)


def test_a_crowd_of_newcomers_gets_one_public_line_and_few_private_ones():
    club = Club()
    for number in range(50):
        club.say(f"guest{number}", "join")
    assert [line.to is None for line in club.lines] == [True] + [False] * (MOST_TOLD - 1)


def test_during_a_game_a_newcomer_is_told_in_private():
    club = Club().deal(first_phase="day")
    assert "!join" in club.say("zed", "join") and club.lines[-1].to == "zed"


@pytest.mark.parametrize("theme", ["default", "de", "es", "mafia", "starship"])
@pytest.mark.parametrize("word", ["!op", ".kick", "ChanServ", "<x>"])
def test_no_answer_begins_with_a_word_that_was_typed(theme, word):
    club = Club(theme=theme)
    for command in ("stats", "warnings", "help", "top", "ban", "unban", "warn", "unwarn", "swap"):
        club.say("boss", f"!{command} {word}")
        club.msg("ann", f"!{command} {word}")
    assert any(word in line.text for line in club.lines)
    assert [line.text for line in club.lines if line.text.startswith(word)] == []
