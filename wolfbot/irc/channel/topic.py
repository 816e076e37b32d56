"""Sets the topic from the config. A topic that a person sets stays until our text changes."""

from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Link, clock
from wolfbot.irc.sending.priority import Priority
from wolfbot.table.table import Table

GAP = 10.0  # between changes, so that joining and leaving cannot flood the channel with them


class Topic:
    def __init__(self, link: Link, table: Table) -> None:
        self._link, self._table = link, table
        self._text = ""  # as it was found, or as it was last set
        self._not_before = float("-inf")

    def handle(self, message: Message) -> None:
        if message.command == "332":
            self._text = message.param(2)

    def tick(self) -> None:
        """Call it only while the bot has op."""
        table = self._table
        if not table.settings.topic or table.is_dealing or clock() < self._not_before:
            return
        state = "game" if table.is_playing else "lobby" if table.is_open else "idle"
        text = table.settings.topic.replace("{status}", table.narrator.say(f"topic.{state}"))
        if text != self._text:
            self._text, self._not_before = text, clock() + GAP
            self._link.queue(f"TOPIC {table.settings.name} :{text}", priority=Priority.CHORE)
