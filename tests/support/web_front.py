"""A second front, which keeps what it is given."""

from wolfbot.table.front import Front
from wolfbot.table.person import guest


class Web(Front):
    realm = "web"

    def __init__(self):
        self.notices, self.here, self.is_up = [], {}, True
        self.pages = set()  # the ids of IRC's players who have one open

    def deliver(self, notices):
        self.notices += notices

    def people_at(self, channel):
        return self.here.values()

    def is_well(self, channel):
        return self.is_up

    def wants(self, notice):
        return notice.extra != "digest"

    def shows(self, channel, person_id):
        return person_id in self.pages

    keeps_present = shows

    def address_of(self, channel):
        return "https://example.test/seat#"

    def enter(self, nick, origin=None):
        name = nick.removesuffix(".web")
        return self.here.setdefault(name, guest("web", name, name, origin or f"at-{name}"))

    def told(self, table, name=None):
        to = name and self.enter(name).id
        return " ".join(table.wording.text(each) for each in self.notices if each.to == to)
