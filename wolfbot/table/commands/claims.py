"""Reading a claim as people type it: `seer bob wolf`, or `I'm the seer, and bob is not a wolf`."""

import re
from collections.abc import Sequence

from wolfbot.engine.cards import NOT_WOLF, WOLF, RoleId, Seat
from wolfbot.engine.moves import Claim, Report
from wolfbot.narration.narrator import Narrator
from wolfbot.table.names import exact_seat, find_seat
from wolfbot.table.refusal import Cannot
from wolfbot.text import as_id

_VERDICTS = {
    **dict.fromkeys(("wolves", "werewolves", "evil", "bad", "guilty"), WOLF),
    **dict.fromkeys(("not_wolf", "good", "innocent", "safe", "clear", "clean"), NOT_WOLF),
    **dict.fromkeys(("village", "town", "human", "villagers"), NOT_WOLF),
}
_NEGATIONS = {"not", "no", "isn't", "isnt", "wasn't", "aren't", "non"}
_FILLER = {"i", "i'm", "im", "am", "a", "an", "the", "and", "is", "are", "was", "as", "saw", "to"}


def read_claim(seat: Seat, args: Sequence[str], narrator: Narrator) -> Claim:
    words = re.findall(r"[^\s,;:=()]+", " ".join(args).replace("’", "'"))
    wolf, sides = narrator.theme.book.stock.wolf, _VERDICTS | _theme_verdicts(narrator)
    labels = {word: wolf if side == WOLF else side for word, side in sides.items()}
    labels |= narrator.theme.role_names
    everyone = [Seat(each) for each in range(len(narrator.names))]
    role: RoleId | None = None
    reports: list[Report] = []
    targets: list[Seat] = []
    unknown: Cannot | None = None  # chatter, unless a verdict on it follows
    negated = False

    while words:
        label, length = _label(words, labels)
        word, words = words[0], words[length:]
        named = exact_seat(word, narrator.names)
        opens_claim = role is None and not reports
        if label and targets:
            if not negated or label == wolf:
                reports += [Report(target, NOT_WOLF if negated else label) for target in targets]
            targets, unknown, negated = [], None, False
        elif label and opens_claim and label != NOT_WOLF and not negated:
            role, unknown = label, None
        elif named is not None:
            targets.append(named)
        elif label:
            if unknown:
                raise unknown
            negated = False
        elif word.casefold() in _NEGATIONS:
            negated = True
        elif word.casefold() not in _FILLER:
            try:
                targets.append(find_seat(word, narrator, everyone))
            except Cannot as cannot:
                unknown = cannot
    if role is None and not reports:
        raise Cannot("empty_claim")
    return Claim(seat, role, tuple(reports))


def _theme_verdicts(narrator: Narrator) -> dict[str, RoleId]:
    """Such as `mob` or `crew`: the last word of what the theme calls each side."""
    sides = {"village": NOT_WOLF, "not_wolf": NOT_WOLF, "wolves": WOLF, "wolf": WOLF}
    words = {key: narrator.say(f"words.{key}").rpartition(" ")[2] for key in sides}
    return {as_id(word): sides[key] for key, word in words.items()}


def _label(words: list[str], labels: dict[str, RoleId]) -> tuple[RoleId | None, int]:
    """The role or verdict that `words` begin with, and how many words to pass over."""
    for length in (3, 2, 1):
        if label := labels.get(as_id(" ".join(words[:length]).rstrip(".!"))):
            return label, length
    return None, 1
