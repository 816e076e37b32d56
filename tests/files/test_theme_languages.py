import subprocess
import sys

import pytest

from wolfbot.files.problems import BadInput
from wolfbot.files.theme import load_theme
from wolfbot.narration.narrator import Narrator

RUSSIAN = """
language: ru
words: {nobody: никто}
roles:
  seer: {name: Провидица, a: провидица}
  doctor: {name: Доктор, a: доктор}
forms:
  instrumental: {seer: провидицей, doctor: доктором, nobody: никем, other: "ролью «{name}»"}
  was: {seer: была, other: был}
status:
  setup: "{wolves?Остался|Осталось|Осталось} {wolves:волк|волка|волков}."
  setup_roles: "Это {roles.was} {roles}: играйте {roles.instrumental} ({roles.name})."
  alive: "{names} {names?жив|живы|живы}."
"""


@pytest.fixture
def narrator(tmp_path):
    def load(text, name="mine"):
        path = tmp_path / f"{name}.yaml"
        path.write_text(text, encoding="utf-8")
        return Narrator(load_theme(str(path)), ["ann", "{0}", "cat"])

    return load


def test_russian_has_three_plural_forms_with_or_without_the_number(narrator):
    say = narrator(RUSSIAN).say
    assert [say("status.setup", wolves=n) for n in (1, 2, 5, 11, 21)] == [
        "Остался 1 волк.",
        "Осталось 2 волка.",
        "Осталось 5 волков.",
        "Осталось 11 волков.",
        "Остался 21 волк.",
    ]


def test_a_role_has_cases_and_a_gender_alone_or_in_a_list(narrator):
    ru = narrator(RUSSIAN)
    said = ru.say("status.setup_roles", roles=ru.role("seer"))
    assert said == "Это была провидица: играйте провидицей (Провидица)."
    said = ru.say("status.setup_roles", roles=ru.series(map(ru.role, ["doctor", "hunter"]), "or"))
    assert "играйте доктором или ролью «Hunter» (Доктор или Hunter)" in said
    assert "играйте никем" in ru.say("status.setup_roles", roles=ru.series([]))


def test_a_verb_agrees_with_a_list_of_names(narrator):
    ru = narrator(RUSSIAN)
    said = [ru.say("status.alive", names=ru.players(range(n))) for n in (1, 3)]
    assert said == ["ann жив.", "ann, {0} и cat живы."]


def test_an_inherited_line_keeps_its_own_plurals(narrator):
    assert narrator(RUSSIAN).say("status.setup_blind", blind=21) == "Drawn in secret: 21 roles."


def test_a_theme_takes_its_parents_language_but_not_the_forms_of_a_role_it_renames(narrator):
    narrator(RUSSIAN, "russian")
    ru = narrator("extends: russian\nroles: {seer: {name: Оракул, a: оракул}}")
    assert ru.theme.language == "ru"
    assert "был оракул: играйте ролью «Оракул»" in ru.say(
        "status.setup_roles", roles=ru.role("seer")
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("name: x", "ann, {0} and cat"),
        ("language: en-US", "ann, {0} and cat"),
        ("words: {and: und}", "ann, {0} und cat"),
        ("language: ES", "ann, {0} y cat"),
    ],
)
def test_lists(narrator, text, expected):
    assert narrator(text).players(range(3)) == expected


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("language: Klingon!", "language: not a known code"),
        ("language: [de]", "language: not a known code"),
        ('{language: ru, status: {setup: "{wolves:a|b}"}}', "takes 3: one|few|many"),
        ('status: {setup: "{wolves:a|b|c}"}', "takes 2: one|other"),
        ('status: {setup_roles: "{roles.dative}"}', "unknown form in '{roles.dative}'"),
        ("forms: {dative: x}", "expected a form and then a role"),
        ('forms: {dative: {other: "{player}"}}', "It may use: {name}, {a}"),
    ],
)
def test_a_mistake_is_refused_on_load(narrator, text, complaint):
    with pytest.raises(BadInput) as refusal:
        narrator(text)
    assert complaint in str(refusal.value)


def test_english_does_without_babel():
    code = """
import sys
from wolfbot.files.theme import load_theme
from wolfbot.narration.narrator import Narrator
narrator = Narrator(load_theme("mafia"))
narrator.say("status.setup_blind", blind=2), narrator.series("abc")
assert "babel" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)
