"""Hearing Spanish, with the shipped word lists."""

import pytest

from tests.reading.trials import heard, labelled, reader
from wolfbot.text import unaccented

READER = reader(["sam", "bob", "ana", "Ada", "Inés", "Otto.bot"], "es")


def in_haste(line):
    return unaccented(line).lower().replace("¿", "")


@pytest.mark.parametrize("typed", [str, in_haste])
def test_every_labelled_line_is_heard_as_it_was_meant(typed):
    results = [(said, heard(READER, typed(said)), meant) for said, meant in labelled("spanish.txt")]
    assert [(said, got) for said, got, meant in results if got != meant] == []
