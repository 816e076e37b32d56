"""The manual's examples work, and its tables leave nothing out."""

import re
from pathlib import Path

import pytest

from tests.support.command_line import wolfbot
from wolfbot import settings
from wolfbot.commands import COMMANDS
from wolfbot.engine import rules

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))}


def text_of(*names):
    return "\n".join(PAGES[name].read_text("utf-8") for name in names)


def test_every_config_ruleset_theme_and_script_example_is_good(tmp_path):
    examples = re.findall(r"^```(toml|yaml)\n(.*?)^```", text_of(*PAGES), re.S | re.M)
    files = [tmp_path / f"{number}.{suffix}" for number, (suffix, _) in enumerate(examples)]
    for file, (_, content) in zip(files, examples, strict=True):
        file.write_text(content, "utf-8")
    done = wolfbot("check", ROOT / "bot.example.toml", *files)
    assert (done.returncode, done.stderr) == (0, "")
    assert set(re.findall(r"a good (\w+)", done.stdout)) == {"config", "ruleset", "theme", "script"}


@pytest.mark.parametrize(
    ("page", "structs"),
    [
        ("running.md", [settings.Server, settings.Login, settings.Bot, settings.ChannelSettings]),
        ("rulesets.md", [rules.Ruleset, rules.Rules, rules.Timers, rules.Siblings, rules.Row]),
    ],
)
def test_every_key_is_documented(page, structs):
    keys = {key for struct in structs for key in struct.__struct_fields__}
    assert keys - set(re.findall(r"`(\w+)`", text_of(page))) <= {"stock"}  # which no file sets


def test_every_command_is_documented():
    documented = set(re.findall(r"`(\w+)[ `]", text_of("playing.md", "community.md")))
    assert {spec.name for spec in COMMANDS.values()} - documented == set()


@pytest.mark.parametrize("name", sorted(PAGES))
def test_every_link_leads_somewhere(name):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", text_of(name))
    assert [target for target in targets if not (PAGES[name].parent / target).exists()] == []
