"""Labelled lines of talk, and a reader for the table at which they are said."""

from pathlib import Path

from tests.support.recorded_games import CATALOGUE
from wolfbot.reading.names import Names
from wolfbot.table.reader import reader_for

PLAYERS = ["sam", "Otto.bot", "Hazel.bot", "Ivo.bot", "marta", "Dexter", "will", "jo_", "Priya"]


def reader(players=PLAYERS, theme="default"):
    return reader_for(CATALOGUE.themes[theme], CATALOGUE.rulesets["pure"], Names(players))


def heard(reader, line, speaker=0):
    acts = reader.talk(line, speaker)
    return {act.spelt(reader.names.names).lower().replace(".bot", "") for act in acts}


def labelled(name):
    lines = Path(__file__).with_name(name).read_text().splitlines()
    pairs = (line.partition(" =>") for line in lines if not line.startswith("#"))
    return [(said, {act.strip() for act in acts.split(";")} - {""}) for said, _, acts in pairs]
