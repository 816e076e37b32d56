"""A phone, used as a person would use it, and a table whose cards and clock the test controls."""

import re

from playwright.sync_api import expect

from tests.harness import background
from tests.support.dealing import begin, with_rules
from tests.web.party import party
from wolfbot.table.person import guest
from wolfbot.table.stored_state import Chair


class Phone:
    def __init__(self, page, url):
        self.page, self.faults = page, []
        page.on("pageerror", self.faults.append)
        page.on("console", self._note)
        page.goto(url)
        self.card = page.get_by_role("region", name="Your card")
        self.now, self.log = page.get_by_role("status"), page.get_by_role("log")
        self.sheet = page.get_by_role("dialog")
        self.message = page.get_by_role("textbox", name="Message")

    def knock(self, name):
        self.page.get_by_role("textbox").fill(name)
        self.page.get_by_role("button").tap()

    def join(self, name):
        self.knock(name)
        expect(self.page.get_by_role("listitem").filter(has_text=name)).to_be_visible()
        return self

    def button(self, name):
        """In the open sheet, if there is one. A player's button begins with his name."""
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return within.get_by_role("button", name=re.compile(rf"^{re.escape(name)}\b"))

    def tap(self, *names):
        for name in names:
            self.button(name).tap()

    def pick(self, name):
        self.sheet.get_by_role("radio", name=name).tap()

    def say(self, text):
        self.message.fill(text)
        self.message.press("Enter")

    def reads(self, text):
        expect(self.log.get_by_text(text).last).to_be_visible()

    def is_told(self, text):
        expect(self.now).to_contain_text(text, use_inner_text=True)

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)


class Stage:
    """The web front runs in the harness's thread, so all that touches it goes through there."""

    def __init__(self, channel):
        self._party = party(channel=channel, host_key="key", private_tables=1)

    def __enter__(self):
        self.party = background.run(self._party.__aenter__())
        self.url, self.table = f"{self.party.root}/play/werewolf", self.party.table
        return self

    def __exit__(self, *_):
        background.run(self._party.__aexit__(None, None, None))

    def deal(self, cards, ruleset="chaos", **rules):
        """Whoever is named and has not joined gets a seat with no page."""

        def deal():
            table, seated = self.table, {c.name.partition(".")[0]: c for c in self.table.chairs}
            chairs = [seated.get(n) or Chair(f"{n}.web", guest("web", n, n)) for n in cards]
            played = with_rules(ruleset, **{"first_phase": "night"} | rules)
            begin(self.party.host, table, chairs, played, cards.values())
            self.party.front.sweep()

        background.call(deal)
        self.wait(0, 0)

    def hear(self, name, text, in_private=False):
        def hear():
            person = next(c.person for c in self.table.chairs if c.name == f"{name}.web")
            self.party.host.tables.hear(person, text, self.table, True, in_private=in_private)

        background.call(hear)
        self.wait(0, 0)

    def skip(self):
        self.hear(self.table.chairs[0].name.partition(".")[0], "!skip")

    def wait(self, *steps):
        background.call(lambda: self.party.wait(*steps))
