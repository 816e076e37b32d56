"""Guesses which cue a line is, when neither the grammar nor a turn of phrase fits it.

It is a logistic regression on words and pairs of words. `make train` writes its weights.
"""

import math
import re
from collections.abc import Container, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import msgspec

from wolfbot.reading.cues import Cue
from wolfbot.reading.lexicon import Word

MODEL = Path(__file__).with_name("english.json")
Weights = dict[str, dict[str, float]]  # by feature, then by cue
CHATTER = "chatter"

_ENOUGH = 0.5
_OF_A_LONG_LINE = 0.7  # its gist is a safer guide than a guess at its point
# A wrong guess at these sways a vote, or draws an answer that is plainly beside the point.
_SURE = dict.fromkeys(
    ("accuse", "deal", "role", "findings", "timing", "skip", "agree", "cleared"), 0.6
)
_SURE |= dict.fromkeys(("defend", "retract", "back", "boast"), 0.75)
# These get much the same answer, so it is enough to be sure that a line is one of them.
_ALIKE = (("why", "doubt", "case", "motive", "flipped"), ("suspect", "urge", "trust", "unsure"))
_STEM = 5


class Model(msgspec.Struct):
    known: frozenset[str]  # the words of table talk. Chatter is mostly told by having others
    weights: Weights


def guess_cue(
    line: str, words: Sequence[Word], most_like_chatter: float, is_long: bool = False
) -> Cue | None:
    """`game` if it is table talk of no clear kind, and None for chatter."""
    model = _model()
    likely = chances(model.weights, features(line, words, model.known))
    chatter = likely.pop(CHATTER)
    if chatter > most_like_chatter:
        return None
    best = max(likely, key=likely.__getitem__)
    if best in _SURE:
        is_clear = likely[best] >= _SURE[best]
    elif is_long and best != "why":
        is_clear = likely[best] >= _OF_A_LONG_LINE
    else:
        alike = next((family for family in _ALIKE if best in family), (best,))
        is_clear = sum(likely.get(each, 0) for each in alike) >= _ENOUGH * (1 - chatter)
    cue: Cue = msgspec.convert(best if is_clear else "game", Cue)
    return cue


def stems(line: str) -> list[str]:
    """`line` is as cues see it."""
    tokens = re.sub(r"#\S+", "ROLE", re.sub(r"@\d+", "@", line)).split()
    return ["0" if each.isdecimal() else each[:_STEM] for each in tokens]


def features(line: str, words: Sequence[Word], known: Container[str]) -> list[str]:
    tokens = stems(line)
    said = [each for each in tokens if each not in ".,!"]
    strange = sum(each not in known for each in said)
    counts = (
        f"{tokens.count('@')} names",
        f"{min(strange, 3)} strange",
        f"{4 * strange // max(1, len(said))} quarters strange",
        f"{min(len(said), 4)} words",
    )
    pairs = map(" ".join, pairwise(["<", *said, ">"]))
    kinds = (f":{kind}" for word in words for kind in word.kinds - {"filler", "common"})
    return sorted({"", *counts, *tokens, *pairs, *kinds})


def chances(weights: Weights, found: Sequence[str]) -> dict[str, float]:
    scores = dict.fromkeys(weights[""], 0.0)
    for feature in found:
        for cue, weight in weights.get(feature, {}).items():
            scores[cue] += weight
    top = max(scores.values())
    odds = {cue: math.exp(score - top) for cue, score in scores.items()}
    total = sum(odds.values())
    return {cue: each / total for cue, each in odds.items()}


@cache
def _model() -> Model:
    return msgspec.json.decode(MODEL.read_bytes(), type=Model)
