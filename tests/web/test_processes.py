"""`wolfbot host`, and `wolfbot run` with no IRC, as processes."""

import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.harness.bot import environment
from tests.harness.ports import ReservedPort, is_listening
from tests.harness.process import Process
from tests.web.party import Client, in_a_loop, new_session
from wolfbot.cli import host
from wolfbot.files.config import load_config
from wolfbot.files.problems import BadInput


@in_a_loop
async def test_a_hosted_game_goes_on_after_a_kill_and_its_host_can_stop_it(tmp_path, request):
    reserved = ReservedPort()
    link = f"http://127.0.0.1:{reserved.number}/play/werewolf"

    def start(log):
        command = [sys.executable, "-m", "wolfbot", "host", "--port", str(reserved.number)]
        process = Process(command, log, env=environment())
        request.addfinalizer(process.kill)
        process.wait_until(lambda: "Ctrl-C" in log.read_text(), "its link")
        return process

    async with new_session() as browser:
        process, ann = start(log := tmp_path / "first"), Client(browser, link)
        first, code, *_ = log.read_text().splitlines()
        assert (first, "█" in code) == (link, True)
        await ann.request(url=re.search(r"http\S+/host\?key=\w+", log.read_text())[0])
        await ann.knock("ann")
        await ann.connect()
        await ann.say("!fill")
        await ann.say("!start")
        phase = ann.phase
        process.kill()

        process, ann.phase = start(tmp_path / "second"), None
        await ann.connect()
        assert ann.phase == phase is not None
        await ann.say("!stop")
        assert ann.phase is None
        assert process.terminate() == 0
        assert await ann.closed_with() == 1012


@in_a_loop
async def test_with_no_irc_the_bot_serves_the_site_which_leads_to_the_table(start_bot):
    reserved = ReservedPort()
    bot = start_bot({"web": {"listen": f"127.0.0.1:{reserved.number}"}, "bot": {"site": "www"}})
    home = bot.folder / "www" / "index.html"
    bot.wait_until(lambda: home.exists() and is_listening(reserved.number), "the site")
    async with new_session() as browser:
        visitor = Client(browser, f"http://127.0.0.1:{reserved.number}/")
        assert 'href="./play/werewolf"' in (await visitor.request()).body
        for path, status in (("wolfbot.css", 200), ("play/werewolf", 200), ("..%2Fbot.toml", 404)):
            assert (await visitor.request(url=visitor.url + path)).status == status


def test_a_bot_with_no_web_does_not_load_the_web_server():
    code = "import sys, wolfbot.cli.run; sys.exit('aiohttp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], env=environment()).returncode == 0


def test_the_link_for_phones_names_the_homes_network(monkeypatch):
    own = {"lo": "127.0.0.1", "six": ("::1", 0, 0), "virbr0": "192.168.122.1"}
    own |= {"eth0": "10.0.0.2", "wlan0": "192.168.1.7"}
    adapters = [SimpleNamespace(nice_name=k, ips=[SimpleNamespace(ip=v)]) for k, v in own.items()]
    monkeypatch.setattr(host.ifaddr, "get_adapters", lambda: adapters)
    for best in ("wlan0", "eth0", "virbr0"):
        assert host._address_on_the_network() == own[best]
        adapters.pop()
    with pytest.raises(BadInput, match="no network"):
        host._address_on_the_network()


@pytest.mark.parametrize(
    "line",
    ['listen = "8080"', 'listen = "a:99999"', 'url = "example.org"', 'proxies = ["nginx"]',
     "most_guests = 0", "private_tables = -1"],
)  # fmt: skip
def test_a_bad_web_setting_is_named(tmp_path, line):
    (tmp_path / "bot.toml").write_text(f"[web]\n{line}\n")
    with pytest.raises(BadInput, match=rf"line 2: {line.split()[0]}"):
        load_config(tmp_path / "bot.toml")
