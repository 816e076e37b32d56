from tests.soak.plan import Plan
from tests.soak.rulesets import ROUND, SHIPPED
from tests.soak.run import soak


def test_a_short_soak_finds_no_fault(tmp_path):
    games = len(SHIPPED) + 1
    findings = soak(Plan(games=games, channels=games, limit=240), tmp_path)
    assert not findings.faults, f"{findings}\nTranscripts are in {tmp_path}."
    assert set(findings.games) == set(ROUND)
    assert findings.abuse["bot killed"]
    assert findings.checked["private sentences"]
    assert findings.checked["prompts"]
    assert findings.checked["arrivals"]
