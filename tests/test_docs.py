"""The manual's examples work, and its tables leave nothing out."""

import re
from pathlib import Path

import pytest

from tests.support.command_line import wolfbot
from wolfbot import settings
from wolfbot.commands import COMMANDS
from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.language import ruleset
from wolfbot.files.roles.ability import WrittenAbility
from wolfbot.files.roles.definition import WrittenRole

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))}


def text_of(*names):
    return "\n".join(PAGES[name].read_text("utf-8") for name in names)


def test_every_config_ruleset_theme_and_script_example_is_good(tmp_path):
    examples = re.findall(r"^```(toml|yaml)\n(.*?)^```", text_of(*PAGES), re.S | re.M)
    files = [
        tmp_path
        / (named[1] if (named := re.match(r"# (\S+\.yaml)\n", content)) else f"{n}.{suffix}")
        for n, (suffix, content) in enumerate(examples)
    ]
    for file, (_, content) in zip(files, examples, strict=True):
        file.parent.mkdir(exist_ok=True)
        file.write_text(content, "utf-8")
    done = wolfbot("check", ROOT / "bot.example.toml", *files)
    assert (done.returncode, done.stderr) == (0, "")
    assert set(re.findall(r"a good (\w+)", done.stdout)) == {
        "config",
        "ruleset",
        "role",
        "theme",
        "script",
    }


@pytest.mark.parametrize(
    ("page", "structs"),
    [
        (
            "config.md",
            [settings.Server, settings.Login, settings.Bot, settings.ChannelSettings, settings.Web],
        ),
        (
            "rulesets.md",
            [ruleset.Ruleset, ruleset.Rules, ruleset.Timers, ruleset.Siblings, ruleset.Row],
        ),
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


@pytest.mark.parametrize("name", sorted(PAGES))
def test_every_link_to_a_section_finds_its_heading(name):
    for page, section in re.findall(r"\]\((?:docs/)?([\w-]+\.md)?#([^)]+)\)", text_of(name)):
        headings = re.findall(r"^#+ (.*)", text_of(page or name).lower(), re.M)
        assert section in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_reference_of_roles_is_what_their_files_give():
    assert wolfbot("roles", "--markdown").stdout == text_of("roles.md")


def test_every_word_of_the_role_language_is_documented():
    keys = [*WrittenRole.__struct_encode_fields__, *WrittenAbility.__struct_encode_fields__]
    documented = set(re.findall(r"`\{?(\w+)[`:]", text_of("writing-roles.md")))
    assert {*keys, *EFFECTS} - documented == set()


@pytest.mark.parametrize("title", ["writing-roles.md", "rulesets.md"])
def test_the_examples_are_explained_and_played_as_the_page_shows(tmp_path, title):
    page = text_of(title)
    for name, content in re.findall(r"^```yaml\n# (\S+\.yaml)\n(.*?)^```", page, re.S | re.M):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content, "utf-8")
    shown = re.findall(r"^```console\n\$ wolfbot (.*?)\n(.*?)^```", page, re.S | re.M)
    assert shown
    for command, output in shown:
        printed = wolfbot(*command.split(), cwd=tmp_path).stdout
        assert [line for line in output.splitlines() if line.strip(".") not in printed] == []
