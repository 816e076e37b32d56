"""Every word of the role language has words, in each language."""

import re
from pathlib import Path
from typing import get_args

import pytest

import wolfbot.engine
from tests.files.loading import ROWS, load
from tests.support.random_roles import random_ruleset
from tests.support.recorded_games import CATALOGUE, NAMES, Recorder, cards
from tests.support.web_page import WebPage
from wolfbot.commands import COMMANDS, hidden_by
from wolfbot.engine import events as ev
from wolfbot.engine.cards import Card, Holding
from wolfbot.engine.effects.kill import Struck
from wolfbot.engine.effects.tell import Told
from wolfbot.engine.language.filters import Filter, Op
from wolfbot.engine.language.role import Ability, Effect, Expiry, Moment, Role, Trigger
from wolfbot.engine.moves import Timeout, Use
from wolfbot.files.catalogue import Rulesets
from wolfbot.files.problems import BadInput
from wolfbot.files.roles.shorthands import shapes
from wolfbot.files.theme import load_theme
from wolfbot.narration.described.ability import AbilityWords
from wolfbot.narration.described.card import Description
from wolfbot.narration.narrator import Narrator
from wolfbot.replay.page import as_page
from wolfbot.site.guide_pages import role_cards
from wolfbot.table.person import Person

each_language = pytest.mark.parametrize("language", ["default", "de", "es"])

CAST = """
teams:
  vampires: {name: the night folk, abilities: [{verb: bite, spares: teammates, do: kill}]}
roles:
  vampire: {team: vampires}
  doused: {status: true, secret: true, until: dusk, votes: 0}
  arsonist: {abilities: [{verb: douse, do: {give: doused}}]}
  driver: {abilities: [{verb: drive, targets: 2, do: {swap: targets}}]}
  piper: {abilities: [{verb: charm, targets: 1-2, do: block}]}
  turncoat: {abilities: [{verb: side, names: team, do: {tell: self, say: "{that}"}}]}
  insane_cop: {thinks: cop, abilities: [{verb: check, do: {inspect: side, as: reversed}}]}
  liar: {abilities: [{verb: check, do: {inspect: side, as: reversed}}]}
  headsman:
    team: alone
    abilities: [{when: gained, do: {mark: {random: village}}}]
    endings: {revenge: {if: {some: {all: [mark, lynched]}}}}
"""


@pytest.fixture(scope="module")
def cast(tmp_path_factory):
    return load(tmp_path_factory.mktemp("cast"), ROWS + CAST)


@pytest.fixture
def words(cast):
    return Narrator(CATALOGUE.themes["default"].for_ruleset(cast), NAMES)


def theme_from(tmp_path, text):
    (path := tmp_path / "own.yaml").write_text(text)
    return load_theme(str(path))


def assert_whole(text, language):
    assert text and not re.search(r"[{}]|\bNone\b|  |\(\)", text), text
    assert language == "default" or not re.search(r"\b(you|the|is)\b", text), text


def words_of(language, ability):
    theme = CATALOGUE.themes[language]
    return AbilityWords(Narrator(theme), theme, Role("own"), ability)


@each_language
def test_each_filter_has_words_of_its_own(language):
    seer, described = Filter("is", "seer"), words_of(language, Ability(()))
    with_word = ("is", "tag", "team", "main", "given", "linked", "can", "how", "won")
    with_one = ("not", "random", "noticed", "will_be", "last", "some", "none")
    filters = {op: Filter(op) for op in get_args(Op) if op not in ("number", "half")}
    filters |= {op: Filter(op, "seer") for op in with_word}
    filters |= {op: Filter(op, of=(seer,)) for op in with_one}
    filters |= {op: Filter(op, of=(seer, Filter("dead"))) for op in ("any", "all")}
    filters["count"] = Filter("count", of=(seer, Filter("number", "2"), Filter("half", of=(seer,))))
    for say in (described.what, described.whom, lambda f: described.condition(f, "self")):
        said = [say(each) for each in filters.values()]
        assert len(set(said)) == len(said)
        assert_whole(" ".join(said), language)


