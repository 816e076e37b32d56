"""A file that would be misread is not, and the advice for a mistake fits the file's format."""

import pytest

from wolfbot.files.config import load_config
from wolfbot.files.problems import BadInput

from .loading import ROWS, assert_refused, load

SERVER = '[server]\nhost = "irc.example"\n'
CHANNEL = '[[channels]]\nname = "#w"\n'


def refusal(folder, text):
    (folder / "bot.toml").write_text(text)
    with pytest.raises(BadInput) as refused:
        load_config(folder / "bot.toml")
    return str(refused.value)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("tls = False", "true or false, in lower case"),
        ("tls = no  # for now", "true or false, in lower case"),
        ("tls: false", "not YAML"),
        ("; a remark", "Begin a comment with #"),
        ("port = 6,697", "Write a number plainly"),
        ("port = 6697;", "End the line after the value"),
        ("password =", "leave the line out"),
        ("nick = #bot", "# begins a comment"),
        ("on_connect = [MODE]", '["one", "two"]'),
        (r'ca_file = "certs\new.pem"', "'single quotes'"),
        (r'ca_file = "C:\Users\ca.pem"', "'single quotes'"),
        (r'realname = "back\bone"', "'single quotes'"),
        ('channels = ["#a", "#b"]', "write [[channels]] for each"),
        ('account = "ann"', "under [login]"),
        ('ident = "two words"', "is not a valid user name"),
        ('on_connect = ["/msg Bot hello"]', "raw IRC lines"),
        ('on_connect = "JOIN #a,#b"', "raw IRC lines"),
        ('on_connect = ["AWAY \\u000aQUIT"]', "a single line"),
    ],
)
def test_a_configs_line_gets_advice_that_is_toml(tmp_path, line, advice):
    complaint = refusal(tmp_path, f"{SERVER}{line}\n{CHANNEL}")
    assert "line 3: " in complaint
    assert advice in complaint


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (f'channels = ["#a", "#b"]\n{SERVER}', "line 1: channels: this must be a table. Write [[c"),
        (f'server = "irc.example"\n{CHANNEL}', "line 1: server: this must be a table. Write [ser"),
        (f'bot = "wolfbot"\n{SERVER}{CHANNEL}', "line 1: bot: this must be a table"),
        (f'{SERVER}[channels]\nname = "#a"\n[channels]\n', "in double brackets"),
        (f'{SERVER}[[channels]]\nname = "den"\n', 'Write it like name = "#den".'),
        (f'{SERVER}{CHANNEL}[bot]\ndatabase = "data\\bot.db"', "line 6: database: a backslash"),
        (f"```toml\n{SERVER}{CHANNEL}```\n", "line 1: this is a Markdown code fence"),
        (f"{SERVER}{CHANNEL}```\n", "line 5: this is a Markdown code fence"),
        (f'{SERVER}{CHANNEL}rotation = ["clasic"]', "rotation: no ruleset is named 'clasic'"),
        ("{\\rtf1\\ansi [server]}", "rich text"),
        ("\n<!DOCTYPE html>\n<html>", "line 2: this is a web page"),
    ],
)
def test_a_config_of_the_wrong_shape_is_told_the_right_one(tmp_path, text, advice):
    assert advice in refusal(tmp_path, text)


def test_a_backslash_that_is_meant_is_kept(tmp_path):
    names = "password = 'a\\tb'\nrealname = \"c\\\\new\"\n"
    (tmp_path / "bot.toml").write_text(SERVER + names + CHANNEL)
    server = load_config(tmp_path / "bot.toml").server
    assert (server.password, server.realname) == (r"a\tb", r"c\new")


@pytest.mark.parametrize(
    ("text", "line", "cause", "mend"),
    [
        (f"```yaml\n{ROWS}```\n", 1, "Markdown code fence", "Remove"),
        (f'name = "house"\n{ROWS}', 2, "not valid YAML", "not TOML"),
        (f'extends: "my\\pure.yaml"\n{ROWS}', 1, "escape", "'single quotes'"),
    ],
)
def test_a_ruleset_gets_advice_that_is_yaml(tmp_path, text, line, cause, mend):
    assert_refused(tmp_path, text, line, cause, mend)


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        (
            "description: Rules for #werewolf",
            "line 1: warning: from '#werewolf' on",
        ),
        ("description: For ##werewolf only", "line 1: warning: from '##werewolf' on"),
        (
            'description: "see docs\\about"',
            "line 1: warning: a backslash makes",
        ),
        ('description: "Rules for #werewolf"', None),
        ("description: Rules # for now", None),
        ("timers:\n  day: 2m #short", None),
    ],
)
def test_yaml_that_is_read_otherwise_than_it_looks_loads_with_a_warning(
    tmp_path, caplog, line, warning
):
    load(tmp_path, f"{line}\n{ROWS}")
    assert [warning in each for each in caplog.messages] == ([True] if warning else [])


def test_a_password_may_hold_a_control_character_with_a_warning(tmp_path, caplog):
    passwords = 'password = "sesame\\tx"\n[login]\npassword = "sesame\\bx"\n'
    (tmp_path / "bot.toml").write_text(SERVER + passwords + CHANNEL)
    config = load_config(tmp_path / "bot.toml")
    assert (config.server.password, config.login.password) == ("sesame\tx", "sesame\bx")
    assert caplog.text.count("warning: password: a backslash") == 2
    assert "sesame" not in caplog.text


def test_lykoss_config_is_told_for_what_it_is(tmp_path):
    theirs = "transports:\n- type: irc\n"
    assert "config for lykos" in refusal(tmp_path, theirs)
    with pytest.raises(BadInput, match="config for lykos"):
        load(tmp_path, theirs)


@pytest.mark.parametrize(
    ("line", "advice"), [('command_prefix = "!"', "mean 'prefix'?"), ("zzz = 1", "sit_out")]
)
def test_an_unknown_setting_gets_our_word_or_all_of_them(tmp_path, line, advice):
    assert advice in refusal(tmp_path, f"{SERVER}{CHANNEL}{line}")
