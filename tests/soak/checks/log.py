"""Checks that the bot has logged no error."""

from tests.soak.abuse.storage import PAUSED
from tests.soak.findings import Findings


def judge_log(name: str, log: str, findings: Findings, storage_faults: int = 0) -> None:
    """Each fault of the database may be logged once."""
    lines = log.splitlines()
    findings.checked["log lines"] += len(lines)
    errors = [line for line in lines if " ERROR " in line or "Traceback" in line]
    for line in [line for line in errors if PAUSED in line][:storage_faults]:
        errors.remove(line)
    if errors:
        findings.fail("log", f"{name}: {len(errors)} errors, the first: {errors[0]}")
