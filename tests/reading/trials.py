"""Labelled lines of talk, and a reader for the table at which they are said."""

import re
from dataclasses import replace
from pathlib import Path

from tests.support.recorded_games import CATALOGUE
from wolfbot.reading.names import Names
from wolfbot.reading.second_opinion import NEITHER, judged_in
from wolfbot.reading.thread import Thread
from wolfbot.table.reader import reader_for

PLAIN = re.compile(r"(claim|found|accuse|defend) .*|ask \S+ (why|role|suspect)")
PLAYERS = ["sam", "Otto.bot", "Hazel.bot", "Ivo.bot", "marta", "Dexter", "will", "jo_", "Priya"]
MARKED = ["sam", "ada", "bram", "cleo", "dov", "edith", "finn", "greta", "hugo", "iris", "jonas"]
MEANINGS = {"-": "accuse", "+": "defend", None: NEITHER}


def reader(players=PLAYERS, theme="default"):
    return reader_for(CATALOGUE.themes[theme], CATALOGUE.rulesets["pure"], Names(players))


def all_heard(reader, line, speaker=0):
    acts = reader.talk(line, speaker)
    return {act.spelt(reader.names.names).lower().replace(".bot", "") for act in acts}


def heard(reader, line, speaker=0):
    """The claims, findings, stances and plain questions."""
    return set(filter(PLAIN.fullmatch, all_heard(reader, line, speaker)))


def labelled(name):
    lines = Path(__file__).with_name(name).read_text().splitlines()
    pairs = (line.partition(" =>") for line in lines if not line.startswith("#"))
    return [(said, {act.strip() for act in acts.split(";")} - {""}) for said, _, acts in pairs]


def marked(name):
    """Each line as it is first read, with its stance on every player whom it names."""
    computers = frozenset(range(1, len(MARKED)))
    table = replace(reader(MARKED), thread=Thread(is_alone=True, computers=computers))
    for line in Path(__file__).with_name(name).read_text().splitlines():
        if line.startswith("#"):
            continue
        marks = dict(re.findall(r"(\w+)\[([-+])]", line.lower()))
        talk = table.table_talk(re.sub(r"\[[-+]]", "", line), 0)
        meanings = {seat: MEANINGS[marks.get(MARKED[seat])] for seat in judged_in(talk)}
        yield talk, table.first_reading(talk), meanings
