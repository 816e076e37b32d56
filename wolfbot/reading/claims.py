"""Reads the words after `!claim`: `seer bob wolf`, or `I'm the seer, and bob is not a wolf`."""

from dataclasses import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Claim
from wolfbot.engine.talk.claims import claim_in
from wolfbot.reading.arguments import find_seat
from wolfbot.reading.clauses import LIGHT, VERDICTS, any_of
from wolfbot.reading.lexicon import Word
from wolfbot.reading.talk import Reader
from wolfbot.reading.words import by_start


def read_claim(reader: Reader, text: str, speaker: Seat) -> Claim | None:
    """Raises `Unclear`, so that a claim is never half made."""
    words = reader.words(text, by_start(reader.names, shortest=1))
    if len(words) == 1 and words[0].is_a("nobody"):
        return Claim(speaker, None)
    _require_names(reader, words)
    # `a poor villager` is a villager.
    words = [w for at, w in enumerate(words) if w.kinds or not any_of(words[:at][-1:], "article")]
    words = words if text.startswith("@") else _role_first(reader, words)
    acts = reader.acts(_as_lists(words), speaker, is_claim=True)
    return claim_in(speaker, acts)


def _require_names(reader: Reader, words: list[Word]) -> None:
    """Raises `Unclear` for an unknown word before a verdict, since it was meant as a name."""
    everyone = [Seat(seat) for seat in range(len(reader.names.names))]
    for at, word in enumerate(words):
        said = [each for each in words[at + 1 :] if not each.is_a(*LIGHT)]
        is_described = any_of(words[:at][-1:], "name", "article", "be")
        if not word.kinds and any_of(said[:1], *VERDICTS) and not is_described:
            find_seat(word.text, reader.names, everyone)


def _role_first(reader: Reader, words: list[Word]) -> list[Word]:
    """`seer bob wolf` claims a role even when someone's nick is `seer`."""
    entry = reader.lexicon.phrase([words[0].text], 0)[0] if words else None
    if entry and entry.is_a("role") and not any_of(words[1:2], *VERDICTS, "be", "not"):
        return [entry, *words[1:]]
    return words


def _as_lists(words: list[Word]) -> list[Word]:
    """In `ann, bob wolves` nobody is being spoken to, so the verdict is on both."""
    listed: list[Word] = []
    for word in words:
        comma = len(listed) > 1 and listed[-1].text == ","
        last = len(listed) - 1 - comma
        is_told = any_of(listed[: max(last, 0)][-1:], "look", "be", "preposition")
        if word.is_a("name") and listed and listed[last].is_a("name") and not is_told:
            listed[last:] = [replace(word, seats=listed[last].seats + word.seats)]
        else:
            listed.append(word)
    return listed
