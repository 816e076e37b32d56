"""A game of the mock network's people and the second front's guests."""

from tests.support.dealing import begin, with_rules

CARDS = {
    **dict.fromkeys(("wes", "wyn.web"), "werewolf"),
    "sam.web": "seer",
    **dict.fromkeys(("ann", "bob", "dan.web", "eve.web"), "villager"),
}
GUESTS_ONLY = {name.partition(".")[0] + ".web": role for name, role in CARDS.items()}


class Mixed:
    def __init__(self, net, web, at=0):
        self.net, self.web, self._at = net, web, at

    @property
    def table(self):
        return self.web.host.tables.all[self._at]

    @property
    def heard(self):
        return self.net.channels[self.table.channel].heard

    def say(self, name, text, **more):
        self.web.host.tables.hear(self.web.enter(name), text, self.table, **more)

    def told(self, name):
        return self.web.told(self.table, name)

    def gather(self, names):
        for name in names:
            if name.endswith(".web"):
                self.say(name, "!join")
            else:
                self.net.say(self.net.enter(name, self.table.channel), "!join", self.table.channel)
        self.net.wait(2)
        return self

    def deal(self, cards=CARDS, phase="day"):
        table = self.gather(cards).table
        rules = with_rules("pure", first_phase=phase, confirm=False)
        begin(self.web.host, table, table.chairs, rules, cards.values())
        return self.settle()

    def skip(self):
        self.web.host.tables.hear(self.web.enter("boss"), "!skip", self.table, is_admin=True)

    def settle(self):
        def has_begun():
            self.web.host.timekeeper.delivered("web", self.table)
            return not self.table.awaits_delivery

        self.net.wait_until(has_begun)
        self.net.wait(15 if self.net.profile else 1)
        return self
