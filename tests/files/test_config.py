from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wolfbot.files.catalogue import Catalogue
from wolfbot.files.config import load_config
from wolfbot.files.config_warnings import config_warnings
from wolfbot.files.problems import BadInput

LEAST = '[server]\nhost = "irc.example"\n\n[[channels]]\nname = "#w"\n'


@pytest.fixture(autouse=True)
def no_password_in_the_environment(monkeypatch):
    monkeypatch.delenv("WOLFBOT_PASSWORD", raising=False)


@pytest.fixture
def load(tmp_path):
    def load(text, url=None):
        path = tmp_path / "bot.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_config(path, url)

    return load


def test_a_host_and_a_channel_are_enough_and_mean_verified_tls(load, tmp_path):
    config = load(LEAST)
    assert config.server.address == ("irc.example", 6697)
    assert config.server.tls and config.server.verify
    assert config.bot.database == str(tmp_path / "wolfbot.db")
    assert (config.channels[0].ruleset, config.channels[0].lobby_wait) == ("pure", 30)


@pytest.mark.parametrize(
    ("url", "address", "tls", "channel"),
    [
        ("ircs://irc.example/werewolf", ("irc.example", 6697), True, "#werewolf"),
        ("irc://irc.example/#werewolf", ("irc.example", 6667), False, "#werewolf"),
        ("irc://[::1]:7000/%23%23w", ("::1", 7000), False, "##w"),
    ],
)
def test_a_url_alone_is_enough(url, address, tls, channel):
    config = load_config(None, url)
    assert (config.server.address, config.server.tls) == (address, tls)
    assert [each.name for each in config.channels] == [channel]


@pytest.mark.parametrize(
    "url", ["irc.example/w", "http://a/w", "irc://a", "irc://a:x/w", "irc://a/w%0d%0aQUIT"]
)
def test_a_bad_url_is_refused(url):
    with pytest.raises(BadInput, match="Write it like"):
        load_config(None, url)


def test_a_url_overrides_the_file_and_keeps_that_channels_settings(load):
    config = load(f"{LEAST}lobby_wait = 5\n", "irc://other:7000/w")
    assert (config.server.address, config.channels[0].lobby_wait) == (("other", 7000), 5)


@pytest.mark.parametrize("query", ["key=a+b%21", "a+b!"])
def test_a_url_can_give_the_channels_key(load, query):
    (channel,) = load(f"{LEAST}lobby_wait = 5\n", f"irc://a/w?{query}").channels
    assert (channel.key, channel.lobby_wait) == ("a+b!", 5)
    with pytest.raises(BadInput, match=r"^irc://a/w: only a channel's key"):
        load_config(None, "irc://a/w?key=a&nick=b")


