"""The link from `!web`, in a browser."""

import re

from playwright.sync_api import expect

from tests.browser.test_real_bot import RULES
from tests.harness.ports import HOST, ReservedPort
from tests.network.party import Party, ask, house_config


def test_a_link_shows_an_irc_player_his_card_once(ngircd, start_bot, phone):
    host, *players = ngircd.clients(["host", "ann", "bob", "cat"])
    party, port = Party(ngircd, host, players), ReservedPort()
    bot = start_bot(house_config(ngircd, web={"listen": f"{HOST}:{port.number}"}), files=RULES)
    bot.wait_log("joined")
    party.op_bot()
    party.begin()
    link = re.search(r"http\S+", ask(players[0], "web", "works once").plain)[0]
    own = phone(link)
    expect(own.card).to_contain_text(party.roles[players[0]], ignore_case=True)
    expect(phone(link).page.get_by_text("This link has been used")).to_be_visible()
