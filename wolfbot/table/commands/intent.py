"""Whether a line with no `!` is meant as a command, and which of its words ask for something."""

from collections.abc import Container
from dataclasses import dataclass

from wolfbot.commands import COMMANDS, Command
from wolfbot.engine.cards import Seat
from wolfbot.narration.options import meant_option
from wolfbot.narration.theme import Theme
from wolfbot.reading.arguments import Unclear, adds_nothing, is_everyday, read_aim
from wolfbot.reading.claims import read_claim
from wolfbot.reading.names import bare
from wolfbot.reading.talk import Reader
from wolfbot.table.reader import reader_at
from wolfbot.table.table import Table
from wolfbot.text import as_id

_ANYONE = Seat(0)  # who speaks makes no difference here


@dataclass(frozen=True)
class Intent:
    reader: Reader
    theme: Theme
    rulesets: Container[str] = ()

    def is_command(self, command: Command) -> bool:
        """`leave bob alone` only begins like one."""
        spec, args = command.spec, command.args
        if spec is None or command.marked or not args:
            return spec is not None or command.marked
        if spec.group in ("day", "ability"):
            return "?" not in command.text and self._is_move(command)
        more = args[spec.arguments :]
        if spec.name == "leave":
            return adds_nothing(self.reader, more)
        rest = [word for word in more if not self.asks_for_something(command, word)]
        return adds_nothing(self.reader, rest, "now")

    def asks_for_something(self, command: Command, word: str) -> bool:
        """As `8` does in `!roles 8`, and `please` does not."""
        word = bare(word)
        if word.removeprefix("#")[:1].isdecimal() or as_id(word) in self.rulesets:
            return True
        if command.spec is None:
            return False
        if command.spec.reads_more and meant_option(self.theme, word, ("off", "later")):
            return True
        is_name = as_id(word) in self.theme.role_names or self.reader.names.exact(word) is not None
        return is_name and command.spec.group == "any"

    def _is_move(self, command: Command) -> bool:
        assert command.spec
        reader, args, count = self.reader, command.args, command.spec.arguments
        if command.name in ("yes", "no"):
            return adds_nothing(reader, args, "yes", "filler")
        if not count:
            # The angel's `save bob` names the only one that it can be.
            may_name = command.name == "retract" or command.name not in COMMANDS
            is_named = may_name and reader.names.exact(args[0]) is not None
            return adds_nothing(reader, args[is_named:], "yes", "now")
        everyone = [Seat(seat) for seat in range(len(reader.names.names))]
        try:
            if command.name == "claim":
                return read_claim(reader, " ".join(args), _ANYONE) is not None
            return not read_aim(reader, args, _ANYONE, everyone, count).has_chatter
        except Unclear as unclear:
            is_short = command.name == "claim" or len(args) <= count
            return is_short and not is_everyday(reader, unclear.word)


def intent_at(table: Table) -> Intent:
    return Intent(reader_at(table), table.narrator.theme, table.catalogue.rulesets)
