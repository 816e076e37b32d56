"""Labelled lines of talk, and a reader for the table at which they are said."""

from pathlib import Path

from tests.support.recorded_games import CATALOGUE
from wolfbot.reading.from_theme import lexicon_of
from wolfbot.reading.names import Names
from wolfbot.reading.talk import Reader

PLAYERS = ["sam", "Otto.bot", "Hazel.bot", "Ivo.bot", "marta", "Dexter", "will", "jo_", "Priya"]


def reader(players=PLAYERS, theme="default"):
    theme = CATALOGUE.themes[theme]
    lexicon = lexicon_of(theme.wordings, theme.role_names)
    return Reader(lexicon, Names(players), wolves={"werewolf"}, finders={"seer"})


def heard(reader, line, speaker=0):
    acts = reader.talk(line, speaker)
    return {act.spelt(reader.names.names).lower().replace(".bot", "") for act in acts}


def labelled(name):
    lines = Path(__file__).with_name(name).read_text().splitlines()
    pairs = (line.partition(" =>") for line in lines if not line.startswith("#"))
    return [(said, {act.strip() for act in acts.split(";")} - {""}) for said, _, acts in pairs]
