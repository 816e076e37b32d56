"""Labelled lines of talk, and a reader for the table at which they are said."""

import re
from pathlib import Path

from tests.support.recorded_games import CATALOGUE
from wolfbot.reading.names import Names
from wolfbot.table.reader import reader_for

PLAIN = re.compile(r"(claim|found|accuse|defend) .*|ask \S+ (why|role|suspect)")
PLAYERS = ["sam", "Otto.bot", "Hazel.bot", "Ivo.bot", "marta", "Dexter", "will", "jo_", "Priya"]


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
