"""Trains the classifier on the model-written lines beside this file: `make train`."""

import json
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

from tests.reading.trials import labelled, reader
from wolfbot.reading.classifier import CHATTER, MODEL, Model, chances, features, stems
from wolfbot.reading.clauses import any_of

ROUNDS, STEP, DECAY = 20, 0.25, 0.002
# Lines of these kinds mean the same with or without the listener's name before them.
SAID_TO_ONE = ("why", "doubt", "urge", "findings", "role", "defence", "timing", "stall")
AVERAGED = 14  # of the last rounds, or the weights would hang on the order of the last lines
SMALLEST = 0.1  # lighter weights are dropped


def examples():
    """Each line with its cue. Those of talk.txt teach what is a stance and what only looks it."""
    for row in Path(__file__).with_name("training.txt").read_text().splitlines():
        cue, _, lines = row.partition(": ")
        for line in () if row.startswith("#") else lines.split(" | "):
            yield line, cue
            if cue in SAID_TO_ONE and line.count("otto") == line.startswith("otto "):
                yield line.removeprefix("otto ") if "otto" in line else f"otto {line}", cue
    for line, acts in labelled("talk.txt"):
        verbs = [act.split()[0] for act in acts if not act.endswith(" sam")]
        if verbs in (["accuse"], ["defend"]) and len(acts) == 1:
            yield line, verbs[0]
        elif not acts and not (talk := reader().table_talk(line, 0)).cued_acts(()):
            is_of_the_game = talk.has("game") or any_of(talk.words, "wolf", "role", "vote", "voted")
            yield line, "game" if is_of_the_game else CHATTER


def train(lines):
    talks = [(reader().table_talk(line, 0), cue) for line, cue in lines]
    uses = Counter(s for talk, cue in talks if cue != CHATTER for s in set(stems(talk.line)))
    # A line's own words must not count as known, since those of a new line will not.
    shared = {stem for stem, count in uses.items() if count > 1}
    rows = [
        (features(t.line, t.words, uses if cue == CHATTER else shared), cue) for t, cue in talks
    ]
    weights, order = {"": dict.fromkeys(sorted({cue for _, cue in rows}), 0.0)}, Random(0)
    mean = defaultdict(Counter)
    for round_ in range(ROUNDS):
        order.shuffle(rows)
        step = STEP / (1 + round_ / 5)
        for found, meant in rows:
            errors = {cue: (cue == meant) - p for cue, p in chances(weights, found).items()}
            errors = {cue: error for cue, error in errors.items() if abs(error) > 0.005}
            for feature in found:
                own = weights.setdefault(feature, {})
                for cue, error in errors.items():
                    own[cue] = own.get(cue, 0) * (1 - DECAY) + step * error
        for feature, own in weights.items() if round_ >= ROUNDS - AVERAGED else ():
            mean[feature].update({cue: weight / AVERAGED for cue, weight in own.items()})
    kept = {
        feature: {
            cue: round(w, 2) for cue, w in sorted(own.items()) if abs(w) > SMALLEST or not feature
        }
        for feature, own in sorted(mean.items())
    }
    return Model(frozenset(uses), {feature: own for feature, own in kept.items() if own})


if __name__ == "__main__":
    model = train(examples())
    text = json.dumps({"known": sorted(model.known), "weights": model.weights}, separators=",:")
    MODEL.write_text(text.replace("},", "},\n") + "\n")
