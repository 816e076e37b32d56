import ast
import re
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wolfbot
from tests.support.club import Club
from wolfbot.engine.codec import EVENT_TYPES
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.problems import BadInput
from wolfbot.files.roles.shorthands import shapes
from wolfbot.files.theme import load_theme
from wolfbot.files.theme_warnings import theme_warnings
from wolfbot.narration.theme import PLACEHOLDER

DEFAULT = load_theme("default")


@pytest.fixture
def load(tmp_path):
    def load(text, name="mine"):
        path = tmp_path / f"{name}.yaml"
        path.write_text(text, encoding="utf-8")
        return load_theme(str(path))

    return load


def test_a_theme_overrides_any_part_of_another_and_the_rest_is_the_defaults(load):
    load('passed: "Schlaf gut."\ndropped: "Na gut."', name="deutsch")
    theme = load('extends: deutsch\nDropped: "Jo."')
    assert [theme.say(key, {}) for key in ("passed", "dropped")] == ["Schlaf gut.", "Jo."]
    assert theme.wordings["asked"] == DEFAULT.wordings["asked"]


def test_a_themes_role_names_and_aliases_work_in_chat(load):
    catalogue = Catalogue()
    catalogue.themes["mine"] = load(
        "aliases: {hang: lynch}\nroles:\n  Seer: {name: Oracle, a: the Oracle}"
    )
    club = Club(catalogue=catalogue, theme="mine").deal(first_phase="day")
    club.say("ann", "!hang wes")
    assert len(club.state.votes) == 1
    assert "ann claims to be the Oracle" in club.say("ann", "!claim oracle")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('died: {nihgt: "x"}', "unknown key 'died.nihgt'. Did you mean 'died.night'?"),
        (
            'died: {night: "{cards}"}',
            "unknown placeholder '{cards}'. It may use: {player}, {shown}",
        ),
        ('passed: "{to}"', "unknown placeholder '{to}'"),
        ('died: {night: "{player.__class__}"}', "is not part of a valid placeholder"),
        ('died: {night: "{player:>99999999}"}', "is not part of a valid placeholder"),
        ('lobby: {left: "{nick}"}', "It may use: {name}, {count}"),
        ("voided: {target}", "Put the text in quotes"),
        ("passed:", "its text is missing"),
        ("roles: {seer: {name: Oracle}}", "missing key 'roles.seer.a'"),
        ("aliases: {vote: leave}", "'vote' is a command already"),
        ("aliases: {vote: plank}", "Put the new word first, like 'plank: vote'"),
        ("roles: {werewolf: Mutineer}", "Write it like {name: ...}"),
        ("aliases: {hang: vot}", "Did you mean 'vote'?"),
        (f"passed: {'x' * 601}", "over the limit of 600"),
    ],
)
def test_a_mistake_is_refused_on_load(load, text, complaint):
    with pytest.raises(BadInput, match=r"mine\.yaml, line 1") as refusal:
        load(text)
    assert complaint in str(refusal.value)


@pytest.mark.parametrize(
    ("roles", "warning"),
    [
        ("seer: {name: Owl, a: the Owl, card: Hoot.}", "old name is still in 'roles.seer.help'."),
        ("seer: {name: Cop, a: a Cop, card: x, help: x}", "seer and cop are both called Cop"),
        ("gaurdian: {card: x}", "Did you mean 'guardian'?"),
    ],
)
def test_a_theme_that_would_confuse_players_brings_a_warning(load, roles, warning):
    (given,) = theme_warnings(load(f"roles: {{{roles}}}"))
    assert warning in given


def test_accents_mean_the_same_however_they_are_encoded(load):
    text = 'description:\naliases: {tué: kill}\npassed: "Rêvez."'
    assert vars(load(normalize("NFD", text))) == vars(load(text))


def test_a_value_is_never_read_as_a_placeholder():
    assert DEFAULT.say("voided", {"target": "{target}"}).startswith("{target} is gone")


def source_nodes():
    trees = [ast.parse(p.read_text("utf-8")) for p in Path(wolfbot.__file__).parent.rglob("*.py")]
    return [node for tree in trees for node in ast.walk(tree)]


def test_every_line_that_the_code_says_is_in_the_default_theme_with_its_values():
    checked = 0
    for call in (node for node in source_nodes() if isinstance(node, ast.Call) and node.args):
        name = getattr(call.func, "attr", getattr(call.func, "id", ""))
        prefix = {"say": "", "announce": "", "Cannot": "cannot.", "Refusal": "door."}.get(name)
        prefix = {"piece": "described.", "IllegalMove": "refused."}.get(name, prefix)
        given_values = {keyword.arg for keyword in call.keywords}
        if prefix is not None and isinstance(call.args[0], ast.Constant):
            wordings = DEFAULT.wordings[prefix + call.args[0].value]
            needed = {found[1] for text in wordings for found in PLACEHOLDER.finditer(text)}
            assert needed <= given_values or None in given_values or len(call.args) > 1
            checked += 1
    assert checked > 80


def test_the_default_theme_has_no_line_that_nothing_says():
    texts = {n.value for n in source_nodes() if isinstance(getattr(n, "value", None), str)}
    for template in Path(wolfbot.__file__).parent.rglob("*.html"):
        texts |= set(re.findall(r"""["']([\w.]+)["']""", template.read_text("utf-8")))
    texts |= shapes().keys()  # the effects, of which some are written in YAML
    for key in DEFAULT.wordings:
        head, last = key.partition(".")[0], re.split(r"[._]", key)[-1]
        is_built = {key, key.partition(".")[2], key.rpartition(".")[2], last} & texts
        assert head in (*EVENT_TYPES, "roles", "described") or is_built or key == "help.rules", key


PIECES = st.sampled_from(["{", "}", "{player}", "{player:a|b}", "{0}", ":", "|", "\\", "x", "\\0"])


@given(
    st.sampled_from(["died.night", "roles.seer", "aliases", "name"]),
    st.lists(PIECES),
    st.booleans(),
)
def test_any_theme_is_refused_or_can_be_said(tmp_path_factory, key, pieces, is_quoted):
    path, text = tmp_path_factory.getbasetemp() / "fuzzed-theme.yaml", "".join(pieces)
    path.write_text(f'{key}: "{text}"' if is_quoted else f"{key}: {text}")
    with suppress(BadInput):
        said = load_theme(str(path)).say("died.night", {"player": "ann"})
        assert not {"{", "}", "\0"} & set(said)


def test_a_built_in_theme_is_offered_at_once_and_loaded_when_it_is_used():
    catalogue = Catalogue()
    assert "de" in catalogue.theme_names and "de" not in catalogue.themes
    assert catalogue.theme("DE").language == "de"
    assert catalogue.theme("deleted") is catalogue.theme("default")


def test_a_theme_may_still_have_lines_that_the_bot_no_longer_says(tmp_path):
    (tmp_path / "old.yaml").write_text("cannot: {habit: {no_such_role: 'No {name}.'}}")
    assert load_theme(str(tmp_path / "old.yaml")).name == "old"