@each_language
def test_each_effect_moment_and_expiry_has_words(language):
    arguments = {"role": "seer", "status": "blessed", "number": "2", "time": "60"}
    for name, shape in shapes().items():
        whom = Filter("dead") if shape.takes == "audience" else None
        for argument in shape.options or [arguments.get(shape.takes, "")]:
            ability = Ability((Effect(name, shape.takes, argument, whom),), "act")
            assert_whole(" ".join(words_of(language, ability).sentences()), language)
    keys = [f"when.{each}" for each in (*get_args(Moment), *get_args(Trigger))]
    keys += [f"until.{each}" for each in get_args(Expiry)]
    assert {f"described.{key}" for key in keys} <= CATALOGUE.themes[language].wordings.keys()


@each_language
def test_random_roles_and_statuses_are_described_in_full(language):
    for ruleset in map(random_ruleset, range(12)):
        narrator = Narrator(CATALOGUE.themes[language].for_ruleset(ruleset))
        for role in (role for role in ruleset.roles if role.is_custom):
            text = Description(narrator, narrator.theme, role).card()
            assert_whole(re.sub(r"„.*?“|«.*?»", "x", text), language)


def test_every_reason_for_a_refusal_has_a_line():
    engine = Path(wolfbot.engine.__file__).parent
    lines = [line for path in engine.rglob("*.py") for line in path.read_text().splitlines()]
    raised = "\n".join(line for line in lines if "raise IllegalMove(" in line)
    returned = "\n".join(re.findall(r'return ".*', (engine / "phases/legality.py").read_text()))
    reasons = {*re.findall(r'(?<!== )"(\w+)"', raised + returned), "needs_role", "needs_team"}
    assert len(reasons) > 20
    assert {f"refused.{each}" for each in reasons} <= CATALOGUE.themes["default"].wordings.keys()


@pytest.mark.parametrize(
    ("role", "said"),
    [
        ("vampire", "You win with the night folk."),
        ("vampire", "your team chooses together, with bite NAME"),
        ("arsonist", "whoever has it: “In secret, your vote counts as 0."),
        ("driver", "drive NAME NAME: tonight's moves on either go to the other."),
        ("turncoat", "reply side TEAM"),
        ("liar", "the answer is turned round"),
        ("headsman", "you win, once the player you marked is lynched."),
    ],
)
def test_a_card_says_what_its_holder_needs(words, role, said):
    assert said in words.say(f"roles.{role}.card")


@pytest.mark.parametrize("line", ["card", "help"])
def test_an_insane_cop_reads_what_a_cop_reads(words, line):
    assert words.say(f"roles.insane_cop.{line}") == words.say(f"roles.cop.{line}")


def test_a_wolfs_card_follows_a_ruleset_that_changes_the_pack(tmp_path):
    teams = "teams: {wolves: {abilities: [{verb: maul, nights: odd, do: kill}]}}"
    theme = CATALOGUE.themes["default"].for_ruleset(load(tmp_path, ROWS + teams))
    card = Narrator(theme).say("roles.werewolf.card")
    assert "maul NAME" in card and "odd nights" in card and "kill NAME" not in card


def ended(winner, why):
    return ev.Ended(None, winner, why, (), 1, 1, team=winner)


@pytest.mark.parametrize(
    ("event", "said"),
    [
        (ended("vampires", "vampires"), "Victory goes to the night folk!"),
        (ended("vampires", "false_peace"), "Victory goes to the night folk!"),
        (ended("vampires", "parity"), "Victory goes to the night folk!"),
        (ended("everyone", "feast"), "Everyone wins!"),
        (
            Told((0,), "{count:wolf|wolves}: {names}", names=(0, 1), count=2),
            "2 wolves: ann and bob",
        ),
        (ev.Gained((0,), "doused"), "You now have a status: Doused."),
        (ev.Gained((0,), "seer"), "a status: Seer. At night you may reply see NAME"),
        (ev.Foiled((0,)), "Something has stopped you"),
        (Struck(None, 0, 1), "ann strikes at bob"),
        (ev.Prompted((0,), (), (), ("doused",)), "tonight: Doused. What Doused means"),
        (ev.Chosen((0,), "turncoat", None, "side", that="vampires"), "side the night folk."),
        (ev.Chosen((0,), "piper", 1, "charm"), "Your choice: charm bob."),
        (ev.PackChose((1,), 0, 2, (), ev.Deed(0, "vampires", "bite", (2,))), "chose to bite cat."),
        (ev.PackChanged((1,), 0, "vampire"), "ann has joined your team"),
        (ev.Dealt((0,), Card("vampire"), (Holding(1, Card("vampire")),), ()), "Your team, who"),
    ],
)
def test_an_event_is_told_truly_where_there_is_a_second_team(words, event, said):
    assert said in words.tell(event)
    assert not re.search(r"pack|the wolves", words.tell(event), re.IGNORECASE)


