"""The dead name their suspects."""

from tests.support.club import Club


def with_ann_dead():
    club = Club().deal(first_phase="day")
    for name in ("wes", "wyn", "sam", "gus"):
        club.say(name, "!vote ann")
    while "ann" in club.alive:
        club.wait(5, step=5)
    return club


def test_the_living_see_nothing_until_the_ending_scores_the_latest_suspects():
    club = with_ann_dead()
    assert "suspect NAME" in club.told("ann")
    mark = len(club.lines)
    answers = [club.msg("ann", f"suspect {name}") for name in ("cat", "wes", "bob")]
    assert "wes and bob" in answers[-1]
    assert {line.to for line in club.lines[mark:]} == {"ann"}
    for wolf in ("wes", "wyn"):
        club.say(wolf, "!leave")
        club.say(wolf, "!leave")
    assert "From the grave, ann suspected wes and bob: 1 right." in club.told(None)


def test_a_guess_at_the_dead_does_not_count():
    club = with_ann_dead()
    assert "ann is dead" in club.msg("ann", "!suspect ann")
    assert club.state.last_guesses == ()


def test_a_dead_wolf_cannot_score_by_naming_his_pack():
    club = Club().deal(first_phase="day")
    club.say("wes", "!leave")
    club.say("wes", "!leave")
    club.msg("wes", "!suspect wyn")
    assert "wes" not in club.alive
    assert club.state.last_guesses == ()


def test_two_suspects_may_be_named_at_once():
    assert "wes and bob" in with_ann_dead().msg("ann", "suspect wes and bob")
