import dataclasses
import re

import pytest
from msgspec.structs import replace

from tests.support.club import built_ins
from tests.support.command_line import wolfbot
from wolfbot.files import translation
from wolfbot.files.theme import load_theme

PARTIAL = """
extends: mafia
language: {language}
aliases: {{mit: join}}
passed: "Du schläfst."
asked: "Are you sure? (yes/no)"
roles: {{alpha: {{name: Alpha, a: der Alpha}}}}
"""


def write(folder, language="de"):
    path = folder / "partial.yaml"
    path.write_text(PARTIAL.format(language=language), "utf-8")
    return path


def test_check_counts_inherited_and_copied_lines_as_english(tmp_path):
    every = len(translation.translatable_keys())
    said = wolfbot("check", write(tmp_path)).stdout
    assert f"{every - 3} of {every} lines" in said
    assert "start" in said and "join" not in said


@pytest.mark.parametrize("language", ["de", "ru", "ja"])
def test_what_is_missing_loads_as_a_theme_and_filling_it_in_completes_it(tmp_path, language):
    partial, rest = load_theme(str(write(tmp_path, language))), tmp_path / "rest.yaml"
    lines = list(translation.file_to_fill_in(partial, "partial.yaml"))
    assert not any(line.startswith("passed:") for line in lines)
    for key in ("roles.shaman.does", "verbs.give.prompt", "told.visited"):
        assert any(line.startswith(f"families.lykos.{key}:") for line in lines)
    filled = re.sub(r'(?m)"$', ' ü"', "\n".join(lines[3:]))
    rest.write_text("\n".join([*lines[:3], filled]), "utf-8")
    assert translation.english_keys(load_theme(str(rest))) == []


def test_missing_prints_a_file_and_refuses_an_english_theme(tmp_path):
    done = wolfbot("check", "--missing", write(tmp_path))
    assert 'asked: "Are you sure? (yes/no)"' in done.stdout
    assert "is in English" in wolfbot("check", "--missing", "mafia").stderr


def test_every_shipped_translation_is_complete():
    translations = [theme for theme in built_ins().themes.values() if theme.language != "en"]
    lacking = {
        theme.name: translation.english_keys(theme) + translation.english_commands(theme)
        for theme in translations
    }
    assert not any(lacking.values()), f"see: wolfbot check --missing THEME. {lacking}"


def test_a_built_in_theme_does_not_describe_an_admins_ruleset_of_a_shipped_name():
    shipped = built_ins().rulesets["pure"]
    theme = dataclasses.replace(load_theme("default"), wordings={"rulesets.pure": ("Schlicht.",)})
    assert translation.describe(shipped, theme) == "Schlicht."
    assert translation.describe(replace(shipped, description="Ours."), theme) == "Ours."