def test_a_theme_can_word_a_team_an_ending_and_a_message(tmp_path, cast):
    text = 'teams: {vampires: the bats}\nended: {dusk: "{team} fly."}\ntold: {boo: "Boo, {player}"}'
    words = Narrator(theme_from(tmp_path, text).for_ruleset(cast), NAMES)
    assert words.tell(ended("vampires", "dusk")).startswith("the bats fly.")
    assert words.tell(Told((0,), "Hello", "boo", player=0)) == "Boo, ann"


def test_a_theme_may_use_the_other_spellings_of_keys_and_placeholders(tmp_path):
    text = 'scrying: {seer: "A {seer}", not_seer: B}\nwatch: {assassin: "C {assassin}"}'
    lines = theme_from(tmp_path, text).wordings
    said = [lines[key] for key in ("scrying.has_role", "scrying.lacks_role", "watch.struck")]
    assert said == [("A {has_role}",), ("B",), ("C {struck}",)]


def test_a_status_that_is_on_no_card_cannot_be_claimed(words, monkeypatch):
    monkeypatch.setattr("wolfbot.narration.theme.lexicon_of", lambda _, names, __: names)
    names = type(words.theme).lexicon.func(words.theme)
    assert "vampire" in names and "blessed" in names and "doused" not in names


def test_no_file_can_hide_a_command_that_is_needed(tmp_path):
    admins = {spec.name for spec in COMMANDS.values() if spec.group == "admin"}
    assert all(map(hidden_by, admins - {"fgame"}))  # a role may have had that verb first
    assert not any(map(hidden_by, ["id", "observe", "give", "side", "target", "pray", "fstop"]))
    with pytest.raises(BadInput, match="Rename the alias"):
        theme_from(tmp_path, "aliases: {shutdown: vote}")
    with pytest.raises(BadInput, match="'swap'"):
        load(tmp_path, ROWS + "roles: {own: {abilities: [{verb: swap, do: block}]}}")


def test_a_second_team_is_named_in_the_replay_the_stats_and_the_site(cast, words, monkeypatch):
    club = Recorder()
    club.begin(cast, NAMES[:3], cards=cards("werewolf", "vampire", "villager"))
    club.play(Use(1, "bite", (0,), True), Timeout(club.game.state.turn))
    assert WebPage(as_page(club.last())).says("Victory for the night folk")
    assert WebPage(as_page(club.last())).says("the night folk bob chose to bite ann")
    monkeypatch.setattr(club.table.catalogue, "rulesets", Rulesets({"feud": cast}, ["pure"]))
    club.tables.hear(Person("bob", "bob"), "stats", None)
    assert "with the night folk" in club.lines[-1].text
    teams = [card.team for card in role_cards(words, cast.roles)]
    assert teams.index("wolves") < teams.index("vampires") < teams.index("alone")


def test_a_long_filter_is_explained_after_the_message_that_it_fills(tmp_path):
    facts = "{count: {all: [neighbours, pack]}}"
    empath = f'{{when: morning, do: {{tell: self, say: "Evil: {{count}}.", with: {facts}}}}}'
    role = load(tmp_path, f"{ROWS}roles: {{empath: {{abilities: [{empath}]}}}}").book["empath"]
    assert words_of("default", role.abilities[0]).effects() == (
        "you are told: “Evil: [number]”, where [number] is how many are next to you and a wolf"
    )


@pytest.mark.parametrize(("on_self", "who"), [(False, "Whoever"), (True, "Any other player whom")])
def test_a_limit_on_targets_speaks_of_others_only_if_he_may_choose_himself(on_self, who):
    only_pack = Filter("not", of=(Filter("tag", "pack"),))
    ability = Ability((Effect("block"),), "jail", on_self=on_self, spares=only_pack)
    assert words_of("default", ability).sentences()[-1] == f"{who} you choose must be a wolf."
