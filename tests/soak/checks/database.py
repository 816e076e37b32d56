"""Checks the database once the bot has stopped."""

from contextlib import closing

from tests.soak.bot import SoakedBot
from tests.soak.checks.wire import SECLUDED
from tests.soak.findings import Findings
from wolfbot.store.database import open_read_only

_COUNTED = """
    SELECT name FROM people WHERE name LIKE ? AND id IN (SELECT person FROM seats WHERE counts
    UNION SELECT person FROM role_totals UNION SELECT person FROM standings)
"""


def judge_database(bot: SoakedBot, findings: Findings) -> None:
    with closing(open_read_only(bot.database)) as db:
        (soundness,) = db.execute("PRAGMA integrity_check").fetchone()
        counted = db.execute(_COUNTED, (f"{SECLUDED}%",)).fetchall()
    if soundness != "ok":
        findings.fail("storage", f"the database is damaged: {soundness}")
    if counted:
        findings.fail("private", f"a private table's games count for {counted}")


def judge_site(bot: SoakedBot, findings: Findings) -> None:
    pages = [each for each in bot.write_site().rglob("*") if each.is_file()]
    findings.checked["files of the site"] += len(pages)
    for page in [each for each in pages if f"{SECLUDED}a.web".encode() in each.read_bytes()][:1]:
        findings.fail("private", f"a private table's guest is on the site, in {page}")
