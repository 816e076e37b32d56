"""Whether a line with no `!` is meant as a command, and which of its words ask for something."""

from collections.abc import Container
from dataclasses import dataclass

from wolfbot.commands import COMMANDS, Asked, Command
from wolfbot.engine.cards import Seat
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.options import meant_option
from wolfbot.narration.theme import Theme
from wolfbot.reading.arguments import Unclear, adds_nothing, is_everyday, number_in, read_aim
from wolfbot.reading.claims import read_claim
from wolfbot.reading.names import bare
from wolfbot.reading.talk import Reader
from wolfbot.table.commands.named_words import word_named
from wolfbot.table.reader import reader_at
from wolfbot.table.table import Table
from wolfbot.text import as_id

_LONGEST_REQUEST = 2  # words; a longer tail is chatter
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
        wanted = {*spec.reads, *(("number", "ruleset", "name") if spec.group == "any" else ())}
        rest = [word for word in more if self.asked_by(word) not in wanted]
        return adds_nothing(self.reader, rest, "now")

    def asked_by(self, word: str) -> Asked | None:
        """What kind of thing a word after a command asks for. Chatter asks for nothing."""
        if number_in(word) is not None:
            return "number"
        if as_id(bare(word)) in self.rulesets:
            return "ruleset"
        if meant_option(self.theme, word, ("off", "later")):
            return "option"
        is_role = self.theme.role_called(bare(word))
        return "name" if is_role or self.reader.names.exact(word) is not None else None

    def unused_word(self, command: Command) -> str | None:
        """A word that asks for something the command does not do, such as the 30 in `!wait 30`."""
        spec = command.spec
        more = command.args[spec.arguments :] if spec else ()
        if not spec or not 0 < len(more) <= _LONGEST_REQUEST or spec.takes_reason:
            return None
        asked = self.asked_by(more[0])
        is_chatter = asked in (None, "option") or (asked == "name" and spec.group != "any")
        return None if is_chatter or asked in spec.reads else more[0]

    def _is_move(self, command: Command) -> bool:
        assert command.spec
        reader, args, count = self.reader, command.args, command.spec.arguments
        if command.name == "no":  # `no wait` is a no, but `ok wait` is no yes
            return adds_nothing(reader, args, "filler")
        naming = (each for each in self.theme.book.commands() if each.names)
        if ability := next((each for each in naming if each.verb == command.name), None):
            readings = [args, args[:-1]] if adds_nothing(reader, args[-1:], "yes") else [args]
            narrator = Narrator(self.theme)
            if any(word_named(narrator, ability, " ".join(each)) for each in readings):
                return True
        if not count:
            # The angel's `save bob` names the only one that it can be.
            may_name = command.name == "retract" or command.name not in COMMANDS
            is_named = may_name and reader.names.exact(args[0]) is not None
            return adds_nothing(reader, args[1:] if is_named else args, "yes", "now")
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
