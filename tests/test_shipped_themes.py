import re
from random import Random

import pytest

from tests.reading.trials import reader
from tests.support.default_world import DEFAULT, DEFAULT_WORLD
from tests.support.random_play import play, random_table
from tests.support.recorded_games import CATALOGUE, NAMES, Recorder
from tests.support.roles import BOOK, ROLES
from wolfbot.commands import parse
from wolfbot.engine import game
from wolfbot.engine.cards import NOT_WOLF, Card
from wolfbot.engine.codec import EVENT_TYPES
from wolfbot.engine.moves import Claim, Report
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import PLACEHOLDER
from wolfbot.reading.claims import read_claim
from wolfbot.table.person import Person
from wolfbot.text import as_id

LITERAL_OPTIONS = "(roles, assured, wolves)"  # typed after `!set announce` in any theme

each_new_theme = pytest.mark.parametrize(
    "theme", [CATALOGUE.themes[name] for name in ("mafia", "starship")], ids=lambda t: t.name
)


def prose(wording: str) -> str:
    """Of a placeholder, only the plural forms are ever shown."""
    return PLACEHOLDER.sub(r"\g<plurals>", wording).replace(LITERAL_OPTIONS, "")


@each_new_theme
def test_no_line_speaks_of_the_default_world_not_even_an_inherited_one(theme):
    lines = [(key, prose(line)) for key, lines in theme.wordings.items() for line in lines]
    said = [(key, line) for key, line in lines if not key.startswith("reading.")]
    assert [(key, line) for key, line in said if DEFAULT_WORLD.search(line)] == []


@each_new_theme
def test_the_example_of_a_claim_is_understood(theme):
    narrator = Narrator(theme, NAMES)
    for key in ("help.claim", "cannot.empty_claim"):
        example = re.search(r": !claim ([^.]+)", narrator.say(key))[1]
        words = example.replace("NAME", "bob", 1).replace("NAME", "cat").split()
        reports = Report(1, "werewolf"), Report(2, NOT_WOLF)
        assert read_claim(reader(NAMES, theme.name), " ".join(words), 0) == Claim(
            0, "seer", reports
        )


@each_new_theme
def test_every_role_is_reworded(theme):
    keys = [f"roles.{role}.{line}" for role in ROLES for line in ("name", "a", "card", "help")]
    assert [key for key in keys if theme.wordings[key] == DEFAULT.wordings[key]] == []


@each_new_theme
def test_each_role_has_a_name_of_its_own_by_which_it_is_known(theme):
    assert [theme.role_names[as_id(Narrator(theme).title(role))] for role in ROLES] == [*ROLES]


@each_new_theme
def test_a_card_opens_with_you_are_an_article_and_the_name(theme):
    for role in (role.id for role in ROLES.values() if not role.trait):
        for card in theme.wordings[f"roles.{role}.card"]:
            assert re.match(rf"You are (a|an|the) {Narrator(theme).title(role)}\. ", card)


@pytest.mark.parametrize("theme", CATALOGUE.themes.values(), ids=lambda theme: theme.name)
def test_cards_and_prompts_give_a_command_that_uses_the_ability(theme):
    def commands_in(key):
        words = re.findall(r"\w+", Narrator(theme).say(key))
        return {parse(word, theme.vocabulary).name for word in words}

    for role in ROLES.values():
        for power in BOOK.chosen(Card(role.id)):
            if power.role == role.id or not role.trait:
                assert power.verb in commands_in(f"roles.{role.id}.card")
            assert power.verb in commands_in(f"roles.{power.role}.{power.verb}.prompt")


def test_an_alias_works_at_the_table():
    club = Recorder(theme="mafia")
    club.begin("pure", NAMES[:3], cards=[Card("werewolf"), Card("seer"), Card("villager")])
    club.tables.hear(Person("ann", "ann"), "whack bob", None)
    assert club.lines[-1].text == "Whack bob? You sure? (yes/no)"


def test_random_games_narrate_in_full_in_all_three_themes():
    themes = [CATALOGUE.themes[name] for name in ("default", "mafia", "starship")]
    names, kinds = [f"p{seat}" for seat in range(17)], set()
    for seed in range(200):
        rng = Random(seed)
        state, events = game.start(*random_table(rng, made_up=seed % 2), seed)
        events += [event for step in play(state, rng) for event in step.events]
        kinds |= {event.kind() for event in events}
        for theme in themes:
            narrator = Narrator(theme.for_ruleset(state.ruleset), names, str(seed))
            for text in map(narrator.tell, events):
                assert text and not re.search(r"[{}]|\bNone\b|  ", text), text
    rare = {"guessed", "guesses_scored"}  # table/test_last_guesses.py tells these
    rare |= {"struck", "foiled"}  # table/test_generated_cards.py tells these
    assert kinds | rare == EVENT_TYPES.keys() - {"finding", "learnt"}
