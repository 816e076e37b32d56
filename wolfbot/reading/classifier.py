"""Guesses which cue a line is, when neither the grammar nor a turn of phrase fits it.

It is a logistic regression on words and pairs of words. `make train` writes its weights.
"""

import math
import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import msgspec

from wolfbot.reading.cues import Cue
from wolfbot.reading.lexicon import Word

WEIGHTS = Path(__file__).with_name("english.json")
Weights = dict[str, dict[str, float]]  # by feature, then by cue
CHATTER = "chatter"

# How likely the best cue must be. A stance sways votes, and most lines with no word of the game
# in them are chatter.
_ENOUGH, _SURE = 0.35, 0.6
_MOST_UNSEEN = 0.3  # the share of a line's words that it was not trained on
_STEM = 5


def features(line: str, words: Sequence[Word]) -> list[str]:
    """`line` is as cues see it."""
    tokens = _tokens(line)
    pairs = map(" ".join, pairwise(["<", *(each for each in tokens if each not in ".,!"), ">"]))
    kinds = (f":{kind}" for word in words for kind in word.kinds - {"filler", "common"})
    return sorted({"", f"{tokens.count('@')} names", *tokens, *pairs, *kinds})


def chances(weights: Weights, found: Sequence[str]) -> dict[str, float]:
    scores = dict.fromkeys(weights[""], 0.0)
    for feature in found:
        for cue, weight in weights.get(feature, {}).items():
            scores[cue] += weight
    top = max(scores.values())
    odds = {cue: math.exp(score - top) for cue, score in scores.items()}
    total = sum(odds.values())
    return {cue: each / total for cue, each in odds.items()}


def guess_cue(line: str, words: Sequence[Word], is_of_the_game: bool) -> Cue | None:
    weights, tokens = _weights(), [each for each in _tokens(line) if each not in ".,!?@"]
    likely = chances(weights, features(line, words))
    best = max(likely, key=likely.__getitem__)
    is_strange = sum(each not in weights for each in tokens) > _MOST_UNSEEN * len(tokens)
    is_risky = best in ("accuse", "defend") or not is_of_the_game
    if best == CHATTER or likely[best] < (_SURE if is_risky else _ENOUGH):
        return None
    cue: Cue = msgspec.convert(best, Cue)
    return None if is_risky and is_strange else cue


def _tokens(line: str) -> list[str]:
    tokens = re.sub(r"#\S+", "ROLE", re.sub(r"@\d+", "@", line)).split()
    return ["0" if each.isdecimal() else each[:_STEM] for each in tokens]


@cache
def _weights() -> Weights:
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=Weights)