def test_channel_settings_under_bot_are_every_channels_defaults(load):
    config = load(f'{LEAST}style = "plain"\n[[channels]]\nname = "#x"\n[bot]\nstyle = "bold"\n')
    assert [channel.style for channel in config.channels] == ["plain", "bold"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_config_as_people_save_it_is_the_same_config(load, encoding):
    typed = f'{LEAST}Lobby-Wait = "1:30"\nruleset = "Witch Hunt"\n'.replace("\n", "\r\n")
    assert load(typed.encode(encoding)) == load(f'{LEAST}lobby_wait = 90\nruleset = "witch-hunt"')


@pytest.mark.parametrize(
    ("extra", "complaint"),
    [
        ("lobby_wiat = 3", "line 6: unknown key 'lobby_wiat'. Did you mean 'lobby_wait'?"),
        ("admins = []", "line 6: unknown key 'admins'. It belongs under [bot]"),
        ('[bot]\nrulesets = "."\nthemes = "."', "line 8: themes: this is the rulesets' folder"),
        ('name = "#x"', "line 6: not valid TOML: duplicate key 'name'. Remove one"),
        ("theme = “mafia”", "line 6: not valid TOML: Invalid value. Replace the curly quotes"),
        ('ruleset = "blnd"', "line 6: ruleset: no ruleset is named 'blnd'. Did you mean 'blind'?"),
        ('[[channels]]\nname = "#W"', "line 7: name: #W is used twice"),
        ('language = "de"', 'write for example theme = "de"'),
        ('[[channels]]\nname = "w"', "line 7: name: 'w' is not a channel's name"),
        ('[bot]\nadmins = ["ann"]', "line 7: admins: 'ann' names no account or host"),
        ('[bot]\nadmins = ["ann!*@*"]', "line 7: admins: 'ann!*@*' names no account or host"),
        ('[bot]\nrulesets = "gone"', "line 7: rulesets: there is no folder"),
        ('[login]\naccount = "a"', "line 6: password: missing. Add it, or set WOLFBOT_PASSWORD"),
        ("x = " + "[" * 5000 + "]" * 5000, "nested deeper than the limit"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_its_mend(load, extra, complaint):
    with pytest.raises(BadInput) as refusal:
        load(LEAST + extra)
    assert complaint in str(refusal.value)
    assert "bot.toml" in str(refusal.value)


@pytest.mark.parametrize("line", ["password = hunter2", 'password = "hunter2\\n"'])
def test_a_complaint_never_repeats_a_password(load, line):
    with pytest.raises(BadInput, match="line 7") as refusal:
        load(f"{LEAST}[login]\n{line}")
    assert "hunter2" not in str(refusal.value)


def test_the_environments_password_logs_in_as_the_nick(monkeypatch):
    monkeypatch.setenv("WOLFBOT_PASSWORD", "secret")
    login = load_config(None, "ircs://irc.example/w").login
    assert (login.method, login.account, login.password) == ("sasl", "wolfbot", "secret")


def test_a_broken_reload_keeps_the_old_rulesets_and_an_own_one_hides_a_built_in(load, tmp_path):
    own = tmp_path / "mine" / "pure.yml"
    own.parent.mkdir()
    own.write_text("extends: pure\ntimers: {day: 1m}")
    catalogue = Catalogue(load(f'{LEAST}[bot]\nrulesets = "mine"'))
    own.write_text("extends: pure\ntimers: {day: soon}")
    with pytest.raises(BadInput, match=r"pure\.yml, line 2"):
        catalogue.reload()
    assert catalogue.rulesets["pure"].timers.day == 60


def test_a_reload_takes_up_any_change_and_makes_no_copy_of_the_rest(load, tmp_path):
    (tmp_path / "mine").mkdir()
    changing = tmp_path / "mine" / "changing.yaml"
    changing.write_text("aliases: {hang: vote, burn: vote}")
    (tmp_path / "mine" / "still.yaml").write_text("extends: mafia")
    catalogue = Catalogue(load(f'{LEAST}[bot]\nthemes = "mine"'))
    still, classic = catalogue.theme("still"), catalogue.rulesets["classic"]
    assert catalogue.theme("changing").word_for("vote") == "hang"
    changing.write_text("aliases: {burn: vote, hang: vote}")
    catalogue.reload()
    assert catalogue.theme("changing").word_for("vote") == "burn"
    assert catalogue.theme("still") is still
    assert catalogue.rulesets["classic"] is classic


KEYS = st.sampled_from(["host", "port", "nick", "name", "admins", "database", "ruleset", "key"])
VALUES = st.sampled_from(
    ["1", "[]", "[[1]]", "{a=1}", "true", "nan", '"\\u0000"', f'"{"a/" * 999}"']
)
LINES = st.tuples(KEYS, VALUES).map(" = ".join) | st.sampled_from(["[bot]", "[login]", "[server]"])


@given(st.lists(LINES | st.text(max_size=9), max_size=4), st.booleans())
def test_any_config_gives_a_result_or_a_refusal(tmp_path_factory, lines, goes_first):
    path = tmp_path_factory.getbasetemp() / "fuzzed.toml"
    path.write_text("\n".join([*lines, LEAST] if goes_first else [LEAST, *lines]), "utf-8")
    with suppress(BadInput):
        assert load_config(path).channels


def test_a_channels_rotation_replaces_the_shared_one(load):
    others = '[[channels]]\nname = "#b"\nrotation = ["Witch Hunt"]\n'
    others += '[[channels]]\nname = "#c"\nrotation = { basic = 2 }\n'
    config = load(f"[bot]\nrotation = {{ pure = 3, blind = 2, basic = 0 }}\n{LEAST}{others}")
    rotations = [channel.rotation for channel in config.channels]
    assert rotations == [{"pure": 3, "blind": 2}, {"witch_hunt": 1}, {"basic": 2}]


def test_warnings_may_last_for_days(load):
    (channel,) = load(f'{LEAST}warning_expiry = "2 weeks"\nsit_out = ["90s", "1d 12h"]').channels
    assert (channel.warning_expiry, channel.sit_out) == (14 * 86400, (90, 36 * 3600))


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("rotation = { puer = 1 }", "Did you mean 'pure'"),
        ("rotation = { pure = -1 }", "not a whole number"),
        ("rotation = { pure = 0 }", "more than 0"),
        ('prefix = ""', "cannot mark a command"),
        ('prefix = "/"', "cannot mark a command"),
        ('prefix = "a"', "cannot mark a command"),
        ('topic = "a\\nQUIT"', "line break"),
        ("starts_needed = 0", "1 or more"),
        ('warning_expiry = "soon"', "90s, 12h or 7d"),
        ('sit_out = ["9999d"]', "past the limit"),
    ],
)
def test_a_bad_community_setting_is_refused_with_its_line(load, line, complaint):
    with pytest.raises(BadInput, match=f"line 6: .*{complaint}"):
        load(LEAST + line)


@pytest.mark.parametrize(
    ("server", "channel", "warning"),
    [
        ("port = 6667", "", "port 6667 seldom has TLS"),
        ("port = 6697\ntls = false", "", "port 6697 usually needs TLS"),
        ("", "group_cards = true", "can work out roles"),
        ("", "warning_expiry = 30", "warning_expiry is only 30 s"),
        ("", "sit_out = [1, 2, 3]", "sit_out is only 1 s"),
        ("", "lobby_timeout = 60", "lobby_timeout is only 60 s"),
        ("", 'topic = "{state} {status}"', "will show {state} as it is"),
        ("", 'site_url = "https://example.org/w"', "site_url is set but site is not"),
        ("tls = false", 'topic = "{status}"\nsit_out = []', None),
    ],
)
def test_a_likely_mistake_is_allowed_but_doubted(load, server, channel, warning):
    doubts = config_warnings(load(LEAST.replace("\n\n", f"\n{server}\n") + channel))
    assert [warning in each for each in doubts] == [True] * bool(warning)
