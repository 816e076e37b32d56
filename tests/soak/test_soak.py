from .plan import Plan
from .run import RULESETS, soak


def test_a_short_soak_finds_no_fault(tmp_path):
    findings = soak(Plan(games=len(RULESETS), channels=len(RULESETS), limit=240), tmp_path)
    assert not findings.faults, f"{findings}\nTranscripts are in {tmp_path}."
    assert sorted(findings.games) == RULESETS
    assert findings.abuse["bot killed"]
    assert findings.checked["private sentences"]
    assert findings.checked["arrivals"]
