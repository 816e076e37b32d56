"""Writes the dump of today's database format. Run it only while that format is unreleased:

python -m tests.table.write_format_dump
"""

import re
from pathlib import Path

from tests.support.club import ADMIN, Club
from wolfbot.store.migrations import APPLICATION_ID, MIGRATIONS


def played() -> Club:
    """A finished game, a ban, and a second game in its second night."""
    club = Club().deal(first_phase="day")
    club.msg("wyn", "leave")
    for name in ("ann", "bob", "cat"):
        club.say(name, "!vote wes")
    club.msg(ADMIN, "ban troll@*.example")
    club.msg("ann", "notify 6")
    club.host.write_off(line.id for line in club.lines)
    club.deal(confirm=False)
    club.msg("sam", "see wes")
    club.skip()
    club.say("sam", "!claim seer wes wolf")
    club.skip()
    club.msg("wes", "kill bob")
    club.host.write_off(line.id for line in club.lines if (line.to, line.kind) != ("sam", "card"))
    return club


def readable(blob: re.Match[str]) -> str:
    try:
        text = bytes.fromhex(blob[1]).decode().replace("'", "''")
    except UnicodeDecodeError:  # it is packed
        return blob[0]
    return f"CAST('{text}' AS BLOB)"


if __name__ == "__main__":
    version = len(MIGRATIONS)
    lines = [
        f"-- A database of format {version}. Never edit this file.",
        f"PRAGMA user_version = {version};",
        f"PRAGMA application_id = {APPLICATION_ID};",
        *played().store._db.iterdump(),
    ]
    dump = Path(__file__).with_name("formats") / f"{version}.sql"
    dump.write_text(re.sub(r"X'([0-9A-F]*)'", readable, "\n".join(lines)) + "\n", "utf-8")
