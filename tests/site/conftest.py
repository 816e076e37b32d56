from contextlib import closing
from random import Random

import pytest

from tests.support.recorded_games import NAMES, Recorder
from tests.support.web_page import WebPage
from wolfbot.files.config import load_config
from wolfbot.site.build import build

CONFIG = """
[server]
host = "irc.example.org"
[bot]
site = "www"
site_url = "https://example.org/ww"
[[channels]]
name = "#werewolf"
key = "sesame"
"""


class Community:
    """A bot's folder: its config, its database and its site."""

    def __init__(self, folder):
        self.config, self.www = folder / "bot.toml", folder / "www"
        self.configure()
        self.club = Recorder(folder / "wolfbot.db")

    def configure(self, more=""):
        """`more` goes on from the first channel's keys."""
        self.config.write_text(CONFIG + more, "utf-8")

    def play(self, names=NAMES[:6], ruleset="pure", seed=1):
        self.club.begin(ruleset, names, seed)
        return self.club.play_at_random(Random(seed))

    def build(self):
        return build(self.www, load_config(self.config))

    def page(self, path):
        return WebPage((self.www / path).read_text("utf-8"))

    def files(self):
        paths = (path for path in self.www.rglob("*") if path.is_file())
        return {path.relative_to(self.www).as_posix(): path.read_text("utf-8") for path in paths}

    def page_of(self, name):
        return f"players/{self.club.store.archive.people.find(name)}.html"


@pytest.fixture
def community(tmp_path):
    made = Community(tmp_path)
    with closing(made.club.store):
        yield made
