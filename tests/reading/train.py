"""Trains the two classifiers on the model-written lines beside this file: `make train`."""

import json
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

from tests.reading.trials import labelled, marked, reader
from wolfbot.reading import second_opinion
from wolfbot.reading.classifier import CHATTER, MODEL, Model, chances, features, stems
from wolfbot.reading.clauses import any_of

ROUNDS, STEP, DECAY = 20, 0.25, 0.002
# Lines of these kinds mean the same with or without the listener's name before them.
SAID_TO_ONE = ("why", "doubt", "urge", "findings", "role", "defence", "timing", "stall")
AVERAGED = 14  # of the last rounds, or the weights would hang on the order of the last lines
GENTLE, RAREST, WEIGHTY = 0.02, 3, 0.15  # for stances: the step, and a feature's uses and weight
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


def plain_stances():
    """Those of talk.txt, since stances.txt is mostly of lines that mislead."""
    table = reader()
    for line, _ in labelled("talk.txt"):  # a test holds the first reading to these labels
        talk = table.table_talk(line, 0)
        acts, seats = table.first_reading(talk), second_opinion.judged_in(talk)
        yield talk, acts, {seat: second_opinion.stance_in(acts, seat) for seat in seats}


def train(lines):
    talks = [(reader().table_talk(line, 0), cue) for line, cue in lines]
    uses = Counter(s for talk, cue in talks if cue != CHATTER for s in set(stems(talk.line)))
    # A line's own words must not count as known, since those of a new line will not.
    shared = {stem for stem, count in uses.items() if count > 1}
    rows = [
        (features(t.line, t.words, uses if cue == CHATTER else shared), cue) for t, cue in talks
    ]
    return Model(frozenset(uses), fit(rows))


def train_stances(lines):
    rows = [
        (second_opinion.features(talk, acts, seat), meant)
        for talk, acts, meanings in lines
        for seat, meant in meanings.items()
    ]
    uses = Counter(feature for found, _ in rows for feature in found)
    kept = {feature for feature, count in uses.items() if count >= RAREST}
    # The second pass lets the weighty features take over from the many light ones.
    for smallest in (WEIGHTY, 0.01):
        kept = fit([([f for f in found if f in kept], m) for found, m in rows], GENTLE, 0, smallest)
    return kept


def fit(rows, first_step=STEP, decay=DECAY, smallest=SMALLEST):
    weights, order = {"": dict.fromkeys(sorted({cue for _, cue in rows}), 0.0)}, Random(0)
    mean = defaultdict(Counter)
    for round_ in range(ROUNDS):
        order.shuffle(rows)
        step = first_step / (1 + round_ / 5)
        for found, meant in rows:
            errors = {cue: (cue == meant) - p for cue, p in chances(weights, found).items()}
            errors = {cue: error for cue, error in errors.items() if abs(error) > 0.005}
            for feature in found:
                own = weights.setdefault(feature, {})
                for cue, error in errors.items():
                    own[cue] = own.get(cue, 0) * (1 - decay) + step * error
        for feature, own in weights.items() if round_ >= ROUNDS - AVERAGED else ():
            mean[feature].update({cue: weight / AVERAGED for cue, weight in own.items()})
    kept = {
        feature: {
            cue: round(w, 2) for cue, w in sorted(own.items()) if abs(w) > smallest or not feature
        }
        for feature, own in sorted(mean.items())
    }
    return {feature: own for feature, own in kept.items() if own}


def write(path, model):
    path.write_text(json.dumps(model, separators=",:").replace("},", "},\n") + "\n")


if __name__ == "__main__":
    model = train(examples())
    write(MODEL, {"known": sorted(model.known), "weights": model.weights})
    write(second_opinion.MODEL, train_stances([*marked("stances.txt"), *plain_stances()]))
