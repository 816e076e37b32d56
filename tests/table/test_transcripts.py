"""The sessions in transcripts/. transcript.py says how to read and write them."""

import os
import secrets
import time

import pytest

from tests.table.transcript import FOLDER, Session, role_line_as_key, say_the_key, sessions
from wolfbot.narration import narrator
from wolfbot.narration.theme import Theme

SESSIONS = [(path, title) for path in sorted(FOLDER.glob("*.txt")) for title in sessions(path)]


@pytest.mark.parametrize(
    ("path", "title"), SESSIONS, ids=[f"{path.stem}: {title}" for path, title in SESSIONS]
)
def test_a_session_goes_as_written(path, title, wall, monkeypatch):
    monkeypatch.setattr(Theme, "say", say_the_key)
    monkeypatch.setattr(narrator, "role_line", role_line_as_key)
    monkeypatch.setattr(secrets, "randbits", lambda bits: 2**bits - 1)
    written = sessions(path)
    played = Session(wall=wall, monkeypatch=monkeypatch, time=time).replay(written[title])
    if os.environ.get("REWRITE") and played != written[title]:
        path.write_text("\n\n".join((written | {title: played}).values()) + "\n")
    assert played == written[title]
