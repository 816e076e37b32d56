"""Browsers at the table of the real process."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.nginx import Nginx
from tests.harness.ports import HOST, ReservedPort
from tests.network.party import BOT, CHANNEL, Party, house_config, house_files
from tests.network.phrases import CARD, ENDING

# One wolf and two others, so that the first verdict ends the game.
RULES = house_files(
    rules={"first_phase": "day", "lynch": "majority"},
    setups=[{"players": "3-5", "wolves": 1}],
)


@pytest.fixture
def port():
    reserved = ReservedPort()
    yield reserved.number
    reserved.release()


def start_without_irc(start_bot, port, **web):
    config = {
        "web": {"listen": f"{HOST}:{port}", **web},
        "bot": {"database": "wolfbot.db", "rulesets": "rulesets"},
        "channels": [{"name": CHANNEL, "ruleset": "house", "lobby_wait": 0}],
    }
    bot = start_bot(config, files=RULES)
    bot.wait_log("browsers play at")
    return bot


def deal(phones):
    """Returns the wolf's name."""
    next(iter(phones.values())).tap("Start")
    for each in phones.values():
        each.is_told("Talk it over")
    return next((name for name, p in phones.items() if "Werewolf" in p.card.inner_text()), None)


def has_won(phone):
    expect(phone.page.get_by_role("heading", name="Victory for the village")).to_be_visible()


def test_irc_and_a_browser_play_one_game(ngircd, start_bot, phone, port):
    host, *players = ngircd.clients(["host", "bob", "cat"])
    party = Party(ngircd, host, players)
    bot = start_bot(house_config(ngircd, web={"listen": f"{HOST}:{port}"}), files=RULES)
    bot.wait_log("joined")
    party.op_bot()
    party.gather()
    ann = phone(f"http://{HOST}:{port}/play/werewolf").join("ann")
    wolf = deal({"ann": ann})
    for player in players:
        if "Werewolf" in player.hear(CARD, sender=BOT, target=player.nick).plain:
            wolf = player.nick

    party.expect(voiced=players, moderated=True)
    ann.say("hello from my phone")
    party.hear(re.escape("<ann.web> hello from my phone"))
    players[0].say(CHANNEL, "hello from IRC")
    ann.reads("hello from IRC")

    players[0].say(CHANNEL, f"!vote {wolf}")
    expect(ann.page.get_by_role("img", name="1 vote")).to_be_visible()
    ann.tap(wolf, "Vote")
    party.hear(ENDING)
    has_won(ann)


def test_a_lost_network_a_reload_and_a_kill_cost_no_seat_and_no_move(start_bot, phone, port):
    bot = start_without_irc(start_bot, port)
    url = f"http://{HOST}:{port}/play/werewolf"
    phones = {name: phone(url).join(name) for name in ("ann", "bob", "cat")}
    wolf, (ann, bob, _) = deal(phones), phones.values()

    ann.page.context.set_offline(True)
    bob.say("is ann still with us?")
    ann.tap(wolf, "Vote")
    expect(ann.page.get_by_role("alert")).to_contain_text("No connection")
    assert "still with us" not in ann.log.inner_text()
    ann.page.context.set_offline(False)
    ann.reads("is ann still with us?")
    ann.is_told(f"Your vote: {wolf}")
    ann.page.reload()
    ann.is_told(f"Your vote: {wolf}")

    bot.kill9()
    bob.tap(wolf, "Vote")
    bot.start()
    for each in phones.values():
        has_won(each)
    assert "Traceback" not in bot.log


def test_a_game_behind_nginx_under_a_sub_path(start_bot, phone, port, closing, tmp_path):
    nginx = closing(Nginx(tmp_path, "/games/werewolf", port))
    start_without_irc(start_bot, port, url=nginx.url)
    phones = {name: phone(f"{nginx.url}/").join(name) for name in ("ann", "bob", "cat")}
    ann, bob, _ = phones.values()
    ann.tap("Share")
    expect(ann.sheet).to_contain_text(f"{nginx.url}/play/werewolf")
    expect(ann.sheet.get_by_role("img")).not_to_have_js_property("naturalWidth", 0)
    ann.tap("Close")
    wolf = deal(phones)
    ann.tap(wolf, "Vote")
    bob.tap(wolf, "Vote")
    has_won(ann)
