"""Trains the classifier on the model-written lines beside this file: `make train`."""

import json
from pathlib import Path
from random import Random

from tests.reading.trials import labelled, reader
from wolfbot.reading.classifier import CHATTER, WEIGHTS, chances, features

ROUNDS, STEP, DECAY = 25, 0.25, 0.002
SMALLEST = 0.1  # lighter weights are dropped


def examples():
    """Each line with its cue. Those of talk.txt teach what is a stance and what only looks it."""
    for row in Path(__file__).with_name("training.txt").read_text().splitlines():
        cue, _, lines = row.partition(": ")
        yield from ((line, cue) for line in lines.split(" | ") if not row.startswith("#"))
    for line, acts in labelled("talk.txt"):
        verbs = [act.split()[0] for act in acts if not act.endswith(" sam")]
        if verbs in (["accuse"], ["defend"]) and len(acts) == 1:
            yield line, verbs[0]
        elif not acts and not reader().table_talk(line, 0).cued_acts(()):
            yield line, CHATTER


def train(lines):
    talks = [(reader().table_talk(line, 0), cue) for line, cue in lines]
    rows = [(features(talk.line, talk.words), cue) for talk, cue in talks]
    weights, order = {"": dict.fromkeys(sorted({cue for _, cue in rows}), 0.0)}, Random(0)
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
    kept = {
        feature: {
            cue: round(w, 2) for cue, w in sorted(own.items()) if abs(w) > SMALLEST or not feature
        }
        for feature, own in sorted(weights.items())
    }
    return {feature: own for feature, own in kept.items() if own}


if __name__ == "__main__":
    rows = (
        f"{json.dumps(key)}:{json.dumps(own, separators=(',', ':'))}"
        for key, own in train(examples()).items()
    )
    WEIGHTS.write_text("{\n" + ",\n".join(rows) + "\n}\n")
