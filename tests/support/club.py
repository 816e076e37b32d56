"""A house of tables with a clock that tests turn by hand."""

from copy import copy
from functools import cache

from msgspec.structs import replace

from tests.support.dealing import begin, with_rules
from wolfbot.files.catalogue import Catalogue
from wolfbot.host.host import Host
from wolfbot.irc.bot import IrcFront
from wolfbot.irc.sending.wording import lines_of
from wolfbot.settings import ChannelSettings
from wolfbot.store.store import Store
from wolfbot.table.flow import presence
from wolfbot.table.front import Front
from wolfbot.table.person import HOME, Person
from wolfbot.table.stored_state import Chair

ADMIN = "boss"
SEVEN = {
    "wes": "werewolf",
    "wyn": "werewolf",
    "sam": "seer",
    "gus": "guardian",
    "ann": "villager",
    "bob": "villager",
    "cat": "villager",
}


@cache
def built_ins():
    catalogue = Catalogue()
    for name in catalogue.theme_names:  # tests go through them all
        catalogue.theme(name)
    return catalogue


class ClubFront(Front):
    """IRC's lines and rules, with no connection."""

    grace, is_outage = IrcFront.grace, IrcFront.is_outage

    def __init__(self, club):
        self._club = club

    def people_at(self, channel):
        return self._club.people.values()

    def deliver(self, notices):
        table = self._club.tables.named(notices[0].channel)
        for notice in notices:
            table.wording.text(notice)  # IRC would only log a fault
        self._club.lines.extend(lines_of(table, notices))


class Club:
    """People are known by their first nick, which is also their id."""

    def __init__(self, channels=("#w",), store=None, catalogue=None, fronts=(), **settings):
        self.lines, self.people = [], {}
        self.store = store or Store()
        settings = [ChannelSettings(name, **{"lobby_wait": 0} | settings) for name in channels]
        catalogue = catalogue or copy(built_ins())  # so that a reload leaves other tests' alone
        self.host, self.front = Host(settings, catalogue, self.store), ClubFront(self)
        self.tables = self.host.tables
        self.table = self.tables.all[0]
        for front in (self.front, *fronts):
            self.host.attach(front)
        self.host.resume()

    @property
    def state(self):
        return self.table.game.state

    @property
    def alive(self):
        return [self.table.chairs[seat].name for seat in self.state.alive]

    def person(self, name):
        return self.people.setdefault(name, Person(name, name, f"{name}@host"))

    def enter(self, name, userhost=None, account=None):
        """Comes into the channel. Returns the new lines' text."""
        mark = len(self.lines)
        self.people[name] = Person(name, name, userhost or f"{name}@host", account)
        self.tables.note_visitors(self.table, [self.people[name]])
        return self._text(mark)

    def quit(self, name):
        del self.people[name]
        self.go_away(name)
        self.tables.note_visitors(self.table, [])

    def say(self, name, text, at=0):
        """In the channel. Returns the new lines' text."""
        return self._hear(name, text, self.tables.all[at])

    def msg(self, name, text):
        return self._hear(name, text, None)

    def gather(self, *names, at=0):
        for name in names:
            self.say(name, "!join", at)
        self.wait(1)

    def deal(self, cards=SEVEN, ruleset="pure", computers=(), seed=1, timers=(), **rules):
        ruleset = with_rules(self.table.catalogue.rulesets[ruleset], timers, **rules)
        chairs = [Chair(name, None if name in computers else self.person(name)) for name in cards]
        begin(self.host, self.table, chairs, ruleset, cards.values(), seed)
        self.wait(0)
        return self

    def wait(self, seconds, step=0.5):
        """Returns the new lines' text."""
        mark = len(self.lines)
        self._deliver()
        for _ in range(round(seconds / step)):
            for table in self.tables.all:
                self.host.timekeeper.advance(table, step)
            self._deliver()
        return self._text(mark)

    def skip(self):
        self.msg(ADMIN, "skip")
        self.wait(0)

    def go_away(self, name, by_split=False):
        with self.tables.at(self.table):
            presence.go_away(self.table, [name], by_split)

    def arrive(self, name, nick=None):
        self.people[name] = replace(self.person(name), nick=nick or name)
        with self.tables.at(self.table):
            presence.arrive(self.table, self.people[name])

    def told(self, name):
        """In private; or for None, in public."""
        return " ".join(line.text for line in self.lines if line.to == name)

    def _hear(self, name, text, table):
        mark = len(self.lines)
        self.tables.hear(self.person(name), text, table, is_admin=name == ADMIN)
        return self._text(mark)

    def _deliver(self):
        for table in self.tables.all:
            for _ in range(2):  # the cards, and the call of a first day
                self.host.timekeeper.delivered(HOME, table)

    def _text(self, mark):
        return " ".join(line.text for line in self.lines[mark:])
