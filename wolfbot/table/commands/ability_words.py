"""A player's own ability under its everyday words, such as `check bob` from a seer.

These are no aliases: from any other card they are talk, or another role's verb.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wolfbot.commands import Spec
from wolfbot.engine.language.role import Ability
from wolfbot.engine.phases.legality import power_called
from wolfbot.engine.resolving.matching import chat_of
from wolfbot.narration.theme import Theme
from wolfbot.reading.from_theme import entries
from wolfbot.reading.spelling import parts
from wolfbot.table.commands.request import Request
from wolfbot.text import plain_spellings

_TARGET = "NAME"
_FOR_ONLOOKERS = ("id", "spectate")  # of no use to the living, so `mirar a bob` is free


def as_own_ability(request: Request) -> Request:
    """Leaves the line as it is unless it fits exactly one of the speaker's abilities."""
    table, command = request.table, request.command
    game, seat = table.game, table.seats.seat_of(request.person.id)
    if game is None or seat is None or seat not in game.state.alive:
        return request
    state, theme = game.state, table.narrator.theme
    if any(power_called(state, seat, word) for word in (command.word, command.name)):
        return request
    typed = [command.word, *command.args]
    lines = [typed]
    if not chat_of(state, seat):  # among wolves, "I want to eat bob" is a proposal
        starts = entries(theme.wordings["reading.before_ability"])
        lines += filter(None, (_after(start.split(), typed) for start in starts))
    # One word that is a command stays that command.
    is_free = not command.spec or command.spec.group == "ability" or command.name in _FOR_ONLOOKERS
    readings: dict[Ability, list[str]] = {}
    for ability in (power.ability for power in state.powers(seat)):
        phrases = (p for p in _phrases(theme, ability) if is_free or len(p.split()) > 1)
        found = (_arguments(phrase, line) for phrase in phrases for line in lines)
        if fitting := [args for args in found if args is not None]:
            readings[ability] = min(fitting, key=len)
    if len(readings) != 1:
        return request
    ((ability, args),) = readings.items()
    spec = Spec(ability.verb, "ability", arguments=ability.targets or bool(ability.names))
    word = theme.word_for(ability.verb)
    return replace(request, command=replace(command, word=word, args=tuple(args), spec=spec))


def _phrases(theme: Theme, ability: Ability) -> Iterator[str]:
    yield from (ability.verb, theme.word_for(ability.verb), *ability.aliases)
    # A guardian may die of his deed, but `kill` is no word for it.
    for effect in (each for each in ability.effects if not each.is_on_self):
        keys = (f"reading.abilities.{word}" for word in (effect.name, *effect.qualities))
        yield from entries(next(filter(None, map(theme.wordings.get, keys)), ()))


def _arguments(phrase: str, line: Sequence[str]) -> list[str] | None:
    """What is left of the line without the phrase, if it has it."""
    before, _, after = (part.split() for part in phrase.partition(_TARGET))
    rest = _after(before, line) if before else None
    if rest is None or not after:
        return rest
    tail = _after(after, rest[1:])
    return None if tail is None else [rest[0], *tail]


def _after(words: Sequence[str], line: Sequence[str]) -> list[str] | None:
    is_start = len(line) >= len(words) and all(map(_is_spelling_of, words, line))
    return list(line[len(words) :]) if is_start else None


def _is_spelling_of(word: str, typed: str) -> bool:
    return parts(typed.rstrip(".,!")) in map(parts, plain_spellings(word))
